"""The status bar: how the check stands, the word count and the file's encoding."""

from PySide6.QtWidgets import QStatusBar

from softspell_gui.ui.common.widgets import plain_label
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review.desk import ReviewDesk

_MESSAGE_MS = 4000


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace, desk: ReviewDesk) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self._desk = desk
        desk.said.connect(self.say)
        desk.summed_up.connect(self.refresh)
        self.checking, self.words, self.encoding = plain_label(), plain_label(), plain_label()
        self.addWidget(self.checking)
        self.addPermanentWidget(self.words)
        self.addPermanentWidget(self.encoding)

    def say(self, message: str) -> None:
        self.showMessage(message, _MESSAGE_MS)

    def refresh(self) -> None:
        tab = self._workspace.tab
        lines, scheduler = tab.editor.lines.all, tab.proofreader.scheduler
        findings = sum([len(line.findings) for line in lines])
        state = (
            self.tr("To review: {count}").format(count=f"{findings:,}") if findings else self._desk.verdict()
        )
        if scheduler.sweeping:
            state = self.tr("Checking…") + f" {scheduler.fraction_done:.0%}"
        self.checking.setText(state)
        words = f"{sum([line.words for line in lines]):,}"
        if selection := tab.editor.textCursor().selectedText():
            selected = f"{len(selection.split()):,}"
            self.words.setText(self.tr("Words: {selected} of {count}").format(selected=selected, count=words))
        else:
            self.words.setText(self.tr("Words: {count}").format(count=words))
        tracked = " · " + self.tr("changes tracked") if tab.source.track_changes else ""
        self.encoding.setText(tab.source.description + tracked)
