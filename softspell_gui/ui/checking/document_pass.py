"""The findings that depend on other paragraphs: consistency, and quotations that close further on.

A line keeps its own findings, and its uses of what can be written in two ways. A key only moves one line's
uses in the ledger. The other lines hear of it once the checks have caught up, a few lines at a time.
"""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from softspell_gui.documents.consistency import REACH, Choice, Ledger, Use, Way, is_loose_end, runs_on
from softspell_gui.engine.finding import Finding
from softspell_gui.ui.checking.scheduler import Scheduler
from softspell_gui.ui.editor.lines import Line, Lines, Mark, Share

_LINES_IN_A_STEP = 60
# An edit may close a quotation that opens this many lines away.
_LINES_IN_REACH = 200


class DocumentPass(QObject):
    restated = Signal(object)  # a list of Lines, each with its findings

    def __init__(self, lines: Lines, scheduler: Scheduler) -> None:
        super().__init__(scheduler)
        self._lines = lines.all
        self._scheduler = scheduler
        self._ledger = Ledger()
        # Counts from a part of the text might put the doubt on the commoner way.
        self._has_counted_all = False
        self._stale: set[Line] = set()
        self._queue: list[int] = []
        self._next_step = QTimer(self, singleShot=True, interval=0)
        self._next_step.timeout.connect(self._step)
        lines.replaced.connect(self._on_edit)
        scheduler.progressed.connect(self._catch_up)

    def take(self, line: Line, own: list[Finding], uses: list[Use]) -> list[Finding]:
        """Note a line's answer, and return the findings that it has for now."""
        loose_ends = list(filter(is_loose_end, own))
        if line.share:
            self._ledger.remove(line.share.uses)
        if not (uses or loose_ends):
            line.share = None
            return own
        line.share = Share(tuple(own), tuple(uses), frozenset(use.key for use in uses), bool(loose_ends))
        self._ledger.add(uses)
        if loose_ends:
            self._stale.add(line)
            shown = {finding.start for finding in line.findings}
            own = [finding for finding in own if finding.start in shown or finding not in loose_ends]
        return self._ledger.merged(uses, own) if self._has_counted_all else own

    def finish(self) -> None:
        while self._queue:
            self._step()

    def choice_at(self, mark: Mark) -> Choice | None:
        use = self._lines[mark.line].use_at(mark.finding.start)
        return use and self._ledger.choice(use)

    def unified(self, choice: Choice, way: Way) -> list[Mark]:
        """Return the changes that write the whole text in one way."""
        return [
            Mark(number, finding)
            for number, line in enumerate(self._lines)
            if line.share and choice.key in line.share.keys
            for finding in choice.unified(line.share.uses, way)
        ]

    def _on_edit(self, first: int, old: list[Line], new: list[Line]) -> None:
        for lines, count in ((old, self._ledger.remove), (new, self._ledger.add)):
            for line in lines:
                if line.share:
                    count(line.share.uses)
        self._queue.clear()
        near = self._lines[max(first - _LINES_IN_REACH, 0) : first + len(new) + _LINES_IN_REACH]
        self._stale.update([line for line in near if line.share and line.share.has_loose_ends], new)

    def _catch_up(self) -> None:
        if not self._scheduler.done:
            return
        self._has_counted_all = True
        keys, stale = self._ledger.take_changes(), self._stale
        if keys or stale:
            self._queue = [
                number
                for number, line in enumerate(self._lines)
                if line.share and (line in stale or not keys.isdisjoint(line.share.keys))
            ][::-1]
            self._stale = {self._lines[number] for number in self._queue}
            self._step()

    def _step(self) -> None:
        numbers = self._queue[-_LINES_IN_A_STEP:]
        del self._queue[-_LINES_IN_A_STEP:]
        restated = []
        for number in numbers:
            line = self._lines[number]
            self._stale.discard(line)
            if line.share:
                own = [finding for finding in line.share.own if not self._runs_on(number, finding)]
                restated.append((line, self._ledger.merged(line.share.uses, own)))
        if restated:
            self.restated.emit(restated)
        if self._queue:
            self._next_step.start()

    def _runs_on(self, number: int, finding: Finding) -> bool:
        if not is_loose_end(finding):
            return False
        prose = self._scheduler.prose_of(self._lines[number])
        before = self._nearby(prose[: finding.start], range(number - 1, -1, -1))
        after = self._nearby(prose[finding.end :], range(number + 1, len(self._lines)))
        return runs_on(finding, "\n".join(before[::-1])[-REACH:], "\n".join(after)[:REACH])

    def _nearby(self, nearest: str, numbers: Iterable[int]) -> list[str]:
        pieces, size = [nearest], len(nearest)
        for number in numbers:
            if size >= REACH:
                break
            pieces.append(self._scheduler.prose_of(self._lines[number]))
            size += len(pieces[-1]) + 1
        return pieces
