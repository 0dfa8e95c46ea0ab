"""Cut a text into the paragraphs that are checked as one.

Hard-wrapped text breaks a sentence over lines, and its words need their neighbours across the break.
A file of comments has another writer on each line, often with no full stop. So two lines are joined
only when the first looks wrapped: it stops at a word that cannot end a sentence, or it is so full that
the next word would not have fitted on it.

The rows of a table and the like stay together too, until the checker has seen what they are. It then
reads each on its own.
"""

from collections.abc import Iterator
from itertools import pairwise

from softspell_gui.engine.text.layout import Layout, are_lettered, may_share_layout, shared_layout
from softspell_gui.engine.text.patterns import lazy_pattern

PARAGRAPH_SEPARATOR = "\u2029"
LINE_BREAK = lazy_pattern("\r\n|[\n\r\u2029]")

# Widths are in letters. A narrower line is a title or a verse, and a wider one a whole paragraph.
_NARROWEST_WRAP = 20
_WIDEST_WRAP = 130
# In a proportional font, full lines differ by about this much.
_RAGGEDNESS = 1.15
# Past this many characters a paragraph is cut, so that a stream needs only bounded memory.
_LONGEST_PARAGRAPH = 50_000

_WIDTHLESS = lazy_pattern(
    "[\ufdd2-\ufdef\u064b-\u065f\u0670\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]+"
)
_SENTENCE_END = lazy_pattern(r"""[.!?؟…:۔][)\]»«"'”’*_]{0,4}$""")
_HEADING_OR_ROW = lazy_pattern(r"#{1,6}\s|\||[^\t]*\t|[-=_*~]{3}")
LIST_ITEM = lazy_pattern(r"[*+]\s|[-–—•◦▪●·]|\(?(?:\d{1,3}|[a-zA-Zء-ي]ـ?)\s?[-.)](?!\d)")
_DANGLING_END = lazy_pattern(
    r"(?:[،,]|(?<!\S)(?:و|[وف]?(?:ف[يى]|من|عن|مع|عل[ىي]|[اإأ]ل[ىي]|[اأإ]ن|ل[اأ]ن|[اأ]و|ثم|لكن|بين|عند"
    r"|حت[ىي]|لم|لن|قد|قال|قالت|الذ[يى]|الت[يى]|الذين)))$"
)
_SPACE = lazy_pattern(r"\s")


def may_continue(line: str, next_line: str) -> bool:
    """Tell whether one sentence could run over both lines, in a format whose lines are known to wrap."""
    return _could_join(_visible(line), _visible(next_line)) and shared_layout(line, next_line) is Layout.PROSE


def continues(line: str, next_line: str) -> bool:
    """Tell whether two lines must go to the checker together."""
    return _wraps(line, next_line) or shared_layout(line, next_line) is not Layout.PROSE


def _wraps(line: str, next_line: str) -> bool:
    """Tell whether `line` looks wrapped, with its sentence running on into `next_line`."""
    line, next_line = _visible(line), _visible(next_line)
    if not _could_join(line, next_line):
        return False
    if _DANGLING_END.search(line, max(0, len(line) - 8)):
        return True
    width_needed = len(line) + 1 + len(next_line.split(maxsplit=1)[0])
    return len(line) >= _NARROWEST_WRAP and width_needed * _RAGGEDNESS > len(next_line)


def paragraph_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each paragraph, less its last line break. Blank lines are in none."""
    start = end = 0
    previous = ""
    for line_start, line_end in _line_spans(text):
        line = text[line_start:line_end]
        # A word processor's paragraphs are never wrapped lines or data, but may be the items of a list.
        joins = are_lettered if text.startswith(PARAGRAPH_SEPARATOR, end) else continues
        if not (previous and line_end - start <= _LONGEST_PARAGRAPH and joins(previous, line)):
            if previous:
                yield start, end
            start = line_start
        previous = "" if line.isspace() else line
        end = line_end
    if previous:
        yield start, end


def laid_out_spans(text: str) -> Iterator[tuple[int, int, Layout]]:
    """Yield the paragraphs of prose, and each line that its neighbours show to be something else."""
    for first, last in paragraph_spans(text):
        if not LINE_BREAK.search(text, first, last):
            yield first, last, Layout.PROSE
            continue
        spans = [(first + start, first + end) for start, end in _line_spans(text[first:last])]
        lines = [text[start:end] for start, end in spans]
        shared = [Layout.PROSE, *(shared_layout(*pair) for pair in pairwise(lines)), Layout.PROSE]
        layouts = [below if above is Layout.PROSE else above for above, below in pairwise(shared)]
        for index, layout in enumerate(layouts[:-1]):
            if layout is not Layout.PROSE or layouts[index + 1] is not Layout.PROSE:
                yield first, spans[index][1], layout
                first = spans[index + 1][0]
        yield first, last, layouts[-1]


def settled_length(text: str) -> int:
    """Return the length of the start of `text` whose paragraphs stay the same whatever text follows."""
    # A last carriage return may be half of a line break.
    text = text.removesuffix("\r")
    *_, (unfinished, _) = _line_spans(text)
    spans = list(paragraph_spans(text[:unfinished]))
    if not spans:
        return unfinished
    start, end = spans[-1]
    last_line = LINE_BREAK.split(text[start:end])[-1]
    is_open = LINE_BREAK.fullmatch(text, end, unfinished) and (
        _is_unfinished(_visible(last_line)) or may_share_layout(last_line)
    )
    return start if is_open else unfinished


def _line_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield each line, and an overlong one in pieces that end after a space."""
    start = 0
    while True:
        line_break = LINE_BREAK.search(text, start)
        end = line_break.start() if line_break else len(text)
        while end - start > _LONGEST_PARAGRAPH and (
            space := _SPACE.search(text, start + _LONGEST_PARAGRAPH, end)
        ):
            yield start, space.end()
            start = space.end()
        yield start, end
        if not line_break:
            return
        start = line_break.end()


def _visible(line: str) -> str:
    """Return what takes up room on a line, or nothing for a line too long to be a wrapped one."""
    if len(line) > 4 * _WIDEST_WRAP:
        return ""
    line = _WIDTHLESS.sub("", line).strip()
    return line if len(line) <= _WIDEST_WRAP else ""


def _is_unfinished(line: str) -> bool:
    return bool(line) and not _SENTENCE_END.search(line[-5:]) and not _HEADING_OR_ROW.match(line)


def _could_join(line: str, next_line: str) -> bool:
    return (
        _is_unfinished(line)
        and bool(next_line)
        and not _HEADING_OR_ROW.match(next_line)
        and not LIST_ITEM.match(next_line)
    )
