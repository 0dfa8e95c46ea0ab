"""Reads a corpus's words by morphology, and sorts them and their wrong forms into the tagger's classes."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Postfix, Prefix

from model_training.corpus.reading import Corpus
from model_training.grammar.analyser import ADJECTIVE, NOUN, Analyser, Reading, weigh_readings
from model_training.grammar.misinflection import CLOSED_CLASSES, misinflections
from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.networks.edits import PERSON_EDITS, Change, Edit
from softspell_gui.engine.networks.grammar.tagger import FIRST_CLASS_ROW
from softspell_gui.engine.networks.grammar.word_classes import UNKNOWN_CLASS, WordClasses, class_keys
from softspell_gui.engine.text.alphabet import Indices, to_codes
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

Key = TypeVar("Key", bound=Hashable)
Readings = list[tuple[Reading, float]]

_LEAST_COUNT = 2
# A word that a conjunction explains this well is filed without it.
_JOINED = 0.7
_OWN_ROWS = 1200
_TEMPLATES = 120
# A tag that fewer words have shares one row with the other rare tags.
_LEAST_WORDS_OF_A_TAG = 25
_LEAST_SECOND_CHANCE = 0.08
_MOST_CLASSES = 1 << 16
_LONGEST_CHANGE = 4
_MAIN_READING = 0.5
_OPPOSITES = {
    Edit.PLURAL_NOMINATIVE: Edit.PLURAL_OBLIQUE,
    Edit.DUAL_NOMINATIVE: Edit.DUAL_OBLIQUE,
    Edit.ADD_NUN: Edit.DROP_NUN,
}
_INVERSES = _OPPOSITES | {second: first for first, second in _OPPOSITES.items()}


class Lexicon:
    """A corpus's words with their readings. `counts` and `mistakes` list them without conjunctions."""

    def __init__(self, corpus: Corpus) -> None:
        words, counts = corpus.types.words(), corpus.counts.tolist()
        self._known = known = {
            word: count
            for word, count, is_word in zip(words, counts, corpus.types.is_word, strict=True)
            if is_word and count >= _LEAST_COUNT
        }
        self.analyser = Analyser()
        self.analyser.adopt_stems(known.keys())
        rests = (word[1:] for word in known if word.startswith(CONJUNCTIONS) and word[1:])
        wanted = dict.fromkeys(rests, 1) | known
        found = [self.analyser.readings(word) for word in wanted]
        self.readings = dict(zip(wanted, weigh_readings(found, list(wanted.values())), strict=True))

        totals: Counter[str] = Counter()
        for word, count in zip(words, counts, strict=True):
            totals[self.without_conjunction(word)] += count
        self.counts = Counter({word: count for word, count in totals.items() if count >= _LEAST_COUNT})
        self.mistakes = {
            word: misinflections(word, self.readings.get(word, []), self.analyser, self.counts)
            for word in self.counts
        }

    def without_conjunction(self, word: str) -> str:
        if not word.startswith(CONJUNCTIONS) or len(word) < 3:
            return word
        if readings := self.readings.get(word):
            is_joined = sum(chance for reading, chance in readings if reading.has_conjunction) > _JOINED
        else:
            is_joined = self._known.get(word[1:], 0) > self._known.get(word, 0)
        return word[1:] if is_joined else word


def change_between(wrong: str, right: str, *, at_start: bool) -> Change:
    """Return the change from one form to the other, placed so that words of any length can share it."""
    start = Prefix.similarity(wrong, right)
    kept = Postfix.similarity(wrong[start:], right[start:])
    new = to_codes(right[start : len(right) - kept])
    return Change(start if at_start else -1 - kept, len(wrong) - kept - start, new)


def _coarse_tag(reading: Reading) -> Hashable:
    prefix, stem, suffix, has_conjunction = reading
    person = prefix.text[-1] if "IV" in prefix.tags else prefix.tags
    return stem.part_of_speech, person, suffix.ending, bool(suffix.pronoun), has_conjunction


def _stem_tag(reading: Reading, templates: set[str]) -> Hashable:
    """Tell what agrees with a stem and what it governs: طلاب is a broken plural of a masculine noun."""
    stem = reading.stem
    if stem.part_of_speech not in (NOUN, ADJECTIVE):
        return (
            stem.part_of_speech,
            "intr" in stem.category,
            stem.is_passive,
            stem.category[2:5].rstrip("_iyP"),
        )
    singular = stem.lemma.partition("_")[0]
    template = "iy~" if stem.vowelled.endswith("iy~") else stem.template
    category = stem.category.removesuffix("_L")
    return (
        stem.part_of_speech,
        category if category in ("Nall", "Ndip", "Nel", "NK", "N-ap", "Numb") else "",
        stem.is_broken_plural,
        singular.endswith("p"),
        template if template in templates else "",
    )


def _tags(readings: Readings, templates: set[str]) -> tuple[Hashable, ...]:
    """Return the likeliest reading's stem, its affixes, the next reading, and the first one in brief."""
    chances: Counter[Hashable] = Counter()
    for reading, chance in readings:
        chances[_coarse_tag(reading)] += chance  # type: ignore[assignment]
    if not chances:
        return None, None, None, None
    (likeliest, _), *others = chances.most_common(2)
    first = next(reading for reading, _ in readings if _coarse_tag(reading) == likeliest)
    second = others[0][0] if others and others[0][1] >= _LEAST_SECOND_CHANCE else None
    affixes = likeliest, first.prefix.tags, first.suffix.pronoun
    return _stem_tag(first, templates), affixes, second, likeliest


def numbered(values: Iterable[Key], first: int = 0) -> dict[Key, int]:
    return {value: number for number, value in enumerate(dict.fromkeys(values), first)}


def _fixes(lexicon: Lexicon, most_words: int) -> dict[str, dict[Edit, Change]]:
    """Return the words to list, the likeliest to be met first, each with the change that each edit makes."""
    fixes: dict[str, dict[Edit, Change]] = {}
    expected = Counter(lexicon.counts)
    for right, count in reversed(lexicon.counts.most_common()):
        for edit, wrong, share, _ in lexicon.mistakes[right]:
            change = change_between(wrong, right, at_start=edit in PERSON_EDITS)
            if len(change.new) <= _LONGEST_CHANGE:
                fixes.setdefault(wrong, {})[edit] = change
                expected[wrong] = max(expected[wrong], int(count * share / 4), wrong in CLOSED_CLASSES)
    # The corpus may have ماهرين and never ماهرون, which is as right.
    for word, mistakes in lexicon.mistakes.items():
        for edit, other, share, _ in mistakes:
            if edit in _INVERSES and share > _MAIN_READING:
                fixes.setdefault(word, {}).setdefault(
                    _INVERSES[edit], change_between(word, other, at_start=False)
                )
    # A rare word needs its place less if nothing can be said of it.
    for word in expected:
        expected[word] *= 3 if word in fixes or lexicon.readings.get(word) else 1
    return {word: fixes.get(word, {}) for word, _ in expected.most_common(most_words)}


def _features(lexicon: Lexicon, fixes: dict[str, dict[Edit, Change]]) -> list[list[Hashable]]:
    """Return, by feature and word, what the tagger reads. A rare tag becomes None, like a missing one."""
    shapes = Counter(each[0][0].stem.template for each in lexicon.readings.values() if each)
    templates = {template for template, _ in shapes.most_common(_TEMPLATES)} | {"iy~"}
    common = {word for word, _ in lexicon.counts.most_common(_OWN_ROWS)} | CLOSED_CLASSES.keys()

    def tags_of(word: str) -> tuple[Hashable, ...]:
        readings = lexicon.readings.get(word) or [(each, 1.0) for each in lexicon.analyser.readings(word)]
        return *_tags(readings, templates), tuple(sorted(fixes[word]))

    def without_rare(tags: tuple[Hashable, ...]) -> list[Hashable]:
        # The words come commonest first, and a common word's tag is never rare.
        kept = {tag for tag, times in Counter(tags).items() if times >= _LEAST_WORDS_OF_A_TAG}
        kept.update(tags[:_OWN_ROWS])
        return [tag if tag in kept else None for tag in tags]

    stems, affixes, seconds, briefs, edits = map(without_rare, zip(*map(tags_of, fixes), strict=True))
    own: list[Hashable] = [word if word in common and lexicon.counts[word] else None for word in fixes]
    return [stems, affixes, seconds, own, edits, briefs]


def _paradigm_tables(
    fixes: dict[str, dict[Edit, Change]],
) -> tuple[list[int], NDArray[np.uint16], NDArray[np.int8]]:
    """Return each word's paradigm, and the two tables of `WordClasses` that say what a paradigm does."""
    paradigms = [tuple(sorted(each.items())) for each in fixes.values()]
    paradigm_numbers = numbered([(), *paradigms])
    change_numbers = numbered((change for each in fixes.values() for change in each.values()), 1)
    by_edit = np.zeros((len(paradigm_numbers), len(Edit)), dtype=np.uint16)
    for paradigm, number in paradigm_numbers.items():
        for edit, change in paradigm:
            by_edit[number, edit] = change_numbers[change]
    changes = np.zeros((1 + len(change_numbers), 2 + _LONGEST_CHANGE), dtype=np.int8)
    for (place, cut, new), number in change_numbers.items():
        changes[number, : 2 + len(new)] = place, cut, *new
    return [paradigm_numbers[each] for each in paradigms], by_edit, changes


def sort_into_classes(lexicon: Lexicon, most_words: int) -> WordClasses:
    """Give one class to the words that have the same features and the same paradigm."""
    fixes = _fixes(lexicon, most_words)
    paradigms, by_edit, changes = _paradigm_tables(fixes)
    # Each column opens with the value for an unknown word, which so gets the first class.
    columns, row_count = [], FIRST_CLASS_ROW
    for tags in _features(lexicon, fixes):
        rows = numbered([None, *tags], row_count)
        columns.append([rows[tag] for tag in [None, *tags]])
        row_count += len(rows)
    members = list(zip(*columns, [0, *paradigms], strict=True))
    class_numbers = numbered(members)
    classes = np.array([class_numbers[each] for each in members[1:]])
    table = np.array(list(class_numbers)[:_MOST_CLASSES], dtype=np.uint16)

    listed = np.flatnonzero(classes < _MOST_CLASSES)
    slotted = find_slots(Tokens.from_words(fixes).take(listed))
    keys, firsts = np.unique(class_keys(slotted.skeleton_keys, slotted.patterns), return_index=True)
    return WordClasses(
        keys, classes[listed][firsts].astype(np.uint16), table[:, :-1], table[:, -1], by_edit, changes
    )


def former_rows(new: WordClasses, old: WordClasses) -> Indices:
    """Return, for each row of a tagger's table, the row that most of its words had in an older tagger's."""
    _, in_new, in_old = np.intersect1d(new.keys, old.keys, return_indices=True)
    new_rows, old_rows = (
        each.rows[np.append(each.classes[places], UNKNOWN_CLASS)].ravel()
        for each, places in ((new, in_new), (old, in_old))
    )
    shared = np.zeros((int(new.rows.max()) + 1, int(old.rows.max()) + 1), dtype=np.int32)
    np.add.at(shared, (new_rows, old_rows), 1)
    np.fill_diagonal(shared[:FIRST_CLASS_ROW], 1)
    return shared.argmax(axis=1)
