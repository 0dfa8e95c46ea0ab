"""Paces the work that goes through every line, such as counting, so that it stays out of the way of keys."""

from PySide6.QtCore import QObject, QTimer, Signal

_SHORTEST_WAIT_MS = 150
_LINES_PER_MS_OF_WAIT = 20


class Pacer(QObject):
    due = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.due)

    def request(self) -> None:
        """Many requests in a row are answered once."""
        if not self._timer.isActive():
            self._timer.start(_SHORTEST_WAIT_MS)

    def postpone(self, lines: int) -> None:
        """Wait for a pause in typing: the longer the document, the longer the pause."""
        self._timer.start(_SHORTEST_WAIT_MS + lines // _LINES_PER_MS_OF_WAIT)
