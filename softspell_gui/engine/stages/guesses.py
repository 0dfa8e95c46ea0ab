"""Scores a rule's guesses against the word as written, by the word graph.

A rule only knows that اهلن could be اهلا. The graph gives that its likeliest spelling, أهلا, and says how
common each reading is and how well it meets its neighbours. The readings of a word share its probability.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.diagnosis import diagnose
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.graph.new_words import believed_counts
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens, offsets_of
from softspell_gui.messages import Rule
from softspell_gui.messages.spelling import CONTEXT

_LEAST_SHARE = 0.002


class Guess(NamedTuple):
    """`rate` is how often a writer who means `text` types the token. Its rule may be read off later."""

    token: int
    text: str
    rate: float
    rule: Rule | None = None
    cue: Cue = Cue.SILENT


def _read(batch: Batch, guesses: list[Guess], own: list[Guess]) -> tuple[list[str], Floats]:
    """Return each reading's spelling and its log-probability in its place. Only the guesses are respelt."""
    model, keys, readings = batch.model, batch.slotted.skeleton_keys, guesses + own
    language, tokens = model.language, np.array([each.token for each in readings])
    phrases = [each.text.split() for each in readings]
    offsets = offsets_of(np.array(list(map(len, phrases))))
    words, heads, tails = list(chain.from_iterable(phrases)), offsets[:-1], offsets[1:] - 1
    slotted = find_slots(Tokens.from_words(words))
    left_keys, right_keys = np.roll(slotted.skeleton_keys, 1), np.roll(slotted.skeleton_keys, -1)
    left_keys[heads], right_keys[tails] = keys[tokens - 1], keys[tokens + 1]

    counts = word_counts(language.graph.levels(slotted.skeleton_keys, slotted.patterns))
    guessed = len(words) - len(own)
    counts[guessed:] = believed_counts(words[guessed:], counts[guessed:], language, model.channel)
    spelt = language.spell(slotted, left_keys, right_keys, model.channel.respellings)
    respelt, costs = slotted.with_patterns(spelt.patterns).words(), np.zeros(len(words), dtype=np.float32)
    # An ending that the rule chose stays.
    chosen = {
        tail
        for tail, each in zip(tails.tolist(), guesses, strict=False)
        if each.text[-1] != batch.words[each.token][-1]
    }
    for index in np.flatnonzero(spelt.patterns[:guessed] != slotted.patterns[:guessed]).tolist():
        if index not in chosen or respelt[index][-1] == words[index][-1]:
            words[index], counts[index], costs[index] = (
                respelt[index],
                spelt.counts[index],
                spelt.costs[index],
            )

    each_word = language.words(slotted.skeleton_keys)
    logs = (
        np.log(counts / language.token_count + 1e-30)
        + costs
        + language.pmi(language.words(left_keys), each_word)
    )
    logs[tails] += language.pmi(each_word[tails], batch.skeletons[tokens + 1])
    texts = [" ".join(words[head : tail + 1]) for head, tail in zip(heads, tails, strict=True)]
    return texts, np.add.reduceat(logs, heads)


def _rule_of(guess: Guess, text: str) -> Rule | None:
    if guess.rule is None or guess.text == text or (respelt := diagnose(guess.text, text)) == CONTEXT:
        return guess.rule
    return guess.rule.along_with(respelt)


def weigh(batch: Batch, guesses: list[Guess]) -> Iterator[Candidate]:
    """Yield the guesses that are likely enough, beside each word as written and as the network spells it."""
    if not guesses:
        return
    tokens = dict.fromkeys(guess.token for guess in guesses)
    own = [Guess(token, batch.words[token], 1) for token in tokens]
    # The network cannot have seen what a rule has: after أنا, لاعرف is no لأعرف.
    ruled = {guess.token for guess in guesses if guess.cue is Cue.FORBIDS}
    own += [
        Guess(token, batch.likeliest[token], float(batch.misspelling[token]))
        for token in tokens
        if batch.likeliest[token] != batch.words[token] and token not in ruled
    ]
    texts, logs = _read(batch, guesses, own)
    best: dict[tuple[int, str], tuple[float, Guess]] = {}
    for guess, text, likelihood in zip(guesses + own, texts, np.exp(logs, dtype=float).tolist(), strict=True):
        if likelihood * guess.rate >= best.get((guess.token, text), (0,))[0]:
            best[guess.token, text] = likelihood * guess.rate, guess
    totals: dict[int, float] = defaultdict(float)
    for (token, _), (weight, _) in best.items():
        totals[token] += weight
    for (token, text), (weight, guess) in best.items():
        if (
            weight > _LEAST_SHARE * totals[token]
            and text != batch.words[token]
            and guess.text != batch.likeliest[token]
        ):
            yield Candidate(token, token, text, weight / totals[token], _rule_of(guess, text), cue=guess.cue)
