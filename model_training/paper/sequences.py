"""Turns a corpus into the batches that the letter network learns from."""

import itertools
from collections.abc import Iterator

import numpy as np

from model_training.corpus.reading import BOUNDARY, Corpus
from model_training.noise.uniform import inject
from model_training.paper.presets import PaperPreset
from softspell_gui.engine.networks.letter_coding import TARGETS, padded, to_symbols, transform, wrap
from softspell_gui.engine.text.alphabet import Bytes, Floats

# The input, the target, and a weight that is 0 on padding. In a quick run only soft letters have any.
Batch = tuple[Bytes, Bytes, Floats]

_PARAGRAPHS_AT_ONCE = 10_000


def sequences_of(corpus: Corpus, window: int) -> Bytes:
    """Return the corpus in symbols, wrapped and padded to rows of `window`."""
    cuts = np.flatnonzero(corpus.text == BOUNDARY)[_PARAGRAPHS_AT_ONCE::_PARAGRAPHS_AT_ONCE]
    parts = (
        to_symbols(corpus.types.take(text.astype(np.intp))).codes for text in np.split(corpus.text, cuts)
    )
    return np.concatenate([padded(symbols, wrap(symbols, window), window) for symbols in parts])


def batches_of(sequences: Bytes, preset: PaperPreset, seed: int, first_step: int = 0) -> Iterator[Batch]:
    """Yield batches for ever, in shuffled passes. Each depends on the seed and its step alone."""
    pass_steps = -(-len(sequences) // preset.batch_size)
    for step in itertools.count(first_step):
        number, within = divmod(step, pass_steps)
        if step == first_step or not within:
            order = np.random.default_rng([seed, 0, number]).permutation(len(sequences))
        targets = sequences[
            order.take(within * preset.batch_size + np.arange(preset.batch_size), mode="wrap")
        ]
        rng = np.random.default_rng([seed, 1, step])
        inputs = transform(targets) if preset.transformed else inject(targets, preset.rate, rng)
        counted = np.isin(targets, TARGETS) if preset.quick else targets > 0
        yield inputs, targets, counted.astype(np.float32)
