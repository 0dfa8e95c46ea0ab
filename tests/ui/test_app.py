import subprocess
import sys

import pytest

from softspell_gui import ASSETS
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.app import run

# Runs the real entry point, copies some text, and closes its window once the first underline is there.
LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from softspell_gui.ui import app

def open_window(*arguments, real=app.open_window):
    window = real(*arguments)
    window.workspace.tab.editor.selectAll()
    window.workspace.tab.editor.copy()
    window.workspace.tab.proofreader.changed.connect(lambda: QTimer.singleShot(0, window.close))
    return window

app.open_window = open_window
sys.exit(app.run([Path(sys.argv[1])], None))
"""


def test_the_editor_starts_checks_and_ends_cleanly():
    command = [sys.executable, "-c", LAUNCH, str(ASSETS / "sample.txt")]
    done = subprocess.run(command, capture_output=True, timeout=120)
    assert done.returncode == 0
    assert b"Traceback" not in done.stderr
    assert b"QThread" not in done.stderr


def test_the_window_does_not_wait_for_numpy_or_onnxruntime():
    heavy = "{'numpy', 'onnxruntime', 'docx'}"
    code = f"import sys, softspell_gui.ui.window; sys.exit(len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_sample_shows_each_soft_category_and_the_other_kinds(launch):
    categories = {finding.category for finding in launch(ASSETS / "sample.txt").findings()}
    assert categories >= {
        "hamza",
        "alef-maksura",
        "teh-marbuta",
        "waw-alef",
        "grammar",
        "unknown",
        "punctuation",
        "usage",
        "consistency",
    }


def test_a_missing_model_is_shown_and_editing_goes_on(launch, tmp_path):
    path = tmp_path / "text.txt"
    path.write_bytes(b"")
    writer = launch(path, model=tmp_path / "no-model")
    writer.wait(lambda: "no-model" in writer.window.notices.texts().get("checker", ""))
    writer.type("ذهبت الى البيت ")
    assert writer.flagged() == []
    writer.press("Ctrl+S")
    assert path.read_bytes().decode() == "ذهبت الى البيت "
    writer.wait(lambda: writer.window.status.checking.text() == "The spelling check failed.")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SoftspellError, match="no display"):
        run([], None)
