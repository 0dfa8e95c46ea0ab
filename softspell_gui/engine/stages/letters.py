"""Replaces the Persian and Urdu shapes of Arabic letters: حکایة → حكاية."""

import re
from collections.abc import Iterator

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.characters import PERSIAN_SHAPES
from softspell_gui.messages.spelling import FOREIGN_LETTER

_PERSIAN_SHAPE = re.compile(f"[{''.join(PERSIAN_SHAPES)}]")


def _propose(batch: Batch) -> Iterator[Proposal]:
    for token in set(batch.segmented.tokens_with(_PERSIAN_SHAPE).tolist()):
        if batch.is_checked[token]:
            # Tokens are read in Arabic letters already.
            spellings = [(batch.words[token], 1.0)]
            yield Proposal(token, token, Category.LETTERS, FOREIGN_LETTER, spellings, certain=True)


PERSIAN_LETTERS = Stage({Category.LETTERS}, _propose)
