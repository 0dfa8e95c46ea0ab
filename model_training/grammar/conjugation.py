"""Conjugates clauses of the corpus anew, into the kinds of sentence that it has too few of.

Its books and news seldom speak as a letter or an interface does. But «ننتظر نتائج بحثنا» gives both
«أنتظر نتائج بحثي» and «انتظر نتائج بحثك», «نمشي وحدنا» gives «لا تمش وحدك», and «يتم رفع الصورة» gives
«جارٍ رفع الصورة». What follows إن is a short sentence that opens with its subject.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from model_training.corpus.reading import BOUNDARY, Numbers
from model_training.grammar.analyser import IMPERATIVE, PAST, PRESENT, Reading
from model_training.grammar.lexicon import Lexicon
from softspell_gui.engine.text.alphabet import Floats

_LEAST_CHANCE = 0.6
_FEW_SIGHTINGS = 30
_CASELESS = ("", "FEM_SG", "FEM_PL")
_SINGULAR = {"نحن": "أنا", "أننا": "أنني", "إننا": "إنني", "لأننا": "لأنني", "لكننا": "لكنني", "كنا": "كنت"}
_SINGULAR |= {"علينا": "علي", "إلينا": "إلي", "لدينا": "لدي", "منا": "مني", "عنا": "عني", "أنفسنا": "نفسي"}
_ADDRESSED = {"نحن": "أنت", "كنا": "كنت", "منا": "منك", "عنا": "عنك", "أنفسنا": "نفسك"}
_IN_PROGRESS = dict.fromkeys(("يتم", "تم", "سيتم", "يجري"), "جار")


def _likely_reading(word: str, lexicon: Lexicon) -> Reading | None:
    """Return the likeliest reading, if the readings with the same affixes are likely enough together."""
    readings = lexicon.readings.get(word)
    if not readings:
        return None
    first = readings[0][0]
    alike = (
        chance for each, chance in readings if (each.prefix, each.suffix) == (first.prefix, first.suffix)
    )
    return first if sum(alike) >= _LEAST_CHANCE else None


def _person(reading: Reading) -> str:
    return reading.prefix.text[-1] if reading.stem.part_of_speech == PRESENT and reading.prefix.text else ""


def _with_person(word: str, reading: Reading, person: str) -> str:
    opening, rest = reading.prefix.text[:-1], word[len(reading.prefix.text) :]
    return opening + (person + rest).replace("أأ", "آ")


def _as_me(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    """Turn "we" into "I"."""
    if word in _SINGULAR or reading is None:
        return _SINGULAR.get(word, word)
    if reading.suffix.pronoun == "نا" and word[-3] not in "ءؤوي":
        is_verb = reading.stem.part_of_speech in (PRESENT, PAST, IMPERATIVE)
        word = word[:-2] + ("ني" if is_verb else "ي")
    elif reading.suffix.ending == "1P" and not reading.suffix.pronoun and word.endswith("نا"):
        word = word[:-2] + ("نت" if reading.stem.text.endswith("ن") else "ت")
    return _with_person(word, reading, "أ") if _person(reading) == "ن" else word


def _as_you(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    """Turn "we" into "you"."""
    if word in _ADDRESSED or reading is None:
        return _ADDRESSED.get(word, word)
    if reading.suffix.pronoun == "نا":
        word = word[:-2] + "ك"
    return _with_person(word, reading, "ت") if _person(reading) == "ن" else word


def _opens_as_me(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    if reading and reading.prefix.text in ("أ", "ن") and _person(reading) and not reading.stem.is_passive:
        return _as_me(word, reading, lexicon)
    return ""


def _short_stem(reading: Reading | None, lexicon: Lexicon, part_of_speech: str) -> str:
    """Return the jussive or the imperative stem for a verb of "we": of its active stems, the shortest."""
    if not reading or reading.prefix.text != "ن" or reading.stem.is_passive or reading.suffix.pronoun:
        return ""
    stems = [
        stem.text
        for stem in lexicon.analyser.lemma_stems[reading.stem.lemma]
        if stem.part_of_speech == part_of_speech and stem.category.startswith(PRESENT) and not stem.is_passive
    ]
    return min(stems, key=len, default="")


def _opens_as_command(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    command = _short_stem(reading, lexicon, IMPERATIVE)
    return command if len(command) > 1 else ""


def _opens_as_prayer(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    return _opens_as_command(word, reading, lexicon) if word[-1] in "يىو" else ""


def _opens_as_jussive(person: str) -> "Rewrite":
    def rewrite(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
        stem = _short_stem(reading, lexicon, PRESENT)
        # Only a weak verb shows its mood.
        return (person + stem).replace("أأ", "آ") if 0 < len(stem) < len(word) - 1 else ""

    return rewrite


def _opens_in_progress(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    return _IN_PROGRESS.get(word, "")


def _opens_as_subject(word: str, reading: Reading | None, lexicon: Lexicon) -> str:
    """Without its إن a noun is nominative, which only these endings do not show."""
    return word if reading and reading.prefix.text == "ال" and reading.suffix.ending in _CASELESS else ""


Rewrite = Callable[[str, Reading | None, Lexicon], str]


class _Recipe(NamedTuple):
    """What a clause's first word becomes, if it can open one, and what its other words become."""

    share: float
    opening: Rewrite
    others: Rewrite | None = None
    # What is put before the first word, and what must have stood there.
    particle: str = ""
    after: tuple[str, ...] = ()


_RECIPES = [
    _Recipe(0.37, _opens_as_me, _as_me),
    _Recipe(0.22, _opens_as_command, _as_you),
    _Recipe(0.05, _opens_as_jussive("ت"), _as_you, "لا"),
    _Recipe(0.02, _opens_as_jussive("أ"), _as_me, "لم"),
    _Recipe(0.01, _opens_as_prayer, None, "اللهم"),
    _Recipe(0.02, _opens_in_progress),
    _Recipe(0.31, _opens_as_subject, after=("إن", "أن", "لأن", "ولكن", "لكن", "فإن")),
]


@dataclass(frozen=True, slots=True)
class Voice:
    """A recipe in numbers of types. `openings` is -1 for a type that cannot open a clause."""

    share: float
    openings: Numbers
    others: Numbers
    particles: list[int]
    after: list[int]

    def worth(self, text: Numbers) -> Floats:
        """Return how much each token is worth opening a clause with: a common word less than its share."""
        counts = np.bincount(text, minlength=len(self.openings))
        worth = ((self.openings >= 0) / np.sqrt(counts + _FEW_SIGHTINGS)).astype(np.float32)[text]
        return worth * np.roll(np.isin(text, self.after), 1) if self.after else worth

    def rewritten(self, clauses: Numbers) -> Numbers:
        """Rewrite clauses that each begin with a boundary, and a place for each particle."""
        is_boundary = clauses == BOUNDARY
        opens = np.roll(is_boundary, 1 + len(self.particles)) & (self.openings[clauses] >= 0)
        clauses = np.where(opens, self.openings[clauses], self.others[clauses])
        for particle in self.particles:
            clauses[np.roll(opens, -1)] = particle
        return clauses


def list_voices(words: list[str], lexicon: Lexicon, numbering: dict[str, int]) -> list[Voice]:
    """`numbering` gives the number of each word of `words`, and grows by the new forms."""

    def number_of(word: str) -> int:
        return numbering.setdefault(word, len(numbering))

    voices = [
        Voice(
            recipe.share,
            np.full(len(words), -1, dtype=np.int32),
            np.arange(len(words), dtype=np.int32),
            [number_of(particle) for particle in recipe.particle.split()],
            [number_of(word) for word in recipe.after],
        )
        for recipe in _RECIPES
    ]
    for number, word in enumerate(words):
        bare = lexicon.without_conjunction(word)
        if bare not in lexicon.counts:
            continue
        reading = _likely_reading(bare, lexicon)
        for recipe, voice in zip(_RECIPES, voices, strict=True):
            if (opening := recipe.opening(bare, reading, lexicon)) in lexicon.counts:
                voice.openings[number] = number_of(opening)
            if recipe.others and (other := recipe.others(bare, reading, lexicon)) != bare:
                voice.others[number] = number_of(word.removesuffix(bare) + other)
    return voices
