"""Numbering and counting a document's findings, at a cost that goes by its lines, not its findings."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from operator import attrgetter
from typing import Protocol

from softspell_gui.engine.finding import Category, Finding
from softspell_gui.engine.text.characters import bare
from softspell_gui.ui.editor.lines import Line, Mark

ALL, DOUBTS = "all", "doubts"


def _recurrence(line: Line, finding: Finding) -> Hashable | None:
    """Return what the findings that share this one's row have in common, if it is of a kind that shares."""
    if finding.category is Category.CONSISTENCY:
        use = line.use_at(finding.start)
        return use and (use.key, use.way)
    # An unknown name is taken for a typo in some places.
    is_name = finding.category in (Category.UNKNOWN, Category.TYPO) and not finding.certain
    return bare(finding.text) if is_name else None


class Tally:
    """Counts findings by category, and under ALL and DOUBTS. It recounts only the lines that changed."""

    def __init__(self) -> None:
        self._counted: dict[tuple[Line, int], tuple[Finding, ...]] = {}
        self._counts: Counter[str] = Counter()
        # For each line that has findings with a recurrence, those by their places among its findings.
        self.recurring: dict[Line, dict[int, Hashable]] = {}

    def of(self, lines: list[Line]) -> Counter[str]:
        old, new = self._counted, {(line, id(line.findings)): line.findings for line in lines}
        gone, come = old.keys() - new.keys(), new.keys() - old.keys()
        for line, _ in gone:
            self.recurring.pop(line, None)
        for line, _ in come:
            if keys := {
                at: key for at, key in enumerate(map(partial(_recurrence, line), line.findings)) if key
            }:
                self.recurring[line] = keys
        for groups, changed, count in ((old, gone, self._counts.subtract), (new, come, self._counts.update)):
            findings = [finding for key in changed for finding in groups[key]]
            count(Counter(map(attrgetter("category"), findings)))
            count({ALL: len(findings), DOUBTS: len(findings) - sum(map(attrgetter("certain"), findings))})
        self._counted = new
        return self._counts


class Rows(Protocol):
    def __len__(self) -> int: ...

    def entry(self, row: int) -> tuple[Mark, str]:
        """Return the row's mark, and the text in which its finding stands."""

    def count(self, row: int) -> int:
        """Return how many places the row stands for."""


class Listing:
    """A snapshot of findings, numbered from the first to the last."""

    def __init__(self, groups: Iterable[tuple[int, str, Sequence[Finding]]] = ()) -> None:
        self._groups = [group for group in groups if group[2]]
        self._starts = list(accumulate((len(findings) for _, _, findings in self._groups), initial=0))
        # By the line and start of each mark that shares a row.
        self._shared: dict[tuple[int, int], list[Mark]] = {}

    @classmethod
    def folded(
        cls,
        lines: list[Line],
        wanted: Callable[[Finding], bool] | None,
        recurring: Mapping[Line, Mapping[int, Hashable]],
    ) -> "Listing":
        """List a finding that recurs only at its first place."""
        shared: dict[Hashable, list[Mark]] = {}

        def listed(number: int, line: Line) -> Sequence[Finding]:
            findings: Sequence[Finding] = line.findings
            repeats = set()
            for at, key in recurring.get(line, {}).items():
                if wanted is None or wanted(findings[at]):
                    if key in shared:
                        repeats.add(at)
                    shared.setdefault(key, []).append(Mark(number, findings[at]))
            if repeats:
                findings = [finding for at, finding in enumerate(findings) if at not in repeats]
            return tuple(filter(wanted, findings)) if wanted else findings

        listing = cls(
            (number, line.text, listed(number, line) if wanted or line in recurring else line.findings)
            for number, line in enumerate(lines)
            if line.findings
        )
        listing._shared = {
            (line, finding.start): marks
            for marks in shared.values()
            if len(marks) > 1
            for line, finding in marks
        }
        return listing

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

    def count(self, row: int) -> int:
        return len(self.places(self.entry(row)[0]))

    def places(self, mark: Mark) -> list[Mark]:
        """Return the marks that share a row with this one, in order."""
        marks = self._shared.get((mark.line, mark.finding.start), [])
        return marks if mark in marks else [mark]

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
