"""What an empty window offers: the sample, a file, the other language, and the meaning of the underlines."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from softspell_gui.profile.settings import Language
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.theme import Look
from softspell_gui.ui.common.widgets import button, plain_label, styled
from softspell_gui.ui.editor.underlines import paint_line
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.wording import look_name

# The first row stays clear, for the caret.
_LEAST_TOP = 70


class _Swatch(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedSize(QSize(44, 24))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_line(painter, self._look, 2, self.width() - 2, self.height() // 2)


class Welcome(QWidget):
    """Lies over the page of an untitled tab until it has text."""

    def __init__(self, tab: DocumentTab, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(tab)
        self._tab = tab
        self._title = plain_label(name="headline", wrap=True)
        self._invitation = plain_label(wrap=True)
        self._hint = plain_label(name="hint", wrap=True)
        self._meanings = {look: plain_label() for look in Look}
        self.sample = styled(button("", workspace.open_sample), "primary")
        self.open = button("", workspace.choose_and_open)
        self.language = button(
            "",
            lambda: preferences.change(
                language=Language.ENGLISH if self.isRightToLeft() else Language.ARABIC
            ),
        )
        self._lay_out()
        self._translate()
        tab.installEventFilter(self)
        tab.editor.lines.edited.connect(self.hide)
        tab.saved.connect(self.hide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._centre()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.LayoutDirectionChange):
            self._translate()
        super().changeEvent(event)

    def _translate(self) -> None:
        self._title.setText(self.tr("Proofread Arabic, in context"))
        self._invitation.setText(self.tr("Type or paste Arabic text, or drop a file here"))
        self._hint.setText(self.tr("Click an underlined word, or press F7 to go through them all."))
        self.sample.setText(self.tr("Try the sample"))
        self.open.setText(self.tr("Open a file…"))
        self.language.setText("English" if self.isRightToLeft() else "العربية")
        for look, label in self._meanings.items():
            label.setText(look_name(look))
        self._centre()

    def _centre(self) -> None:
        self.ensurePolished()
        width = max(self.minimumSizeHint().width(), min(400, self._tab.width()))
        height = self.heightForWidth(width)
        top = max((self._tab.height() - height) * 2 // 5, _LEAST_TOP)
        self.setGeometry((self._tab.width() - width) // 2, top, width, height)

    def _lay_out(self) -> None:
        buttons, legend, column = QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        for each in (self.sample, self.open, self.language):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(each)
        legend.setHorizontalSpacing(12)
        legend.setVerticalSpacing(2)
        for row, (look, label) in enumerate(self._meanings.items()):
            legend.addWidget(_Swatch(look), row, 0)
            legend.addWidget(label, row, 1)
        column.setSpacing(14)
        column.addWidget(self._title)
        column.addWidget(self._invitation)
        column.addLayout(buttons)
        column.addLayout(legend)
        column.addWidget(self._hint)
