"""Makes the benchmark's inputs from correct text: no paragraph twice, with writers' mistakes and typos."""

import random
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

import numpy as np
from formats import WRITERS

from model_training.corpus.reading import read_text
from model_training.evaluation.noise import habits, spoiled_pairs
from model_training.noise.typos import mistype
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.errors import SoftspellError

_TYPOS = 0.01


def _careless(tokens: Tokens, rng: np.random.Generator) -> Tokens:
    tokens = habits(tokens, rng)
    return mistype(tokens, np.flatnonzero((tokens.lengths > 2) & (rng.random(len(tokens)) < _TYPOS)), rng)


def first_words(paragraphs: list[str], count: int, source: Path) -> list[str]:
    """Return as many paragraphs as make `count` words, with the last one cut short."""
    totals = list(accumulate((len(paragraph.split()) for paragraph in paragraphs), initial=0))
    if totals[-1] < count:
        raise SoftspellError(f"{source}: has {totals[-1]:,} words, and {count:,} are needed; lower --scale")
    last = bisect_left(totals, count) - 1
    return [*paragraphs[:last], " ".join(paragraphs[last].split()[: count - totals[last]])]


class Workloads:
    def __init__(self, source: Path, folder: Path) -> None:
        self.source, self.folder = source, folder
        paths = sorted(source.rglob("*.txt*")) if source.is_dir() else [source]
        self.paragraphs = sorted(
            {line.strip() for path in paths for line in read_text(path).splitlines()} - {""}
        )
        random.Random(0).shuffle(self.paragraphs)

    def correct(self, words: int) -> list[str]:
        return first_words(self.paragraphs, words, self.source)

    def misspelt(self, words: int) -> list[str]:
        return [written for written, _ in spoiled_pairs(self.correct(words), _careless, seed=0)]

    def text_file(self, name: str, lines: Iterable[str]) -> Path:
        path = self.folder / f"{name}.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        return path

    def file_of(self, format: str, lines: list[str]) -> Path:
        path = self.folder / f"document-{format}"
        WRITERS[format](path, lines)
        return path

    def small_files(self, count: int, words_each: int) -> Path:
        words = " ".join(self.misspelt(count * words_each)).split()
        for number in range(count):
            self.text_file(
                f"notes/{number}", [" ".join(words[number * words_each : (number + 1) * words_each])]
            )
        return self.folder / "notes"

    def long_line(self, size: int) -> str:
        """Return one line of `size` bytes."""
        return " ".join(self.misspelt(size // 7)).encode()[:size].decode(errors="ignore")

    def long_word(self, letters: int) -> str:
        return "".join(letter for letter in self.long_line(3 * letters) if "ء" <= letter <= "ي")[:letters]
