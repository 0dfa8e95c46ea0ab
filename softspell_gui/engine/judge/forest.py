"""A sum of small decision trees, all of one depth, so that numpy walks them together."""

from dataclasses import dataclass

import numpy as np

from softspell_gui.engine.text.alphabet import Floats, Indices


@dataclass(frozen=True, eq=False, repr=False)
class Forest:
    """Each array has a row for each tree. Node `n` has the children `2n + 1` and `2n + 2`."""

    # By inner node: the column that it reads, and the value above which it goes right.
    columns: Indices
    cuts: Floats
    leaves: Floats

    def scores(self, rows: Floats) -> Floats:
        trees, inner = self.columns.shape
        starts, tree_starts = np.arange(len(rows))[:, None] * rows.shape[1], np.arange(trees) * inner
        nodes = np.zeros((len(rows), trees), dtype=np.intp)
        for _ in range(inner.bit_length()):
            places = tree_starts + nodes
            nodes += nodes + 1 + (rows.take(starts + self.columns.take(places)) > self.cuts.take(places))
        return self.leaves.take(np.arange(trees) * (inner + 1) + nodes - inner).sum(axis=1)
