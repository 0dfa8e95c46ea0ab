"""Adds punctuation or vowel marks to a selection or a whole text, as one undo step."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import itemgetter
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QDialogButtonBox, QVBoxLayout

from softspell_gui.documents import Finder, Prose, check_prose
from softspell_gui.documents.prose import paragraphs_of
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.ui.checking.answers import overlaps
from softspell_gui.ui.checking.passages import Passage
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.dialogs.task import Progress, TaskDialog
from softspell_gui.ui.editor.lines import Mark
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.review.changes import Changes, ChangesList

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

FinderOf = Callable[["Checker"], Finder]

_PARAGRAPHS_IN_A_STEP = 50


class RewriteDialog(TaskDialog):
    """Finds the changes while it shows its progress. Without a preview, it then closes by itself."""

    def __init__(
        self, tab: DocumentTab, worker: Worker, title: str, finder_of: FinderOf, *, preview: bool
    ) -> None:
        super().__init__(tab)
        self.setWindowTitle(title)
        self._lines = tab.editor.lines.all
        self._preview = preview
        self._marks: list[Mark] | None = None
        self.list = ChangesList(tab.editor.font())
        self.list.ticks_changed.connect(self._summarise)
        self._buttons = QDialogButtonBox()
        self._buttons.addButton(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.apply = self._buttons.addButton(self.tr("Apply changes"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.apply.setObjectName("primary")
        self.apply.setDefault(True)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(self.status_row)
        column.addWidget(self.list, 1)
        column.addWidget(self._buttons)
        self.list.setVisible(preview)
        self.resize(660, 580 if preview else 0)
        self._start(tab, worker, finder_of)

    def chosen(self) -> list[Mark]:
        return self.list.changes.ticked() if self._preview else self._marks or []

    def take(self, result: object) -> None:
        self._marks = cast(list[Mark], result)

    def refresh(self) -> None:
        self._buttons.setVisible(not self.working)
        self.apply.setEnabled(False)
        self.status.clear()
        if self.working or self._marks is None or self.is_closing:
            return
        if self._preview and self._marks:
            self.list.show_changes(Changes((mark, self._lines[mark.line].text) for mark in self._marks))
            self._summarise()
            self.list.setFocus()
        else:
            self.accept()

    def _summarise(self) -> None:
        count = len(self.chosen())
        self.apply.setEnabled(count > 0)
        summary = self.tr("Changes: {count}. The least sure come first: untick any that you do not want.")
        self.status.setText(summary.format(count=f"{count:,}"))

    def _start(self, tab: DocumentTab, worker: Worker, finder_of: FinderOf) -> None:
        document, lines, text = tab.source.document, list(self._lines), tab.editor.lines.text()
        start, end = (
            sum(len(line.text) + 1 for line in lines[: place.line]) + place.column
            for place in tab.editor.selection()
        )
        if start == end:
            start, end = 0, len(text)

        def work(report: Progress) -> Iterator[list[Mark]]:
            finder, masked = finder_of(worker.borrow_checker()), document.mask(text)
            found = _find(finder, Prose(text, masked, document.format), start, end, report)
            shares = Passage(lines, text, masked).by_line(found, shifted)
            yield [Mark(number, finding) for number, share in enumerate(shares) for finding in share]

        self.begin(self.tr("Reading the text…"), work)


def _find(
    finder: Finder, text: Prose, start: int, end: int, report: Progress
) -> Iterator[tuple[int, list[Finding]]]:
    """Yield each paragraph's offset, and its findings within `start:end`. The words around are context."""
    placed = paragraphs_of(text)
    first = bisect_right(placed, start, key=lambda each: each[0] + len(each[1].source))
    last = bisect_left(placed, end, key=itemgetter(0))
    for done in range(first, last, _PARAGRAPHS_IN_A_STEP):
        report((done - first) / (last - first))
        stop = min(done + _PARAGRAPHS_IN_A_STEP, last)
        # With one more, into which the last sentence may run on.
        answers = check_prose(finder, [paragraph for _, paragraph in placed[done : stop + 1]])
        for (offset, _), findings in zip(placed[done:stop], answers, strict=False):
            yield offset, [each for each in findings if overlaps(each, [(start - offset, end - offset)])]


def unsure_afterwards(marks: list[Mark]) -> Iterator[Mark]:
    """Yield a doubt on each unsure word as it will stand once all are rewritten, with its other readings."""
    line = growth = 0
    for number, finding in marks:
        if number != line:
            line, growth = number, 0
        written, *others = finding.suggestions
        start = finding.start + growth
        growth += len(written.text) - len(finding.text)
        if others and not finding.certain:
            end = start + len(written.text)
            yield Mark(
                line, replace(finding, start=start, end=end, text=written.text, suggestions=tuple(others))
            )
