"""Weighs a rule's guesses against the words as written, and against what earlier stages proposed.

A rule only knows that شكرن could be شكرا. The graph says how common each reading is, and how well it meets
its neighbours. Multiplied by the rate at which writers make the mistake, that gives each its probability.
"""

from collections.abc import Iterator
from itertools import chain
from math import exp, log
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.diagnosis import diagnose, hedged
from softspell_gui.engine.arabic.morphology import has_sure_stem, possible_parses
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.finding import SOFT, SPELLING, Category
from softspell_gui.engine.graph.slip_rates import SLIP_RATE, slip_rate
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal, Spellings
from softspell_gui.engine.stages.context import paragraph_of
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens, offsets_of
from softspell_gui.messages import Rule

# The share of running words that are new to the graph: names, mostly.
_NEW_WORD_RATE = 0.004
# The share that are keys struck at random, which no guess should explain.
_GIBBERISH_RATE, _KEY_COUNT = 1e-6, 30.0
# What a word that the graph lacks counts for: at least, if it is an inflection, and at most.
_INFLECTION_COUNT, _MOST_NEW_COUNT = 0.1, 0.3
# The corpus has mistakes too, so sightings of what is no inflection count for less.
_STRAY_WEIGHT = 0.1
# Of the earlier fixes, soft mistakes and a lost space after لا or ما are habits, and the rest are slips.
_HABIT_RATE = 0.2
# Each so many words without another mistake add one to the odds for the word as written.
_CLEAN_WORDS_PER_ODDS = 8
# The probability given to a doubt that a rule raises.
DOUBT_PROBABILITY = 0.6
_LEAST_SHOWN = 0.02
_MOST_RIVALS, _MOST_SUGGESTIONS = 4, 5


class Guess(NamedTuple):
    """`rate` is how often a writer who means `text` types what was typed. Without a rule, letters explain."""

    text: str
    rate: float
    rule: Rule | None = None


class Reading(NamedTuple):
    """A guess in its likeliest spelling. `sightings` counts its rarest word."""

    text: str
    probability: float
    sightings: float
    guess: Guess


class Weighed(NamedTuple):
    """The guesses for a token, the likeliest first, and the readings of earlier stages."""

    token: int
    readings: list[Reading]
    rivals: Spellings

    @property
    def spellings(self) -> Spellings:
        own = [(reading.text, reading.probability) for reading in self.readings]
        first, *others = own[:1] + sorted(own[1:] + self.rivals, key=lambda each: -each[1])
        shown = [(text, min(each, first[1])) for text, each in others if each >= _LEAST_SHOWN * first[1]]
        return [first, *shown][:_MOST_SUGGESTIONS]

    def proposal(self, batch: Batch, *, certain: bool) -> Proposal:
        """Return the proposal of the likeliest guess, which takes the place of earlier ones."""
        text, _, _, guess = self.readings[0]
        rule = guess.rule
        if rule is None:
            rule = diagnose(batch.words[self.token], text)
        elif guess.text != text and (respelt := diagnose(guess.text, text)) != "context":
            rule = rule.along_with(respelt)
        if not certain:
            rule = hedged(rule, text)
        category = category_of(self.token, self.token, text)
        return Proposal(self.token, self.token, category, rule, self.spellings, certain, overrules=True)


def category_of(first: int, last: int, text: str) -> Category:
    """Name a fix of these tokens by whether it changes the number of words."""
    return Category.TYPO if text.count(" ") == last - first else Category.SPACING


def by_rule(
    first: int,
    last: int,
    category: Category,
    rule: Rule,
    text: str,
    *,
    certain: bool,
    span: tuple[int, int] | None = None,
) -> Proposal:
    """Return a rule's fix or doubt, which takes the place of earlier proposals."""
    spellings = [(text, RULE_PROBABILITY if certain else DOUBT_PROBABILITY)]
    # A rule of spelling speaks of the suggested word, and in a doubt the writer may have meant another.
    if not certain and category in SPELLING:
        rule = hedged(rule, text)
    return Proposal(first, last, category, rule, spellings, certain, span=span, overrules=not span)


def other_mistakes(batch: Batch, token: int) -> int:
    """Count the other words of a paragraph that some stage has a proposal for."""
    return len(batch.proposed.keys() & paragraph_of(batch, token)) - (token in batch.proposed)


def caution(batch: Batch, token: int) -> float:
    """Return the odds for a word as written, which grow with the faultless text around it."""
    return (
        1 + len(paragraph_of(batch, token)) / _CLEAN_WORDS_PER_ODDS / (1 + other_mistakes(batch, token)) ** 2
    )


def _believed_counts(batch: Batch, words: list[str], counts: Floats, tokens: Tokens) -> Floats:
    """Return what words that no rule guessed count for, though the graph may lack them."""
    has_stem = list(map(has_sure_stem, possible_parses(words)))
    as_new = (
        batch.model.language.token_count * _NEW_WORD_RATE * np.exp(-batch.model.channel.oddness(tokens)[0])
    )
    is_stray = ~np.array(has_stem) & (tokens.lengths > 2)
    counts = np.where(is_stray, counts * _STRAY_WEIGHT, counts + _INFLECTION_COUNT)
    counts += np.minimum(as_new, _MOST_NEW_COUNT) + 1e-30
    counts += batch.model.language.token_count * _GIBBERISH_RATE * _KEY_COUNT**-tokens.lengths
    return counts * np.where([is_forbidden(word) for word in words], SLIP_RATE, 1)


def _read(
    batch: Batch, options: list[tuple[int, str]], guess_count: int
) -> tuple[list[str], list[float], list[float]]:
    """Return each option's spelling, its log-probability in its place, and the count of its rarest word.

    The first so many are guesses, whose soft letters may change too: اهلن leads to اهلا, and so to أهلا.
    """
    language, keys = batch.model.language, batch.slotted.skeleton_keys
    phrases = [text.split() for _, text in options]
    offsets = offsets_of(np.array([len(phrase) for phrase in phrases]))
    words, heads, tails = list(chain.from_iterable(phrases)), offsets[:-1], offsets[1:] - 1
    slotted = find_slots(Tokens.from_words(words))
    left_keys, right_keys = np.roll(slotted.skeleton_keys, 1), np.roll(slotted.skeleton_keys, -1)
    left_keys[heads] = keys[[token - 1 for token, _ in options]]
    right_keys[tails] = keys[[token + 1 for token, _ in options]]

    counts = word_counts(language.graph.levels(slotted.skeleton_keys, slotted.patterns))
    guessed = int(offsets[guess_count])
    fixed = np.arange(guessed, len(words))
    counts[fixed] = _believed_counts(batch, words[guessed:], counts[fixed], slotted.tokens.take(fixed))
    spelt = language.spell(slotted, left_keys, right_keys, batch.model.channel.respellings)
    respelt, costs = slotted.with_patterns(spelt.patterns).words(), np.zeros(len(words), dtype=np.float32)
    # An ending that the rule chose stays.
    chosen = {
        int(tail)
        for tail, (token, text) in zip(tails, options, strict=True)
        if text[-1] != batch.words[token][-1]
    }
    for index in np.flatnonzero(spelt.patterns[:guessed] != slotted.patterns[:guessed]).tolist():
        if index not in chosen or respelt[index][-1] == words[index][-1]:
            words[index], counts[index], costs[index] = (
                respelt[index],
                spelt.counts[index],
                spelt.costs[index],
            )

    around = language.words(np.concatenate([slotted.skeleton_keys, left_keys, right_keys[tails]]))
    own, left = around[np.arange(len(words))], around[len(words) + np.arange(len(words))]
    logs = np.log(counts + 1e-30) - log(language.token_count) + costs + language.pmi(left, own)
    logs[tails] += language.pmi(own[tails], around[2 * len(words) + np.arange(len(tails))])
    texts = [" ".join(words[head : tail + 1]) for head, tail in zip(heads, tails, strict=True)]
    return texts, np.add.reduceat(logs, heads).tolist(), np.minimum.reduceat(counts, heads).tolist()


def _rivals(batch: Batch, token: int) -> dict[str, float]:
    """Return the word as written and the spellings that earlier stages proposed, each with its rate."""
    typed = batch.words[token]
    rates = {typed: caution(batch, token)}
    for proposal in batch.proposed.get(token, ()):
        if proposal.last == token and not proposal.span:
            for text, probability in proposal.spellings[:_MOST_RIVALS]:
                is_habit = " " in text[2:4] or (proposal.category in SOFT and len(text) >= len(typed) - 1)
                rate = _HABIT_RATE * probability if is_habit else slip_rate(batch.model.channel, typed, text)
                rates.setdefault(text, max(rate, 1e-30))
    return rates


def weigh(batch: Batch, guesses: dict[int, list[Guess]]) -> Iterator[Weighed]:
    """Share the probability among the readings of each token."""
    if not guesses:
        return
    rivals = {token: _rivals(batch, token) for token in guesses}
    options = [(token, guess.text) for token, each in guesses.items() for guess in each]
    guess_count = len(options)
    options += [(token, text) for token, rates in rivals.items() for text in rates]
    texts, logs, counts = _read(batch, options, guess_count)
    own, others = zip(texts, logs, counts, strict=True), iter(logs[guess_count:])
    for token, each in guesses.items():
        scores = {text: next(others) + log(rate) for text, rate in rivals[token].items()}
        written, sources = batch.words[token], {}
        for guess, (text, score, count) in zip(each, own, strict=False):
            score += log(guess.rate)
            if count > 0 and text != written and score >= scores.get(text, score):
                scores[text], sources[text] = score, (count, guess)
        if sources:
            most = max(scores.values())
            total = sum(exp(score - most) for score in scores.values())
            ranked = [
                (text, exp(scores[text] - most) / total)
                for text in sorted(scores, key=lambda text: -scores[text])
            ]
            readings = [Reading(text, share, *sources[text]) for text, share in ranked if text in sources]
            yield Weighed(token, readings, [each for each in ranked if each[0] not in (*sources, written)])
