import numpy as np
import pytest

from softspell_gui.engine.judge.forest import Forest


@pytest.mark.parametrize("depth", [1, 4, 9])
def test_a_score_is_the_sum_of_the_leaves_that_a_row_reaches(depth):
    rng, inner = np.random.default_rng(0), 2**depth - 1
    cuts, leaves, rows = (
        rng.integers(-3, 4, shape).astype(np.float32) for shape in ((5, inner), (5, inner + 1), (300, 7))
    )
    columns = rng.integers(0, 7, cuts.shape)

    def leaf(tree, row, node=0):
        while node < inner:
            node = 2 * node + 1 + (row[columns[tree, node]] > cuts[tree, node])
        return leaves[tree, node - inner]

    expected = [sum(leaf(tree, row) for tree in range(5)) for row in rows]
    assert Forest(columns, cuts, leaves).scores(rows).tolist() == expected
