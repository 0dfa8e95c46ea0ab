"""Builds the engine's table of word forms, and turns it round for the injection of mistakes."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from model_training.corpus.reading import Corpus
from model_training.grammar.lexicon import Lexicon, change_between, numbered
from model_training.sentences.paradigms import CLOSED_FORMS, Paradigms
from softspell_gui.engine.networks.edits import Change
from softspell_gui.engine.networks.grammar.word_classes import class_keys
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, VERB, Kind
from softspell_gui.engine.networks.repairs import AN, LISTED_REPAIRS, Repair
from softspell_gui.engine.networks.sentences.word_forms import FOLLOWERS, LIFT_SCALE, REACH, WordForms
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.slots import find_slots, skeleton_keys
from softspell_gui.engine.text.tokens import Tokens

_LONGEST_CHANGE = 6
_MOST_CLASSES, _MOST_ENTRIES = 1 << 16, 20_000
# An entry is taken to have been seen this many times more, with the usual followers.
_USUAL_SIGHTINGS = 25
_AN_KEYS = skeleton_keys("أن" + pronoun for pronoun in ("", "ه", "ها", "هم"))


@dataclass(frozen=True, eq=False, repr=False)
class Mistakes:
    """By a right word's place in the table and a repair: the wrong forms, with how usual each is."""

    wrong_forms: dict[tuple[int, int], tuple[list[str], list[float]]]
    # By place and repair, with a last row for the words that the table lacks.
    exist: Flags


def _changes(word: str, forms: dict[Repair, str]) -> tuple[tuple[Repair, Change], ...]:
    # Counted from the nearer end, a change serves words of any length.
    changes = (
        (repair, change_between(word, form, at_start=word[-2:] == form[-2:]))
        for repair, form in sorted(forms.items())
    )
    return tuple(each for each in changes if len(each[1].new) <= _LONGEST_CHANGE)


def _count_lifts(corpus: Corpus, forms: WordForms) -> WordForms:
    """Return the table with what follows each entry in the corpus."""
    types = find_slots(corpus.types)
    parsed = forms.parse(types, types.patterns)
    followers = np.select(
        [
            parsed.has_conjunction,
            parsed.prepositions != NO_PREPOSITION,
            np.isin(types.skeleton_keys, _AN_KEYS),
            parsed.are(Kind.PRESENT),
            parsed.are(Kind.DEFINITE),
        ],
        [FOLLOWERS, parsed.prepositions, AN, AN + 1, AN + 2],
        FOLLOWERS,
    ).astype(np.uint8)
    near = followers[corpus.text]
    lets_through = (corpus.types.is_word & ~parsed.are(VERB) & (followers >= AN))[corpus.text]
    far = first = np.where(near < AN, near, np.uint8(FOLLOWERS))
    for _ in range(REACH - 1):
        far = np.where(lets_through, np.roll(far, -1), first)
    rows = parsed.entries.astype(np.int32)[corpus.text[:-1]] * (FOLLOWERS + 1)
    shape = (len(forms.lifts), FOLLOWERS + 1)
    counts = np.stack(
        [np.bincount(rows + each[1:], minlength=shape[0] * shape[1]).reshape(shape) for each in (near, far)],
        1,
    )
    usual = (counts[1:].sum(axis=0) + 1) / (counts[1:].sum(axis=(0, 2))[:, None] + 1)
    chances = (counts + _USUAL_SIGHTINGS * usual) / (counts.sum(axis=2, keepdims=True) + _USUAL_SIGHTINGS)
    lifts = np.rint(np.log(chances / usual)[..., :FOLLOWERS] * LIFT_SCALE).clip(-127, 127).astype(np.int8)
    lifts[0] = lifts[:, 1, AN:] = 0
    return replace(forms, lifts=lifts)


def _turned_round(words: list[str], forms: list[dict[Repair, str]], counts: Counter[str]) -> Mistakes:
    places = {word: place for place, word in enumerate(words)}
    mistakes = Mistakes({}, np.zeros((len(words) + 1, LISTED_REPAIRS), dtype=bool))
    for wrong, rights in zip(words, forms, strict=True):
        for repair, right in rights.items():
            if right in places:
                mistakes.exist[places[right], repair] = True
                wrongs, weights = mistakes.wrong_forms.setdefault((places[right], repair), ([], []))
                wrongs.append(wrong)
                weights.append((counts[wrong] + 1) ** 0.5)
    return mistakes


def tabulate(corpus: Corpus, lexicon: Lexicon, most_words: int) -> tuple[WordForms, Mistakes]:
    paradigms = Paradigms(lexicon)
    common = (word for word, _ in lexicon.counts.most_common() if paradigms.readings(word))
    words = list(dict.fromkeys([*CLOSED_FORMS, *common]))[:most_words]
    forms = [paradigms.forms(word) for word in words]
    members = [
        (paradigms.kind(word).value, paradigms.preposition(word)[0], _changes(word, each))
        for word, each in zip(words, forms, strict=True)
    ]
    classes = numbered(list(dict.fromkeys([(0, NO_PREPOSITION, ()), *members]))[:_MOST_CLASSES])
    change_numbers = numbered((change for *_, changes in classes for _, change in changes), 1)
    by_class = np.zeros((len(classes), LISTED_REPAIRS), dtype=np.uint16)
    for number, (*_, changes) in enumerate(classes):
        for repair, change in changes:
            by_class[number, repair] = change_numbers[change]
    by_change = np.zeros((1 + len(change_numbers), 2 + _LONGEST_CHANGE), dtype=np.int8)
    for (place, cut, new), number in change_numbers.items():
        by_change[number, : 2 + len(new)] = place, cut, *new

    entries, sightings = list(map(paradigms.entry, words)), Counter[object]()
    for word, entry in zip(words, entries, strict=True):
        sightings[entry] += lexicon.counts[word]
    entry_numbers = numbered([None, *(entry for entry, _ in sightings.most_common(_MOST_ENTRIES))])

    slotted = find_slots(Tokens.from_words(words))
    keys, order = np.unique(class_keys(slotted.skeleton_keys, slotted.patterns), return_index=True)
    table = WordForms(
        keys=keys,
        classes=np.array([classes.get(each, 0) for each in members], dtype=np.uint16)[order],
        entries=np.array([entry_numbers.get(each, 0) for each in entries], dtype=np.uint16)[order],
        kinds=np.array([each[0] for each in classes], dtype=np.uint32),
        prepositions=np.array([each[1] for each in classes], dtype=np.int8),
        change_numbers=by_class,
        changes=by_change,
        lifts=np.zeros((len(entry_numbers), 2, FOLLOWERS), dtype=np.int8),
    )
    mistakes = _turned_round([words[at] for at in order], [forms[at] for at in order], lexicon.counts)
    return _count_lifts(corpus, table), mistakes
