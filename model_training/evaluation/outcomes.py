"""Runs a checker on pairs, and lines up each written word with its correction and with the output."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq

from model_training.evaluation.network_alone import NetworkAlone
from softspell_gui.engine.checker import Checker
from softspell_gui.engine.finding import SOFT, Category, Finding, apply_certain
from softspell_gui.engine.networks.letter_coding import MAY_BE_WRITTEN, finality, to_symbols
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

_LINES_AT_ONCE = 2000


class Outcome(NamedTuple):
    """A word in plain letters. It is soft if its correction leaves it alone or mends soft mistakes only."""

    written: str
    expected: str
    output: str
    is_soft: bool


@dataclass(frozen=True, slots=True)
class Outcomes:
    words: Counter[Outcome]
    # The probability of each finding's first suggestion, and whether that was right.
    bets: list[tuple[float, bool]]
    # The findings by their kind, by whether they were certain, and by whether they were right.
    kinds: Counter[tuple[str, bool, bool]] = field(default_factory=Counter)


class _Line(NamedTuple):
    words: list[str]
    skeletons: list[int]
    starts: list[int]


def _read(texts: list[str]) -> Iterator[_Line]:
    segmented = segment("\n" + "".join(text + "\n" for text in texts))
    kept = np.flatnonzero(segmented.tokens.is_word)
    tokens, starts = segmented.tokens.take(kept), segmented.starts[kept]
    words, skeletons = tokens.words(), find_slots(tokens).skeleton_keys.tolist()
    boundaries = segmented.starts[segmented.tokens.is_boundary]
    for boundary, (first, last) in zip(
        boundaries, pairwise(np.searchsorted(starts, boundaries)), strict=False
    ):
        yield _Line(words[first:last], skeletons[first:last], (starts[first:last] - boundary - 1).tolist())


@lru_cache(maxsize=1 << 17)
def symbols_of(word: str) -> bytes:
    return to_symbols(Tokens.from_words([word])).codes.tobytes() if word else b""


def _is_paper_noise(written: str, meant: str) -> bool:
    """Tell whether the paper's noise can make one of the other, which it may do across skeletons: شيأ."""
    old, new = (np.frombuffer(symbols_of(word), dtype=np.uint8) for word in (written, meant))
    return len(old) == len(new) and bool(MAY_BE_WRITTEN[finality(new), new, old].all())


def _counterparts(written: _Line, other: _Line) -> list[tuple[str, bool]]:
    """Return what each written word has become, and whether the two differ in soft letters at most.

    Where words were merged, split or rewritten, the first has become all the new ones and the rest nothing.
    """
    result: list[tuple[str, bool]] = []
    used = 0
    for block in LCSseq.editops(written.skeletons, other.skeletons).as_matching_blocks():
        old, new = written.words[len(result) : block.a], other.words[used : block.b]
        if len(old) == len(new):
            result += [
                (after, _is_paper_noise(before, after)) for before, after in zip(old, new, strict=True)
            ]
        elif old:
            result += [(" ".join(new), False)] + [("", False)] * (len(old) - 1)
        used = block.b + block.size
        result += [(word, True) for word in other.words[block.b : used]]
    return result


def _by_likelihood(finding: Finding) -> Finding:
    left_for_written = 1 - sum(suggestion.probability for suggestion in finding.suggestions)
    return replace(finding, certain=finding.suggestions[0].probability > left_for_written)


def _kinds(finding: Finding) -> list[str]:
    """A finding counts under its category, and one of grammar under its rule too."""
    category = finding.category.value
    return [category, f"{category}: {finding.rule}"] if finding.category is Category.GRAMMAR else [category]


def measure(
    checker: Checker | NetworkAlone, pairs: list[tuple[str, str]], *, likeliest: bool = False
) -> Outcomes:
    """Correct the first text of each pair, as `correct` does or else wherever a rival is likelier."""
    outcomes = Outcomes(Counter(), [])
    for first in range(0, len(pairs), _LINES_AT_ONCE):
        texts, corrections = map(list, zip(*pairs[first : first + _LINES_AT_ONCE], strict=True))
        # A finding without a suggestion offers nothing to score.
        findings = [[each for each in found if each.suggestions] for found in checker.check_many(texts)]
        if likeliest:
            findings = [list(map(_by_likelihood, found)) for found in findings]
        outputs = list(map(apply_certain, texts, findings))
        suggested = _read([finding.suggestions[0].text for found in findings for finding in found])
        for line, correction, output, found in zip(
            *map(_read, (texts, corrections, outputs)), findings, strict=True
        ):
            expected = _counterparts(line, correction)
            outcomes.words.update(
                Outcome(word, wanted, made, is_soft)
                for word, (wanted, is_soft), (made, _) in zip(
                    line.words, expected, _counterparts(line, output), strict=True
                )
            )
            for finding, suggestion in zip(found, suggested, strict=False):
                covered = expected[
                    bisect_left(line.starts, finding.start) : bisect_left(line.starts, finding.end)
                ]
                # A soft fix of a word that was rewritten as well is neither right nor wrong.
                is_moot = finding.category in SOFT and not all(is_soft for _, is_soft in covered)
                if finding.category is not Category.PUNCTUATION and not is_moot:
                    is_right = " ".join(wanted for wanted, _ in covered).split() == suggestion.words
                    outcomes.bets.append((finding.suggestions[0].probability, is_right))
                    outcomes.kinds.update((kind, finding.certain, is_right) for kind in _kinds(finding))
    return outcomes
