"""Shows what accepting many suggestions would change, once the whole document is checked."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.common.widgets import announced, plain_label
from softspell_gui.ui.editor.lines import Mark
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.review.findings_list import FindingsList
from softspell_gui.ui.review.listing import Listing


class PreviewDialog(QDialog):
    def __init__(self, tab: DocumentTab, wanted: Callable[[Finding], bool]) -> None:
        super().__init__(tab)
        self.setWindowTitle(self.tr("Accept all"))
        self.resize(600, 540)
        self._lines = tab.editor.lines.all
        self._scheduler = tab.proofreader.scheduler
        self._wanted = wanted
        self._summary = plain_label(self.tr("Checking the rest of the document…"), wrap=True)
        self._progress = announced(QProgressBar(textVisible=False), self.tr("Progress"))
        self.list = FindingsList(tab.editor.font(), tickable=True)
        self.list.setAccessibleName(self.tr("Changes"))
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
        findings = self.list.findings
        return [mark for row, mark in enumerate(findings.listing.marks()) if row not in findings.unticked]

    def _follow_check(self) -> None:
        self._progress.setValue(round(100 * self._scheduler.fraction_done))
        if self._scheduler.done:
            self._scheduler.progressed.disconnect(self._follow_check)
            self._progress.hide()
            self.list.findings.show(Listing.of(self._lines, self._wanted))
            self._summarise()

    def _summarise(self) -> None:
        findings = self.list.findings
        count = len(findings.listing) - len(findings.unticked)
        self.apply.setEnabled(count > 0)
        if findings.listing:
            summary = self.tr(
                "Changes: {count}. Untick any that you do not want. One undo takes them all back."
            )
            self._summary.setText(summary.format(count=f"{count:,}"))
        else:
            self._summary.setText(self.tr("There is no certain mistake to correct."))
