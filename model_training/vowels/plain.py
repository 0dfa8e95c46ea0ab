"""What plain text tells of vowels: an analyser's readings of its words, and the marks that its writers typed.

A ninth of the words in news are in no vowelled text, but nearly all are in a large plain corpus.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from model_training.corpus.reading import read_text
from model_training.grammar.analyser import IMPERATIVE, PAST, PRESENT, Analyser, Reading, weigh_readings
from softspell_gui.engine.arabic.marking import (
    DOUBLED,
    OPEN,
    WITHOUT_MARKS,
    Mark,
    mark_of,
    moved_off_alefs,
    vowel_of,
)

# A word, its letters' marks, and its count.
Sighting = tuple[str, tuple[int, ...], float]

_WORD = re.compile("(?:[ء-غف-ي][\u064b-\u0652]*)+")
_LETTER = re.compile("([ء-ي])([\u064b-\u0652]*)")
_SIGNS = str.maketrans("FNKaui~o", "".join(map(chr, range(0x64B, 0x653))), "`_")
_TRANSLITERATED_LETTER = re.compile("[^\u064b-\u0652]([\u064b-\u0652]*)")
# A line with more fathas is vowelled text, which may be in the training set too.
_MOST_FATHAS = 0.08
# Letters alone say little about which reading is meant, so the analyser's chances are too sure.
_FLATTENING = 0.5
_LEAST_CHANCE = 0.015
# A word that a conjunction explains this well is left to be found without it.
_JOINED = 0.9


def count_words(files: Iterable[tuple[Path, float]]) -> Counter[str]:
    """Count the words of weighted files as they were typed."""
    counts: Counter[str] = Counter()
    for path, weight in files:
        pieces: Counter[str] = Counter()
        for line in read_text(path).splitlines():
            if line.count("\u064e") <= _MOST_FATHAS * len(line):
                pieces.update(line.split())
        for piece, count in pieces.items():
            for word in _WORD.findall(piece):
                counts[word] += count * weight  # type: ignore[assignment]
    return counts


def typed_marks(counts: Counter[str]) -> Iterator[Sighting]:
    for typed, count in counts.items():
        if not typed.isalpha():
            letters, signs = zip(*_LETTER.findall(typed), strict=True)
            word = "".join(letters)
            marks = moved_off_alefs(word, [mark_of(each) for each in signs])
            if any(marks[:-2]) or max(marks) >= DOUBLED:
                yield word, tuple(marks), count


def _ending(reading: Reading, suffix: str) -> list[int]:
    """Return the marks from the stem's last letter on, as far as they tell readings apart."""
    stem, ending = reading.stem, reading.suffix.ending
    if stem.part_of_speech == PAST:
        if ending.startswith("3MP"):
            return [Mark.U]
        if ending.startswith("3FS"):
            return [Mark.A, Mark.SUKUN]
        return [Mark.SUKUN if ending.startswith(("1", "2", "3FP")) else Mark.A]
    if stem.part_of_speech == IMPERATIVE:
        return [Mark.NONE if suffix else Mark.SUKUN]
    if stem.part_of_speech == PRESENT:
        return [Mark.SUKUN if "FP" in ending else OPEN if suffix == reading.suffix.pronoun else Mark.NONE]
    if not stem.category.startswith("N"):
        return [Mark.NONE]
    if ending.startswith("FEM") and "DU" not in ending:
        return [Mark.A, Mark.NONE, OPEN] if suffix.startswith("ات") else [Mark.A, OPEN]
    if suffix == "ي" and reading.suffix.pronoun:
        return [Mark.I]
    if "DU" in ending:
        return [Mark.A]
    if "PL" in ending:
        return [Mark.U if suffix.startswith("و") else Mark.I]
    return [OPEN]


def _marks(word: str, reading: Reading) -> tuple[int, ...] | None:
    """Return a reading's marks. Those of most affixes are left out, since their letters tell them."""
    stem = reading.stem
    own = [mark_of(signs) for signs in _TRANSLITERATED_LETTER.findall(stem.vowelled.translate(_SIGNS))]
    marks: list[int] = [Mark.NONE] * (reading.has_conjunction + len(reading.prefix.text))
    if stem.part_of_speech == PRESENT and marks:
        marks[-1] = Mark.U if "yu" in stem.category else Mark.A
    if stem.part_of_speech == IMPERATIVE:
        marks += [Mark.NONE] * (len(stem.text) - len(own))
    elif len(own) != len(stem.text) or (stem.text[0] == "أ" and own[0] == Mark.I):
        return None
    marks += own
    last, *after = _ending(reading, word[len(marks) :])
    if not vowel_of(marks[-1]):
        # On a doubled letter, a shadda without a vowel stands for an open one.
        marks[-1] += Mark.NONE if marks[-1] and last in (OPEN, Mark.SUKUN) else last
    return tuple([*marks, *after, *[Mark.NONE] * len(word)][: len(word)])


def read_words(counts: Counter[str], most_words: int) -> Iterator[Sighting]:
    """Share the count of each of the commonest words among its readings."""
    plain: Counter[str] = Counter()
    for typed, count in counts.items():
        plain[typed.translate(WITHOUT_MARKS)] += count
    commonest, analyser = dict(plain.most_common(most_words)), Analyser()
    weighed = weigh_readings([analyser.readings(word) for word in commonest], list(commonest.values()))
    for (word, count), readings in zip(commonest.items(), weighed, strict=True):
        is_joined = sum(chance for reading, chance in readings if reading.has_conjunction) > _JOINED
        total = sum(chance**_FLATTENING for _, chance in readings)
        for reading, sharp in readings:
            chance = sharp**_FLATTENING / total
            if chance >= _LEAST_CHANCE and (marks := _marks(word, reading)):
                if not is_joined:
                    yield word, marks, count * chance
                elif reading.has_conjunction:
                    yield word[1:], marks[1:], count * chance
