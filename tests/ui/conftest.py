"""A writer who uses the real window with keys and the mouse, and answers its dialogs."""

import re

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from softspell_gui.engine.checker import Checker
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.profile import settings
from softspell_gui.ui.app import Application, open_window
from softspell_gui.ui.dialogs.task import TaskDialog
from softspell_gui.ui.editor.lines import Span

PATIENCE_MS = 20_000


def press_button(parent, text):
    (button,) = [
        each
        for each in parent.findChildren(QAbstractButton)
        if each.text().replace("&", "") == text and each.isVisible()
    ]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


class Dialogs(QObject):
    """Hands each dialog or menu that opens to the next expected answer. An unexpected one fails the test."""

    def __init__(self):
        super().__init__()
        self.answers = []
        self.messages = []
        # Whether to let a dialog be that shows some work, and closes by itself.
        self.ignore_progress = False
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def expect(self, answer):
        self.answers.append(answer)

    def click(self, text):
        def answer(box):
            if hasattr(box, "informativeText"):
                self.messages.append(f"{box.text()}\n{box.informativeText()}")
            press_button(box, text)

        self.expect(answer)

    def choose(self, path):
        def answer(dialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.expect(answer)

    def _look(self):
        dialog = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if self.ignore_progress and isinstance(dialog, TaskDialog):
            return
        if dialog and not dialog.property("answered"):
            dialog.setProperty("answered", True)
            # Not from this timer, which could not fire again for a dialog that the answer opens.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        try:
            assert self.answers, f"unexpected {dialog}: {getattr(dialog, 'text', str)()}"
            self.answers.pop(0)(dialog)
        except BaseException:
            dialog.close()
            raise


class Writer:
    press_button = staticmethod(press_button)

    def __init__(self, qtbot, window):
        self._qtbot = qtbot
        self.window = window

    @property
    def tab(self):
        return self.window.workspace.tab

    @property
    def editor(self):
        return self.tab.editor

    @property
    def card(self):
        return self.window.reviewer.card

    @property
    def text(self):
        return self.editor.document().toRawText().replace("\u2029", "\n")

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def findings(self):
        self.wait(lambda: self.tab.proofreader.scheduler.done)
        return [mark.finding for mark in self.editor.lines.marks()]

    def verdict(self):
        self.findings()
        return self.window.desk.verdict()

    def flagged(self):
        return [finding.text for finding in self.findings()]

    def focus(self):
        """Come back to the window, as a window manager would after a dialog."""
        window = self.window
        self.wait(lambda: window.activateWindow() or QApplication.focusWindow() is window.windowHandle())

    def send(self, key, modifiers, text=""):
        self.focus()
        QApplication.sendEvent(
            self.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text)
        )

    def type(self, text):
        for character in text:
            if character == "\n":
                self.press("Return")
            else:
                self.send(Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character)

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            self.send(keys.key(), keys.keyboardModifiers(), {"Return": "\r", "Tab": "\t"}.get(shortcut, ""))

    def command(self, name):
        self.window.menus.actions[name].trigger()

    def span(self, word, occurrence=0):
        spans = [
            Span(number, start, start + len(word))
            for number, line in enumerate(self.editor.lines.all)
            for start in range(len(line.text))
            if line.text.startswith(word, start)
        ]
        return spans[occurrence]

    def point(self, word, occurrence=0):
        return self.editor.box(self.span(word, occurrence)).center()

    def click(self, word, occurrence=0):
        self.findings()
        QTest.mouseClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=self.point(word, occurrence))

    def double_click(self, word):
        self.click(word)
        QTest.mouseDClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=self.point(word))
        QTest.mouseRelease(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=self.point(word))

    def right_click(self, word):
        self.findings()
        viewport, point = self.editor.viewport(), self.point(word)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
        QApplication.sendEvent(viewport, event)

    def vanish(self):
        """End as a crash would, with nothing asked and nothing tidied."""
        self.window.worker.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window = None


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture
def flag(monkeypatch):
    """Have the checker report just the patterns that a test names, so that no model decides its outcome."""
    rules = []

    def check(text):
        found = (
            Finding(*match.span(), match[0], *details)
            for pattern, *details in rules
            for match in re.finditer(pattern, text)
        )
        return sorted(found, key=lambda finding: finding.start)

    def flag(pattern, *fixes, category="hamza", certain=True, probability=0.99):
        suggestions = [fix if isinstance(fix, Suggestion) else Suggestion(fix, probability) for fix in fixes]
        rules.append((pattern, Category(category), tuple(suggestions), certain and bool(fixes)))

    monkeypatch.setattr(Checker, "check_many", lambda _, texts: [check(text) for text in texts])
    return flag


@pytest.fixture
def dialogs(qapp):
    dialogs = Dialogs()
    yield dialogs
    dialogs.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not dialogs.answers, "a dialog that was expected never opened"


@pytest.fixture
def launch(qapp, qtbot, dialogs):
    """Start the editor on some paths, in English whatever the system's language."""
    settings.update(language="en")
    writers = []

    def launch(*paths, model=None):
        writers.append(Writer(qtbot, open_window(qapp, list(paths), model)))
        writers[-1].focus()
        return writers[-1]

    yield launch
    for writer in writers:
        if writer.window:
            for tab in writer.window.workspace.tabs():
                tab.drafts.discard()
            writer.vanish()


@pytest.fixture
def edit(launch, tmp_path):
    """Start the editor on a file that holds this text, or these bytes."""

    def edit(content, name="text.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        writer = launch(path)
        writer.path = path
        return writer

    return edit
