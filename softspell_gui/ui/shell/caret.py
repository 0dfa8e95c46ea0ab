"""Stops the caret's blinking while nobody types, since that is all the work an idle editor does."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

BLINKS_FOR_MS = 4000
_STEADY, _AS_THE_SYSTEM = 0, -1


class RestingCaret(QObject):
    def __init__(self, parent: QObject, app: QApplication) -> None:
        super().__init__(parent)
        self._hints = app.styleHints()
        self._idle = QTimer(self, singleShot=True, interval=BLINKS_FOR_MS)
        self._idle.timeout.connect(self._rest)
        app.inputMethod().cursorRectangleChanged.connect(self._wake)
        app.focusObjectChanged.connect(self._wake)

    def _wake(self) -> None:
        self._hints.setCursorFlashTime(_AS_THE_SYSTEM)
        self._idle.start()

    def _rest(self) -> None:
        self._hints.setCursorFlashTime(_STEADY)
