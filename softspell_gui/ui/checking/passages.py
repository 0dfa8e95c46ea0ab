"""Which lines are checked together, and which of their characters are prose."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING

from softspell_gui.documents import Format, check_prose, prose_of
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.engine.text.paragraphs import continues, paragraph_spans
from softspell_gui.ui.editor.lines import Line

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

# A paragraph that never ends is taken in parts, so that a key press does not recheck the whole file.
_LINES_BEHIND = 40
_LINES_AHEAD = 200


@dataclass(frozen=True, slots=True)
class Passage:
    """Whole lines that hold whole paragraphs. `prose` is `source` with its markup blanked out."""

    lines: list[Line]
    source: str
    prose: str

    @property
    def basis(self) -> int:
        return hash((self.source, self.prose))

    def by_line(self, findings: list[Finding]) -> list[list[Finding]]:
        """Share the findings out among the lines, each measured from the start of its own."""
        starts = _starts(self.lines)
        shares: list[list[Finding]] = [[] for _ in self.lines]
        for finding in findings:
            index = bisect_right(starts, finding.start) - 1
            if finding.end < starts[index + 1]:
                shares[index].append(shifted(finding, -starts[index]))
        return shares


class Outline:
    """Plain text, in which two neighbouring lines are enough to tell whether a paragraph goes on."""

    def passage(self, lines: list[Line], number: int) -> Passage:
        first = last = number
        while first > max(number - _LINES_BEHIND, 0) and self._joins(lines[first - 1], lines[first]):
            first -= 1
        while last < min(number + _LINES_AHEAD, len(lines) - 1) and self._joins(lines[last], lines[last + 1]):
            last += 1
        taken = lines[first : last + 1]
        source = "\n".join([line.text for line in taken])
        return Passage(taken, source, self._prose(taken, source))

    def _joins(self, line: Line, following: Line) -> bool:
        return continues(line.text, following.text)

    def _prose(self, lines: list[Line], source: str) -> str:
        return source


class MarkupOutline(Outline):
    """Markup, where a code fence far above decides. It is made on the worker, and holds until an edit."""

    def __init__(self, lines: list[Line], file_format: Format, earlier: Outline | None) -> None:
        prose = prose_of("\n".join([line.text for line in lines]), file_format) + "\n"
        starts = _starts(lines)
        joined: set[int] = set()
        for start, end in paragraph_spans(prose):
            joined.update(range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1))
        # Each line's prose, with what stands for its line break, and whether its paragraph goes on.
        self._shapes = {line: (prose[starts[i] : starts[i + 1]], i in joined) for i, line in enumerate(lines)}
        known = earlier._shapes if isinstance(earlier, MarkupOutline) else {}
        self.reshaped = [line for line, shape in self._shapes.items() if known.get(line) != shape]

    def _joins(self, line: Line, following: Line) -> bool:
        return self._shapes[line][1]

    def _prose(self, lines: list[Line], source: str) -> str:
        return "".join([self._shapes[line][0] for line in lines])[:-1]


def check_passages(passages: list[Passage], checker: Checker) -> list[tuple[Line, list[Finding], int]]:
    """Return each line with its findings and their basis."""
    answers = check_prose(checker, [(passage.source, passage.prose) for passage in passages])
    return [
        (line, share, passage.basis)
        for passage, findings in zip(passages, answers, strict=True)
        for line, share in zip(passage.lines, passage.by_line(findings), strict=True)
    ]


def _starts(lines: list[Line]) -> list[int]:
    return list(accumulate((len(line.text) + 1 for line in lines), initial=0))
