"""Spoils clean lines of text, and leaves everything but the letters of their words as it is."""

from collections.abc import Callable

import numpy as np

from model_training.noise.corruption import draw_writers, misspell
from model_training.noise.uniform import inject
from softspell_gui.engine.networks.letter_coding import spell, to_symbols, transform
from softspell_gui.engine.text.alphabet import Bytes
from softspell_gui.engine.text.respell import respell
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

Noise = Callable[[Tokens, np.random.Generator], Tokens]


def _in_symbols(tokens: Tokens, change: Callable[[Bytes], Bytes]) -> Tokens:
    coded = to_symbols(tokens)
    changed = Tokens(change(coded.codes), coded.offsets).split()
    return Tokens.from_words(spell(symbols) or chr(symbols[0]) for symbols in changed)


def uniform(rate: float) -> Noise:
    """Return the BiLSTM paper's noise, which replaces the share `rate` of soft letters at random."""
    return lambda tokens, rng: _in_symbols(tokens, lambda symbols: inject(symbols, rate, rng))


def transformed(tokens: Tokens, _: np.random.Generator) -> Tokens:
    return _in_symbols(tokens, transform)


def habits(tokens: Tokens, rng: np.random.Generator) -> Tokens:
    """Give each line a writer of its own."""
    lines = np.cumsum(tokens.is_boundary, dtype=np.intp)
    slotted = find_slots(tokens)
    return slotted.respelled(misspell(slotted, draw_writers(rng, int(lines[-1]) + 1), lines, rng))


def spoiled_pairs(lines: list[str], noise: Noise, seed: int) -> list[tuple[str, str]]:
    """Return each line with mistakes, and as it was."""
    segmented = segment("\n".join(lines) + "\n")
    text, tokens = segmented.text, segmented.tokens
    spoiled = noise(tokens, np.random.default_rng(seed)).words()
    pieces: list[str] = []
    done = 0
    for start, end, old, new in zip(
        segmented.starts.tolist(), segmented.ends.tolist(), tokens.words(), spoiled, strict=True
    ):
        if new != old:
            pieces += (
                text[done:start],
                new if text[start:end] == old else respell(text[start:end], new, arabic_shapes=False),
            )
            done = end
    return list(zip(("".join(pieces) + text[done:]).split("\n"), lines, strict=False))
