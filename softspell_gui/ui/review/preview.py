"""Shows what accepting many suggestions would change, once the whole document is checked."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout

from softspell_gui.engine.finding import Finding, Suggestion
from softspell_gui.ui.common.widgets import announced, plain_label
from softspell_gui.ui.editor.lines import Mark
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.review.changes import Changes, ChangesList
from softspell_gui.ui.review.listing import Listing


def _becoming(mark: Mark, text: str) -> Mark:
    probability = next((each.probability for each in mark.finding.suggestions if each.text == text), 1.0)
    return Mark(mark.line, replace(mark.finding, suggestions=(Suggestion(text, probability),)))


class PreviewDialog(QDialog):
    def __init__(self, tab: DocumentTab, wanted: Callable[[Finding], bool], text: str | None) -> None:
        """`text` is what the wanted findings become, if not their first suggestions."""
        super().__init__(tab)
        self.setWindowTitle(self.tr("Accept all"))
        self.resize(660, 580)
        self._lines = tab.editor.lines.all
        self._scheduler = tab.proofreader.scheduler
        self._wanted = wanted
        self._text = text
        self._summary = plain_label(self.tr("Checking the rest of the document…"), wrap=True)
        self._progress = announced(QProgressBar(textVisible=False), self.tr("Progress"))
        self.list = ChangesList(tab.editor.font())
        self.list.ticks_changed.connect(self._summarise)
        buttons = QDialogButtonBox()
        buttons.addButton(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.apply = buttons.addButton(self.tr("Apply changes"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.apply.setObjectName("primary")
        self.apply.setDefault(True)
        self.apply.setEnabled(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (self._summary, self._progress, self.list, buttons):
            column.addWidget(widget)
        self._scheduler.progressed.connect(self._follow_check)
        self._follow_check()

    def ticked(self) -> list[Mark]:
        return self.list.changes.ticked()

    def _follow_check(self) -> None:
        self._progress.setValue(round(100 * self._scheduler.fraction_done))
        if self._scheduler.done:
            self._scheduler.progressed.disconnect(self._follow_check)
            self._progress.hide()
            entries = Listing.of(self._lines, self._wanted).entries()
            if self._text is not None:
                entries = [(_becoming(mark, self._text), line) for mark, line in entries]
            self.list.show_changes(Changes(entries))
            self._summarise()

    def _summarise(self) -> None:
        count = len(self.ticked())
        self.apply.setEnabled(count > 0)
        if self.list.changes:
            summary = self.tr("Changes: {count}. The least sure come first: untick any that you do not want.")
            self._summary.setText(summary.format(count=f"{count:,}"))
        else:
            self._summary.setText(self.tr("There is no certain mistake to correct."))
