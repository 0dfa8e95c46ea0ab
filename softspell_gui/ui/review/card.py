"""The card that opens under a word with its suggestions. The focus stays in the text, until Tab."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QColor,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGraphicsDropShadowEffect,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from softspell_gui.engine.finding import SPELLING, Category, Finding
from softspell_gui.ui.common.language import isolated
from softspell_gui.ui.common.theme import Look, colours, icon, look_of
from softspell_gui.ui.common.widgets import (
    announced,
    button,
    menu_text,
    plain_label,
    sized,
    styled,
    tooltip_text,
)
from softspell_gui.ui.editor.lines import is_word_character
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.runs import change_row, paint_runs

MOST_SUGGESTIONS = 3
_WIDTH = 380


class Offer(NamedTuple):
    """An action that only one finding has."""

    text: str
    act: Callable[[], object]


class WordActions(NamedTuple):
    """The actions on one finding, which the card and the context menu repeat."""

    reject: QAction
    accept_like: QAction
    ignore: QAction
    add_word: QAction
    switch_off: QAction

    def for_finding(self, finding: Finding) -> list[QAction]:
        """Return those that suit it, apart from rejecting it and switching its rule off."""
        return [
            *[self.accept_like]
            * (bool(finding.suggestions) and finding.category is not Category.CONSISTENCY),
            self.ignore,
            *[self.add_word] * is_entry(finding),
        ]


def is_entry(finding: Finding) -> bool:
    """Tell whether the dictionary could answer the finding."""
    return finding.category in {*SPELLING, Category.UNKNOWN} and all(map(is_word_character, finding.text))


class SuggestionButton(QAbstractButton):
    def __init__(self, finding: Finding, choice: int, font: QFont) -> None:
        super().__init__()
        self._runs = change_row(finding, choice)
        chance = min(max(finding.suggestions[choice].probability, 0.01), 0.99)
        # A rule of style holds or does not, and a second rule's fix is no rival of the first.
        by_rule = look_of(finding) is Look.STYLE or finding.suggestions[choice].rule
        self._percent = "" if by_rule else f"{chance:.0%}"
        self._font = font
        self.setAccessibleName(wording.spoken(finding, choice))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, 44)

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


class _OwnCorrection(QLineEdit):
    """Starts from the written word, since a correction is usually a letter or two away."""

    def __init__(self, written: str) -> None:
        super().__init__()
        self._written = written
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not self.text():
            self.setText(self._written)
            self.selectAll()


class SuggestionCard(QFrame):
    accepted = Signal()
    dismissed = Signal()
    left = Signal()  # the focus is to go back to the text

    def __init__(
        self, parent: QWidget, finding: Finding, font: QFont, actions: WordActions, offers: Sequence[Offer]
    ) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self._finding = finding
        self.choice = wording.first_choice(finding)
        count = min(len(finding.suggestions), MOST_SUGGESTIONS)
        self.suggestions = [SuggestionButton(finding, choice, sized(font, 18)) for choice in range(count)]
        self.reason = plain_label(name="reason", wrap=True)
        self.own = announced(_OwnCorrection(finding.text), self.tr("Your own correction"))
        self.own.setFont(sized(self.font(), 12))
        self.own.setFixedHeight(34)
        self.own.setPlaceholderText(self.tr("Your own (Tab)"))
        self.own.textChanged.connect(self._label_primary)
        self._primary = QPushButton()
        self.offers = [button(menu_text(text), act) for text, act in offers]
        self._lay_out(actions)
        for each in self.findChildren(QAbstractButton):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setCursor(Qt.CursorShape.PointingHandCursor)
        shadow = QGraphicsDropShadowEffect(self, blurRadius=24, color=QColor(0, 0, 0, 70))
        shadow.setOffset(0, 4)
        self.setGraphicsEffect(shadow)
        self._show_choice()

    @property
    def correction(self) -> str | None:
        """The writer's own if there is one, or else the chosen suggestion if there is one."""
        if self.own.text() and (self.own.hasFocus() or self.own.text() != self._finding.text):
            return self.own.text()
        return self._finding.suggestions[self.choice].text if self.choice is not None else None

    @property
    def has_choices(self) -> bool:
        return len(self.suggestions) > (self.choice is not None)

    def choose_next(self, *, backwards: bool) -> None:
        if self.choice is None:
            self.choice = len(self.suggestions) - 1 if backwards else 0
        else:
            self.choice = (self.choice + (-1 if backwards else 1)) % len(self.suggestions)
        self._show_choice()

    def _label_primary(self) -> None:
        self._primary.setText(self.tr("Skip") if self.correction is None else self.tr("Accept"))

    def _show_choice(self) -> None:
        if self.choice is not None:
            self.suggestions[self.choice].setChecked(True)
        self._label_primary()
        self.reason.setText(wording.reason(self._finding, self.choice))
        self.setAccessibleName(wording.spoken(self._finding, self.choice))
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleName()))

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        width = max(_WIDTH, self.minimumSizeHint().width())
        return QSize(width, self.heightForWidth(width))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These are the keys that the field leaves."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accepted.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.left.emit()
        return True

    def _take(self, index: int) -> None:
        self.choice = index
        self.own.clear()
        self.accepted.emit()

    def _lay_out(self, actions: WordActions) -> None:
        finding = self._finding
        others = actions.for_finding(finding)
        accept = self._primary
        accept.setToolTip(_keys(QKeySequence(Qt.Key.Key_Return)))
        accept.clicked.connect(self.accepted)
        if not self.suggestions and actions.add_word in others:
            others.remove(actions.add_word)
            accept = _button_for(actions.add_word)
        decisions, links, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        decisions.setSpacing(6)
        decisions.addWidget(styled(accept, "primary"))
        decisions.addWidget(_button_for(actions.reject))
        decisions.addWidget(self.own, 1)
        links.setSpacing(0)
        links.addWidget(plain_label(wording.verdict(finding), name=look_of(finding)), 1)
        for action in others:
            links.addWidget(styled(_button_for(action), "link"))
        self.switch_off = styled(_button_for(actions.switch_off), "link")
        self.switch_off.setText("")
        self.switch_off.setIcon(icon("off"))
        links.addWidget(self.switch_off)
        column.setContentsMargins(10, 6, 10, 10)
        column.setSpacing(3)
        column.addLayout(links)
        for index, suggestion in enumerate(self.suggestions):
            suggestion.clicked.connect(lambda _=False, index=index: self._take(index))
            column.addWidget(suggestion)
        column.addWidget(self.reason)
        if self.offers:
            column.addLayout(row := QHBoxLayout())
            row.setSpacing(6)
            row.setContentsMargins(0, 0, 0, 4)
            for offer in self.offers:
                row.addWidget(offer)
        column.addLayout(decisions)


def _button_for(action: QAction) -> QPushButton:
    made = announced(QPushButton(action.iconText()), action.text())
    made.setToolTip(tooltip_text(f"{action.text()} ({isolated(_keys(action.shortcut()))})"))
    made.clicked.connect(action.trigger)
    return made


def _keys(shortcut: QKeySequence) -> str:
    return shortcut.toString(QKeySequence.SequenceFormat.NativeText)
