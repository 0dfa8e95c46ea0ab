import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from softspell_gui.engine.checker import Checker

TEXT = "ذهب الولد الى المدرسه.\r\n"


@pytest.fixture
def folder(tmp_path):
    for name in ("a.txt", "b.txt", "c.md"):
        (tmp_path / name).write_bytes(TEXT.encode("cp1256"))
    (tmp_path / "d.docx").write_bytes(b"broken")
    return tmp_path


def contents(folder):
    return [(folder / name).read_bytes().decode("cp1256") for name in ("a.txt", "b.txt", "c.md")]


def test_only_what_is_ticked_in_the_preview_is_written(launch, dialogs, folder):
    writer = launch()

    def use(dialog):
        dialogs.choose(folder)
        writer.press_button(dialog, "Add a folder…")
        writer.wait(lambda: not dialog.working)
        assert dialog.status.text() == "Files to correct: 3. Changes: 6. Files that failed: 1."
        assert contents(folder) == [TEXT] * 3
        dialog.changes.setCurrentIndex(dialog.changes.model().index(0))
        QTest.keyClick(dialog.changes, Qt.Key.Key_Space)
        dialog.files.topLevelItem(1).setCheckState(0, Qt.CheckState.Unchecked)
        dialog.apply.click()
        writer.wait(lambda: not dialog.working)
        assert dialog.status.text() == "Files corrected: 2. Files that failed: 1."
        dialog.reject()

    dialogs.expect(use)
    writer.command("correct-files")
    assert contents(folder) == ["ذهب الولد الى المدرسة.\r\n", TEXT, "ذهب الولد إلى المدرسة.\r\n"]


def test_a_file_changed_after_the_preview_is_left_alone(launch, dialogs, folder):
    writer = launch()

    def use(dialog):
        dialog.add([folder / "a.txt"])
        writer.wait(lambda: not dialog.working)
        (folder / "a.txt").write_bytes(b"newer")
        dialog.apply.click()
        writer.wait(lambda: not dialog.working)
        assert dialog.files.topLevelItem(0).text(1).startswith("was changed by another program")
        dialog.reject()

    dialogs.expect(use)
    writer.command("correct-files")
    assert (folder / "a.txt").read_bytes() == b"newer"


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_the_work_can_be_stopped(launch, dialogs, folder, monkeypatch, button):
    writer = launch()
    writer.findings()
    release = threading.Event()
    monkeypatch.setattr(Checker, "check_many", lambda _, texts: release.wait(60) and [[] for _ in texts])

    def use(dialog):
        dialog.add([folder])
        writer.press_button(dialog, button)
        release.set()
        writer.wait(lambda: not dialog.working)
        assert dialog.status.text().startswith("Stopped.")
        assert dialog.files.topLevelItemCount() < 4
        assert dialog.isVisible() is (button == "Cancel")
        dialog.reject()

    dialogs.expect(use)
    writer.command("correct-files")
