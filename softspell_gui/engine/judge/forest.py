"""A sum of small decision trees, all of one depth, so that numpy walks them together."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from softspell_gui.engine.text.alphabet import Floats, Indices

# So many stay in the processor's cache.
_ROWS_AT_ONCE = 256


@dataclass(frozen=True, eq=False, repr=False)
class Forest:
    """Each array has a row for each tree. Node `n` has the children `2n + 1` and `2n + 2`."""

    # By inner node: the column that it reads, and the value above which it goes right.
    columns: Indices
    cuts: Floats
    leaves: Floats

    @cached_property
    def _questions(self) -> tuple[Indices, Floats, Indices]:
        """Return the distinct columns and cuts, and which of them each node has, by node and tree."""
        keys = self.columns.T << 32 | self.cuts.T.astype(np.float32).view(np.uint32)
        _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
        return self.columns.T.take(firsts), self.cuts.T.take(firsts)[:, None], numbers.reshape(keys.shape)

    def scores(self, rows: Floats) -> Floats:
        parts = (rows[start : start + _ROWS_AT_ONCE] for start in range(0, len(rows), _ROWS_AT_ONCE))
        return np.concatenate([np.zeros(0, self.leaves.dtype), *map(self._scores, parts)])

    def _scores(self, rows: Floats) -> Floats:
        """Answer every node's question, and then pass the number of each leaf up to the roots."""
        columns, cuts, numbers = self._questions
        answers = (rows.T[columns] > cuts).view(np.uint8)
        trees, width = self.leaves.shape
        reached = np.arange(width, dtype=np.min_scalar_type(width))[:, None, None]
        while width := width // 2:
            left, right = reached[::2], reached[1::2]
            reached = left + (right - left) * answers[numbers[width - 1 : 2 * width - 1]]
        places = np.add(reached[0].T, np.arange(trees) * self.leaves.shape[1], order="C")
        return self.leaves.take(places).sum(axis=1)
