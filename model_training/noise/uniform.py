"""The paper's stochastic error injection."""

import numpy as np

from softspell_gui.engine.networks.letter_coding import MAY_BE_WRITTEN, SYMBOL_COUNT, finality, opens_a_pair
from softspell_gui.engine.text.alphabet import Bytes

_IS_MISTAKE = MAY_BE_WRITTEN & ~np.eye(SYMBOL_COUNT, dtype=bool)
_MISTAKE_COUNTS = _IS_MISTAKE.sum(axis=2)
_MISTAKES = np.argsort(~_IS_MISTAKE, axis=2, kind="stable").astype(np.uint8)


def inject(symbols: Bytes, rate: float, rng: np.random.Generator) -> Bytes:
    """Replace the share `rate` of the soft letters, each with another of its group."""
    final = finality(symbols)
    counts = _MISTAKE_COUNTS[final, symbols]
    chosen = (counts > 0) & (rng.random(symbols.shape) < rate)
    spoiled = symbols.copy()
    spoiled[chosen] = _MISTAKES[final[chosen], symbols[chosen], rng.integers(counts[chosen])]
    # In use, a ء behind an ا is read as one symbol, so the network must not learn from them as two.
    while (fused := opens_a_pair(spoiled) & ~opens_a_pair(symbols)).any():
        fused |= np.roll(fused, 1, axis=-1)
        spoiled[fused] = symbols[fused]
    return spoiled
