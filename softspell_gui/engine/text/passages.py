"""Groups tokens into paragraphs, and into passages: sentences, and what stands between quotes or brackets."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.text.alphabet import CODE_COUNT, Flags, Indices, Sign
from softspell_gui.engine.text.tokens import Tokens

_ENDS_PASSAGE = np.isin(
    np.arange(CODE_COUNT),
    [Sign.BOUNDARY, Sign.STOP, Sign.QUESTION, Sign.COLON, Sign.OPEN, Sign.CLOSE, Sign.QUOTE],
)


@dataclass
class Groups:
    """Runs of tokens. `numbers` gives each token's run."""

    numbers: Indices
    is_word: Flags

    @classmethod
    def paragraphs(cls, tokens: Tokens) -> "Groups":
        return cls(np.cumsum(tokens.is_boundary), tokens.is_word)

    @classmethod
    def passages(cls, tokens: Tokens) -> "Groups":
        return cls(np.cumsum(_ENDS_PASSAGE.take(tokens.first_codes)), tokens.is_word)

    def total(self, values: NDArray[Any]) -> NDArray[Any]:
        """Return for each token the sum of the values in its run."""
        return np.bincount(self.numbers, values)[self.numbers]

    @cached_property
    def word_counts(self) -> NDArray[Any]:
        return self.total(self.is_word)


def quoted_tokens(tokens: Tokens) -> Flags:
    """Flag what stands between quotes or brackets, and the sentence after a colon."""
    is_quoted = np.zeros(len(tokens), dtype=bool)
    signs = np.flatnonzero(_ENDS_PASSAGE.take(tokens.first_codes)).tolist()
    depth, is_in_quotes = 0, False
    for sign, following, code in zip(signs, signs[1:], tokens.first_codes[signs].tolist(), strict=False):
        if code == Sign.BOUNDARY:
            depth, is_in_quotes = 0, False
        depth = max(0, depth + (code == Sign.OPEN) - (code == Sign.CLOSE))
        is_in_quotes ^= code == Sign.QUOTE
        is_quoted[sign:following] = depth or is_in_quotes or code == Sign.COLON
    return is_quoted
