"""Learns how likely a doubt about a typed vowel is to be right, from held-out text with vowels spoilt."""

import random
import re

import numpy as np

from softspell_gui.engine.arabic.marking import Mark, vowel_of
from softspell_gui.engine.networks.vowels.network import VowelNetwork
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.vowelling.doubting import SLIP_FEATURES, slips
from softspell_gui.engine.vowelling.excerpt import Excerpt
from softspell_gui.engine.vowelling.typed import marked_words, marks_of
from softspell_gui.engine.vowelling.writing import remarked

# More words are spoilt than a writer would spoil, to have examples enough. Their weight makes up for it.
# Writers err less in stems, where a reading that the network dislikes is often an accepted variant.
_SPOILT, _EXPECTED_IN_ENDINGS, _EXPECTED_IN_STEMS = 0.05, 0.006, 0.003
_FAMILIES = ((Mark.A, Mark.U, Mark.I), (Mark.UN, Mark.IN))
_JUSSIVE = re.compile("[يتن].*[^تمن]\u0652")
_DRAWS, _LINES_AT_ONCE = 2, 100
_NEWTON_STEPS, _PENALTY = 25, 0.1


def _spoilt(written: str, rng: random.Random) -> str:
    """Change a vowel, as often the last one as any other, or give a verb a damma for its sukun."""
    marks = marks_of(written)
    places = [
        (at, family) for at, mark in enumerate(marks) for family in _FAMILIES if vowel_of(mark) in family
    ]
    if not places or rng.random() > _SPOILT:
        return written
    if _JUSSIVE.fullmatch(written) and rng.random() < 0.5:
        return remarked(written, {len(marks) - 1: Mark.U}, False)
    at, family = places[-1] if rng.random() < 0.5 else rng.choice(places)
    vowel = rng.choice([each for each in family if each != vowel_of(marks[at])])
    return remarked(written, {at: marks[at] - vowel_of(marks[at]) + vowel}, False)


def _examples(lines: list[str], network: VowelNetwork, rng: random.Random) -> list[tuple[float, ...]]:
    """Return each doubt's features, whether its word was spoilt, and its weight."""
    right = segment(as_paragraphs(lines))
    pieces: list[str] = []
    words, done = marked_words(right), 0
    for token in words.tolist():
        pieces += right.text[done : right.starts[token]], _spoilt(right.written(token), rng)
        done = right.ends[token]
    typed = segment("".join(pieces) + right.text[done:])
    found = list(slips(typed, Excerpt(typed, words, network), words)) if len(words) else []
    labels = [marks_of(typed.written(slip.token)) != marks_of(right.written(slip.token)) for slip in found]
    rates = [_EXPECTED_IN_ENDINGS if slip.is_ending else _EXPECTED_IN_STEMS for slip in found]
    return [
        (*slip.features, is_spoilt, rate / _SPOILT if is_spoilt else 1)
        for slip, is_spoilt, rate in zip(found, labels, rates, strict=True)
    ]


def doubt_weights(lines: list[str], network: VowelNetwork, seed: int) -> list[float]:
    """Return the weights of a logistic regression."""
    lines = lines * _DRAWS
    rng, firsts = random.Random(seed), range(0, len(lines), _LINES_AT_ONCE)
    rows = [row for first in firsts for row in _examples(lines[first : first + _LINES_AT_ONCE], network, rng)]
    table = np.array(rows).reshape(-1, SLIP_FEATURES + 2)
    features, labels, shares, weights = table[:, :-2], table[:, -2], table[:, -1], np.zeros(SLIP_FEATURES)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-features @ weights))
        slope = features.T @ (shares * (labels - chances)) - _PENALTY * weights
        curve = (features.T * shares * chances * (1 - chances)) @ features + _PENALTY * np.eye(SLIP_FEATURES)
        weights += np.linalg.solve(curve, slope)
    return weights.round(4).tolist()
