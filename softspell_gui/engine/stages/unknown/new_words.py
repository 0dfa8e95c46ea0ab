"""Words that are neither known nor a form of a known word, such as سيشسيبش.

Where a guess explains one well it is a typo, as المتشتفيات is. Otherwise it is only unknown, as a new name is.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.morphology import are_inflections
from softspell_gui.engine.arabic.spelling import are_variants
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.guesses import weigh
from softspell_gui.engine.stages.unknown.garbled import guess_garbled
from softspell_gui.messages.everyday import UNKNOWN_WORD

# Shorter strings are letters and abbreviations.
_SHORTEST = 3
_TYPO, _MISTAKE = 0.5, 0.97
_LEAST_SUGGESTED = 0.001


def _softly_fixed(batch: Batch, token: int) -> str:
    soft = (each for each in batch.proposed.get(token, ()) if each.category in SOFT)
    return next((each.spellings[0][0] for each in soft), batch.words[token])


def _strange_tokens(batch: Batch) -> list[int]:
    is_new = batch.is_checked & (batch.levels == 0) & (batch.tokens.lengths >= _SHORTEST) & ~batch.is_dialect
    tokens = np.flatnonzero(is_new).tolist()
    if not batch.wants_doubts:
        tokens = [token for token in tokens if batch.corrected(token) != batch.words[token]]
    # A word that a rule or the ranker has explained needs no more, but a soft fix may leave a non-word.
    tokens = [
        token
        for token in tokens
        if all(each.category in SOFT or not each.certain for each in batch.proposed.get(token, ()))
        and len(set(batch.words[token])) > 1
    ]
    words = [_softly_fixed(batch, token) for token in tokens]
    fixed = [word for token, word in zip(tokens, words, strict=True) if word != batch.words[token]]
    counts = dict(zip(fixed, counts_of(batch, fixed), strict=True)) if fixed else {}
    left = [(token, word) for token, word in zip(tokens, words, strict=True) if not counts.get(word)]
    inflections = are_inflections([word for _, word in left])
    return [token for (token, _), is_inflection in zip(left, inflections, strict=True) if not is_inflection]


def _propose(batch: Batch) -> Iterator[Proposal]:
    tokens = _strange_tokens(batch)
    if not tokens:
        return
    guessed = {weighed.first: weighed for weighed in weigh(batch, guess_garbled(batch, tokens))}
    for token in tokens:
        spellings = []
        if weighed := guessed.get(token):
            best, word = weighed.readings[0], batch.words[token]
            if are_variants(word, best.text):
                continue
            if best.probability >= _TYPO:
                # Only a word that was to be changed anyway is worth the risk.
                is_changed = batch.corrected(token) != word
                yield weighed.proposal(batch, certain=is_changed and best.probability >= _MISTAKE)
            if best.probability >= _LEAST_SUGGESTED:
                spellings = weighed.spellings
        yield Proposal(token, token, Category.UNKNOWN, UNKNOWN_WORD, spellings, certain=False)


UNKNOWN_WORDS = Stage({Category.UNKNOWN, Category.TYPO, Category.SPACING}, _propose)
