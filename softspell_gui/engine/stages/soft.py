"""Turns a network's probabilities for each spelling of a word into proposals."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.arabic.vowels import is_vowelled, marks_allow, marks_refute
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.folder import Thresholds
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens

# A token, its letters as written with their probability, and other spellings with theirs.
Rivals = tuple[int, str, float, Spellings]

_WORTH_SHOWING = 0.02
# Who vowels a whole word has thought about its letters: odds against it are divided by this.
_DELIBERATE = 30
_TELLING_WORDS = 24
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


def rivals_of(slotted: Slotted, analysis: Analysis, open_tokens: Flags, least: float) -> Iterable[Rivals]:
    """Return the words whose written spelling has a rival with a probability of `least` or more."""
    chances = analysis.chances
    tokens = np.flatnonzero(open_tokens & (chances[:, 1:].max(axis=1) >= least))
    rows, columns = np.nonzero(chances[tokens, 1:] >= _WORTH_SHOWING)
    owners, columns = tokens[rows], columns + 1
    written = slotted.take(owners)
    spelt = written.with_patterns(analysis.patterns[owners, columns]).words()
    rivals: dict[int, Rivals] = {}
    for token, word, own, other in zip(
        owners.tolist(),
        written.tokens.words(),
        chances[owners, 0].tolist(),
        zip(spelt, chances[owners, columns].tolist(), strict=True),
        strict=True,
    ):
        rivals.setdefault(token, (token, word, own, []))[-1].append(other)
    return rivals.values()


def _weigh_marks(written: str, own: float, others: Spellings) -> tuple[float, Spellings]:
    """Drop the spellings that the typed diacritics rule out, and share out the probability again."""
    letters = read_letters(written)
    unlisted = max(0.0, 1 - own - sum(chance for _, chance in others))
    others = [(spelling, chance) for spelling, chance in others if marks_allow(letters, spelling)]
    if any(marks_refute(letters, spelling) for spelling, _ in others):
        own /= _DELIBERATE
    elif is_vowelled(letters):
        own *= _DELIBERATE
    total = max(own + unlisted + sum(chance for _, chance in others), 1e-9)
    return own / total, [(spelling, chance / total) for spelling, chance in others]


def _caution(tokens: Tokens, flagged: list[int], chances: list[float]) -> list[float]:
    """Return a factor on each flagged word as written, which grows with the faultless text around it.

    In a long paragraph with no other mistakes, an odd spelling is likelier a name or a rare word.
    """
    paragraphs = np.cumsum(tokens.is_boundary)
    own = paragraphs[flagged]
    words, others = np.bincount(paragraphs, tokens.is_word)[own], np.bincount(own, chances)[own] - chances
    return (1 + np.minimum(words / _TELLING_WORDS / (1 + others) ** 2, _MOST_CAUTION)).tolist()


def soft_proposals(
    segmented: Segmented, rivals: Iterable[Rivals], thresholds: Thresholds
) -> Iterator[Proposal]:
    spans = (segmented.ends - segmented.starts).tolist()
    doubts = []
    for token, word, own, others in rivals:
        others = [other for other in others if other[0] != word and soft_category(word, other[0])]
        if others and spans[token] != len(word):
            own, others = _weigh_marks(segmented.written(token), own, others)
        if len(others) > 1:
            others.sort(key=lambda other: -other[1])
        if others and others[0][1] >= thresholds.doubt and (category := soft_category(word, others[0][0])):
            doubts.append((token, category, others, own))
    cautions = _caution(segmented.tokens, [each[0] for each in doubts], [each[2][0][1] for each in doubts])
    for (token, category, others, own), caution in zip(doubts, cautions, strict=True):
        yield Proposal(token, token, category, others, thresholds.is_mistake(others[0][1], own * caution))
