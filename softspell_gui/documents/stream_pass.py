"""The pass over a whole document, for a stream whose text is gone by the time that it ends."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from softspell_gui.documents.consistency import REACH, Ledger, Use, is_loose_end, runs_on, uses_in
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.plain_text import TextDocument
from softspell_gui.documents.prose import Prose
from softspell_gui.documents.review import Position, Review
from softspell_gui.engine.consistency.ledger import gives_way, overlapping
from softspell_gui.engine.finding import Finding, shifted

# Every use is counted, but the memory must not grow with the stream.
MOST_PLACES_OF_A_WAY = 500


class _Place(NamedTuple):
    """A use, and the doubt that it would replace. Both are measured from `start`."""

    start: Position
    use: Use
    rivals: list[Finding]


class _LooseEnd(NamedTuple):
    start: Position
    finding: Finding
    after: str


class StreamPass:
    def __init__(self, checker: Finder) -> None:
        self._checker = checker
        self._ledger = Ledger()
        self._places: list[_Place] = []
        self._kept: Counter[tuple[str, str]] = Counter()
        self._loose_ends: list[_LooseEnd] = []
        self._before = ""
        self._last: Review | None = None

    def take(self, part: Review) -> Iterator[Review]:
        """Yield the earlier findings that this part settles, then the part less those that must wait."""
        self._last, text = part, part.document.text
        waiting, self._loose_ends = self._loose_ends, []
        for start, finding, after in waiting:
            if self._stands(_LooseEnd(start, finding, after + text[:REACH]), before=""):
                yield self._alone(start, finding)
        held = {*self._hold_loose_ends(part), *self._count(part)}
        self._before = (self._before + text)[-REACH:]
        yield replace(part, findings=[each for each in part.findings if each not in held]) if held else part

    def finish(self) -> Iterator[Review]:
        """Yield a review without text for each finding that had to wait for the end."""
        late = [self._alone(start, finding) for start, finding, _ in self._loose_ends]
        done = 0
        for start, use, rivals in self._places:
            # A word may have two uses, by its letters and by its tanwin.
            if start.offset >= done and (findings := self._ledger.merged([use], rivals)):
                late += (self._alone(start, finding) for finding in findings)
                done = start.offset + use.end
        yield from sorted(late, key=attrgetter("start.offset"))

    def _alone(self, start: Position, finding: Finding) -> Review:
        assert self._last is not None
        return Review(self._last.path, TextDocument(), [finding], start)

    def _stands(self, end: _LooseEnd, before: str) -> bool:
        """Tell whether a loose end is to be reported now. One that more text could close is kept."""
        if runs_on(end.finding, before, end.after):
            return False
        if len(end.after) < REACH and end.finding.rule.startswith("unclosed"):
            self._loose_ends.append(end)
            return False
        return True

    def _hold_loose_ends(self, part: Review) -> Iterator[Finding]:
        text, start, done = part.document.text, part.start, 0
        for finding in filter(is_loose_end, part.findings):
            start, done = start.after(text[done : finding.start]), finding.start
            before = self._before + text[:done] if done < REACH else text[done - REACH : done]
            after = text[finding.end : finding.end + REACH]
            if not self._stands(_LooseEnd(start, shifted(finding, -done), after), before):
                yield finding

    def _count(self, part: Review) -> Iterator[Finding]:
        """Keep the places of the part's uses, and yield the doubts that they may come to replace."""
        text, start, done = part.document.text, part.start, 0
        (uses,) = uses_in(self._checker, [Prose(text, text)])
        self._ledger.add(uses)
        for use in uses:
            if self._kept[use.key, use.way] >= MOST_PLACES_OF_A_WAY:
                continue
            rivals = overlapping(part.findings, use)
            if all(gives_way(rival, use) for rival in rivals):
                # Most unknown words are never spelt another way, and their doubts should not wait.
                rivals = rivals if self._ledger.is_disputed(use) else []
                start, done = start.after(text[done : use.start]), use.start
                self._kept[use.key, use.way] += 1
                self._places.append(
                    _Place(start, use.shifted(-done), [shifted(each, -done) for each in rivals])
                )
                yield from rivals
