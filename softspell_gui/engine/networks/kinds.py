"""What kind of word each token is, as the sentence network's table has it."""

from dataclasses import dataclass
from enum import IntFlag, auto

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.text.alphabet import Flags, Indices

NO_PREPOSITION = -1


class Kind(IntFlag):
    NOUN = auto()
    ADJECTIVE = auto()
    NAME = auto()
    ARTICLE = auto()
    DEFINITE = auto()
    INDEFINITE = auto()
    SINGULAR = auto()
    DUAL = auto()
    PLURAL = auto()
    FEMININE = auto()
    PRESENT = auto()
    PAST = auto()
    COMMAND = auto()
    SUBJECT = auto()  # نحن, أنني, كنت
    DEMONSTRATIVE = auto()
    NUMERAL = auto()
    GHAYR = auto()
    PARTICLE = auto()  # a word that may be surplus
    PREVERB = auto()  # it may stand between a subject and its verb


VERB = Kind.PRESENT | Kind.PAST | Kind.COMMAND


@dataclass(frozen=True, eq=False, repr=False)
class Parsed:
    """What the table says of each token. A word that it lacks has the place -1, and class and entry 0."""

    places: Indices
    classes: Indices
    entries: Indices
    has_conjunction: Flags
    kinds: NDArray[np.uint32]
    # The number of the preposition that the word is, or opens with.
    prepositions: NDArray[np.int8]

    def are(self, kind: Kind) -> Flags:
        """Flag the tokens that are of any of these kinds."""
        return self.kinds & kind.value > 0
