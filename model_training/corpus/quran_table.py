"""Rebuilds the table by which the engine recognises the Quran.

    python -m model_training.corpus.quran_table quran-simple.txt quran-uthmani.txt

Each file has one verse a line, as Tanzil gives it. The table holds hashes, and none of the text.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.arabic.quran import (
    PART_OF_A_VERSE,
    RUN_LENGTH,
    TABLE,
    WHOLE_VERSE,
    entries,
    run_keys,
)
from softspell_gui.engine.text.alphabet import Keys
from softspell_gui.engine.text.segment import segment

_BASMALA_WORDS = 4
# Copies differ in whether they keep the marks that make an alef a madda or give it a hamza, and alef wasla.
_HAMZA_MARKS = re.compile("[\u0653-\u0655]")


def _copies(text: str) -> Iterator[str]:
    for marked in {text, _HAMZA_MARKS.sub("", text), text.replace("\u0653", "")}:
        yield from {marked, marked.replace("ٱ", "ا")}


def _keys(text: str) -> tuple[Keys, Keys]:
    """Return the keys of the short verses, and of all runs, which go on from one verse into the next."""
    tokens = segment(f"\n{text}\n").tokens
    words = np.flatnonzero(tokens.is_word)
    runs = run_keys(tokens, words)
    edges = np.unique(words.searchsorted(np.flatnonzero(tokens.is_boundary)))
    starts, ends = edges[:-1], edges[1:]
    # The first verse of a sura has the basmala on its line.
    opens_sura = (runs[-1].take(starts, mode="clip") == runs[-1][0]) & (ends - starts > _BASMALA_WORDS)
    starts = starts + _BASMALA_WORDS * opens_sura
    verses = [runs[length - 1][starts[ends - starts == length]] for length in range(1, RUN_LENGTH + 1)]
    return np.concatenate(verses), runs[-1]


def build_table(texts: list[str]) -> NDArray[np.uint32]:
    found = [_keys(copy) for text in texts for copy in _copies(text)]
    verses, runs = (np.unique(np.concatenate(keys)) for keys in zip(*found, strict=True))
    return np.sort(
        np.concatenate([entries(verses, WHOLE_VERSE), entries(np.setdiff1d(runs, verses), PART_OF_A_VERSE)])
    )


if __name__ == "__main__":
    np.save(TABLE, build_table([Path(name).read_text(encoding="utf-8") for name in sys.argv[1:]]))
