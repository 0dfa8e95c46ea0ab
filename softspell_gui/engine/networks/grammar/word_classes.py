"""Sorts words into classes, by what they are and by how they inflect.

المعلمين and المهندسين share a class: each is a definite sound plural, and each becomes nominative when
the ي before its last letter turns to و. A class gives the tagger its input for the word, and lists the
edits that the word can take. Words are hashed, and filed without a conjunction: والمعلمين is not listed.
"""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.graph.word_graph import word_keys
from softspell_gui.engine.networks.edits import Change
from softspell_gui.engine.text.alphabet import CODE, CODE_COUNT, Bytes, Indices, Keys
from softspell_gui.engine.text.hashing import SpanHasher, mix
from softspell_gui.engine.text.slots import Slotted

CLASSES = "grammar-classes.npz"
UNKNOWN_CLASS = 0

_CONJUNCTION_NUMBERS = np.zeros(CODE_COUNT, dtype=np.uint8)
_CONJUNCTION_NUMBERS[[CODE[letter] for letter in CONJUNCTIONS]] = range(1, len(CONJUNCTIONS) + 1)


def class_keys(skeleton_keys: Keys, patterns: Keys) -> NDArray[np.uint32]:
    return (word_keys(skeleton_keys, patterns) >> np.uint64(32)).astype(np.uint32)


def _find(listed: NDArray[np.uint32], keys: NDArray[np.uint32]) -> Indices:
    places = listed.searchsorted(keys).clip(max=len(listed) - 1)
    return np.where(listed[places] == keys, places, -1)


def look_up(
    listed: NDArray[np.uint32], slotted: Slotted, tokens: Indices, patterns: Keys
) -> tuple[Indices, Bytes]:
    """Return each token's place among sorted keys, or -1, and the number of its conjunction, or 0."""
    places = _find(listed, class_keys(slotted.skeleton_keys[tokens], patterns))
    units = slotted.skeletons
    conjunctions = _CONJUNCTION_NUMBERS[units.first_codes[tokens]] * (places < 0)
    joined = np.flatnonzero(conjunctions)
    starts, ends = units.offsets[tokens[joined]], units.offsets[tokens[joined] + 1]
    rests = mix(SpanHasher(units.codes)(starts + 1, ends))
    places[joined] = _find(listed, class_keys(rests, patterns[joined]))
    return places, conjunctions


@dataclass(frozen=True, slots=True)
class WordClasses:
    # The words' keys in order, and each one's class.
    keys: NDArray[np.uint32]
    classes: NDArray[np.uint16]
    # By class: its rows of the tagger's embedding table, and its paradigm.
    rows: NDArray[np.uint16]
    paradigms: NDArray[np.uint16]
    # By paradigm and edit: the number of a change, or 0 if the edit does not apply.
    change_numbers: NDArray[np.uint16]
    # By change: its place, its cut, and its new letters padded with zeros.
    changes: NDArray[np.int8]

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / CLASSES) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez(folder / CLASSES, **{field.name: getattr(self, field.name) for field in fields(self)})

    def of(self, slotted: Slotted, tokens: Indices, patterns: Keys) -> tuple[Indices, Bytes]:
        """Return the class of each token as spelt by its pattern, and the number of its conjunction, or 0."""
        places, conjunctions = look_up(self.keys, slotted, tokens, patterns)
        return np.where(places < 0, UNKNOWN_CLASS, self.classes[places]).astype(np.intp), conjunctions

    def edits(self, classes: Indices) -> NDArray[np.uint16]:
        """Return, by class and edit, the number of the change that the edit makes."""
        return self.change_numbers[self.paradigms[classes]]

    def change(self, number: int) -> Change:
        place, cut, *new = self.changes[number].tolist()
        return Change(place, cut, bytes(new).rstrip(b"\0"))
