"""A table of hashed words: what each is, what each repair makes of it, and which particles it asks for.

يدرسون is a present tense, which becomes feminine when its last two letters turn to ن. It shares an *entry*
with درس and ندرس, and the entry says how much likelier than usual each particle is to follow. Words are filed
without a conjunction.
"""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.networks.grammar.word_classes import look_up
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, VERB, Parsed
from softspell_gui.engine.networks.repairs import PARTICLES
from softspell_gui.engine.text.alphabet import Flags, Floats, Keys
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread

FORMS = "sentence-forms.npz"
# What can follow a word: one of the particles, a present tense, or a definite noun.
FOLLOWERS = len(PARTICLES) + 2
# A particle can belong to any of this many words before it.
REACH = 4
LIFT_SCALE = 24


@dataclass(frozen=True, eq=False, repr=False)
class WordForms:
    # By word, in the order of the keys.
    keys: NDArray[np.uint32]
    classes: NDArray[np.uint16]
    entries: NDArray[np.uint16]
    # By class. `change_numbers` has a column for each listed repair, with 0 where it does not apply.
    kinds: NDArray[np.uint32]
    prepositions: NDArray[np.int8]
    change_numbers: NDArray[np.uint16]
    # By change: its place, its cut, and its new letters padded with zeros.
    changes: NDArray[np.int8]
    # By entry, side and follower: the logarithm of how much the entry raises the follower's chance, as the
    # next word and as the first preposition within reach.
    lifts: NDArray[np.int8]

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / FORMS) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez_compressed(folder / FORMS, **{each.name: getattr(self, each.name) for each in fields(self)})

    def parse(self, slotted: Slotted, patterns: Keys) -> Parsed:
        """Look up every token, as spelt by its pattern."""
        places, conjunctions = look_up(self.keys, slotted, np.arange(len(patterns)), patterns)
        classes, entries = (
            each[places].astype(np.intp) * (places >= 0) for each in (self.classes, self.entries)
        )
        has_conjunction = (conjunctions > 0) & (places >= 0)
        return Parsed(
            places, classes, entries, has_conjunction, self.kinds[classes], self.prepositions[classes]
        )

    def changed(self, words: Tokens, numbers: NDArray[np.uint16], has_conjunction: Flags) -> Tokens:
        """Return the words with these changes made. Change 0 leaves a word as it is."""
        changes = self.changes[numbers]
        places, cuts = changes[:, :2].astype(np.intp).T
        starts, ends, new = words.offsets[:-1], words.offsets[1:], changes[:, 2:].view(np.uint8)
        # A hash may have given a word the change of a longer one.
        at = np.where(places < 0, ends + 1 + places - cuts, starts + has_conjunction + places).clip(
            starts, ends
        )
        rests = np.minimum(at + cuts, ends)
        pieces = np.column_stack([starts, len(words.codes) + new.shape[1] * np.arange(len(new)), rests])
        sizes = np.column_stack([at - starts, np.count_nonzero(new, axis=1), ends - rests])
        pool = np.concatenate([words.codes, new.ravel()])
        return Tokens(pool[spread(pieces.ravel(), sizes.ravel())], offsets_of(sizes.sum(axis=1)))

    def demands(self, parsed: Parsed, is_word: Flags) -> Floats:
        """Return, by distance, token and follower, how strongly the word so far back asks for the follower.

        A word's demand reaches no further than the next verb or mark, and one that is met counts for less.
        """
        lifts = self.lifts[parsed.entries] / np.float32(LIFT_SCALE)
        demands = np.zeros((REACH, len(lifts), FOLLOWERS), dtype=np.float32)
        demands[0, 1:] = lifts[:-1, 0]
        lets_through = is_word & ~parsed.are(VERB)
        reaching = lifts[:, 1].copy()
        for distance in range(1, REACH):
            reaching[1:] = reaching[:-1] * lets_through[1:, None]
            reaching[0] = 0
            prepositional = np.flatnonzero(parsed.prepositions != NO_PREPOSITION)
            reaching[prepositional] /= 2
            reaching[prepositional, parsed.prepositions[prepositional]] = 0
            demands[distance, 1:] = reaching[:-1]
        return demands
