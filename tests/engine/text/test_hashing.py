import numpy as np
import pytest

from softspell_gui.engine.text.hashing import SortedKeys


@pytest.mark.parametrize("dtype", [np.uint32, np.uint64])
@pytest.mark.parametrize("count", [1, 50, 200_000])
def test_sorted_keys_are_found_where_searchsorted_finds_them(dtype, count):
    rng, top = np.random.default_rng(0), np.iinfo(dtype).max
    keys = np.sort(rng.integers(0, top, count, dtype=dtype).repeat(rng.integers(1, 20, count)))
    wanted = np.concatenate(
        [keys[:500], keys[-500:], rng.integers(0, top, 2000, dtype=dtype), np.array([0, top], dtype)]
    )
    assert (SortedKeys(keys).places(wanted) == keys.searchsorted(wanted)).all()
