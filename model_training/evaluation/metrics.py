"""The BiLSTM paper's metrics, which count letters, and those that count words."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple, SupportsFloat

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from model_training.evaluation.outcomes import Outcome, Outcomes, symbols_of
from softspell_gui.engine.networks.letter_coding import SYMBOL_COUNT, TARGETS, Symbol

Counts = NDArray[np.int64]
# A figure is None where there was nothing to divide by.
Figures = dict[str, float | None]

_BINS = 10


def _percent(part: SupportsFloat, whole: SupportsFloat) -> float | None:
    return 100 * float(part) / float(whole) if whole else None


def _symbol_pairs(expected: str, other: str) -> Iterator[tuple[int, int]]:
    """Line up the symbols of two words. Padding stands against a symbol that one of them lacks."""
    actual, predicted = symbols_of(expected), symbols_of(other)
    if len(actual) == len(predicted):
        yield from zip(actual, predicted, strict=True)
        return
    for edit in Levenshtein.opcodes(actual, predicted):
        sides = actual[edit.src_start : edit.src_end], predicted[edit.dest_start : edit.dest_end]
        yield from zip_longest(*sides, fillvalue=Symbol.PADDING)


def confusions(words: Counter[Outcome]) -> tuple[Counts, Counts]:
    """Count each correct symbol against the written one, and against the output's, in the soft words."""
    before, after = np.zeros((2, SYMBOL_COUNT, SYMBOL_COUNT), dtype=np.int64)
    for word, times in words.items():
        if not word.is_soft:
            continue
        # A space is counted behind each word, and none inside one.
        for counts, other in ((before, word.written), (after, word.output.replace(" ", ""))):
            counts[Symbol.SPACE, Symbol.SPACE] += times
            for pair in _symbol_pairs(word.expected, other):
                counts[pair] += times
    return before, after


def letter_figures(words: Counter[Outcome]) -> Figures:
    """Return the paper's metrics. Its averages are over its 14 letters, weighted by their frequency."""
    before, after = confusions(words)
    right, actual, predicted = (
        each[TARGETS] for each in (after.diagonal(), after.sum(axis=1), after.sum(axis=0))
    )
    changes = (before.sum(axis=1) - before.diagonal())[TARGETS]

    def weighted(parts: Counts, wholes: Counts, weights: Counts = actual) -> float | None:
        return _percent((weights * parts / np.maximum(wholes, 1)).sum(), weights.sum())

    soft = [(word, times) for word, times in words.items() if word.is_soft]
    wrong_before = sum(times * Levenshtein.distance(word.written, word.expected) for word, times in soft)
    wrong_after = sum(times * Levenshtein.distance(word.output, word.expected) for word, times in soft)
    return {
        "accuracy": _percent(after.trace(), after.sum()),
        "precision": weighted(right, predicted),
        "recall": weighted(right, actual),
        "f1": weighted(2 * right, actual + predicted),
        "fp_per_changes": weighted(predicted - right, changes, actual * (changes > 0)),
        "errors_left": _percent(wrong_after, wrong_before),
        "cer": _percent(wrong_after, sum(times * (len(word.expected) + 1) for word, times in soft)),
        "wer": _percent(
            sum(times for word, times in soft if word.output != word.expected),
            sum(times for _, times in soft),
        ),
    }


def word_figures(words: Counter[Outcome]) -> Figures:
    wanted = sum(times for word, times in words.items() if word.expected != word.written)
    changed = sum(times for word, times in words.items() if word.output != word.written)
    fixed = sum(times for word, times in words.items() if word.written != word.output == word.expected)
    left = sum(times for word, times in words.items() if word.output != word.expected)
    return {
        "words": words.total(),
        "wrong_before": _percent(wanted, words.total()),
        "wrong_after": _percent(left, words.total()),
        "precision": _percent(fixed, changed),
        "recall": _percent(fixed, wanted),
        "f1": _percent(2 * fixed, changed + wanted),
        "f05": _percent(1.25 * fixed, changed + 0.25 * wanted),
        "changes_per_1000_words": _percent(10 * changed, words.total()),
    }


class Bin(NamedTuple):
    """Findings of like probability: their number, their mean probability, and the share that was right."""

    size: int
    claimed: float
    right: float


def calibration(bets: list[tuple[float, bool]]) -> list[Bin]:
    chances, hits = np.array(bets, dtype=float).reshape(-1, 2).T
    numbers = np.minimum(chances * _BINS, _BINS - 1).astype(int)
    members = (numbers == number for number in np.unique(numbers))
    return [Bin(int(each.sum()), float(chances[each].mean()), float(hits[each].mean())) for each in members]


def figures_of(outcomes: Outcomes) -> dict[str, Figures]:
    """Return every figure, in percent unless it is a count."""
    soft = Counter({word: times for word, times in outcomes.words.items() if word.is_soft})
    gaps = sum(each.size * abs(each.claimed - each.right) for each in calibration(outcomes.bets))
    return {
        "letters": letter_figures(outcomes.words),
        "soft_words": word_figures(soft),
        "all_words": word_figures(outcomes.words),
        "calibration": {"findings": len(outcomes.bets), "error": _percent(gaps, len(outcomes.bets))},
    }


def kind_figures(outcomes: Outcomes) -> dict[str, Figures]:
    """Return, for each kind, how its certain findings fare, and all that it offers.

    A correction does not say what kind of mistake it mends, so recall is of all the wrong words.
    """
    wrong = sum(times for word, times in outcomes.words.items() if word.expected != word.written)

    def figures(kind: str, name: str, certainties: tuple[bool, ...]) -> Figures:
        mistaken, right = (sum(outcomes.kinds[kind, c, each] for c in certainties) for each in (False, True))
        return {
            name: right + mistaken,
            f"{name}_precision": _percent(right, right + mistaken),
            f"{name}_recall": _percent(right, wrong),
        }

    return {
        kind: figures(kind, "certain", (True,)) | figures(kind, "offered", (True, False))
        for kind in sorted({kind for kind, *_ in outcomes.kinds})
    }
