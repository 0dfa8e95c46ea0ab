"""Guesses at a word that no single slip explains: المتشتفيات, or نشكركمعلىحسنتعاونكم.

Any common word within two slips is a candidate. So many lie at three that the context must choose among
them, by its widest window: those that the graph has between both neighbours, or else beside one.
"""

from math import log

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.graph.common_words import near
from softspell_gui.engine.graph.slip_rates import FURTHER_SLIP_RATE, SLIP_RATE, slip_rate
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.guesses import Guess
from softspell_gui.engine.text.slots import skeleton_keys
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.everyday import GARBLED
from softspell_gui.messages.spelling import SEPARATE_WORDS

_LOST_SPACE_RATE, _FURTHER_LOST_SPACE_RATE = 2e-3, 0.1
_SHORTEST_FOR_TWO_SLIPS, _SHORTEST_FOR_THREE_SLIPS = 4, 7
_SHORTEST_RUN, _LONGEST_RUN, _LONGEST_PART = 7, 80, 13
# A part of a run must be this common, and a short one more so, or every name would fall apart.
_LEAST_PART_COUNT, _LEAST_SHORT_PART_COUNTS = 5, {2: 5000, 3: 200}
_NEGATED = ("لاي", "لات", "لان")
_SHORTLIST = 14


def _last_word(text: str) -> str:
    return text.rpartition(" ")[2]


def _near(word: str, most_slips: int) -> dict[str, int]:
    found = dict(near(word, most_slips))
    if word.startswith(CONJUNCTIONS):
        for meant, slips in near(word[1:], most_slips):
            found.setdefault(word[0] + meant, slips)
    if word.startswith(_NEGATED):
        # The space after لا is left out by habit, and no guess may lose the negation.
        found = {meant: slips for meant, slips in found.items() if meant.startswith("ل")}
        found |= {f"لا {meant}": slips + 1 for meant, slips in near(word[2:], most_slips - 1)}
    return found


def from_context(batch: Batch, token: int, word: str) -> dict[str, int]:
    """Return the words three slips away that fit the widest window of neighbours."""
    found = _near(word, 3)
    if not found:
        return {}
    graph, keys = batch.model.language.graph, skeleton_keys(map(_last_word, found))
    left, right = (batch.slotted.skeleton_keys[[token + side]] for side in (-1, 1))
    sides = (graph.arc(left, keys) > 0).astype(np.intp) + (graph.arc(keys, right) > 0)
    return {
        meant: found[meant] for meant, fit in zip(found, sides == max(1, sides.max()), strict=True) if fit
    }


def _runs(batch: Batch, words: dict[int, str]) -> dict[int, Guess]:
    """Cut each word into the likeliest known words."""
    parts = list(
        {
            word[start:end]
            for word in words.values()
            for start in range(len(word))
            for end in range(start + 2, min(len(word), start + _LONGEST_PART) + 1)
        }
    )
    logs = {
        part: log(count / batch.model.language.token_count * _FURTHER_LOST_SPACE_RATE)
        for part, count in zip(parts, counts_of(batch, parts), strict=True)
        if count >= _LEAST_SHORT_PART_COUNTS.get(len(part), _LEAST_PART_COUNT)
    }
    runs = {}
    for token, word in words.items():
        best: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}
        for end in range(2, len(word) + 1):
            ways = [
                (best[start][0] + logs[part], [*best[start][1], part])
                for start in range(max(0, end - _LONGEST_PART), end)
                if start in best and (part := word[start:end]) in logs
            ]
            if ways:
                best[end] = max(ways)
        if len(cut := best.get(len(word), (0.0, []))[1]) > 1:
            rate = _LOST_SPACE_RATE * _FURTHER_LOST_SPACE_RATE ** (len(cut) - 2)
            runs[token] = Guess(token, " ".join(cut), rate, SEPARATE_WORDS)
    return runs


def _within_one_slip(batch: Batch, words: dict[int, str]) -> dict[int, dict[str, float]]:
    """Return the candidates of each word with their rates, from the whole graph."""
    tokens = [token for token, word in words.items() if len(word) < LONGEST_WORD]
    found: dict[int, dict[str, float]] = {token: {} for token in words}
    if tokens:
        meant, owners, logs = batch.model.channel.sources(Tokens.from_words(words[token] for token in tokens))
        rates = (SLIP_RATE * np.exp(logs)).tolist()
        for text, owner, rate in zip(meant.words(), owners.tolist(), rates, strict=True):
            found[tokens[owner]][text] = rate
    return found


def _further(batch: Batch, token: int, word: str) -> dict[str, int]:
    """Return the common words that are more than one slip away, or differ only in soft letters."""
    found = _near(word, 2) if _SHORTEST_FOR_TWO_SLIPS <= len(word) < LONGEST_WORD else {}
    is_far = _SHORTEST_FOR_THREE_SLIPS <= len(word) < LONGEST_WORD and min(found.values(), default=2) > 1
    if is_far and not batch.is_beside_a_name[token]:
        found |= from_context(batch, token, word)
    return found


def guess_garbled(batch: Batch, tokens: list[int]) -> list[Guess]:
    words = {token: batch.words[token] for token in tokens if len(batch.words[token]) <= _LONGEST_RUN}
    nearest = _within_one_slip(batch, words)
    further = {token: _further(batch, token, word) for token, word in words.items()}
    every = list({meant for token in words for meant in (*nearest[token], *further[token]) if len(meant) > 1})
    counts = dict(zip(every, counts_of(batch, list(map(_last_word, every))), strict=True)) if every else {}
    long_words = {token: word for token, word in words.items() if len(word) >= _SHORTEST_RUN}
    runs = _runs(batch, long_words) if long_words else {}
    guesses, channel = [], batch.model.channel
    for token, word in words.items():
        found = [Guess(token, meant, rate) for meant, rate in nearest[token].items() if counts.get(meant)]
        commonest = sorted(
            further[token].items(), key=lambda each: -counts[each[0]] * FURTHER_SLIP_RATE ** each[1]
        )
        found += (
            Guess(token, meant, slip_rate(channel, word, meant), GARBLED if slips > 1 else None)
            for meant, slips in commonest[:_SHORTLIST]
        )
        found.sort(key=lambda guess: -guess.rate * counts[guess.text])
        guesses += found[:_SHORTLIST]
    return guesses + list(runs.values())
