"""Which lines are checked together, and which of their characters are prose."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from softspell_gui.documents import Document, Format, Prose, check_prose, markup_spans
from softspell_gui.documents.consistency import Use, uses_in
from softspell_gui.documents.markup.masks import readable
from softspell_gui.documents.prose import paragraphs_of
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.engine.text.paragraphs import continues, paragraph_spans
from softspell_gui.ui.editor.lines import Line

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

T = TypeVar("T", Finding, Use)

# A paragraph that never ends is taken in parts, so that a key press does not recheck the whole file.
_LINES_BEHIND = 40
_LINES_AHEAD = 200
_ARABIC_LETTER = re.compile("[\u0621-\u064a]")
_CHARACTERS_JUDGED_AT_ONCE = 2000


@dataclass(frozen=True, slots=True)
class Passage:
    """Whole lines that hold whole paragraphs. `prose` is `source` with its markup blanked out."""

    lines: list[Line]
    source: str
    prose: str

    @property
    def basis(self) -> int:
        return hash((self.source, self.prose))

    def by_line(self, found: Iterable[tuple[int, list[T]]], shift: Callable[[T, int], T]) -> list[list[T]]:
        """Share out what was found after each offset, each measured from the start of its own line."""
        starts = _starts(self.lines)
        shares: list[list[T]] = [[] for _ in self.lines]
        for offset, spans in found:
            for span in spans:
                index = bisect_right(starts, offset + span.start) - 1
                if offset + span.end < starts[index + 1]:
                    shares[index].append(shift(span, offset - starts[index]))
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

    def prose_of(self, line: Line) -> str:
        return self._prose([line], line.text)

    def has_arabic(self, lines: list[Line], checker: Checker) -> bool:
        """Tell whether some stretch of the prose is in the Arabic language. The first usually is."""
        stretch = ""
        for line in lines:
            if _ARABIC_LETTER.search(line.text):
                stretch += readable(self.prose_of(line))[:_CHARACTERS_JUDGED_AT_ONCE] + "\n"
                if len(stretch) >= _CHARACTERS_JUDGED_AT_ONCE:
                    if checker.is_arabic(stretch):
                        return True
                    stretch = ""
        return checker.is_arabic(stretch)

    def _joins(self, line: Line, following: Line) -> bool:
        return continues(line.text, following.text)

    def _prose(self, lines: list[Line], source: str) -> str:
        return source


class MarkupOutline(Outline):
    """Markup, where a code fence far above decides. It is made on the worker, and holds until an edit."""

    def __init__(self, lines: list[Line], document: Document, earlier: Outline | None) -> None:
        prose = document.mask("\n".join([line.text for line in lines])) + "\n"
        starts = _starts(lines)
        joined: set[int] = set()
        for start, end in paragraph_spans(prose):
            joined.update(range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1))
        # Each line's prose, with what stands for its line break, and whether its paragraph goes on.
        self._shapes = {line: (prose[starts[i] : starts[i + 1]], i in joined) for i, line in enumerate(lines)}
        known = earlier._shapes if isinstance(earlier, MarkupOutline) else {}
        # The lines that read otherwise than before, each with its markup.
        self.reshaped = {
            line: tuple(markup_spans(line.text, shape[0][:-1]))
            for line, shape in self._shapes.items()
            if known.get(line) != shape
        }

    def _joins(self, line: Line, following: Line) -> bool:
        return self._shapes[line][1]

    def _prose(self, lines: list[Line], source: str) -> str:
        return "".join([self._shapes[line][0] for line in lines])[:-1]


class Checked(NamedTuple):
    """A passage, and for each of its lines the findings and the uses of what may be written otherwise."""

    passage: Passage
    findings: list[list[Finding]]
    uses: list[list[Use]]


def check_passages(passages: list[Passage], file_format: Format, checker: Checker) -> list[Checked]:
    # Cut as the commands cut, since markup beside a paragraph would change what fits in it.
    placed = [paragraphs_of(Prose(passage.source, passage.prose, file_format)) for passage in passages]
    paragraphs = [paragraph for each in placed for _, paragraph in each]
    findings, uses = iter(check_prose(checker, paragraphs)), iter(uses_in(checker, paragraphs))
    return [
        Checked(
            passage,
            passage.by_line([(offset, next(findings)) for offset, _ in each], shifted),
            passage.by_line([(offset, next(uses)) for offset, _ in each], Use.shifted),
        )
        for passage, each in zip(passages, placed, strict=True)
    ]


def _starts(lines: list[Line]) -> list[int]:
    return list(accumulate((len(line.text) + 1 for line in lines), initial=0))
