"""Soft mistakes: turns the network's probabilities for each spelling of a word into proposals.

For الى the network may give إلى 0.98 and إلا 0.01. The rules of spelling strike out what cannot be written,
the typed diacritics weigh the rest, and the model's thresholds part mistakes from doubts.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from softspell_gui.engine.arabic.diagnosis import diagnose
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.arabic.vowels import is_vowelled, marks_allow, marks_refute
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.tokens import Tokens

# Who vowels a whole word has thought about its letters, so the odds move by this factor.
_DIACRITICS_ODDS = 30
# Each so many words without another mistake add one to the odds for the word as written, up to the most.
_CLEAN_WORDS_PER_ODDS = 24
_MOST_CAUTION = 5


@lru_cache(maxsize=1 << 12)
def soft_category(written: str, spelling: str) -> Category | None:
    """Name a change by its first letter, or return None if the rules do not let it be proposed."""
    if is_forbidden(spelling) or (are_variants(written, spelling) and not is_forbidden(written)):
        return None
    same = next(i for i, (old, new) in enumerate(zip_longest(written, spelling)) if old != new)
    ends = {written[same:], spelling[same:]}
    if ends in ({"", "ي"}, {"", "ى"}):
        return None  # قوي and قو are two words, though they share a skeleton
    if ends <= {"ة", "ه", "ت"}:
        return Category.TEH_MARBUTA
    if ends == {"", "ا"} and written[same - 1] == "و":
        return Category.WAW_ALEF
    return Category.ALEF_MAKSURA if ends <= {"ا", "ى", "ي"} else Category.HAMZA


def _weigh_diacritics(written: str, own: float, others: Spellings) -> tuple[float, Spellings]:
    """Drop the spellings that the typed diacritics rule out, and share out the probability again."""
    letters = read_letters(written)
    unlisted = max(0.0, 1 - own - sum(probability for _, probability in others))
    others = [(spelling, probability) for spelling, probability in others if marks_allow(letters, spelling)]
    if any(marks_refute(letters, spelling) for spelling, _ in others):
        own /= _DIACRITICS_ODDS
    elif is_vowelled(letters):
        own *= _DIACRITICS_ODDS
    total = max(own + unlisted + sum(probability for _, probability in others), 1e-9)
    return own / total, [(spelling, probability / total) for spelling, probability in others]


def _caution(tokens: Tokens, flagged: list[int], probabilities: list[float]) -> list[float]:
    """Return a factor on each flagged word as written, which grows with the faultless text around it.

    In a long paragraph with no other mistakes, an odd spelling is likelier a name or a rare word.
    """
    paragraphs = np.cumsum(tokens.is_boundary)
    own = paragraphs[flagged]
    words = np.bincount(paragraphs, tokens.is_word)[own]
    other_mistakes = np.bincount(own, probabilities)[own] - probabilities
    return (1 + np.minimum(words / _CLEAN_WORDS_PER_ODDS / (1 + other_mistakes) ** 2, _MOST_CAUTION)).tolist()


def _propose(batch: Batch) -> Iterator[Proposal]:
    segmented, thresholds = batch.segmented, batch.model.manifest.soft
    typed_lengths = (segmented.ends - segmented.starts).tolist()
    flagged = []
    for token, word, own, others in batch.prediction.rivals(batch.is_checked, thresholds.doubt):
        others = [other for other in others if other[0] != word and soft_category(word, other[0])]
        if others and typed_lengths[token] != len(word):
            own, others = _weigh_diacritics(segmented.written(token), own, others)
        if len(others) > 1:
            others.sort(key=lambda other: -other[1])
        if others and others[0][1] >= thresholds.doubt and (category := soft_category(word, others[0][0])):
            flagged.append((token, category, others, own))
    cautions = _caution(batch.tokens, [each[0] for each in flagged], [each[2][0][1] for each in flagged])
    words = batch.words
    for (token, category, others, own), caution in zip(flagged, cautions, strict=True):
        spelling, probability = others[0]
        certain = thresholds.is_mistake(probability, own * caution)
        rule = diagnose(words[token], spelling, words[token - 1], certain=certain)
        yield Proposal(token, token, category, rule, others, certain)


SOFT_MISTAKES = Stage(SOFT, _propose)
