import stat
import subprocess
import sys
import traceback
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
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


def test_the_error_of_a_handed_file_opens_after_the_socket_is_done_with(launch, first, dialogs, tmp_path):
    """A dialog inside the socket's signal let Qt delete the socket under its own feet."""
    writer = launch()
    first.requested.connect(writer.window.take_files)
    callers = []

    def dismiss(dialog):
        callers.extend(Path(frame.filename).name for frame in traceback.extract_stack())
        dialog.reject()

    dialogs.expect(dismiss)
    (tmp_path / "x.pdf").write_bytes(b"%PDF-1.4")
    with subprocess.Popen([sys.executable, "-m", "softspell_gui", "x.pdf"], cwd=tmp_path) as second:
        writer.wait(lambda: callers and second.poll() is not None)
    assert "workspace.py" in callers
    assert "instance.py" not in callers


def test_a_data_folder_too_deep_for_a_socket_still_has_one_editor(qapp, qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("SOFTSPELL_HOME", str(tmp_path / ("مجلد" * 15)))
    instance = Instance()
    assert not instance.hand_over([])
    instance.listen()
    socket = Path(instance.address).resolve()
    with subprocess.Popen([sys.executable, "-m", "softspell_gui", "a.txt"], cwd=tmp_path) as second:
        try:
            with qtbot.waitSignal(instance.requested, timeout=20_000) as request:
                pass
        finally:
            second.kill()
            instance.close()
    assert request.args == [[tmp_path / "a.txt"]]
    assert not socket.exists()


def test_a_new_system_theme_waits_for_the_dialog_that_a_menu_opened(launch, dialogs, qapp, qtbot):
    writer = launch()
    menus = writer.window.menus

    def meanwhile(dialog):
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        qtbot.wait(50)
        assert writer.window.menus is menus
        dialog.accept()

    dialogs.expect(meanwhile)
    writer.command("about")
    writer.wait(lambda: writer.window.menus is not menus)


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
