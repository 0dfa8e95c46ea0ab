"""The character-level channel: which words a typo may have come from, and how likely each slip is.

A slip is one edit: a letter replaced, left out, added or swapped. كتلب is one slip from كتاب and from كلب,
and from some four hundred strings that are no words. To sift them without spelling each out, a word's key is
a polynomial in its letters. Deleting a letter divides the terms after it by the base, inserting one
multiplies them, and replacing one changes a single term. A bitmap of the lexicon then rejects
nearly every key.
"""

from dataclasses import dataclass, fields, replace
from enum import IntEnum
from pathlib import Path
from typing import Any, Self

import numpy as np

from softspell_gui.engine.text.alphabet import (
    BORROWED,
    CODE,
    CODE_COUNT,
    HAMZAS,
    Bytes,
    Floats,
    Indices,
    Keys,
)
from softspell_gui.engine.text.hashing import mix, scale
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread

LONGEST_WORD = 20

# The bitmap's keys ignore the commonest soft mistakes, which may come with a typo.
_LOOSE = np.arange(CODE_COUNT, dtype=np.uint64)
for _group in (HAMZAS, "يى", "هة"):
    _LOOSE[[CODE[letter] for letter in _group]] = CODE[_group[0]]
_FOLDED = np.unique(np.minimum(_LOOSE, BORROWED), return_inverse=True)[1]
LETTER_KINDS = int(_FOLDED.max()) + 1
SURPRISE_SCALE = 16
_BASE = 0x100000001B3
_POWERS = np.array([pow(_BASE, i, 1 << 64) for i in range(LONGEST_WORD + 2)], dtype=np.uint64)
_INVERSE = np.uint64(pow(_BASE, -1, 1 << 64))
_ALPHABET = np.arange(1, BORROWED, dtype=np.uint8)


class Slip(IntEnum):
    """What the typist did. Its weight is looked up by two letters, as each comment says."""

    REPLACED = 0  # the letter meant, the letter typed
    OMITTED = 1  # the letter before, the letter left out
    ADDED = 2  # the letter before, the letter added
    SWAPPED = 3  # the two letters, in the order meant


def _file(name: str) -> str:
    return f"channel-{name}.npy"


def _places(words: Tokens) -> tuple[Indices, Indices]:
    """Return for each letter its word, and its place in that word."""
    owners = np.repeat(np.arange(len(words)), words.lengths)
    return owners, np.arange(len(owners)) - words.offsets[owners]


def letter_windows(words: Tokens) -> Indices:
    """Number each letter, and each word's end, together with the three letters before it."""
    padded = words.with_blanks()
    letters, places = _FOLDED[padded.codes], _places(padded)[1]
    return sum(
        (np.roll(letters, back) * (places >= back) * LETTER_KINDS**back for back in range(1, 4)), letters
    )


def _running_keys(words: Tokens, places: Indices) -> Keys:
    return np.append(np.uint64(0), np.cumsum(_LOOSE[words.codes] * _POWERS.take(places, mode="clip")))


def lexicon_keys(words: Tokens) -> Keys:
    return np.diff(_running_keys(words, _places(words)[1])[words.offsets])


@dataclass(frozen=True, eq=False, repr=False)
class Channel:
    """`slips` and `respellings` hold log-probabilities: the second by a slot's right and written spelling.

    `surprises` holds how unlikely each letter is after the three before it, in the words of the lexicon.
    """

    slips: Floats
    respellings: Floats
    lexicon: Bytes
    surprises: Bytes

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(np.asarray(np.load(folder / _file(field.name), mmap_mode="r")) for field in fields(cls)))

    def save(self, folder: Path) -> None:
        for field in fields(self):
            np.save(folder / _file(field.name), getattr(self, field.name))

    def _bits(self, keys: Keys) -> tuple[Indices, Bytes]:
        bits = scale(mix(keys), 8 * len(self.lexicon))
        return bits >> 3, np.uint8(1) << bits.astype(np.uint8) % np.uint8(8)

    def knowing(self, words: Tokens) -> Self:
        """Return a channel that can lead to these words too."""
        return self.knowing_keys(lexicon_keys(words))

    def knowing_keys(self, keys: Keys) -> Self:
        lexicon = self.lexicon.copy()
        np.bitwise_or.at(lexicon, *self._bits(keys))
        return replace(self, lexicon=lexicon)

    def _known(self, keys: Keys) -> tuple[Indices, ...]:
        places, masks = self._bits(keys)
        return np.nonzero(self.lexicon.take(places) & masks)

    def oddness(self, words: Tokens) -> tuple[Floats, Floats]:
        """Return the surprise of each word's letters in nats: in all, and at the worst place."""
        surprises = self.surprises.take(letter_windows(words)).astype(np.float32) / SURPRISE_SCALE
        firsts = words.offsets[:-1] + np.arange(len(words))
        return np.add.reduceat(surprises, firsts), np.maximum.reduceat(surprises, firsts)

    def sources(self, words: Tokens) -> tuple[Tokens, Indices, Floats]:
        """Return what may have been meant, for which of the words, and the log-probability of the slip."""
        # A blank behind each word gives the place for a last letter that was left out.
        padded = words.with_blanks()
        owners, places = _places(padded)
        typed, running = padded.codes, _running_keys(padded, places)
        before, after = np.roll(typed, 1), np.roll(typed, -1)
        # A word's key is the terms before a letter, the letter's own, and the terms after it.
        head = running[:-1] - running[padded.offsets[owners]]
        tail = running[padded.offsets[owners + 1]] - running[1:]
        power, own = _POWERS[places], _LOOSE[typed] * _POWERS[places]
        tried = power[:, None] * _LOOSE[_ALPHABET]

        # Each part: its slip, the letters it happens at, the two letters it is weighed by, and what it
        # puts in place of how many letters.
        at, new = self._known((head + tail)[:, None] + tried)
        at, letter = at[typed[at] > 0], _ALPHABET[new[typed[at] > 0]]
        parts: list[tuple[Any, ...]] = [(Slip.REPLACED, at, letter, typed[at], letter, 0, 1)]
        at, new = self._known((head + (own + tail) * _POWERS[1])[:, None] + tried)
        parts.append((Slip.OMITTED, at, before[at], _ALPHABET[new], _ALPHABET[new], 0, 0))
        (at,) = self._known(head + tail * _INVERSE)
        at = at[typed[at] > 0]
        parts.append((Slip.ADDED, at, before[at], typed[at], 0, 0, 1))
        (at,) = self._known(
            head + own + tail + (_LOOSE[after] - _LOOSE[typed]) * (power - power * _POWERS[1])
        )
        at = at[(typed[at] > 0) & (after[at] > 0)]
        parts.append((Slip.SWAPPED, at, after[at], typed[at], after[at], typed[at], 2))
        slip, at, first, second, put, put_next, taken = np.concatenate(
            [np.stack(np.broadcast_arrays(*part)) for part in parts], axis=1
        )

        starts, ends = padded.offsets[owners[at]], padded.offsets[owners[at] + 1] - 1
        pool = np.concatenate([typed, np.column_stack([put, put_next]).astype(np.uint8).ravel()])
        pieces = np.column_stack([starts, len(typed) + 2 * np.arange(len(at)), at + taken])
        sizes = np.column_stack([at - starts, (put > 0).astype(np.intp) + (put_next > 0), ends - at - taken])
        meant = Tokens(pool[spread(pieces.ravel(), sizes.ravel())], offsets_of(sizes.sum(axis=1)))
        return meant, owners[at], self.slips[slip, first, second]
