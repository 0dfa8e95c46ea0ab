"""Injects typos and misplaced spaces, by the Arabic keyboard and by sound: الحكةمة, ضرف, شكرن."""

import re
from dataclasses import dataclass

import numpy as np

from model_training.noise.corruption import draw_columns
from softspell_gui.engine.text.alphabet import (
    CODE,
    CODE_COUNT,
    LETTERS,
    Flags,
    Floats,
    Indices,
    letter_flags,
    to_codes,
)
from softspell_gui.engine.text.tokens import Tokens, offsets_of

_KEYBOARD = ["ضصثقفغعهخحجد", "شسيبلاتنمكط", "ئءؤر ىةوزظ"]
# "meant>typed" with a weight, on the scale where a neighbouring key weighs 1.
_SOUNDS = (
    "ض>ظ 14 ظ>ض 25 ذ>ز 6 ز>ذ 3 ذ>د 5 د>ذ .7 ث>س 4 س>ث .6 ث>ت 3 ت>ث .3 ص>س 3 س>ص 1.5 ط>ت 2 ت>ط .5 ض>د 2 "
    "د>ض .5 ظ>ز 3 ظ>ذ 2 ذ>ظ 1 ق>غ 1 غ>ق 3 ق>ك .5 ق>ء .3 ؤ>و 25 ئ>ي 14 ي>ى 1 ي>ئ .3 و>ؤ .2 ت>ة .3 ة>ا .5 "
    "ه>ا .2 ا>ه .1 ى>ه .5 ئ>ى 2 ء>ي 1"
)
# Whole endings and openings that are written as they sound: شكرن, لأنهو, عليكي, شكوة, الون.
_BY_EAR = [
    (re.compile(before + re.escape(to_codes(right)) + after, re.DOTALL), to_codes(wrong))
    for before, right, after, wrong in (
        (b"(?<=...)", "ا", rb"\Z", "ن"),
        (b"(?<=..)", "ه", rb"\Z", "هو"),
        (b"(?<=..)", "ك", rb"\Z", "كي"),
        (b"(?<=..)", "ت", rb"\Z", "تي"),
        (b"(?<=...)", "ى", rb"\Z", "ة"),
        (b"^", "الل", b"(?=..)", "ال"),
    )
]
_ENDINGS_BY_EAR = 0.1
_SUBSTITUTE, _DELETE, _INSERT, _SWAP = range(4)
# A key's weight as a substitute, by how many rows and columns away it is.
_KEY_WEIGHTS, _FAR_KEY_WEIGHT = {(0, 1): 1, (1, 0): 0.25, (1, 1): 0.1}, 0.04
# Only sounds that weigh this much are confused by habit.
_HABITUAL_WEIGHT = 4
# What an inserted letter weighs if it repeats the one before, and if it writes a short vowel long.
_DOUBLING_WEIGHT, _LONG_VOWEL_WEIGHTS = 1.5, {"ا": 1.0, "و": 0.4, "ي": 0.6, "ل": 0.2}
# A letter's hazard of each typo, against that of a substitution with the weight given first.
_SUBSTITUTION_WEIGHT, _DELETION, _WEAK_DELETION, _INSERTION, _SWAPPING = 11, 0.2, 0.4, 0.22, 0.09
# The first letter is mistyped less. Text taken from a PDF has the lam-alef ligature the wrong way round.
_FIRST_LETTER_FACTOR, _LAM_ALEF_FACTOR = 0.6, 6
_INSERTED_AFTER = 0.7
_LETTERS_AT_RISK = 12


def _neighbours() -> Floats:
    weights = np.zeros((CODE_COUNT, CODE_COUNT), dtype=np.float32)
    keys = {key: (row, column) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)}
    keys |= {"ذ": (-1, -1), "أ": keys["ا"], "إ": keys["غ"], "آ": keys["ى"]}
    del keys[" "]
    for meant, (row, column) in keys.items():
        for typed, (other_row, other_column) in keys.items():
            distance = (abs(row - other_row), abs(column - other_column))
            weights[CODE[meant], CODE[typed]] = _KEY_WEIGHTS.get(distance, _FAR_KEY_WEIGHT)
    np.fill_diagonal(weights, 0)
    return weights


_NEIGHBOURS = _neighbours()
_SOUNDALIKES = np.zeros_like(_NEIGHBOURS)
for _change, _weight in zip(_SOUNDS.split()[::2], _SOUNDS.split()[1::2], strict=True):
    _SOUNDALIKES[CODE[_change[0]], CODE[_change[2]]] = float(_weight)
_SUBSTITUTES = _NEIGHBOURS + _SOUNDALIKES
_MISHEARD = np.where(_SOUNDALIKES >= _HABITUAL_WEIGHT, _SOUNDALIKES / _SOUNDALIKES.max(), np.float32(0))
_INSERTIONS = _NEIGHBOURS + np.eye(CODE_COUNT, dtype=np.float32) * _DOUBLING_WEIGHT
_INSERTIONS[:, [CODE[letter] for letter in _LONG_VOWEL_WEIGHTS]] += list(_LONG_VOWEL_WEIGHTS.values())
_INSERTIONS[len(LETTERS) + 1 :] = 0
_HAZARDS = np.zeros((CODE_COUNT, 4), dtype=np.float32)
_HAZARDS[:, _SUBSTITUTE] = _SUBSTITUTES.sum(axis=1) / _SUBSTITUTION_WEIGHT
_HAZARDS[1 : len(LETTERS), _DELETE] = np.where(
    letter_flags("اويلتئء")[1 : len(LETTERS)], _WEAK_DELETION, _DELETION
)
_HAZARDS[1 : len(LETTERS), _INSERT] = _INSERTION
_HAZARDS[1 : len(LETTERS), _SWAP] = _SWAPPING


def mishear(tokens: Tokens, rates: Floats, rng: np.random.Generator) -> Tokens:
    """Return the tokens as writers who spell by ear would write them, each token at its own rate."""
    codes = tokens.codes.copy()
    wrong = rng.random(len(codes)) < _MISHEARD.sum(axis=1)[codes] * np.repeat(rates, tokens.lengths)
    codes[wrong] = draw_columns(_MISHEARD[codes[wrong]], rng)
    misheard = Tokens(codes, tokens.offsets)
    chosen = np.flatnonzero(rng.random(len(tokens)) < rates * _ENDINGS_BY_EAR)
    respelt = misheard.take(chosen).split()
    for pattern, letters in _BY_EAR:
        respelt = [pattern.sub(letters, word) for word in respelt]
    order = np.arange(len(tokens))
    order[chosen] = len(tokens) + np.arange(len(chosen))
    return Tokens.joined([misheard, Tokens.from_codes(respelt)]).take(order)


def mistype(tokens: Tokens, chosen: Indices, rng: np.random.Generator) -> Tokens:
    """Return the tokens with one typo in each chosen word, which must have two letters or more."""
    starts, lengths = tokens.offsets[chosen], tokens.lengths[chosen]
    within = np.arange(_LETTERS_AT_RISK)
    hazards = _HAZARDS[tokens.codes.take(starts[:, None] + within, mode="clip")]
    hazards[within >= lengths[:, None]] = 0
    hazards[within >= lengths[:, None] - 1, _SWAP] = 0
    hazards[:, 0] *= _FIRST_LETTER_FACTOR
    letters = tokens.codes.take(starts[:, None] + np.arange(len(within) + 1), mode="clip")
    hazards[(letters[:, :-1] == CODE["ل"]) & letter_flags("اأإآ")[letters[:, 1:]], _SWAP] *= _LAM_ALEF_FACTOR
    places, edits = np.divmod(draw_columns(hazards.reshape(len(chosen), 4 * len(within)), rng), 4)
    places = starts + places
    codes, repeats = tokens.codes.copy(), np.ones(len(tokens.codes), dtype=np.intp)
    substituted, swapped, inserted = (places[edits == edit] for edit in (_SUBSTITUTE, _SWAP, _INSERT))
    codes[substituted] = draw_columns(_SUBSTITUTES[codes[substituted]], rng)
    codes[swapped], codes[swapped + 1] = codes[swapped + 1], codes[swapped]
    repeats[places[edits == _DELETE]] = 0
    repeats[inserted] = 2
    moved = offsets_of(repeats)
    typed = np.repeat(codes, repeats)
    typed[moved[inserted] + (rng.random(len(inserted)) < _INSERTED_AFTER)] = draw_columns(
        _INSERTIONS[codes[inserted]], rng
    )
    return Tokens(typed, moved[tokens.offsets])


@dataclass(frozen=True, slots=True)
class Respaced:
    """Tokens with spaces moved, the earlier token that each starts in, and what happened to it."""

    tokens: Tokens
    origins: Indices
    merged: Flags
    split: Flags


def respace(tokens: Tokens, merges: Indices, cuts: Indices) -> Respaced:
    """Drop the space after each token in `merges`, and put one before each letter in `cuts`."""
    opens = np.zeros(len(tokens.codes) + 1, dtype=bool)
    opens[tokens.offsets] = True
    opens[tokens.offsets[merges + 1]] = False
    opens[cuts] = True
    offsets = np.flatnonzero(opens)
    origins = tokens.owners(offsets[:-1])
    ends = tokens.offsets[origins + 1]
    return Respaced(Tokens(tokens.codes, offsets), origins, offsets[1:] > ends, offsets[1:] < ends)
