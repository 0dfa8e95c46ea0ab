"""Small parts that every corner of the interface uses. None of them reads text as markup."""

import html
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QFont, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMessageBox, QPushButton, QWidget

from softspell_gui.errors import SoftspellError
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.language import directed

Key = QKeySequence.StandardKey
W = TypeVar("W", bound=QWidget)


def styled(widget: W, name: str) -> W:
    """Give the widget the name by which the style sheet knows it."""
    widget.setObjectName(name)
    return widget


def announced(widget: W, name: str) -> W:
    """Give the widget the name by which a screen reader calls it."""
    widget.setAccessibleName(name)
    return widget


def plain_label(text: str = "", *, name: str = "", wrap: bool = False) -> QLabel:
    return styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), name)


def button(text: str, on_click: Callable[[], object]) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: on_click())
    return made


def bind(action: QAction, act: Callable[[], object], keys: Iterable[Key | str] = ()) -> QAction:
    bound = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
    # A key that is bound twice works for neither.
    action.setShortcuts(list(dict.fromkeys(sequence for each in bound for sequence in each)))
    action.triggered.connect(lambda: act())
    return action


def menu_text(text: str) -> str:
    """Keep an ampersand from marking a mnemonic."""
    return text.replace("&", "&&")


def tooltip_text(text: str) -> str:
    return f"<p style='white-space: pre'>{html.escape(text)}</p>"


def sized(font: QFont, points: float) -> QFont:
    copy = QFont(font)
    copy.setPointSizeF(points)
    return copy


def run_dialog(dialog: QDialog) -> bool:
    """Run a dialog, and free it once control is back in the event loop: its parent would keep it."""
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def ask(parent: QWidget, question: str, detail: str, *answers: str) -> str | None:
    """Return the answer chosen, or None for Cancel. Enter gives the first."""
    box = _message(parent, question, detail)
    buttons = [QPushButton(answer) for answer in answers]
    styled(buttons[0], "primary")
    for each in buttons:
        box.addButton(each, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(buttons[0])
    box.addButton(QMessageBox.StandardButton.Cancel).setText(QCoreApplication.translate("Widgets", "Cancel"))
    run_dialog(box)
    return next((each.text() for each in buttons if each is box.clickedButton()), None)


def tell(parent: QWidget, headline: str, detail: str) -> None:
    run_dialog(_message(parent, headline, detail))


@contextmanager
def reporting(parent: QWidget, headline: str) -> Iterator[None]:
    """Show a failure inside the block under the headline, and go on after the block."""
    try:
        yield
    except SoftspellError as error:
        tell(parent, headline, describe(error))


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _message(parent: QWidget, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(QApplication.applicationDisplayName())
    box.setText(directed(headline))
    box.setInformativeText(directed(detail))
    return box
