"""Finds the common words that lie a few slips from a garbled one.

The graph is hashed, so it cannot list its words. This list can. To avoid measuring the distance to each,
a word has a mask with a bit for each letter, and another for each letter that it has twice. One slip sets at
most one bit and clears at most one, so المتشتفيات is compared only with the few words whose masks are near.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from softspell_gui import ASSETS
from softspell_gui.engine.graph.slip_rates import ALIKE
from softspell_gui.engine.text.alphabet import CODE, Bytes, Keys, to_codes, to_letters

COMMON_WORDS = ASSETS / "lexicon" / "common-words.npy"
LENGTHS = range(3, 15)

_BITS = np.zeros(256, dtype=np.uint64)
_KINDS = sorted(set(bytes(CODE.values()).translate(ALIKE)))
_BITS[_KINDS] = np.uint64(1) << np.arange(len(_KINDS), dtype=np.uint64)
_COUNT_TYPE = np.dtype("<u4")


def pack_words(words: Iterable[str]) -> Bytes:
    """Return how many words there are of each length, and then their codes, the shortest first."""
    ordered = sorted(map(to_codes, words), key=lambda codes: (len(codes), codes))
    counts = np.bincount([len(codes) for codes in ordered], minlength=LENGTHS.stop).astype(_COUNT_TYPE)
    return np.frombuffer(counts.tobytes() + b"".join(ordered), dtype=np.uint8)


def _masks(words: Bytes) -> Keys:
    once, twice = np.zeros((2, len(words)), dtype=np.uint64)
    for column in words.T:
        bits = _BITS.take(column)
        twice |= once & bits
        once |= bits
    return once | twice << np.uint64(32)


@cache
def _of_length(length: int) -> tuple[np.ndarray, np.ndarray, Keys]:
    """Return the words of one length as strings of codes: as they are spelt, as compared, and their masks."""
    packed = np.load(COMMON_WORDS, mmap_mode="r")
    start = LENGTHS.stop * _COUNT_TYPE.itemsize
    sizes = packed[:start].view(_COUNT_TYPE) * np.arange(LENGTHS.stop)
    codes = packed[start + sizes[:length].sum() :][: sizes[length]].tobytes()
    alike = codes.translate(ALIKE)
    masks = _masks(np.frombuffer(alike, dtype=np.uint8).reshape(-1, length))
    return np.frombuffer(codes, f"S{length}"), np.frombuffer(alike, f"S{length}"), masks


# Names recur, and the editor checks a paragraph again at each pause.
@lru_cache(maxsize=256)
def near(word: str, most_slips: int) -> list[tuple[str, int]]:
    """Return the common words within so many slips of `word`, each with their number."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    typed = to_codes(word).translate(ALIKE)
    (own,) = _masks(np.frombuffer(typed, dtype=np.uint8)[None])
    found = []
    for length in range(len(word) - most_slips, len(word) + most_slips + 1):
        if length in LENGTHS:
            spelt, alike, masks = _of_length(length)
            # Adding or dropping a letter changes one bit, and replacing one changes two.
            close = np.flatnonzero(np.bitwise_count(masks ^ own) <= 2 * most_slips - abs(length - len(word)))
            matches = extract(
                typed, alike[close].tolist(), scorer=OSA.distance, score_cutoff=most_slips, limit=None
            )
            found += [(to_letters(spelt[close[index]]), int(slips)) for _, slips, index in matches]
    return found
