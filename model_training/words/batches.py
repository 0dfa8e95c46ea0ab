"""Draws batches for the word network: passages of the corpus, as imagined writers would type them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.counts import reserved_documents, token_folds
from model_training.corpus.reading import Corpus
from model_training.noise.typist import STRETCH, Typed, Typist
from model_training.presets import WordPreset
from model_training.words.drawing import Focus, RunningText, document_weights, rivalry_interest
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import Vocabulary, encode
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT
from softspell_gui.engine.text.slots import find_slots, unpack
from softspell_gui.engine.text.tokens import offsets_of

Batch = dict[str, NDArray[Any]]

SLOTS_PER_TOKEN = 1.25
# Typing drops some punctuation and spaces, so a batch needs more text than it has places.
_SPARE_TEXT = 17 / 16


class Sampler:
    """Returns the batch for a step, which depends on the seed and the step alone.

    A batch comes from one fold and is encoded with the graph of the other folds. Otherwise every word
    would vouch for itself, and the network would only learn to copy counts.
    """

    def __init__(
        self, corpus: Corpus, graphs: list[WordGraph], vocabulary: Vocabulary, preset: WordPreset, seed: int
    ) -> None:
        self.typist, self.graphs, self.vocabulary = Typist(corpus), graphs, vocabulary
        self.preset, self.seed = preset, seed
        weights = document_weights(corpus, preset.file_weights)
        if len(graphs) > 1:
            weights *= ~reserved_documents(corpus)
        folds = token_folds(corpus) % np.uint8(len(graphs))
        worth = rivalry_interest(corpus)[corpus.text] * corpus.trust * weights[corpus.documents]
        self.focus, self.running = Focus(corpus, worth, folds), RunningText(corpus, weights, folds)

    def __call__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.seed, step])
        windows, width, fold = self.preset.batch_size, self.preset.window, self.running.fold_for(step)
        stretches = 2 + int(windows * width * _SPARE_TEXT) // STRETCH
        clauses = self.focus.draw(fold, int(stretches * STRETCH * self.preset.focus), rng)
        places = np.vstack([clauses, self.running.draw(fold, stretches - len(clauses), rng)])
        typed = self.typist.type(places, self.graphs[fold], rng)
        return as_windows(typed, self.graphs[fold], self.vocabulary, windows, width)


def as_windows(typed: Typed, graph: WordGraph, vocabulary: Vocabulary, windows: int, width: int) -> Batch:
    """Encode typed text, and cut it into windows of one width with their labels."""
    used = np.arange(windows * width) % len(typed.typed.tokens)
    written = find_slots(typed.typed.tokens.take(used))
    encoded = encode(written, graph, vocabulary)
    origins, merged, split = typed.typed.origins[used], typed.typed.merged[used], typed.typed.split[used]
    right = typed.meant.patterns[origins]
    intact = written.skeleton_keys == typed.meant.skeleton_keys[origins]
    is_second_half = np.roll(split, 1)
    faults = np.select(
        [merged, split, intact | is_second_half], [Fault.MERGED, Fault.SPLIT, Fault.NONE], Fault.TYPO
    )

    # Each window lists its own slots. The words whose slots do not fit teach nothing.
    room = int(width * SLOTS_PER_TOKEN)
    slot_counts = np.bincount(written.slot_tokens, minlength=len(used))
    slot_offsets = offsets_of(slot_counts)
    window_firsts = slot_offsets[:-1:width]
    slots = np.minimum(window_firsts[:, None] + np.arange(room), len(written.slot_tokens) - 1)
    fits = slot_offsets[1:] - np.repeat(window_firsts, width) <= room
    teaches = intact & fits & (right > 0) & (unpack(right).max(axis=1) < WRITABLE_COUNT)
    slot_labels = unpack(right * teaches)[written.slot_tokens, written.slot_ranks]
    by_token = {
        "lexical_rows": encoded.lexical_rows.T,
        "shape_rows": encoded.shape_rows.T.astype(np.uint16),
        "written_rows": encoded.written_rows.T,
        "evidence": encoded.evidence,
        "candidate_rows": encoded.candidate_rows,
        "is_boundary": written.tokens.is_boundary.astype(np.uint8),
        "is_right": (encoded.candidate_patterns == right[:, None]).astype(np.uint8),
        "weights": (typed.trust[origins] * teaches).astype(np.float32),
        "faults": faults.astype(np.uint8),
        "is_intact": intact.astype(np.uint8),
    }
    batch = {
        name: np.ascontiguousarray(a).reshape(windows, width, *a.shape[1:]) for name, a in by_token.items()
    }
    return batch | {
        "slot_rows": encoded.slot_rows.T.astype(np.uint16)[slots],
        "slot_candidates": encoded.slot_candidates[slots],
        "slot_labels": slot_labels[slots],
        # A slot past the window's own belongs to no token.
        "slot_tokens": np.where(
            window_firsts[:, None] + np.arange(room) < slot_offsets[width::width, None],
            written.slot_tokens[slots] % width,
            width,
        ).astype(np.uint8),
    }
