"""The card that opens under a word with its suggestions. It never takes the focus from the text."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QColor,
    QFont,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGraphicsDropShadowEffect,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from softspell_gui.engine.finding import Finding, Suggestion
from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.common.widgets import plain_label, sized, styled
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.runs import change_row, paint_runs

MOST_SUGGESTIONS = 5
_WIDTH = 340
_GAP = 6


class SuggestionButton(QAbstractButton):
    def __init__(self, finding: Finding, suggestion: Suggestion, font: QFont) -> None:
        super().__init__()
        self._runs = change_row(finding.text, suggestion.text)
        self._percent = f"{min(max(suggestion.probability, 0.01), 0.99):.0%}"
        self._font = font
        self.setAccessibleName(suggestion.text)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                painter.setPen(QColor(theme.accent if self.isChecked() else theme.hover))
                painter.setBrush(QColor(theme.page if self.isChecked() else theme.hover))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            area = QRectF(self.rect()).adjusted(12, 3, -12, -3)
            painter.setPen(QColor(theme.muted))
            left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(area, left, self._percent)
            paint_runs(painter, area.adjusted(36, 0, 0, 0), self._font, self._runs)


class SuggestionCard(QFrame):
    accepted = Signal()

    def __init__(
        self, parent: QWidget, finding: Finding, font: QFont, reject: QAction, others: list[QAction]
    ) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setAccessibleName(wording.spoken(finding))
        self._finding = finding
        self.choice = 0
        self.suggestions = [
            SuggestionButton(finding, suggestion, sized(font, 17))
            for suggestion in finding.suggestions[:MOST_SUGGESTIONS]
        ]
        self.reason = plain_label(name="reason", wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 10, 6)
        column.setSpacing(2)
        column.addWidget(
            plain_label(wording.verdict(finding), name="mistake" if finding.certain else "doubt")
        )
        for index, button in enumerate(self.suggestions):
            button.clicked.connect(lambda _=False, index=index: self._take(index))
            column.addWidget(button)
        column.addWidget(self.reason)
        column.addLayout(self._verdict_row(reject))
        column.addSpacing(6)
        for action in others:
            column.addWidget(_menu_row(action))
        for each in self.findChildren(QAbstractButton):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setCursor(Qt.CursorShape.PointingHandCursor)
        shadow = QGraphicsDropShadowEffect(self, blurRadius=24, color=QColor(0, 0, 0, 70))
        shadow.setOffset(0, 4)
        self.setGraphicsEffect(shadow)
        self.choose(0)

    def choose(self, index: int) -> None:
        if not self.suggestions:
            self.reason.setText(wording.reason(self._finding))
            return
        self.choice = index % len(self.suggestions)
        self.suggestions[self.choice].setChecked(True)
        self.reason.setText(wording.reason(self._finding, self.choice))
        spoken = self.suggestions[self.choice].accessibleName() if self.choice else self.accessibleName()
        if QAccessible.isActive():
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self, f"{spoken}. {self.reason.text()}")
            )

    def place(self, word: QRect, room: QRect) -> None:
        """Sit under the word, or over it if there is no room, in line with its first letter."""
        self.ensurePolished()
        height = max(self.heightForWidth(_WIDTH), self.height() if self.isVisible() else 0)
        top = word.bottom() + _GAP
        if top + height > room.bottom() and word.top() - _GAP - height >= room.top():
            top = word.top() - _GAP - height
        left = max(min(word.right() + 22 - _WIDTH, room.right() - _WIDTH - _GAP), room.left() + _GAP)
        top = max(min(top, room.bottom() - height), room.top())
        self.setGeometry(QRect(QPoint(left, top), QSize(_WIDTH, height)))

    def _take(self, index: int) -> None:
        self.choice = index
        self.accepted.emit()

    def _verdict_row(self, reject: QAction) -> QHBoxLayout:
        accept_button = styled(QPushButton(self.tr("Accept")), "primary")
        accept_button.setToolTip(_keys(QKeySequence(Qt.Key.Key_Return)))
        accept_button.clicked.connect(self.accepted)
        reject_button = QPushButton(reject.iconText())
        reject_button.setToolTip(_keys(reject.shortcut()))
        reject_button.clicked.connect(reject.trigger)
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(accept_button)
        row.addWidget(reject_button)
        return row


def _menu_row(action: QAction) -> QPushButton:
    button = styled(QPushButton(action.iconText()), "row")
    button.clicked.connect(action.trigger)
    row = QHBoxLayout(button)
    row.setContentsMargins(8, 0, 8, 0)
    row.addStretch()
    row.addWidget(plain_label(_keys(action.shortcut()), name="hint"))
    return button


def _keys(shortcut: QKeySequence) -> str:
    return shortcut.toString(QKeySequence.SequenceFormat.NativeText)
