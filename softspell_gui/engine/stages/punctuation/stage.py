"""Runs the rules of punctuation on each paragraph, and keeps their fixes to its prose."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.not_prose import Marks, Reading
from softspell_gui.engine.arabic.not_prose.stretch import LETTER, SPACES
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.punctuation.fix import Fix
from softspell_gui.engine.stages.punctuation.marks import mark_fixes
from softspell_gui.engine.stages.punctuation.pairs import pair_fixes
from softspell_gui.engine.stages.punctuation.typesetting import bracket_doubts, number_doubts, space_doubts
from softspell_gui.engine.text.alphabet import Sign

# It begins with one class of characters, which lets a search skip the letters quickly.
_SUSPECT = (
    '[,;?"،؛؟!:.()\\[\\]«»“”](?:(?<=[,;?])'
    f'|(?<=[{SPACES}][^(\\[«“"])|(?<=[(\\[«“])[{SPACES}]|(?<=\\s")(?![{LETTER}])'
    f'|(?<=[،؛؟!:.])[{LETTER}]|(?<=و [«“"]))'
)


def _fixes(paragraph: str, wants_doubts: bool) -> Iterator[Fix]:
    if re.search(_SUSPECT, paragraph):
        yield from mark_fixes(paragraph)
        yield from pair_fixes(paragraph)
    if wants_doubts:
        yield from bracket_doubts(paragraph)
        yield from number_doubts(paragraph)
        yield from space_doubts(paragraph)


def _propose(batch: Batch) -> Iterator[Proposal]:
    segmented, tokens = batch.segmented, batch.tokens
    for offset, paragraph, layout in segmented.paragraph_texts():
        marks = Marks(paragraph, layout)
        for start, end, text, rule, certain in _fixes(paragraph, batch.wants_doubts):
            reading = marks.reading(start, end)
            mark = int(segmented.starts.searchsorted(offset + end)) - 1
            # An address is one foreign token, with its marks.
            if reading is not Reading.VERBATIM and tokens.codes[tokens.offsets[mark]] != Sign.FOREIGN:
                certain = certain and reading is Reading.PROSE
                spellings = [] if text is None else [(text, 1.0)]
                span = offset + start, offset + end
                yield Proposal(mark, mark, Category.PUNCTUATION, rule, spellings, certain, span=span)


PUNCTUATION = Stage({Category.PUNCTUATION}, _propose)
