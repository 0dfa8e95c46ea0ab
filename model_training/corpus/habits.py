"""The soft mistakes that writers make, as a table from a right spelling of a slot to wrong ones."""

from enum import IntEnum

import numpy as np

from softspell_gui.engine.arabic.affixes import PREFIXES
from softspell_gui.engine.text.alphabet import (
    CODE,
    HAMZAS,
    SPELLING_NUMBER,
    SPELLINGS,
    UNLISTED,
    Indices,
    Slot,
    fits,
    to_codes,
)
from softspell_gui.engine.text.hashing import SpanHasher
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens


class Place(IntEnum):
    ARTICLE = 0  # the alef of ال
    OPENING = 1  # the start of a word, or behind what may be its prefixes
    INSIDE = 2
    TAIL = 3
    WAW_TAIL = 4
    TEH = 5


class Habit(IntEnum):
    DROPS_HAMZA = 0
    DROPS_INNER_HAMZA = 1
    HAMZA_ON_WASL = 2
    WRONG_ALEF = 3
    HEH_FOR_TEH = 4
    TEH_FOR_HEH = 5
    OPEN_TEH = 6
    DOTLESS_YEH = 7
    DOTTED_MAKSURA = 8
    ALEF_FOR_MAKSURA = 9
    DROPS_ALEF = 10
    ADDS_ALEF = 11
    WRONG_SEAT = 12
    DROPS_FINAL_HAMZA = 13
    RANDOM = 14  # the BiLSTM paper's noise: any letter of a group for any other


_STARTS = (Place.ARTICLE, Place.OPENING)
_RUNS = (*_STARTS, Place.INSIDE)
_TAILS = (Place.TAIL, Place.WAW_TAIL)
# "right>wrong" with a weight, which scales the writer's rate for the habit. _ is the empty spelling.
_TABLE: list[tuple[Habit, tuple[Place, ...], str]] = [
    (Habit.DROPS_HAMZA, _STARTS, "أ>ا 1 إ>ا 1 آ>ا .9 أأ>اا .5 أئ>ائ 1 أؤ>اؤ 1"),
    (Habit.DROPS_HAMZA, _TAILS, "أي>اي .9 إي>اي 1"),
    (Habit.DROPS_INNER_HAMZA, (Place.INSIDE,), "أ>ا 1 آ>ا 1 إ>ا 1"),
    (Habit.DROPS_INNER_HAMZA, _TAILS, "أ>ا .8 أى>اى .8 آء>اء 1 آي>اي 1"),
    (Habit.HAMZA_ON_WASL, (Place.OPENING,), "ا>إ .7 ا>أ .3"),
    (Habit.HAMZA_ON_WASL, (Place.ARTICLE,), "ا>أ .025 ا>إ .02 ا>آ .002"),
    (Habit.HAMZA_ON_WASL, (Place.INSIDE, Place.TAIL), "ا>أ .012 ا>آ .004 ا>إ .002"),
    (Habit.WRONG_ALEF, _RUNS, "إ>أ 1 أ>إ .35 آ>أ 3 أ>آ .15 إ>آ .04 آ>إ .1 آ>ءا .1 آ>أا .1 آ>ئا .1"),
    (Habit.WRONG_ALEF, _TAILS, "أ>آ .3 أي>إي .3 إي>أي 1 آء>أء 1"),
    (Habit.HEH_FOR_TEH, (Place.TEH,), "ة>ه 1"),
    (Habit.TEH_FOR_HEH, (Place.TEH,), "ه>ة 1"),
    (Habit.OPEN_TEH, (Place.TEH,), "ة>ت 1 ت>ة .8 ت>ه .08"),
    (Habit.DOTLESS_YEH, _TAILS, "ي>ى 1 يء>ىء 1 يئ>ىئ .7 يئ>ىء .3 أي>أى 1 ائي>ائى 1 اي>اى 1 ئي>ئى 1"),
    (Habit.DOTTED_MAKSURA, _TAILS, "ى>ي 1 أى>أي 1 ؤى>ؤي 1 اءى>اءي 1"),
    (Habit.ALEF_FOR_MAKSURA, _TAILS, "ى>ا 1 ا>ى .35 اء>ى .2 ى>اء .05"),
    (Habit.DROPS_ALEF, (Place.WAW_TAIL,), "ا>_ 1"),
    (Habit.DROPS_ALEF, (Place.TAIL,), "ءا>ء .4 ئا>ئ .4"),
    (Habit.ADDS_ALEF, (Place.WAW_TAIL,), "_>ا 1"),
    (Habit.WRONG_SEAT, (Place.OPENING, Place.INSIDE), "ؤ>أ .9 ؤ>ئ .2 ؤ>ء .1 ئ>ء .3 ئ>أ .3 ئ>ؤ .2 ء>ئ .6"),
    (Habit.WRONG_SEAT, (Place.OPENING, Place.INSIDE), "ء>ؤ .3 ء>أ .3 اء>ائ 1.2 اء>اؤ .3 اء>أ .3 اؤ>ائ 1.8"),
    (Habit.WRONG_SEAT, (Place.OPENING, Place.INSIDE), "اؤ>اء 1.2 ائ>اء .6 ائ>اؤ .3 ائ>ئ .03 ائ>ا .02"),
    (Habit.WRONG_SEAT, (Place.OPENING, Place.INSIDE), "ؤا>ؤ .1 ؤا>ئا .1 ئا>ءا .2 ئا>أ .1 اءا>ائا 1 ءا>ئا .5"),
    (Habit.WRONG_SEAT, (Place.OPENING, Place.INSIDE), "اء>ائا .02 ئا>آ .1 ءا>آ .2 ؤ>ا .05 ئ>ا .05"),
    (Habit.WRONG_SEAT, (Place.INSIDE,), "أ>ئ .3 أ>ء .15 أ>ؤ .1 أ>اء .05 ء>اء .1"),
    (Habit.WRONG_SEAT, _TAILS, "يء>ئ 2 يء>يئ .6 ئ>يء 1.2 ئ>ىء 1 ئ>ء .4 ئ>أ .3 ئ>ؤ .1 يئ>يء 2 يئ>ئ 1"),
    (Habit.WRONG_SEAT, _TAILS, "ء>ئ 1 ء>أ .5 ء>ؤ .5 أ>ء .4 أ>ئ .3 أ>اء .2 ؤ>ء .8 ؤ>ئ .8 ؤ>أ .3 أ>أا .05"),
    (Habit.WRONG_SEAT, _TAILS, "اء>اءا .25 اء>أ .04 اء>ائ .03 اء>اأ .02 ئا>ءا .5 ئا>أ .3 ئا>ا .1 ءا>ئا .5"),
    (Habit.WRONG_SEAT, _TAILS, "ءا>أ .4 ائي>اءي .3 أي>ئي .1 أى>ئى .1"),
    (Habit.DROPS_FINAL_HAMZA, _TAILS, "اء>ا 1 يء>ي 3 ئ>ى 1 ئ>ي 1 ائي>اي .5 ء>_ .5 يئ>ي 1"),
]
_PLACE_KINDS = [Slot.RUN, Slot.RUN, Slot.RUN, Slot.TAIL, Slot.WAW_TAIL, Slot.TEH]
_PAPER_HAMZAS = [*HAMZAS, "اء"]


def _random_mistakes(place: Place, right: str) -> list[str]:
    """Return what one change within the paper's four groups of letters can make of a spelling."""
    if place is Place.TEH:
        return ["ة", "ه", "ت"]
    if place is Place.WAW_TAIL and right in ("", "ا"):
        return ["", "ا"]
    if place in _TAILS and right in ("ا", "ى"):
        return ["ا", "ى"]
    if right in _PAPER_HAMZAS:
        return _PAPER_HAMZAS
    return [
        right[:i] + new + right[i + 1 :] for i, old in enumerate(right) if old in HAMZAS for new in HAMZAS
    ]


def _weights() -> np.ndarray[tuple[int, ...], np.dtype[np.float32]]:
    weights = np.zeros((len(Place), len(SPELLINGS), len(Habit), len(SPELLINGS)), dtype=np.float32)
    for habit, places, entries in _TABLE:
        for change, weight in zip(entries.split()[::2], entries.split()[1::2], strict=True):
            right, wrong = change.replace("_", "").split(">")
            for place in places:
                if fits(_PLACE_KINDS[place], wrong):
                    weights[place, SPELLING_NUMBER[right], habit, SPELLING_NUMBER[wrong]] = float(weight)
    for place in Place:
        for right in filter(lambda spelling: fits(_PLACE_KINDS[place], spelling), SPELLINGS):
            wrongs = [SPELLING_NUMBER.get(x, UNLISTED) for x in _random_mistakes(place, right) if x != right]
            wrongs = [number for number in wrongs if number != UNLISTED]
            weights[place, SPELLING_NUMBER[right], Habit.RANDOM, wrongs] = 1 / max(len(wrongs), 1)
    return weights


# By place, right spelling, habit and wrong spelling.
WEIGHTS = _weights()

_OPENERS = Tokens.from_codes(
    to_codes(prefix).replace(to_codes("ا"), bytes([Slot.RUN])) for prefix in [*PREFIXES, "س", "وس", "فس"]
)
_OPENER_KEYS = SpanHasher(_OPENERS.codes)(_OPENERS.offsets[:-1], _OPENERS.offsets[1:])


def slot_places(slotted: Slotted) -> Indices:
    units, here = slotted.skeletons, slotted.slot_places
    starts, ends = units.offsets[slotted.slot_tokens], units.offsets[slotted.slot_tokens + 1]
    opens = np.isin(SpanHasher(units.codes)(starts, here), _OPENER_KEYS)
    article = (units.codes.take(here + 1, mode="clip") == CODE["ل"]) & (slotted.slot_ranks == 0)
    article &= (ends - here > 3) | (slotted.slot_spellings == SPELLING_NUMBER["ا"])
    in_run = np.where(opens, np.where(article, Place.ARTICLE, Place.OPENING), Place.INSIDE)
    kinds = units.codes[here].astype(np.intp)
    return np.where(kinds == Slot.RUN, in_run, kinds - Slot.TAIL + Place.TAIL)
