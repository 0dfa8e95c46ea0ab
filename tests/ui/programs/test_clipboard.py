import os
import shutil
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from softspell_gui.ui.programs.clipboard import ClipboardWindow

WRITTEN, FIXED = "😀 ذهب الولد الى المدرسه\r\nثم عاد.", "😀 ذهب الولد إلى المدرسة\r\nثم عاد."


class Review:
    def __init__(self, writer, text, html):
        contents = QMimeData()
        contents.setText(text)
        if html:
            contents.setHtml(html)
        self.clipboard = QApplication.clipboard()
        self.clipboard.setMimeData(contents)
        self.wait = writer.wait
        self.window = ClipboardWindow(writer.window, writer.window.preferences, writer.window.worker)
        self.is_closed = False
        self.window.closed.connect(lambda: setattr(self, "is_closed", True))
        self.window.show()

    def press(self, *keys):
        window = self.window
        for key in keys:
            self.wait(lambda: window.activateWindow() or window.isActiveWindow())
            QTest.keySequence(window.focusWidget(), QKeySequence(key))

    def wait_for_check(self):
        self.wait(lambda: self.window.tab.proofreader.scheduler.done)

    def result(self):
        self.wait(lambda: self.is_closed)
        return self.clipboard.text()


@pytest.fixture
def review(launch):
    writer = launch()
    yield lambda text=WRITTEN, html="": Review(writer, text, html)
    QApplication.clipboard().clear()


def test_one_key_fixes_copies_and_closes_even_before_the_check_is_done(review):
    opened = review()
    opened.press("Ctrl+Return")
    assert opened.result() == FIXED


def test_a_rejected_mistake_stays_and_nothing_is_stored(review, softspell_home):
    opened = review()
    opened.wait_for_check()
    before = set(softspell_home.rglob("*"))
    opened.press("F7", "Ctrl+R", "Ctrl+Return")
    assert opened.result() == FIXED.replace("إلى", "الى")
    assert set(softspell_home.rglob("*")) == before


def test_the_text_can_be_copied_as_shown(review):
    opened = review()
    opened.wait_for_check()
    opened.press("F7", "Return", "Ctrl+S")
    assert opened.result() == WRITTEN.replace("الى", "إلى")


def test_formatting_goes_back_with_the_text(review):
    opened = review("ذهب الولد الى البيت", "<p>ذهب الولد <b>الى</b> البيت</p>")
    opened.press("Ctrl+Return")
    assert opened.result() == "ذهب الولد إلى البيت"
    assert opened.clipboard.mimeData().html() == "<p>ذهب الولد <b>إلى</b> البيت</p>"


def test_escape_asks_before_it_discards_changes(review, dialogs):
    opened = review()
    opened.wait_for_check()
    opened.window.tab.editor.insertPlainText("و")
    dialogs.click("Cancel")
    opened.press("Escape")
    assert not opened.is_closed
    dialogs.click("Discard")
    opened.press("Escape")
    assert opened.result() == WRITTEN


def test_an_empty_window_says_so_and_takes_what_is_copied_next(review):
    opened = review("")
    assert opened.window.status.text() == "The clipboard holds no text."
    opened.clipboard.setText(WRITTEN)
    opened.press("Ctrl+Return")
    assert opened.result() == FIXED


@pytest.fixture
def display():
    """The environment for an X server of the test's own."""
    if missing := [program for program in ("Xvfb", "xclip", "xdotool") if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE
    ) as server:
        yield os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
        server.terminate()


def test_under_x11_the_command_keeps_the_result_until_something_else_is_copied(display):
    def run(*command, **options):
        return subprocess.run(command, env=display, timeout=60, **options)

    run("xclip", "-selection", "clipboard", input=WRITTEN.encode())
    process = subprocess.Popen([sys.executable, "-m", "softspell_gui", "clipboard"], env=display)
    try:
        run("xdotool", "search", "--sync", "--onlyvisible", "--class", "softspell", "windowfocus", "--sync")
        deadline = time.monotonic() + 60
        while (
            pasted := run("xclip", "-o", "-selection", "clipboard", capture_output=True).stdout
        ) != FIXED.encode():
            assert time.monotonic() < deadline, pasted
            run("xdotool", "key", "ctrl+Return", "sleep", "0.3")
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        run("xclip", "-selection", "clipboard", input=b"next")
        assert process.wait(60) == 0
    finally:
        process.kill()
