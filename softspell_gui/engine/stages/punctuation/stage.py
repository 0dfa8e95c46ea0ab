"""Finds the paragraphs that may have a fault of punctuation, and runs the rules on those alone."""

import re
from collections.abc import Iterator

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.guesses import by_rule
from softspell_gui.engine.stages.punctuation.marks import mark_fixes
from softspell_gui.engine.stages.punctuation.pairs import pair_fixes
from softspell_gui.engine.stages.punctuation.prose import LETTER, SPACES, in_prose
from softspell_gui.engine.text.alphabet import Sign

# It begins with one class of characters, which lets a search skip the letters quickly.
_SUSPECT = (
    '[,;?"،؛؟!:.()\\[\\]«»“”](?:(?<=[,;?])'
    f'|(?<=[{SPACES}][^(\\[«“"])|(?<=[(\\[«“])[{SPACES}]|(?<=\\s")(?![{LETTER}])'
    f'|(?<=[،؛؟!:.])[{LETTER}]|(?<=و [«“"]))'
)


def _propose(batch: Batch) -> Iterator[Proposal]:
    text, tokens, end = batch.segmented.text, batch.tokens, 0
    while suspect := re.compile(_SUSPECT).search(text, end):
        start, end = text.rfind("\n", 0, suspect.start()) + 1, text.find("\n", suspect.start())
        paragraph = text[start:end]
        for fix in in_prose(paragraph, [*mark_fixes(paragraph), *pair_fixes(paragraph)]):
            span = start + fix.start, start + fix.end
            mark = int(batch.segmented.starts.searchsorted(span[1])) - 1
            # An address is one foreign token, with its marks.
            if tokens.codes[tokens.offsets[mark]] != Sign.FOREIGN:
                yield by_rule(
                    mark, mark, Category.PUNCTUATION, fix.rule, fix.text, certain=fix.certain, span=span
                )


PUNCTUATION = Stage({Category.PUNCTUATION}, _propose)
