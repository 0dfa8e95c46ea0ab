"""The status bar: how the check stands, the word count and the file's encoding."""

from PySide6.QtWidgets import QStatusBar

from softspell_gui.ui.common.widgets import plain_label
from softspell_gui.ui.files.workspace import Workspace

_MESSAGE_MS = 4000


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self.checker_failed = False
        self.checking, self.words, self.encoding = plain_label(), plain_label(), plain_label()
        self.addWidget(self.checking)
        self.addPermanentWidget(self.words)
        self.addPermanentWidget(self.encoding)

    def say(self, message: str) -> None:
        self.showMessage(message, _MESSAGE_MS)

    def verdict(self) -> str:
        """Say how the check stands, for a document in which nothing is flagged so far."""
        if self.checker_failed:
            return self.tr("The spelling check failed.")
        return (
            self.tr("No mistakes found.")
            if self._workspace.tab.proofreader.scheduler.done
            else self.tr("Checking…")
        )

    def refresh(self) -> None:
        tab = self._workspace.tab
        lines, scheduler = tab.editor.lines.all, tab.proofreader.scheduler
        findings = sum([len(line.findings) for line in lines])
        state = self.tr("To review: {count}").format(count=f"{findings:,}") if findings else self.verdict()
        if scheduler.sweeping:
            state = self.tr("Checking…") + f" {scheduler.fraction_done:.0%}"
        self.checking.setText(state)
        words = f"{sum([line.words for line in lines]):,}"
        if selection := tab.editor.textCursor().selectedText():
            selected = f"{len(selection.split()):,}"
            self.words.setText(self.tr("Words: {selected} of {count}").format(selected=selected, count=words))
        else:
            self.words.setText(self.tr("Words: {count}").format(count=words))
        self.encoding.setText(tab.source.description)
