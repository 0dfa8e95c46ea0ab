"""Work that comes from outside the window, and must not run where it arrives.

A dialog runs an event loop of its own. Opened from a socket's signal or from a drop, that loop lets Qt
delete the socket, or holds up the other program, while their code is still on the stack. And work that
deletes widgets must not run inside a dialog that one of those widgets opened.
"""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

_DIALOG_POLL_MS = 200


class WaitingRoom(QObject):
    """Runs each piece of work in turn from the main event loop, once no dialog or menu is open."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._admit)

    def add(self, work: Callable[[], object]) -> None:
        self._waiting.append(work)
        self._timer.start(0)

    def _admit(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._timer.start(_DIALOG_POLL_MS)
        elif self._waiting:
            try:
                self._waiting.popleft()()
            finally:
                self._timer.start(0)
