"""Where weak writers break agreement or misplace the article, and how often.

Most words could take another number or article and still make sense. A mistake teaches only where a
neighbour shows it, so each is injected mostly there.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.networks.kinds import NO_PREPOSITION, VERB, Kind, Parsed
from softspell_gui.engine.networks.repairs import Repair
from softspell_gui.engine.text.alphabet import Flags

Kinds = NDArray[np.uint32]
_ANY = Kind(0)


class Occasion(NamedTuple):
    """The right word is of one of the kinds `own`. Its neighbours are of all the kinds named for them."""

    repairs: tuple[Repair, ...]
    rate: float
    own: Kind
    after: Kind = _ANY
    before: Kind = _ANY


_PERSONS = (Repair.VERB_OF_I, Repair.VERB_OF_WE, Repair.VERB_WITH_TEH, Repair.VERB_OF_HE)
_PLURALS = (Repair.PLURAL, Repair.PLURAL_NOMINATIVE, Repair.PLURAL_OBLIQUE)
_SOUND_PLURALS = (Repair.PLURAL_NOMINATIVE, Repair.PLURAL_OBLIQUE)
_DUALS = (Repair.DUAL_NOMINATIVE, Repair.DUAL_OBLIQUE)
_SINGULARS = (Repair.SINGULAR, Repair.SINGULAR_ACCUSATIVE)
_GENDERS = (Repair.FEMININE, Repair.MASCULINE)
_POINTERS = Kind.DEMONSTRATIVE | Kind.PARTICLE
OCCASIONS = (
    Occasion((Repair.ADD_ARTICLE,), 0.08, Kind.ADJECTIVE, after=Kind.DEFINITE),
    Occasion((Repair.ADD_ARTICLE,), 0.08, Kind.NOUN, after=Kind.DEMONSTRATIVE),
    Occasion((Repair.ADD_ARTICLE,), 0.03, Kind.NOUN, before=Kind.ARTICLE | Kind.ADJECTIVE),
    Occasion((Repair.ADD_ARTICLE,), 0.015, Kind.NOUN | Kind.NAME),
    Occasion((Repair.DROP_ARTICLE,), 0.055, Kind.NOUN, before=Kind.DEFINITE),
    Occasion((Repair.DROP_ARTICLE,), 0.06, Kind.ADJECTIVE, after=Kind.INDEFINITE),
    Occasion((Repair.DROP_ARTICLE,), 0.012, Kind.NOUN | Kind.NAME),
    Occasion((Repair.HAMZA_OF_I,), 0.35, Kind.PRESENT),
    Occasion(_PERSONS, 0.25, Kind.PRESENT | Kind.PAST, after=Kind.SUBJECT),
    Occasion((Repair.VERB_OF_I, Repair.VERB_OF_WE), 0.04, Kind.PRESENT),
    Occasion((Repair.VERB_WITH_TEH,), 0.015, Kind.PAST, after=Kind.PLURAL),
    Occasion((Repair.SINGULAR_VERB,), 0.1, Kind.PRESENT | Kind.PAST, before=Kind.PLURAL | Kind.DEFINITE),
    Occasion((Repair.SINGULAR_VERB,), 0.015, Kind.PRESENT | Kind.PAST, after=Kind.SINGULAR),
    Occasion((Repair.PLURAL_VERB,), 0.25, VERB, after=Kind.PLURAL),
    Occasion((Repair.PLURAL_VERB,), 0.04, VERB),
    Occasion((Repair.DUAL_VERB,), 0.3, VERB, after=Kind.DUAL),
    Occasion((Repair.FEMININE_PLURAL_VERB,), 0.3, VERB, after=Kind.PLURAL),
    Occasion((Repair.FEMININE_PLURAL_VERB, Repair.VERB_TO_A_WOMAN), 0.15, VERB),
    Occasion(_PLURALS, 0.25, Kind.PLURAL, after=Kind.NUMERAL),
    Occasion(_PLURALS, 0.2, Kind.PLURAL, after=Kind.DEMONSTRATIVE | Kind.PLURAL),
    Occasion(_SOUND_PLURALS, 0.25, Kind.ADJECTIVE, after=Kind.PLURAL),
    Occasion((Repair.PLURAL,), 0.15, Kind.DEMONSTRATIVE, before=Kind.PLURAL),
    Occasion((Repair.PLURAL,), 0.08, Kind.PARTICLE),
    Occasion(_PLURALS, 0.004, Kind.PLURAL),
    Occasion(_DUALS, 0.25, Kind.DUAL, after=Kind.DUAL),
    Occasion(_DUALS, 0.2, Kind.DEMONSTRATIVE),
    Occasion(_SINGULARS, 0.2, Kind.SINGULAR, after=Kind.NUMERAL),
    Occasion((Repair.SINGULAR,), 0.03, Kind.SINGULAR, after=Kind.DEMONSTRATIVE),
    Occasion((Repair.SINGULAR,), 0.015, Kind.ADJECTIVE, after=Kind.SINGULAR),
    Occasion((Repair.SINGULAR, Repair.FEMININE), 0.02, _POINTERS),
    Occasion(_GENDERS, 0.25, Kind.ADJECTIVE, after=Kind.GHAYR),
    Occasion(_GENDERS, 0.015, Kind.ADJECTIVE, after=Kind.NOUN),
)


def with_neighbours(kinds: Kinds, stands_apart: Flags) -> tuple[Kinds, Kinds, Kinds]:
    """Return the kinds of the tokens, of those before them and of those after them."""
    # A subject governs its verb across لا or قد.
    passed_on = np.where(kinds & Kind.PREVERB.value, np.roll(kinds * ~stands_apart, 1), kinds)
    return kinds, np.roll(passed_on, 1) * ~stands_apart, np.roll(kinds * ~stands_apart, -1)


def stands_apart(parsed: Parsed) -> Flags:
    """Flag the words that a prefix cuts off from the word before them."""
    return parsed.has_conjunction | (parsed.prepositions != NO_PREPOSITION)


def occasions_in(own: Kinds, previous: Kinds, following: Kinds) -> Iterator[tuple[Occasion, Flags]]:
    for each in OCCASIONS:
        holds = own & each.own.value > 0
        for kinds, wanted in ((previous, each.after.value), (following, each.before.value)):
            if wanted:
                holds &= kinds & wanted == wanted
        yield each, holds
