"""Rewrites clauses of the corpus into today's Arabic, of which it has too little.

Its books and news seldom speak as a letter or an interface does. But «ننتظر نتائج بحثنا» gives «أنتظر
نتائج بحثي», «لحذف الملف» gives «احذف الملف», and «يتم رفع الصورة» gives «جارٍ رفع الصورة». What follows إن is
a short sentence that opens with its subject.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from model_training.corpus.reading import Numbers
from model_training.grammar import conjugation
from model_training.grammar.analyser import IMPERATIVE, NAME, NOUN, PAST
from model_training.grammar.conjugation import Rewrite, Word
from model_training.grammar.lexicon import Lexicon
from model_training.workers import map_in_order
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices

_FEW_SIGHTINGS = 30


def _kept_if(test: Callable[[Word], bool]) -> Rewrite:
    return lambda word: word.text if test(word) else ""


def _swap(pairs: str) -> Rewrite:
    table = dict(zip(pairs.split()[::2], pairs.split()[1::2], strict=True))
    return lambda word: table.get(word.text, "")


def _one_of(words: str) -> Rewrite:
    listed = set(words.split())
    return _kept_if(lambda word: word.text in listed)


def _a(part_of_speech: str) -> Rewrite:
    return _kept_if(lambda word: word.part_of_speech == part_of_speech)


_a_preposition = _one_of("في من إلى على عن مع")
_no_clause = _kept_if(lambda word: not word.text.startswith(("أن", "إن", "بأن")))


@_kept_if
def _an_object(word: Word) -> bool:
    is_definite_noun = word.part_of_speech == NOUN and (word.text.startswith("ال") or bool(word.pronoun))
    return is_definite_noun or not word.text.isalpha() or bool(_a_preposition(word))


@_kept_if
def _a_person(word: Word) -> bool:
    is_name = word.part_of_speech == NAME and not word.text.startswith("ال")
    return is_name or (word.part_of_speech == NOUN and word.pronoun == "ي")


@_kept_if
def _a_governor(word: Word) -> bool:
    return word.part_of_speech == PAST or bool(word.person or _a_preposition(word))


class _Recipe(NamedTuple):
    """What the word becomes that a clause is drawn for, if it suits, and what the clause's others become."""

    share: float
    centre: Rewrite
    others: Rewrite | None = None
    # What must have stood before and after that word.
    previous: Rewrite | None = None
    following: Rewrite | None = None
    # The clause opens with the word, behind this particle if there is one. With None it keeps its start.
    particle: str | None = ""


_RECIPES = {
    "I, at the start": _Recipe(0.08, conjugation.my_opening_verb, conjugation.we_to_i),
    "I, named": _Recipe(0.02, conjugation.my_opening_verb, conjugation.we_to_i, particle="أنا"),
    "I, inside": _Recipe(0.09, conjugation.my_verb, conjugation.we_to_i, particle=None),
    "I, to you": _Recipe(0.075, conjugation.my_verb_to_you, conjugation.as_a_letter),
    "I, for him": _Recipe(
        0.06, conjugation.my_verb_for_his, conjugation.him_to_me, _one_of("أنه إنه بأنه لأنه لكنه هو كان")
    ),
    "to me": _Recipe(0.015, _swap("علينا علي إلينا إلي لدينا لدي"), conjugation.we_to_i, particle=None),
    "I have": _Recipe(0.005, _swap("لدينا لدي لديه لدي لدى لدى"), conjugation.we_to_i),
    # Without these, every ت before a masculine noun would be a wrong gender.
    "you, inside": _Recipe(0.045, conjugation.your_verb, conjugation.we_to_you, particle=None),
    "you, at the start": _Recipe(0.015, conjugation.your_verb, conjugation.we_to_you),
    "command": _Recipe(0.035, _a(IMPERATIVE)),
    # A verb after أن names a deed that one can be told to do, as نعتقد does not.
    "command, for us": _Recipe(
        0.07, conjugation.command_for_ours, conjugation.we_to_you, _one_of("أن لكي كي سوف"), _no_clause
    ),
    "command, for a purpose": _Recipe(
        0.05, conjugation.command_for_verbal_noun("ل"), conjugation.him_to_you, following=_an_object
    ),
    "command, for a deed": _Recipe(
        0.03,
        conjugation.command_for_verbal_noun(""),
        conjugation.him_to_you,
        _one_of("يرجى يمكن يمكنك يجب عليك يتم تم سيتم ينبغي كيفية"),
        _an_object,
    ),
    "prohibition": _Recipe(0.025, conjugation.jussive_for_ours("ت"), conjugation.we_to_you, particle="لا"),
    "I did not": _Recipe(0.01, conjugation.jussive_for_ours("أ"), conjugation.we_to_i, particle="لم"),
    "prayer": _Recipe(0.005, conjugation.prayer_for_ours, particle="اللهم"),
    "in progress": _Recipe(0.005, _swap("يتم جار تم جار سيتم جار يجري جار")),
    "subject first": _Recipe(
        0.11,
        _kept_if(lambda word: word.is_caseless_noun and word.text.startswith("ال")),
        previous=_one_of("إن أن لأن لكن"),
    ),
    "emphasis": _Recipe(0.04, _swap("أن إن"), following=_a(NOUN)),
    "verb first": _Recipe(0.1, _a(PAST)),
    "label": _Recipe(0.04, _kept_if(lambda word: word.is_caseless_noun), previous=_a_preposition),
    "his": _Recipe(0.035, conjugation.his_noun, None, _a_governor, _no_clause, None),
    "before a name": _Recipe(0.04, _one_of("على علي إلى"), following=_a_person, particle=None),
}


@dataclass(frozen=True, slots=True)
class Voice:
    """A recipe in numbers of types. `centres` is -1 for a type that does not suit it."""

    share: float
    centres: Numbers
    others: Numbers
    may_precede: Flags
    may_follow: Flags
    # How many tokens the clause has before its centre, unless it keeps its start, and the type of that one.
    lead: int | None
    particle: int

    def worth(self, text: Numbers) -> tuple[Floats, Indices]:
        """Return how much the tokens that suit are worth, a common word less than its share, and where."""
        places = np.flatnonzero((self.centres >= 0)[text[1:-1]]) + 1
        places = places[self.may_precede[text[places - 1]] & self.may_follow[text[places + 1]]]
        counts = np.bincount(text[places])[text[places]]
        return ((counts + _FEW_SIGHTINGS) ** -0.5).astype(np.float32), places

    def rewritten(self, clauses: Numbers, centres: Indices) -> Numbers:
        text = self.others[clauses]
        text[centres] = self.centres[clauses[centres]]
        if self.lead:
            text[centres - 1] = self.particle
        return text


_REWRITES = [
    *dict.fromkeys(
        each
        for recipe in _RECIPES.values()
        for each in (recipe.centre, recipe.others, recipe.previous, recipe.following)
        if each
    )
]


def _apply(words: list[Word], rewrite: int) -> dict[str, str]:
    """Return what one of `_REWRITES` makes of the words that it applies to."""
    results = zip(words, map(_REWRITES[rewrite], words), strict=True)
    return {word.text: new for word, new in results if new}


def list_voices(types: list[str], lexicon: Lexicon, numbering: dict[str, int]) -> dict[str, Voice]:
    """`numbering` gives the number of each of a corpus's `types`, and grows by the new forms."""
    variants: dict[str, list[int]] = {}
    for number, text in enumerate(types):
        variants.setdefault(lexicon.without_conjunction(text), []).append(number)
    words = [Word.read(text, lexicon) for text in variants if text in lexicon.counts]
    results = dict(zip(_REWRITES, map_in_order(partial(_apply, words), range(len(_REWRITES))), strict=True))

    @cache
    def table(rewrite: Rewrite | None, *, keeps_conjunction: bool = True) -> Numbers:
        numbers = np.full(len(types), -1, dtype=np.int32)
        for old, new in results[rewrite].items() if rewrite else ():
            for number in variants[old]:
                conjunction = types[number].removesuffix(old) * keeps_conjunction
                numbers[number] = numbering.setdefault(conjunction + new, len(numbering))
        return numbers

    def flags(test: Rewrite | None) -> Flags:
        return table(test) >= 0 if test else np.ones(len(types), dtype=bool)

    return {
        name: Voice(
            recipe.share,
            table(recipe.centre, keeps_conjunction=recipe.particle is None),
            np.where(table(recipe.others) < 0, np.arange(len(types), dtype=np.int32), table(recipe.others)),
            flags(recipe.previous),
            flags(recipe.following),
            None if recipe.particle is None else len(recipe.particle.split()),
            numbering.setdefault(recipe.particle, len(numbering)) if recipe.particle else 0,
        )
        for name, recipe in _RECIPES.items()
    }
