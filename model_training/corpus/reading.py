"""Reads a folder of text into one array of word numbers."""

import bz2
import gzip
import lzma
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from model_training.workers import map_in_order
from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.documents.io.encoding import Decoder
from softspell_gui.engine.text.alphabet import Floats, Indices, Sign
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.tokens import Tokens, offsets_of
from softspell_gui.errors import SoftspellError

Numbers = NDArray[np.int32]

_DECOMPRESS: dict[str, Callable[[bytes], bytes]] = {
    ".bz2": bz2.decompress,
    ".gz": gzip.decompress,
    ".xz": lzma.decompress,
    ".txt": bytes,
}
_CHARACTERS_AT_ONCE = 1_000_000
# A book is one document, but a file with no empty lines must still fall into several.
_LONGEST_DOCUMENT = 20_000
BOUNDARY = 0


@dataclass(frozen=True, slots=True)
class Corpus:
    """Running text as numbers of `types`. Each paragraph opens with type `BOUNDARY`."""

    types: Tokens
    text: Numbers
    document_offsets: Indices
    document_files: Indices
    files: list[str]
    # How far each token's spelling can be believed, from 0 to 1.
    trust: Floats

    @property
    def documents(self) -> Numbers:
        """Return the document of each token."""
        sizes = np.diff(self.document_offsets)
        return np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)

    @property
    def counts(self) -> Indices:
        return np.bincount(self.text, minlength=len(self.types))

    @property
    def words(self) -> Tokens:
        """Return the distinct words of the text."""
        return self.types.take(np.flatnonzero((self.counts > 0) & self.types.is_word))

    def at(self, places: Indices) -> tuple[Numbers, Floats]:
        """Return the text and the trust at these places. Past its end, the corpus begins again."""
        return self.text.take(places, mode="wrap"), self.trust.take(places, mode="wrap")


def read_text(path: Path) -> str:
    with naming(path):
        try:
            data = _DECOMPRESS.get(path.suffix.lower(), bytes)(path.read_bytes())
        except (EOFError, ValueError, lzma.LZMAError, zlib.error) as error:
            raise DocumentError(f"is a damaged archive: {error}") from error
        return Decoder().decode(data)


def _documents(text: str) -> Iterator[list[str]]:
    """Yield the paragraphs of each document, without repeats, which would vouch for themselves."""
    seen: set[str] = set()
    paragraphs: list[str] = []
    for line in [*text.splitlines(), ""]:
        if line.strip() and line not in seen:
            seen.add(line)
            paragraphs.append(line)
        if paragraphs and (not line.strip() or len(paragraphs) == _LONGEST_DOCUMENT):
            yield paragraphs
            paragraphs = []


def _numbering() -> defaultdict[bytes, int]:
    return defaultdict(count(1).__next__, {bytes([Sign.BOUNDARY]): BOUNDARY})


def _read_file(path: Path) -> tuple[list[bytes], Numbers, Indices]:
    """Return a file's types, its text as their numbers, and the size of each document."""
    documents = list(_documents(read_text(path)))
    content = "".join("\n" + "\n".join(paragraphs) for paragraphs in documents)
    numbering = _numbering()
    parts = [np.zeros(0, dtype=np.int32)]
    start = 0
    while start < len(content):
        end = content.find("\n", start + _CHARACTERS_AT_ONCE) % (len(content) + 1)
        tokens = segment(content[start:end]).tokens.split()
        parts.append(np.fromiter(map(numbering.__getitem__, tokens), dtype=np.int32, count=len(tokens)))
        start = end
    text = np.concatenate(parts)
    paragraph_starts = np.append(np.flatnonzero(text == BOUNDARY), len(text))
    firsts = offsets_of(np.array([len(paragraphs) for paragraphs in documents], dtype=np.intp))
    return list(numbering), text, np.diff(paragraph_starts[firsts])


def read_corpus(source: Path) -> Corpus:
    """Read a file, or every .txt, .bz2, .gz and .xz file under a folder.

    A line is a paragraph, and an empty line ends a document.
    """
    found = (path for path in sorted(source.rglob("*")) if path.suffix.lower() in _DECOMPRESS)
    paths = list(found) if source.is_dir() else [source]
    if not paths:
        raise SoftspellError(f"{source}: holds no .txt, .bz2, .gz or .xz file")
    numbering = _numbering()
    texts, sizes = [], []
    for types, text, document_sizes in map_in_order(_read_file, paths):
        texts.append(np.array([numbering[codes] for codes in types], dtype=np.int32)[text])
        sizes.append(document_sizes)
    tokens, text = Tokens.from_codes(numbering), np.concatenate(texts)
    if not tokens.is_word.any():
        raise SoftspellError(f"{source}: holds no Arabic text")
    files = np.repeat(np.arange(len(paths)), [len(each) for each in sizes])
    names = [path.name for path in paths]
    return Corpus(
        tokens, text, offsets_of(np.concatenate(sizes)), files, names, np.ones(len(text), np.float32)
    )
