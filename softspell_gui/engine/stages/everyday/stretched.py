"""A letter that was held down: جمييييل for جميل.

The corpus has such spellings too, so a rule finds them and not the network.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.stages.guesses import Guess, weigh
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages.spelling import STRETCHED

_STRETCH = lazy_pattern(r"(.)\1{2,}")
# Who holds a letter down is likely to join a particle too: يااارب.
_PARTICLE = lazy_pattern("^(و?[يلم]ا)(?=..)")
# تتتابع and شتتت are words, and ووودن is و before a name.
_MAY_BE_MEANT = lazy_pattern(r"ووو[^و].*|[وف]?.?تتت.*")

# Laughter and humming have no shorter spelling: هههه, اممم.
_NOISE = lazy_pattern(r"(.)\1+|[اأإآه]+م{3,}")


def _propose(batch: Batch) -> Iterator[Candidate]:
    """Shorten the letter to one or to two."""
    tokens, codes = batch.tokens, batch.tokens.codes
    triples = np.flatnonzero((codes[:-2] == codes[1:-1]) & (codes[:-2] == codes[2:]))
    owners = tokens.owners(triples)
    is_in_one_word = triples + 3 <= tokens.offsets[owners + 1]
    guesses: list[Guess] = []
    for token in sorted(set(owners[batch.may_be_mistyped[owners] & is_in_one_word].tolist())):
        word = batch.words[token]
        if not _NOISE.fullmatch(word):
            cue = Cue.ALLOWS if _MAY_BE_MEANT.fullmatch(word) else Cue.FORBIDS
            texts = [_STRETCH.sub(kept, word) for kept in (r"\1", r"\1\1")]
            texts += [_PARTICLE.sub(r"\1 ", text) for text in texts]
            guesses += (Guess(token, text, 1, STRETCHED, cue) for text in dict.fromkeys(texts))
    return weigh(batch, guesses)


STRETCHED_LETTERS = JudgedStage("stretched", {Category.TYPO}, _propose)
