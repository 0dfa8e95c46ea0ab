"""Carries edits of copied text into the HTML that was copied with it, so that its formatting survives.

The two hold nearly the same characters: the plain text may add a list's numbers, and the HTML a note. So
they are aligned first. The edit of `الى` to `إلى` then finds its place in `<b>الى</b>`, or in `<b>ا</b>لى`.
"""

import re
from bisect import bisect_right

from rapidfuzz.distance import Levenshtein

from softspell_gui.documents import Format, Prose, prose_of
from softspell_gui.documents.markup.masks import readable
from softspell_gui.documents.prose import in_source
from softspell_gui.documents.splicing import word_edits
from softspell_gui.engine.finding import Category, Finding, Suggestion, apply_certain

_SPACE = re.compile(r"\s")


def edited_html(html: str, text: str, edited: str) -> str | None:
    """Return the HTML with the edits that turned `text` into `edited`, or None if one has no place in it."""
    prose = Prose(html, prose_of(html, Format.HTML), Format.HTML)
    shown = readable(prose.masked)
    blocks = Levenshtein.editops(
        _SPACE.sub(" ", text), _SPACE.sub(" ", shown), score_hint=32
    ).as_matching_blocks()
    fixes: list[Finding] = []
    for start, end, new in word_edits(text, edited):
        # An insertion goes with the character before it, or with the first.
        if start == end:
            start, end, new = (start - 1, end, text[start - 1] + new) if start else (0, 1, new + text[:1])
        block = blocks[bisect_right(blocks, start, key=lambda each: each.a) - 1]
        first, last = start - block.a + block.b, end - block.a + block.b
        is_shared = block.a <= start and end <= block.a + block.size
        if not is_shared or "\n" in text[start:end] + new or (fixes and first < fixes[-1].end):
            return None
        fixes.append(
            Finding(first, last, shown[first:last], Category.TYPO, (Suggestion(new, 1.0),), certain=True)
        )
    placed = list(in_source(prose, shown, fixes))
    return apply_certain(html, placed) if len(placed) == len(fixes) else None
