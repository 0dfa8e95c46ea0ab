import subprocess
import sys

from softspell_gui.profile import recovery

# Types into the real window, and says so once the text is in a recovery file.
DOOMED = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from softspell_gui.profile import recovery
from softspell_gui.ui.app import create_application, open_window

app = create_application()
window = open_window(app, [Path(sys.argv[1])], None)
window.workspace.tab.editor.insertPlainText("\\u0646\\u0635 ")
timer = QTimer(interval=50)
timer.timeout.connect(lambda: recovery.draft_paths() and print("kept", flush=True))
timer.start()
app.exec()
"""


def test_unsaved_work_comes_back_after_a_kill_but_not_before(launch, tmp_path):
    path = tmp_path / "text.txt"
    path.write_bytes("قديم جدا\r\n".encode("cp1256"))
    with subprocess.Popen([sys.executable, "-c", DOOMED, str(path)], stdout=subprocess.PIPE) as doomed:
        try:
            assert doomed.stdout.readline().strip() == b"kept"
            assert not launch().tab.modified
        finally:
            doomed.kill()
    writer = launch()
    assert (writer.text, writer.tab.modified) == ("نص قديم جدا\n", True)
    assert writer.window.workspace.count() == 1
    writer.press("Ctrl+S")
    assert path.read_bytes() == "نص قديم جدا\r\n".encode("cp1256")
    assert list(recovery.new_draft_path().parent.iterdir()) == []


def test_an_untitled_draft_comes_back_and_goes_when_it_is_discarded(launch, dialogs):
    recovery.write_draft(recovery.new_draft_path(), None, ["سطر", "آخر"])
    writer = launch()
    assert writer.text == "سطر\nآخر"
    dialogs.click("Discard")
    writer.press("Ctrl+W")
    assert recovery.draft_paths() == []


def test_a_draft_does_not_silently_overwrite_a_file_that_changed_since(launch, dialogs, tmp_path):
    path = tmp_path / "text.txt"
    path.write_bytes(b"newer")
    recovery.write_draft(recovery.new_draft_path(), recovery.Origin(path, "utf-8", "0" * 64), ["mine"])
    writer = launch()
    assert "disk" in writer.tab.notices.texts()
    dialogs.click("Cancel")
    writer.press("Ctrl+S")
    assert path.read_bytes() == b"newer"


def test_cancelling_a_quit_keeps_every_draft(launch, dialogs):
    writer = launch()
    writer.type("أول")
    writer.press("Ctrl+N")
    writer.type("ثان")
    writer.wait(lambda: len(recovery.draft_paths()) == 2)
    dialogs.click("Discard")
    dialogs.click("Cancel")
    assert not writer.window.close()
    assert len(recovery.draft_paths()) == 2


def test_a_damaged_draft_is_reported_and_kept(launch):
    path = recovery.new_draft_path()
    path.write_bytes(b"not a draft")
    assert path.name in "".join(launch().window.notices.texts().values())
    assert path.read_bytes() == b"not a draft"


def test_a_draft_whose_file_was_renamed_keeps_its_encoding_and_line_ends(edit, launch):
    writer = edit("\ufeffسطر\r\nآخر".encode("utf-16-le"))
    origin = writer.tab.source.origin
    writer.vanish()
    writer.path.rename(writer.path.with_name("other.txt"))
    recovery.write_draft(recovery.new_draft_path(), origin, ["سطر", "جديد"])
    launch().press("Ctrl+S")
    assert writer.path.read_bytes() == "\ufeffسطر\r\nجديد".encode("utf-16-le")
