"""Finds the slots of words: the parts that a soft mistake can touch.

With its slots blanked a word is a skeleton, which all its soft spellings share: إلى, الي and إلا are all
[run]ل[tail]. A word is then its skeleton and its pattern, the spellings of its slots in order.
"""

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


@dataclass(frozen=True, slots=True)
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


def find_slots(tokens: Tokens) -> Slotted:
    codes, lengths = tokens.codes, tokens.lengths
    # A letter on its own is an abbreviation or a prefix, and has no ending to get wrong.
    endings = np.flatnonzero(lengths > 1)
    first, last = tokens.offsets[endings], tokens.offsets[endings + 1] - 1
    final = codes[last]
    is_hamza = _IS_HAMZA.take(codes)
    is_hamza[tokens.offsets[:-1][lengths == 1]] = False

    # A slot is one unit of the skeleton, so its later letters do not open a unit.
    yeh_hamza = _FOLLOWS_YEH.take(final) & _IS_YEH.take(codes[last - 1])
    yehs = np.concatenate([last[_IS_YEH.take(final)], last[yeh_hamza] - 1])
    in_run = is_hamza.copy()
    in_run[yehs] = True
    opens = np.ones(len(codes), dtype=bool)
    opens[1:] = ~(in_run[1:] & is_hamza[:-1])
    opens[last[yeh_hamza]] = False
    opens[tokens.offsets[:-1]] = True
    units = np.flatnonzero(opens)
    offsets = offsets_of(opens)[tokens.offsets]

    # A waw takes in the tail after it, so that كتبو and كتبوا share a skeleton.
    skeleton = np.where(in_run[units], np.uint8(Slot.RUN), codes[units])
    last_units = offsets[endings + 1] - 1
    has_tail = in_run[last]
    after_waw = has_tail & (units[last_units] - 1 > first) & (codes[units[last_units] - 1] == _WAW)
    skeleton[last_units[has_tail]] = Slot.TAIL
    skeleton[last_units[_IS_TEH.take(final)]] = Slot.TEH
    skeleton[np.concatenate([last_units[final == _WAW], last_units[after_waw] - 1])] = Slot.WAW_TAIL
    kept = np.ones(len(units), dtype=bool)
    kept[last_units[after_waw]] = False
    skeleton, units = skeleton[kept], np.append(units[kept], len(codes))
    unit_counts = offsets[1:] - offsets[:-1]
    unit_counts[endings[after_waw]] -= 1
    offsets = offsets_of(unit_counts)

    places = np.flatnonzero(skeleton >= Slot.RUN.value)
    owners = np.repeat(np.arange(len(tokens)), unit_counts)[places]
    slot_counts = np.bincount(owners, minlength=len(tokens))
    ranks = np.arange(len(places)) - offsets_of(slot_counts)[owners]
    if slot_counts.max(initial=0) > MAX_SLOTS:
        fit = slot_counts[owners] <= MAX_SLOTS
        places, owners, ranks = places[fit], owners[fit], ranks[fit]
    starts = units[places] + (skeleton[places] == Slot.WAW_TAIL.value)
    sizes = units[places + 1] - starts
    digits = _WEIGHTS @ (codes.take(starts + _DEPTHS, mode="clip") * (sizes > _DEPTHS))
    spellings = np.where(sizes > _LONGEST, np.uint8(UNLISTED), _NUMBER_BY_DIGITS.take(digits))

    keys = mix(SpanHasher(skeleton)(offsets[:-1], offsets[1:]))
    patterns = pack(spellings, owners, ranks, len(tokens))
    skeletons = Tokens(skeleton, offsets)
    return Slotted(tokens, skeletons, keys, patterns, owners, ranks, places, starts, sizes, spellings)
