"""Finds the slots of words: the parts that a soft mistake can touch.

With its slots blanked a word is a skeleton, which all its soft spellings share: إلى, الي and إلا are all
[run]ل[tail]. A word is then its skeleton and its pattern, the spellings of its slots in order.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from softspell_gui.engine.text.alphabet import (
    CODE,
    HAMZAS,
    MAX_SLOTS,
    SOFT_LETTERS,
    SPELLING_NUMBER,
    SPELLINGS,
    UNLISTED,
    Bytes,
    Flags,
    Indices,
    Keys,
    Slot,
    letter_flags,
    to_codes,
)
from softspell_gui.engine.text.hashing import SpanHasher, mix
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread

_IS_HAMZA = letter_flags(HAMZAS)
_IS_YEH = letter_flags("يى")
_IS_TEH = letter_flags("ةهت")
_FOLLOWS_YEH = letter_flags("ءئ")
_WAW = CODE["و"]

# A spelling is looked up by its letters, read as the digits of a number.
_RADIX = len(SOFT_LETTERS) + 1
_LONGEST = 3
_DEPTHS = np.arange(_LONGEST)[:, None]
_WEIGHTS = _RADIX ** np.arange(_LONGEST)
_NUMBER_BY_DIGITS = np.full(_RADIX**_LONGEST, UNLISTED, dtype=np.uint8)
for _spelling, _number in SPELLING_NUMBER.items():
    if _spelling not in ("-", "?"):
        _NUMBER_BY_DIGITS[sum(CODE[x] * _RADIX**i for i, x in enumerate(_spelling))] = _number
_SPELLING_CODES = Tokens.from_codes(to_codes(spelling.strip("-?")) for spelling in SPELLINGS)


@dataclass(frozen=True, eq=False, repr=False)
class Slotted:
    """Tokens as skeletons and slots. Each `slot_` array has one item for each slot, in text order."""

    tokens: Tokens
    skeletons: Tokens
    skeleton_keys: Keys
    patterns: Keys
    slot_tokens: Indices
    slot_ranks: Indices
    slot_places: Indices
    slot_starts: Indices
    slot_lengths: Indices
    slot_spellings: Bytes

    def take(self, chosen: Indices) -> "Slotted":
        """Return what `find_slots` would for some of the tokens, much sooner."""
        tokens, skeletons = self.tokens.take(chosen), self.skeletons.take(chosen)
        firsts = self.slot_tokens.searchsorted(chosen)
        counts = self.slot_tokens.searchsorted(chosen, side="right") - firsts
        slots, owners = spread(firsts, counts), np.arange(len(chosen)).repeat(counts)
        origins = self.slot_tokens[slots]
        return Slotted(
            tokens,
            skeletons,
            self.skeleton_keys[chosen],
            self.patterns[chosen],
            owners,
            self.slot_ranks[slots],
            self.slot_places[slots] - self.skeletons.offsets[origins] + skeletons.offsets[owners],
            self.slot_starts[slots] - self.tokens.offsets[origins] + tokens.offsets[owners],
            self.slot_lengths[slots],
            self.slot_spellings[slots],
        )

    def respelled(self, spellings: Bytes) -> Tokens:
        """Return the tokens with other spellings in their slots."""
        changed = np.flatnonzero(spellings != self.slot_spellings)
        codes, new = self.tokens.codes, _SPELLING_CODES.take(spellings[changed].astype(np.intp))
        # The result alternates between a kept stretch and a new spelling, which is stored behind the codes.
        starts = np.zeros(2 * len(changed) + 1, dtype=np.intp)
        starts[1::2] = len(codes) + new.offsets[:-1]
        starts[2::2] = self.slot_starts[changed] + self.slot_lengths[changed]
        lengths = np.empty_like(starts)
        lengths[1::2] = new.lengths
        lengths[::2] = np.append(self.slot_starts[changed], len(codes)) - starts[::2]
        token_lengths = self.tokens.lengths
        np.add.at(token_lengths, self.slot_tokens[changed], new.lengths - self.slot_lengths[changed])
        return Tokens(np.concatenate([codes, new.codes])[spread(starts, lengths)], offsets_of(token_lengths))

    def with_patterns(self, patterns: Keys) -> Tokens:
        return self.respelled(unpack(patterns)[self.slot_tokens, self.slot_ranks])


def unpack(patterns: Keys) -> Bytes:
    """Return the spellings of each pattern, on a new last axis."""
    return np.ascontiguousarray(patterns, dtype="<u8")[..., None].view(np.uint8)


def pack(spellings: Bytes, slot_tokens: Indices, slot_ranks: Indices, token_count: int) -> Keys:
    """Return the pattern of each token."""
    patterns = np.zeros(token_count * 8, dtype=np.uint8)
    patterns[slot_tokens * 8 + slot_ranks] = spellings
    return patterns.view("<u8")


class _Endings:
    """The words of two letters or more. A lone letter is an abbreviation or a prefix, and has no slot."""

    def __init__(self, tokens: Tokens) -> None:
        self.words = np.flatnonzero(tokens.lengths > 1)
        self.firsts, self.lasts = tokens.offsets[self.words], tokens.offsets[self.words + 1] - 1
        self.letters = tokens.codes[self.lasts]


def _find_units(tokens: Tokens, endings: _Endings) -> tuple[Flags, Flags]:
    """Flag the letters in a run of alefs, hamzas and a final yeh, and the letters that open a unit.

    A unit is such a run or any other letter: س|ؤا|ل, ش|يء.
    """
    codes, lasts = tokens.codes, endings.lasts
    is_hamza = _IS_HAMZA.take(codes)
    is_hamza[tokens.offsets[:-1][tokens.lengths == 1]] = False
    hamzas_after_yeh = lasts[_FOLLOWS_YEH.take(endings.letters) & _IS_YEH.take(codes[lasts - 1])]
    in_run = is_hamza.copy()
    in_run[lasts[_IS_YEH.take(endings.letters)]] = in_run[hamzas_after_yeh - 1] = True
    opens = np.ones(len(codes), dtype=bool)
    opens[1:] = ~(in_run[1:] & is_hamza[:-1])
    opens[hamzas_after_yeh] = False
    opens[tokens.offsets[:-1]] = True
    return in_run, opens


def _find_skeletons(tokens: Tokens) -> tuple[Tokens, Indices]:
    """Return the skeletons, and the letter at which each of their units starts, with the end of the last."""
    codes, endings = tokens.codes, _Endings(tokens)
    in_run, opens = _find_units(tokens, endings)
    starts, offsets = np.flatnonzero(opens), offsets_of(opens)[tokens.offsets]
    units = np.where(in_run[starts], np.uint8(Slot.RUN), codes[starts])

    # The last unit of a word is a slot of its own kind.
    last_units, has_tail = offsets[endings.words + 1] - 1, in_run[endings.lasts]
    units[last_units[has_tail]] = Slot.TAIL
    units[last_units[_IS_TEH.take(endings.letters)]] = Slot.TEH

    # A waw takes in the tail after it, so that كتبو and كتبوا share a skeleton.
    before_tail = starts[last_units] - 1
    after_waw = has_tail & (before_tail > endings.firsts) & (codes[before_tail] == _WAW)
    units[last_units[endings.letters == _WAW]] = units[last_units[after_waw] - 1] = Slot.WAW_TAIL
    kept = np.ones(len(units), dtype=bool)
    kept[last_units[after_waw]] = False
    unit_counts = offsets[1:] - offsets[:-1]
    unit_counts[endings.words[after_waw]] -= 1
    return Tokens(units[kept], offsets_of(unit_counts)), np.append(starts[kept], len(codes))


def _list_slots(skeletons: Tokens) -> tuple[Indices, Indices, Indices]:
    """Return each slot's unit, its token, and its rank in that token. A word with too many has none."""
    places = np.flatnonzero(skeletons.codes >= Slot.RUN.value)
    owners = np.repeat(np.arange(len(skeletons)), skeletons.lengths)[places]
    counts = np.bincount(owners, minlength=len(skeletons))
    ranks = np.arange(len(places)) - offsets_of(counts)[owners]
    if counts.max(initial=0) <= MAX_SLOTS:
        return places, owners, ranks
    fit = counts[owners] <= MAX_SLOTS
    return places[fit], owners[fit], ranks[fit]


def _spelling_numbers(codes: Bytes, starts: Indices, sizes: Indices) -> Bytes:
    digits = _WEIGHTS @ (codes.take(starts + _DEPTHS, mode="clip") * (sizes > _DEPTHS))
    return np.where(sizes > _LONGEST, np.uint8(UNLISTED), _NUMBER_BY_DIGITS.take(digits))


def find_slots(tokens: Tokens) -> Slotted:
    skeletons, unit_starts = _find_skeletons(tokens)
    places, owners, ranks = _list_slots(skeletons)
    # The waw itself is no part of the spelling of its tail.
    starts = unit_starts[places] + (skeletons.codes[places] == Slot.WAW_TAIL.value)
    sizes = unit_starts[places + 1] - starts
    spellings = _spelling_numbers(tokens.codes, starts, sizes)
    keys = mix(SpanHasher(skeletons.codes)(skeletons.offsets[:-1], skeletons.offsets[1:]))
    patterns = pack(spellings, owners, ranks, len(tokens))
    return Slotted(tokens, skeletons, keys, patterns, owners, ranks, places, starts, sizes, spellings)


def skeleton_keys(words: Iterable[str]) -> Keys:
    """Return the key that each word shares with all its soft spellings."""
    return find_slots(Tokens.from_words(words)).skeleton_keys
