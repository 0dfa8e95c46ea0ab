"""Numbering and counting a document's findings, at a cost that goes by its lines, not its findings."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from operator import attrgetter
from typing import Protocol

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.editor.lines import Line, Mark

ALL, DOUBTS = "all", "doubts"


class Tally:
    """Counts findings by category, and under ALL and DOUBTS. It recounts only the lines that changed."""

    def __init__(self) -> None:
        self._counted: dict[tuple[Line, int], tuple[Finding, ...]] = {}
        self._counts: Counter[str] = Counter()

    def of(self, lines: list[Line]) -> Counter[str]:
        old, new = self._counted, {(line, id(line.findings)): line.findings for line in lines}
        for groups, others, count in ((old, new, self._counts.subtract), (new, old, self._counts.update)):
            findings = [finding for key in groups.keys() - others.keys() for finding in groups[key]]
            count(Counter(map(attrgetter("category"), findings)))
            count({ALL: len(findings), DOUBTS: len(findings) - sum(map(attrgetter("certain"), findings))})
        self._counted = new
        return self._counts


class Rows(Protocol):
    def __len__(self) -> int: ...

    def entry(self, row: int) -> tuple[Mark, str]:
        """Return the row's mark, and the text in which its finding stands."""


class Listing:
    """A snapshot of findings, numbered from the first to the last."""

    def __init__(self, groups: Iterable[tuple[int, str, Sequence[Finding]]] = ()) -> None:
        self._groups = [group for group in groups if group[2]]
        self._starts = list(accumulate((len(findings) for _, _, findings in self._groups), initial=0))

    @classmethod
    def of(cls, lines: list[Line], wanted: Callable[[Finding], bool] | None = None) -> "Listing":
        return cls(
            (number, line.text, tuple(filter(wanted, line.findings)) if wanted else line.findings)
            for number, line in enumerate(lines)
            if line.findings
        )

    def __len__(self) -> int:
        return self._starts[-1]

    def entry(self, row: int) -> tuple[Mark, str]:
        index = bisect_right(self._starts, row) - 1
        line, text, findings = self._groups[index]
        return Mark(line, findings[row - self._starts[index]]), text

    def entries(self) -> list[tuple[Mark, str]]:
        return [(Mark(line, finding), text) for line, text, findings in self._groups for finding in findings]

    def marks(self) -> list[Mark]:
        return [Mark(line, finding) for line, _, findings in self._groups for finding in findings]

    def row_from(self, mark: Mark) -> int:
        """Return the row of the mark or, if it is gone, of the next one."""
        index = bisect_left(self._groups, mark.line, key=lambda group: group[0])
        if index == len(self._groups) or self._groups[index][0] != mark.line:
            return self._starts[index]
        findings = self._groups[index][2]
        return self._starts[index] + bisect_left(findings, mark.finding.start, key=attrgetter("start"))

    def row_of(self, mark: Mark) -> int | None:
        row = self.row_from(mark)
        return row if row < len(self) and self.entry(row)[0] == mark else None
