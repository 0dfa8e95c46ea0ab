import stat
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent

from softspell_gui.ui.shell.instance import Instance


@pytest.fixture
def first(qapp):
    instance = Instance()
    assert not instance.hand_over([])
    instance.listen()
    yield instance
    instance.close()


def test_a_second_start_adds_a_tab_and_ends(launch, first, tmp_path):
    writer = launch()
    first.requested.connect(writer.window.take_files)
    (tmp_path / "نص.txt").write_bytes(b"second")
    with subprocess.Popen([sys.executable, "-m", "softspell_gui", "نص.txt"], cwd=tmp_path) as second:
        try:
            writer.wait(lambda: second.poll() is not None)
        finally:
            second.kill()
    assert (second.returncode, writer.text) == (0, "second")


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe has no file mode")
def test_only_its_user_can_reach_the_channel(first):
    assert stat.S_IMODE(Path(first.address).stat().st_mode) & 0o077 == 0


def test_files_wait_for_an_open_dialog(launch, dialogs, tmp_path):
    writer = launch()
    (tmp_path / "a.txt").write_bytes(b"a")

    def meanwhile(dialog):
        writer.window.take_files([tmp_path / "a.txt"])
        assert writer.text == ""
        dialog.accept()

    dialogs.expect(meanwhile)
    writer.command("about")
    writer.wait(lambda: writer.text == "a")


def test_a_file_from_the_desktop_of_macos_is_announced(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened) as opened:
        qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "a.txt")))
    assert opened.args == [[tmp_path / "a.txt"]]
