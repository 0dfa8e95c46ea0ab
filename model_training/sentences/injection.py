"""Injects the mistakes of whole sentences, each with the output of the network that undoes it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from model_training.corpus.reading import Corpus
from model_training.noise.typos import mishear, mistype
from model_training.sentences.forms_table import Mistakes
from model_training.sentences.occasions import occasions_in, stands_apart, with_neighbours
from model_training.sentences.paradigms import RIVAL_PARTICLES
from softspell_gui.engine.graph.word_graph import WordGraph, word_counts
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, VERB, Kind, Parsed
from softspell_gui.engine.networks.repairs import (
    AN,
    LISTED_REPAIRS,
    PREPOSITIONS,
    WITH_PRONOUNS,
    Repair,
    before_pronoun,
    before_word,
)
from softspell_gui.engine.networks.sentences.word_forms import WordForms
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens

# How often a weak writer makes each mistake, where it can be made.
_LOST_PREPOSITION, _WRONG_PREPOSITION, _LOST_AN = 0.13, 0.17, 0.2
_SURPLUS_PREPOSITION, _STRAY_PARTICLE, _SURPLUS_WAW = 0.035, 0.015, 0.1
_TRIED_TYPOS, _TRIED_BY_EAR = 0.075, 0.05
# From this lift a preposition counts as bound to a word, and from the second wholly. Others may well be
# swapped without harm, so they seldom are.
_BOUND, _LOOSE_SHARE = (0.6, 1.9), 0.06
# How readily each preposition is written for another.
_TEMPTATIONS = (3.0, 1.6, 2.0, 1.4, 1.4, 0.4, 2.0, 1.8)
_TWINS = {"في": "ب", "ب": "في", "إلى": "ل", "ل": "إلى", "على": "عن", "عن": "على", "من": "عن"}
_LEAST_COUNT_OF_A_REAL_WORD = 12
_MOST_RATE = 0.6
# These are common enough in running text.
_UNFOCUSED = (Repair.ADD_ARTICLE, Repair.DROP_ARTICLE)
_LEAST_FOCUSED_RATE, _RARITY = 0.1, 0.75


class Slip(NamedTuple):
    """The words that are written for `length` tokens from `token` on. Word `culprit` needs the output."""

    token: int
    length: int
    words: list[str]
    output: int
    culprit: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class _Text:
    slotted: Slotted
    words: list[str]
    parsed: Parsed
    weakness: Floats
    rng: np.random.Generator
    picker: random.Random

    def drawn(self, rates: Floats | Flags) -> list[int]:
        chances = np.minimum(rates * self.weakness, _MOST_RATE)
        return np.flatnonzero(self.rng.random(len(chances)) < chances).tolist()

    def parted(self, token: int) -> tuple[str, str]:
        """Return a word's conjunction and the rest."""
        cut = int(self.parsed.has_conjunction[token])
        return self.words[token][:cut], self.words[token][cut:]

    def another_preposition(self, right: int) -> int:
        twin = _TWINS.get(PREPOSITIONS[right]) if right != NO_PREPOSITION else None
        weights = [
            weight * (number != right) * (2 if PREPOSITIONS[number] == twin else 1)
            for number, weight in enumerate(_TEMPTATIONS)
        ]
        return self.picker.choices(range(len(weights)), weights)[0]


class SentenceInjector:
    def __init__(self, forms: WordForms, mistakes: Mistakes) -> None:
        self.forms, self._mistakes = forms, mistakes

    def worth(self, corpus: Corpus) -> Floats:
        """Return how much each token of the corpus can teach of the mistakes that running text lacks."""
        types = find_slots(corpus.types)
        parsed, worth = self.forms.parse(types, types.patterns), np.zeros(len(corpus.text), dtype=np.float32)
        kinds = with_neighbours(parsed.kinds[corpus.text], stands_apart(parsed)[corpus.text])
        for occasion, holds in occasions_in(*kinds):
            if occasion.rate >= _LEAST_FOCUSED_RATE and occasion.repairs[0] not in _UNFOCUSED:
                tokens = np.flatnonzero(holds)
                for repair in occasion.repairs:
                    able = tokens[self._mistakes.exist[parsed.places[corpus.text[tokens]], repair]]
                    worth[able] += (len(able) + 100) ** -_RARITY
        return worth

    def _wrong_forms(self, text: _Text) -> Iterator[Slip]:
        parsed = text.parsed
        rates = np.zeros((LISTED_REPAIRS, len(text.words)), dtype=np.float32)
        for occasion, holds in occasions_in(*with_neighbours(parsed.kinds, stands_apart(parsed))):
            rates[list(occasion.repairs)] += holds * np.float32(occasion.rate)
        rates[Repair.DROP_PREFIX] = np.isin(text.words, ("ثم", "بل")) * _SURPLUS_WAW
        # Even careful writers drop this hamza, since the word looks right without it.
        rates[Repair.HAMZA_OF_I] /= np.maximum(text.weakness, 1e-3)
        for repair, own_rates in enumerate(rates * self._mistakes.exist[parsed.places].T):
            for token in text.drawn(own_rates):
                (wrong,) = text.picker.choices(*self._mistakes.wrong_forms[parsed.places[token], repair])
                yield Slip(token, 1, [text.parted(token)[0] + wrong], repair)

    def _without_prefix(self, text: _Text, token: int) -> str:
        tokens = np.array([token])
        change = self.forms.change_numbers[text.parsed.classes[tokens], Repair.DROP_PREFIX]
        return self.forms.changed(text.slotted.tokens.take(tokens), change, np.zeros(1, dtype=bool)).word(0)

    def _wrong_prepositions(self, text: _Text, demands: Floats) -> Iterator[Slip]:
        parsed, words = text.parsed, text.words
        is_word, prepositions = text.slotted.tokens.is_word, parsed.prepositions
        lifts = demands.max(axis=0)[np.arange(len(words)), prepositions]
        shares = np.interp(lifts, _BOUND, (_LOOSE_SHARE, 1)).astype(np.float32)
        shares *= (prepositions != NO_PREPOSITION) & ~parsed.has_conjunction
        shares *= ~parsed.are(Kind.PARTICLE) | np.roll(
            is_word & ~stands_apart(parsed) & ~parsed.are(VERB), -1
        )

        def governed(token: int) -> tuple[int, str]:
            """Return how many tokens a preposition and its noun take, and the noun."""
            is_apart = words[token] in PREPOSITIONS
            return (2, words[token + 1]) if is_apart else (1, self._without_prefix(text, token))

        for token in text.drawn(shares * _LOST_PREPOSITION):
            if words[token] not in WITH_PRONOUNS:
                length, noun = governed(token)
                yield Slip(token, length, [noun], Repair.INSERT + prepositions[token])
        for token in text.drawn(shares * _WRONG_PREPOSITION):
            right = int(prepositions[token])
            wrong = text.another_preposition(right)
            if words[token] in WITH_PRONOUNS:
                yield Slip(
                    token, 1, [before_pronoun(wrong, WITH_PRONOUNS[words[token]][1])], Repair.SWAP + right
                )
            else:
                length, noun = governed(token)
                yield Slip(token, length, before_word(wrong, noun).split(), Repair.SWAP + right)

    def _lost_and_surplus(self, text: _Text, demands: Floats) -> Iterator[Slip]:
        parsed, words = text.parsed, text.words
        is_an = np.array([word == "أن" for word in words])
        is_free = ~stands_apart(parsed)
        for token in text.drawn((is_an & np.roll(parsed.are(Kind.PRESENT) & is_free, -1)) * _LOST_AN):
            yield Slip(token, 2, [words[token + 1]], Repair.INSERT + AN)
        is_object = (parsed.are(Kind.DEFINITE) | is_an) & is_free & np.roll(parsed.are(VERB), 1)
        for token in text.drawn(is_object * _SURPLUS_PREPOSITION):
            wrong = text.another_preposition(NO_PREPOSITION)
            if demands[0, token, wrong] < _BOUND[0]:
                written = before_word(wrong, words[token]).split()
                yield Slip(token, 1, written, Repair.DROP_WORD if written[1:] else Repair.DROP_PREFIX)
        for token in text.drawn((parsed.are(Kind.PARTICLE) & ~parsed.has_conjunction) * _STRAY_PARTICLE):
            rivals = [each for group in RIVAL_PARTICLES if words[token] in group for each in group]
            if rivals and (stray := text.picker.choice(rivals)) != words[token]:
                culprit = text.picker.randrange(2)
                yield Slip(token, 1, [stray, words[token]][:: 1 - 2 * culprit], Repair.DROP_WORD, culprit)

    def _real_word_typos(self, text: _Text, graph: WordGraph) -> Iterator[Slip]:
        """Try typos, and keep those that happen to make a common word, other than a form of the right one."""
        tokens, is_long = text.slotted.tokens, text.slotted.tokens.lengths > 2
        by_key, by_ear = (
            np.array(text.drawn(is_long * rate), np.intp) for rate in (_TRIED_TYPOS, _TRIED_BY_EAR)
        )
        misheard = mishear(tokens.take(by_ear), np.ones(len(by_ear), dtype=np.float32), text.rng)
        typed = find_slots(Tokens.joined([mistype(tokens, by_key, text.rng).take(by_key), misheard]))
        tried = np.append(by_key, by_ear)
        is_real = (
            word_counts(graph.levels(typed.skeleton_keys, typed.patterns)) >= _LEAST_COUNT_OF_A_REAL_WORD
        )
        is_real &= typed.skeleton_keys != text.slotted.skeleton_keys[tried]
        is_real &= self.forms.parse(typed, typed.patterns).entries != text.parsed.entries[tried]
        for token, word in zip(tried[is_real].tolist(), np.array(typed.tokens.words())[is_real], strict=True):
            yield Slip(token, 1, [str(word)], Repair.OTHER_WORD)

    def spoil(
        self, tokens: Tokens, is_open: Flags, weakness: Floats, graph: WordGraph, rng: np.random.Generator
    ) -> tuple[Tokens, Indices, Indices]:
        """Return the tokens with mistakes where they are open to them, the origin of each, and its output."""
        slotted, picker = find_slots(tokens), random.Random(int(rng.integers(1 << 32)))
        parsed = self.forms.parse(slotted, slotted.patterns)
        text = _Text(slotted, tokens.words(), parsed, weakness * is_open, rng, picker)
        demands = self.forms.demands(parsed, tokens.is_word)
        slips = [
            *self._wrong_forms(text),
            *self._wrong_prepositions(text, demands),
            *self._lost_and_surplus(text, demands),
            *self._real_word_typos(text, graph),
        ]
        picker.shuffle(slips)
        # The typist drops hamzas too, so such a verb needs its repair wherever it turns out to be possible.
        is_mine = self._mistakes.exist[parsed.places, Repair.HAMZA_OF_I] & parsed.are(Kind.PRESENT)
        outputs = (is_mine * Repair.HAMZA_OF_I).tolist()
        written = [
            [(word, *rest)] for word, *rest in zip(text.words, range(len(tokens)), outputs, strict=True)
        ]
        is_taken = np.zeros(len(tokens) + 1, dtype=bool)
        for token, length, words, output, culprit in slips:
            end = token + length
            if not is_taken[token:end].any():
                is_taken[max(token - 1, 0) : end + 1] = True
                written[token:end] = [[] for _ in range(length)]
                written[token] = [(word, end - 1, output * (at == culprit)) for at, word in enumerate(words)]
        words, origins, outputs = zip(*(each for group in written for each in group), strict=True)
        return Tokens.from_words(words), np.array(origins), np.array(outputs)
