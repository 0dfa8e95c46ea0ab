"""Reads text with known corrections."""

from pathlib import Path

from model_training.corpus.reading import read_text
from softspell_gui.engine.text.segment import segment
from softspell_gui.errors import SoftspellError


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """Read lines of text as written, a tab, and its correction. A line without a tab is correct."""
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    pairs = []
    for number, line in enumerate(text.split("\n"), 1):
        columns = line.strip().split("\t")
        if len(columns) > 2:
            raise SoftspellError(f"{path}:{number}: has {len(columns)} columns, where a pair has two")
        if columns[0]:
            pairs.append((columns[0], columns[-1]))
    if not any(segment(written).tokens.is_word.any() for written, _ in pairs):
        raise SoftspellError(f"{path}: holds no Arabic text")
    return pairs
