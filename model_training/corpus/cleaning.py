"""Corrects the corpus's own soft mistakes, which a network would otherwise learn as right.

A spelling is suspect if a common habit makes it from another spelling of its skeleton, as الإتحاد from
الاتحاد. Mistakes gather in careless documents while real rare words, such as بآلية, do not. So
expectation-maximisation estimates by turns how often each document shows each habit, and how much of
each suspect's count those habits leave unexplained.
"""

import re
from dataclasses import replace

import numpy as np

from model_training.corpus.habits import WEIGHTS, Habit, slot_places
from model_training.corpus.particles import part_particles
from model_training.corpus.reading import Corpus, Numbers
from softspell_gui.engine.arabic.affixes import PREFIX
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.text.alphabet import CODE, Flags, Floats, Indices
from softspell_gui.engine.text.slots import find_slots, unpack

_RIVALS = 4
_ROUNDS = 12
# A document's rate starts at its file's, which counts as this many chances.
_PRIOR_CHANCES = 60
# Some words tempt writers more than the average does.
_TEMPTATION = 3
_SEAT_TEMPTATION = 12
_SECOND_MISTAKE = 0.2
_SURE = 0.75
_CAREFUL = 0.95
# Only a mistake this usual is convicted by where it occurs; a name from the news is not.
_USUAL = 0.5
_HABITS = [habit for habit in Habit if habit not in (Habit.RANDOM, Habit.DROPS_FINAL_HAMZA)]
_WASL_FORM = re.compile(f"{PREFIX}إ(?:ست[^او][^ا]|[^اوينس]ت[^ا]|ت[^ا](?:[^ا]|ا[^ت])|ن[^اوي]{{2}}ا|ضط|صط|زد)")
_TAKES_INNA = ["قال", "قالت", "قالوا", "يقول", "تقول", "يقولون", "يقال", "قيل", "قائلا", "حيث", "إذ"]


def _suspects(corpus: Corpus) -> tuple[Indices, Indices, Indices, Floats]:
    """Return the suspect types, the parent that each may be a mistake for, the habit, and its weight."""
    slotted, counts = find_slots(corpus.types), corpus.counts
    order = np.lexsort((-counts, slotted.skeleton_keys))
    firsts = np.searchsorted(slotted.skeleton_keys[order], slotted.skeleton_keys)
    places = slot_places(slotted)
    habit_weights = WEIGHTS[:, :, _HABITS]
    likeliest, heaviest = habit_weights.argmax(axis=2), habit_weights.max(axis=2)
    parents, habits = np.zeros((2, len(counts)), dtype=np.intp)
    weights = np.zeros(len(counts), dtype=np.float32)
    for rank in range(_RIVALS):
        rivals = order.take(firsts + rank, mode="clip")
        right = unpack(slotted.patterns[rivals])[slotted.slot_tokens, slotted.slot_ranks]
        differs = right != slotted.slot_spellings
        change = places[differs], right[differs], slotted.slot_spellings[differs]
        owners = slotted.slot_tokens[differs]
        weight = np.zeros_like(weights)
        weight[owners] = 1 / _SECOND_MISTAKE
        np.multiply.at(weight, owners, heaviest[change] * _SECOND_MISTAKE)
        better = (slotted.skeleton_keys[rivals] == slotted.skeleton_keys) & (counts[rivals] >= counts)
        better &= weight * counts[rivals] > weights * counts[parents]
        parents[better], weights[better] = rivals[better], weight[better]
        habits[owners[better[owners]]] = likeliest[change][better[owners]]
    suspects = np.flatnonzero(weights)
    return suspects, parents[suspects], habits[suspects], weights[suspects]


def _mistake_odds(
    corpus: Corpus, suspects: Indices, parents: Indices, habits: Indices, weights: Floats
) -> Floats:
    """Return for each token the probability that it is a mistake for its type's parent."""
    type_count, document_count = len(corpus.types), len(corpus.document_files)
    documents, counts = corpus.documents, corpus.counts
    chances = np.zeros((len(_HABITS), document_count))
    for habit in range(len(_HABITS)):
        is_parent = np.zeros(type_count, dtype=bool)
        is_parent[parents[habits == habit]] = True
        chances[habit] = np.bincount(documents[is_parent[corpus.text]], minlength=document_count)

    numbers = np.full(type_count, -1, dtype=np.int32)
    numbers[suspects] = np.arange(len(suspects))
    tokens = np.flatnonzero(numbers[corpus.text] >= 0)
    keys = numbers[corpus.text[tokens]].astype(np.int64) * document_count + documents[tokens]
    sightings, sighting_of_token, times = np.unique(keys, return_inverse=True, return_counts=True)
    suspect, document = np.divmod(sightings, document_count)
    habit_of = habits[suspect]
    temptation = np.where(habit_of == _HABITS.index(Habit.WRONG_SEAT), _SEAT_TEMPTATION, _TEMPTATION)
    in_file = np.eye(len(corpus.files))[corpus.document_files]
    rates, genuine = np.full(chances.shape, 0.001), counts[suspects].astype(float)
    for round_number in range(2 * _ROUNDS):
        learns_rates = round_number < _ROUNDS
        expected = (
            (counts[parents] * weights)[suspect]
            * rates[habit_of, document]
            * (1 if learns_rates else temptation)
        )
        odds = expected / (expected + genuine[suspect] + 1e-9)
        genuine = np.bincount(suspect, times * (1 - odds), len(suspects))
        mistaken = (1 - genuine / counts[suspects])[suspect]
        if learns_rates:
            # Only spellings that are mostly mistakes show a habit, and repeating one shows little more.
            shown = np.sqrt(times) * odds * mistaken
            made = np.bincount(habit_of * document_count + document, shown, chances.size)
            made = made.reshape(chances.shape)
            file_rates = ((made @ in_file) / ((chances + made) @ in_file + 1000)) @ in_file.T
            rates = (made + _PRIOR_CHANCES * file_rates) / (chances + made + _PRIOR_CHANCES)
    odds = np.where(mistaken > 0.9, 1, np.where(mistaken > 0.5, odds, np.minimum(odds, _SURE)))
    token_odds = np.zeros(len(corpus.text), dtype=np.float32)
    token_odds[tokens] = odds[sighting_of_token]
    return token_odds


def _with_inna_after_saying(text: Numbers, words: list[str]) -> Numbers:
    """Apply the one rule about أن and إن that edited text often breaks: قال إن, حيث إن."""
    number = {word: index for index, word in enumerate(words)}
    takes_inna = np.zeros(len(words), dtype=bool)
    takes_inna[[number[c + w] for w in _TAKES_INNA for c in ("", "و", "ف") if c + w in number]] = True
    inna = np.arange(len(words), dtype=np.int32)
    for pronoun in ("", "ه", "ها", "هم", "نا", "ني", "ك"):
        if "أن" + pronoun in number and "إن" + pronoun in number:
            inna[number["أن" + pronoun]] = number["إن" + pronoun]
    following = np.flatnonzero(takes_inna[text[:-1]]) + 1
    text[following] = inna[text[following]]
    return text


def _breaks_rule(word: str, parent: str) -> bool:
    """Tell a spelling that is wrong whenever its parent is the commoner: الإتحاد, شاطيء, الملئ."""
    return (
        is_forbidden(word)
        or (bool(_WASL_FORM.match(word)) and word.replace("إ", "ا") == parent)
        or (word.endswith("يء") and parent in (word[:-2] + "ئ", word[:-1] + "ئ"))
        or (word.startswith("ال") and word.endswith("ئ") and parent == word[:-1] + "يء")
    )


def _shunned(corpus: Corpus, trust: Floats, suspects: Indices, parents: Indices) -> Flags:
    """Flag the suspects that careful documents hardly use, though they use the parent freely."""
    counts = corpus.counts
    careful = np.bincount(corpus.text[trust > _CAREFUL], minlength=len(counts))
    expected = counts[suspects] * careful[parents] / counts[parents]
    return careful[suspects] + 0.6 < 0.2 * expected


def _trust(corpus: Corpus, odds: Floats) -> Floats:
    """Where some mistakes were found, others remain that only the context would show."""
    sizes = np.diff(corpus.document_offsets)
    carelessness = np.add.reduceat(odds, corpus.document_offsets[:-1]) / (sizes + 100)
    return np.repeat((1 / (1 + 200 * carelessness)).astype(np.float32), sizes)


def clean(corpus: Corpus) -> Corpus:
    """Return the corpus with its sure mistakes corrected, and with less trust in what stays in doubt."""
    words, counts = corpus.types.words(), corpus.counts
    suspects, parents, habits, weights = _suspects(corpus)
    pairs = [(words[suspect], words[parent]) for suspect, parent in zip(suspects, parents, strict=True)]
    fair = np.flatnonzero([not are_variants(*pair) and not is_forbidden(pair[1]) for pair in pairs])
    suspects, parents, habits, weights = suspects[fair], parents[fair], habits[fair], weights[fair]
    odds = _mistake_odds(corpus, suspects, parents, habits, weights)

    is_wrong = np.array([_breaks_rule(*pairs[index]) for index in fair], dtype=bool)
    is_wrong &= counts[parents] > counts[suspects]
    drops_hamza = np.isin(np.array(_HABITS)[habits], (Habit.DROPS_HAMZA, Habit.DROPS_INNER_HAMZA))
    is_usual = (weights >= _USUAL) & (drops_hamza | (counts[suspects] < 0.1 * counts[parents]))
    # A short foreign word may only look like a prefix and a dropped hamza: واي فاي, لاب.
    is_usual &= (corpus.types.lengths[suspects] > 4) | (corpus.types.first_codes[suspects] == CODE["ا"])
    is_wrong |= is_usual & _shunned(corpus, _trust(corpus, odds), suspects, parents)
    odds[np.isin(corpus.text, suspects[is_wrong], kind="table")] = 1

    corrected = np.arange(len(words), dtype=np.int32)
    corrected[suspects] = parents
    text = _with_inna_after_saying(np.where(odds > _SURE, corrected[corpus.text], corpus.text), words)
    trust = _trust(corpus, odds)
    unusable = np.array([is_forbidden(word) for word in words], dtype=bool)
    trust[((odds > 0.3) & (odds <= _SURE)) | unusable[text]] = 0
    return part_particles(replace(corpus, text=text, trust=trust))
