"""Finds typed vowels that the network holds to be very unlikely, beside a near reading that is likely.

A first reading sees none of the marks, and picks the suspects. Each is then read again among the marks of the
words around it, so that the subject of كُتِبَ is not doubted for being no object.
"""

from collections.abc import Iterator
from math import exp, log, log1p
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.marking import DOUBLED, TANWINS, Mark, vowel_of
from softspell_gui.engine.networks.vowels.readings import Beliefs, agreeing_marks
from softspell_gui.engine.text.alphabet import CODE, Bytes, Flags, Floats, Indices, Sign, letter_flags
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.engine.vowelling.choosing import Knowledge, ending_of, knowledge_of
from softspell_gui.engine.vowelling.excerpt import Excerpt

SLIP_FEATURES = 11
_SUSPECT = 0.1
_READINGS_SEARCHED = 6
_LEAST_CHANCE = 1e-6
# A writer seldom gets two letters of one word wrong.
_MOST_CHANGES, _ODDS_OF_A_SECOND_CHANGE = 2, 0.01
# No word after these takes a damma for its case or mood.
_GOVERNOR = lazy_pattern("[وف]?(?:في|إلى|على|عن|مع|لدى|لم|لن|كي|لكي)")
_ANOTHER_WORD = lazy_pattern("لِم|لمَ|\u0651")  # لِمَ, عليَّ
_MAY_BE_SILENT = letter_flags("ويل")


class Slip(NamedTuple):
    """Other marks for some of a word's letters, by their places, and what speaks for them."""

    token: int
    marks: dict[int, int]
    is_ending: bool
    features: tuple[float, ...]
    # Where grammar rules the typed ending out, the network's own chance for the fix is enough.
    least_probability: float

    def probability(self, weights: Floats) -> float:
        return max(1 / (1 + exp(-float(weights @ self.features))), self.least_probability)


def _accepted(words: Tokens, typed: Bytes, may_rhyme: Flags) -> Flags:
    """Flag, by letter and mark, what the typed marks may stand for in some writer's habit."""
    is_accepted, lasts = agreeing_marks(typed), words.offsets[1:] - 1
    # A sukun on a long vowel or a silent lam.
    is_accepted[(typed == Mark.SUKUN) & _MAY_BE_SILENT[words.codes], Mark.NONE] = True
    # The helping vowel is often left off the article: الْاِسم.
    is_accepted[:-1][(typed[:-1] == Mark.SUKUN) & (words.codes[1:] == CODE["ا"]), Mark.I] = True
    # A pause, and the first consonant of a foreign name.
    for edges in (lasts, words.offsets[:-1]):
        is_accepted[edges[typed[edges] == Mark.SUKUN]] = True
    # The last sound of the word before, run into this one.
    firsts = words.offsets[:-1][typed[words.offsets[:-1]] >= DOUBLED]
    is_accepted[firsts] = agreeing_marks(typed[firsts] - DOUBLED)
    # A rhyme drops its tanwin.
    rhymes = lasts[may_rhyme & np.isin(typed[lasts] % DOUBLED, (Mark.U, Mark.I))]
    is_accepted[rhymes] |= agreeing_marks(typed[rhymes] + (Mark.AN - Mark.A))
    return is_accepted


def _evidence(
    segmented: Segmented, excerpt: Excerpt, words: Indices, beliefs: Beliefs
) -> tuple[Flags, Floats]:
    """Return what the words' typed marks may stand for, and how likely that is."""
    following = segmented.tokens.first_codes[words + 1]
    may_rhyme = np.isin(following, (Sign.BOUNDARY, Sign.SYMBOL))
    is_accepted = _accepted(segmented.tokens.take(words), excerpt.typed(words), may_rhyme)
    return is_accepted, beliefs.given(is_accepted)[1]


def _changes(word: str, places: list[int]) -> int:
    """Count the letters that change. A pronoun's vowel comes with the case: كتابُهُ, كتابِهِ."""
    return sum(word[at] != "ه" or at - 1 not in places for at in places)


def _nearest(
    word: str, typed: bytes, is_accepted: Flags, readings: list[tuple[bytes, float]]
) -> tuple[dict[int, int], float]:
    """Return the likeliest change of a letter or two, and its weighted probability."""
    pooled: dict[tuple[tuple[int, int], ...], float] = {(): 0.0}
    for marks, chance in readings:
        places = [at for at, mark in enumerate(marks) if not is_accepted[at, mark]]
        if 0 < (changes := _changes(word, places)) <= _MOST_CHANGES:
            # A writer who leaves out the shadda gets none.
            fix = tuple((at, marks[at] if typed[at] >= DOUBLED else vowel_of(marks[at])) for at in places)
            pooled[fix] = pooled.get(fix, 0) + chance * _ODDS_OF_A_SECOND_CHANGE ** (changes - 1)
    fix, chance = max(pooled.items(), key=lambda each: each[1])
    return dict(fix), chance


def _is_governor(segmented: Segmented, token: int) -> bool:
    is_listed = _GOVERNOR.fullmatch(segmented.words[token])
    return bool(is_listed) and not _ANOTHER_WORD.search(segmented.written(token))


def _slip(
    segmented: Segmented,
    token: int,
    typed: bytes,
    fix: dict[int, int],
    chances: tuple[float, float, float],
    knowledge: Knowledge,
) -> Slip:
    """`chances` are those of the fix, of the typed marks, and of these where no other marks were seen."""
    word = segmented.words[token]
    fixed = bytes(fix.get(at, mark) for at, mark in enumerate(typed))
    ending = ending_of(word, fixed, knowledge)
    is_ending = ending in fix
    # Typed vowels that make another word, or a variant of this one, may well be meant.
    is_known = any(not each.conflicts(typed, len(word)) for each in knowledge.analysed + knowledge.seen)
    of_fix, of_typed, of_typed_alone = (log(max(chance, _LEAST_CHANCE)) for chance in chances)
    uses = log1p(sum(each.uses for each in knowledge.seen))
    # Writers differ over which names take a tanwin, and over a shadda, far more than over a case.
    changes_kind = any(
        (vowel_of(typed[at]) in TANWINS, typed[at] >= DOUBLED) != (vowel_of(mark) in TANWINS, mark >= DOUBLED)
        for at, mark in fix.items()
    )
    of_stem = (is_known, uses, bool(knowledge.analysed))
    of_ending = (1, of_typed, uses)
    features = (
        *(1, of_typed, of_typed_alone, of_fix, changes_kind),
        *(each * is_ending for each in of_ending),
        *(each * (not is_ending) for each in of_stem),
    )
    has_damma = ending is not None and is_ending and vowel_of(typed[ending]) in (Mark.U, Mark.UN)
    is_ruled_out = has_damma and not changes_kind and _is_governor(segmented, token - 1)
    return Slip(token, fix, is_ending, features, float(chances[0]) if is_ruled_out else 0)


def slips(segmented: Segmented, excerpt: Excerpt, words: Indices) -> Iterator[Slip]:
    _, alone = _evidence(segmented, excerpt, words, excerpt.beliefs(words, reads_other_marks=False))
    suspects = words[alone < _SUSPECT]
    if not len(suspects):
        return
    knowledge = knowledge_of(list({segmented.words[token] for token in suspects}), excerpt.network.lexicon)
    # Two suspects side by side may explain each other, so each is read with the other's marks in sight.
    for turn in filter(len, (suspects[::2], suspects[1::2])):
        beliefs, all_typed = excerpt.beliefs(turn), excerpt.typed(turn)
        is_accepted, evidence = _evidence(segmented, excerpt, turn, beliefs)
        for index in np.flatnonzero(evidence < _SUSPECT).tolist():
            token, own = int(turn[index]), slice(*beliefs.offsets[index : index + 2])
            word, typed = segmented.words[token], all_typed[own].tobytes()
            fix, chance = _nearest(word, typed, is_accepted[own], beliefs.readings(index, _READINGS_SEARCHED))
            # Where the letters are in doubt, the checks of spelling speak.
            if fix and excerpt.meant(token) == word:
                chances = chance, evidence[index], alone[words.searchsorted(token)]
                yield _slip(segmented, token, typed, fix, chances, knowledge[word])
