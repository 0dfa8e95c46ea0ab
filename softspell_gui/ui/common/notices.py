"""Messages that stay above the text until they are dismissed, and never interrupt typing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from softspell_gui.ui.common.widgets import announced, button, plain_label, styled


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._bars: dict[str, tuple[QFrame, QLabel]] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def post(self, topic: str, text: str, *choices: tuple[str, Callable[[], object]]) -> None:
        """Show a notice in place of the last one on its topic. Every button dismisses it."""
        if self.texts().get(topic) == text:
            return
        self.withdraw(topic)
        bar = announced(styled(QFrame(), "notice"), text)
        label = plain_label(text, wrap=True)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row = QHBoxLayout(bar)
        row.setContentsMargins(14, 6, 14, 6)
        row.addWidget(label, 1)
        for name, act in choices or [(self.tr("Dismiss"), lambda: None)]:
            choice = button(name, lambda: self.withdraw(topic))
            choice.clicked.connect(lambda _=False, act=act: act())
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(choice)
        self._bars[topic] = bar, label
        self._column.addWidget(bar)

    def withdraw(self, topic: str) -> None:
        if topic in self._bars:
            bar, _ = self._bars.pop(topic)
            bar.hide()
            bar.deleteLater()

    def texts(self) -> dict[str, str]:
        return {topic: label.text() for topic, (_, label) in self._bars.items()}
