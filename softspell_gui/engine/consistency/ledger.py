"""Counts a document's uses, and says which way of writing is the rarer."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from softspell_gui.engine.consistency.transcription import FOREIGN, are_transcriptions
from softspell_gui.engine.consistency.use import Use
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.messages.consistency import TWO_SPELLINGS


class Way(NamedTuple):
    name: str
    label: str
    count: int  # type: ignore[assignment]


class Choice(NamedTuple):
    """Two ways in which a document writes one thing."""

    key: str
    rare: Way
    common: Way

    def unified(self, uses: Iterable[Use], way: Way) -> list[Finding]:
        """Return the fixes that put these uses in one of the two ways."""
        other = self.common if way.name == self.rare.name else self.rare
        return [
            self.finding(use, way, certain=True)
            for use in uses
            if (use.key, use.way) == (self.key, other.name)
        ]

    def finding(self, use: Use, way: Way, *, certain: bool) -> Finding:
        rare, common = self.rare, self.common
        rule = use.form.rule.about(
            rare=rare.label, rare_count=rare.count, common=common.label, common_count=common.count
        )
        suggestion = Suggestion(use.written(way.name), round(way.count / (rare.count + common.count), 4))
        return Finding(use.start, use.end, use.text, Category.CONSISTENCY, (suggestion,), certain, rule)


# For each rarer way of a key: its count, and the commoner way with its count.
_Verdict = dict[str, tuple[int, str, int]]


class Ledger:
    def __init__(self) -> None:
        self._counts: dict[str, Counter[str]] = {}
        self._ranks: dict[str, int] = {}
        self._verdicts: dict[str, _Verdict] = {}
        self._stale: set[str] = set()
        self._changed: set[str] = set()

    def add(self, uses: Iterable[Use]) -> None:
        self._count(uses, 1)

    def remove(self, uses: Iterable[Use]) -> None:
        self._count(uses, -1)

    def _count(self, uses: Iterable[Use], step: int) -> None:
        for _, _, _, form in uses:
            if not form.closes:
                if form.key not in self._counts:
                    self._counts[form.key] = Counter()
                self._counts[form.key][form.way] += step
                self._ranks[form.way] = form.rank
                self._stale.add(form.key)

    def take_changes(self) -> set[str]:
        """Return the keys whose doubts, or the counts in them, have changed since the last call."""
        self._settle()
        changed, self._changed = self._changed, set()
        return changed

    def is_disputed(self, use: Use) -> bool:
        """Tell whether the document writes it in two ways, be this the rarer or not."""
        self._settle()
        return use.key in self._verdicts

    def choice(self, use: Use) -> Choice | None:
        """Return the two ways, if this use is in the rarer."""
        self._settle()
        if use.key not in self._verdicts or not (verdict := self._verdicts[use.key].get(use.way)):
            return None
        count, common, common_count = verdict
        return Choice(
            use.key, Way(use.way, use.label(use.way), count), Way(common, use.label(common), common_count)
        )

    def merged(self, uses: Iterable[Use], findings: Sequence[Finding]) -> list[Finding]:
        """Return a paragraph's own findings with the doubts about its uses, in order and without overlap."""
        self._settle()
        doubts: list[Finding] = []
        replaced: set[Finding] = set()
        for use in sorted((use for use in uses if use.key in self._verdicts), key=attrgetter("start")):
            if (not doubts or doubts[-1].end <= use.start) and (choice := self.choice(use)):
                rivals = overlapping(findings, use)
                if all(gives_way(rival, use) for rival in rivals):
                    replaced.update(rivals)
                    doubts.append(choice.finding(use, choice.common, certain=False))
        if not doubts:
            return list(findings)
        return sorted(
            [*doubts, *(each for each in findings if each not in replaced)], key=attrgetter("start")
        )

    def _settle(self) -> None:
        while self._stale:
            key = self._stale.pop()
            verdict = self._verdict(key)
            if verdict != self._verdicts.pop(key, {}):
                self._changed.add(key)
            if verdict:
                self._verdicts[key] = verdict

    def _verdict(self, key: str) -> _Verdict:
        counts = +self._counts[key]
        ways = sorted(counts, key=lambda way: (-counts[way], self._ranks[way], way))
        verdict: _Verdict = {}
        for index, way in enumerate(ways):
            for common in ways[:index]:
                # A foreign word's key is loose, and may be shared by another word.
                if common not in verdict and (not key.startswith(FOREIGN) or are_transcriptions(way, common)):
                    verdict[way] = counts[way], common, counts[common]
                    break
        return verdict


def overlapping(findings: Sequence[Finding], use: Use) -> list[Finding]:
    first = bisect_right(findings, use.start, key=attrgetter("end"))
    last = bisect_right(findings, use.end - 1, key=attrgetter("start"))
    return list(findings[first:last])


def gives_way(finding: Finding, use: Use) -> bool:
    """Tell a doubt that the word exists. Its other spelling in the document is the better explanation."""
    is_about_the_word = (finding.start, finding.end) == (
        use.start,
        use.end,
    ) and use.form.rule == TWO_SPELLINGS
    return is_about_the_word and not finding.certain and finding.category in (Category.TYPO, Category.UNKNOWN)
