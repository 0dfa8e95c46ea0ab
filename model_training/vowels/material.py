"""Prepares all that training reads, once, and keeps it beside the checkpoints."""

import re
from collections import defaultdict
from dataclasses import dataclass, fields
from itertools import chain, count
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.lib.format import open_memmap
from numpy.typing import NDArray

from model_training.corpus.reading import read_text
from model_training.vowels.counting import Counted, Marked, lexicon_of
from model_training.vowels.plain import count_words, read_words, typed_marks
from model_training.vowels.presets import LABELLED, VowelPreset, plain_weight, source_of
from softspell_gui.engine.arabic.marking import OPEN, Mark, mark_of, spelt_out
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.networks.vowels.features import (
    STEM_SPANS,
    Span,
    Table,
    letter_features,
    word_rows,
    word_states,
)
from softspell_gui.engine.networks.vowels.lexicon import VowelLexicon
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.alphabet import CODE, Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread
from softspell_gui.errors import SoftspellError

# A token's counts leave out its own fifth of each file, so that they are as good as on new text.
FOLDS = 5
HELD_OUT = FOLDS
_LINES_AT_ONCE = 300
_WORDS_AT_ONCE = 5000
_SUFFIXES = (".txt", ".bz2", ".gz", ".xz")
_SERVANT = re.compile("(عَبْد[\u064e-\u0650]) (?=ال)")


@dataclass(frozen=True, slots=True)
class Material:
    # By token.
    offsets: Indices
    states: Bytes
    rows: NDArray[np.int32]
    files: Bytes
    folds: Bytes
    first_features: Indices
    # By letter or sign.
    codes: Bytes
    marks: Bytes
    # By letter of each fold's distinct words.
    features: Bytes

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(np.asarray(np.load(folder / f"{each.name}.npy", mmap_mode="r")) for each in fields(cls)))


def text_files(source: Path) -> list[Path]:
    paths = (
        sorted(p for p in source.rglob("*") if p.suffix.lower() in _SUFFIXES) if source.is_dir() else [source]
    )
    if not paths:
        raise SoftspellError(f"{source}: holds no .txt, .bz2, .gz or .xz file")
    return paths


def _varied(line: str, number: int) -> str:
    """Write some lines as modern text often has them, and vowelled text seldom: عبدالله, and no full stop."""
    line = _SERVANT.sub(r"\1", line) if number % 3 == 0 else line
    return line.rstrip(" .،") or line if number % 5 == 0 else line


def split_lines(path: Path, preset: VowelPreset) -> tuple[list[str], list[str]]:
    """Return a file's lines to train on, and those to hold out. A network's own labels prove nothing."""
    lines = [_varied(line, at) for at, line in enumerate(read_text(path).splitlines()) if line.strip()]
    sizes = np.cumsum([line.count(" ") + 1 for line in reversed(lines)])
    held_out = (
        0 if path.name == LABELLED else min(int(sizes.searchsorted(preset.held_out_words)), len(lines) // 10)
    )
    return lines[: len(lines) - held_out], lines[len(lines) - held_out :]


def _marks_of(written: str, word: str) -> list[int]:
    typed = (
        [mark_of(letter.marks) for letter in read_letters(written)] if len(written) > len(word) > 1 else []
    )
    if len(word) == 1 and word in CODE:
        typed = [mark_of(written)]
    return spelt_out(word, typed) if any(typed) and len(typed) == len(word) else [OPEN] * len(word)


class _Text:
    """The vowelled files as numbers of `forms`, which are the distinct words with their marks."""

    def __init__(self, paths: list[Path], preset: VowelPreset) -> None:
        numbering: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)
        self.runs: list[Tokens] = []
        numbers, folds = [], []
        for path in paths:
            trained, held_out = (self._numbered(lines, numbering) for lines in split_lines(path, preset))
            numbers.append(np.array(trained + held_out, dtype=np.intp))
            folds.append(np.minimum(np.arange(len(numbers[-1])) * FOLDS // max(len(trained), 1), HELD_OUT))
        self.numbers, self.folds = np.concatenate(numbers), np.concatenate(folds).astype(np.uint8)
        self.files = np.arange(len(paths), dtype=np.uint8).repeat([len(each) for each in numbers])
        self.forms = Tokens.from_words(word for _, word in numbering)
        self.form_marks = np.fromiter(chain.from_iterable(_marks_of(*each) for each in numbering), np.uint8)

    def _numbered(self, lines: list[str], numbering: defaultdict[tuple[str, str], int]) -> list[int]:
        numbers: list[int] = []
        for first in range(0, len(lines), _LINES_AT_ONCE):
            text = segment(as_paragraphs(lines[first : first + _LINES_AT_ONCE]))
            spans = zip(text.starts.tolist(), text.ends.tolist(), strict=True)
            written = (text.text[start:end] for start, end in spans)
            numbers += map(numbering.__getitem__, zip(written, text.words, strict=True))
            self.runs.append(text.tokens)
        return numbers

    def marks(self, tokens: Tokens) -> Bytes:
        marks = self.form_marks[spread(self.forms.offsets[self.numbers], tokens.lengths)]
        # Some writers keep the sukun before hamzat al-wasl, where the helping vowel is wanted.
        ends = tokens.offsets[1:-1][tokens.first_codes[1:] == CODE["ا"]] - 1
        marks[ends[marks[ends] == Mark.SUKUN]] = OPEN
        return marks


def _plain_tables(corpus: Path, preset: VowelPreset) -> list[Counted]:
    weighted = [(path, plain_weight(path.name)) for path in text_files(corpus)]
    counts = count_words((path, weight) for path, weight in weighted if weight)
    print("Analysing words", flush=True)
    read, read_counts = Marked.with_counts(read_words(counts, preset.read_words))
    tables = [
        read.count(Table.READ_WORDS, (Span.WORD,), read_counts, least=0),
        read.count(Table.READ_STEMS, (Span.STEM,), read_counts, least=8),
    ]
    if sightings := list(typed_marks(counts)):
        typed, typed_counts = Marked.with_counts(sightings)
        tables.append(typed.count(Table.TYPED_STEMS, STEM_SPANS[:2], np.sqrt(typed_counts), least=1.5))
    return tables


def _vowelled_tables(forms: Marked, counts: Floats) -> list[Counted]:
    # The root keeps one common word from deciding for all that share its stem.
    return [
        forms.count(Table.WORDS, (Span.WORD,), counts, least=0.5),
        forms.count(Table.STEMS, STEM_SPANS, np.minimum(counts, np.sqrt(counts)), least=0.25),
        forms.count(Table.TEMPLATES, STEM_SPANS[:1], np.minimum(counts, 1), least=3),
    ]


def _features(text: _Text, weights: Floats, plain: list[Counted]) -> tuple[dict[str, Any], VowelLexicon]:
    """Return the features of each fold's words, and the lexicon that has counted all folds."""
    forms = Marked(text.forms, text.form_marks)
    is_marked = np.minimum.reduceat(text.form_marks, text.forms.offsets[:-1]) < OPEN
    _, word_forms, words = np.unique(np.array(text.forms.split()), return_index=True, return_inverse=True)
    pieces: list[Bytes] = []
    firsts = np.zeros(len(text.numbers), dtype=np.intp)
    for fold in range(FOLDS + 1):
        counted = weights * (text.folds != fold) * (text.folds != HELD_OUT)
        counts = np.bincount(text.numbers, counted, len(text.forms)).astype(np.float32) * is_marked
        lexicon = lexicon_of(plain + _vowelled_tables(forms, counts))
        distinct, owners = np.unique(words[text.numbers[text.folds == fold]], return_inverse=True)
        own = word_forms[distinct]
        firsts[text.folds == fold] = sum(map(len, pieces)) + offsets_of(text.forms.lengths[own])[owners]
        for first in range(0, len(own), _WORDS_AT_ONCE):
            pieces.append(letter_features(text.forms.take(own[first : first + _WORDS_AT_ONCE]), lexicon))
    return {"features": np.concatenate(pieces), "first_features": firsts}, lexicon


def _write_states(runs: list[Tokens], path: Path) -> NDArray[np.int32]:
    """Write the word network's states, and return the tokens' rows."""
    network, graph = WordNetwork(SHIPPED, Manifest.load(SHIPPED)), WordGraph.load(SHIPPED)
    word_classes, offsets = WordClasses.load(SHIPPED), offsets_of(np.array([len(run) for run in runs]))
    stored, rows = None, []
    for run, first in zip(runs, offsets.tolist(), strict=False):
        slotted = find_slots(run)
        states = word_states(network.read(slotted, graph).states)
        if stored is None:
            stored = open_memmap(path, "w+", states.dtype, (int(offsets[-1]), states.shape[1]))
        stored[first : first + len(run)] = states
        rows.append(word_rows(slotted, word_classes))
    return np.concatenate(rows)


def prepare(paths: list[Path], corpus: Path, preset: VowelPreset, folder: Path) -> None:
    """Write the material and, last, the lexicon."""
    print("Reading the vowelled text", flush=True)
    text, sources = _Text(paths, preset), [source_of(path.name) for path in paths]
    tokens = Tokens.joined(text.runs)
    marks = text.marks(tokens)
    if (marks[tokens.codes < Sign.BOUNDARY] == OPEN).all():
        raise SoftspellError("holds no vowelled Arabic text", paths[0].parent)
    print("Counting the plain text", flush=True)
    plain = _plain_tables(corpus, preset)
    print("Counting marks", flush=True)
    arrays, lexicon = _features(
        text, np.array([source.count_weight for source in sources])[text.files], plain
    )
    print(f"Running the word network on {len(tokens):,} tokens", flush=True)
    rows = _write_states(text.runs, folder / "states.npy")
    rows[:, 0] = np.array([source.style for source in sources])[text.files]
    arrays |= {"offsets": tokens.offsets, "codes": tokens.codes, "marks": marks, "rows": rows}
    for name, array in (arrays | {"files": text.files, "folds": text.folds}).items():
        np.save(folder / f"{name}.npy", array)
    lexicon.save(folder)
