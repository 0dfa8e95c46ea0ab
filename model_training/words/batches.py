"""Draws batches for the word network: passages of the corpus, as imagined writers would type them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.counts import reserved_documents, token_folds
from model_training.corpus.reading import Corpus, Numbers
from model_training.noise.typist import STRETCH, Typed, Typist
from model_training.presets import WordPreset
from model_training.words.drawing import (
    Clauses,
    Focus,
    RunningText,
    document_weights,
    in_stretches,
    rivalry_interest,
)
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import Vocabulary, encode
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT, Bytes, Floats, Indices
from softspell_gui.engine.text.slots import find_slots, unpack
from softspell_gui.engine.text.tokens import offsets_of

Batch = dict[str, NDArray[Any]]
# Numbers of types, and the trust in each.
Text = tuple[Numbers, Floats]

SLOTS_PER_TOKEN = 1.25
# Typing drops some punctuation and spaces, so a batch needs more text than it has places.
_SPARE_TEXT = 17 / 16
_BRIEF_CLAUSES = 0.2


class Sampler:
    """Returns the batch for a step, which depends on the seed and the step alone.

    A batch comes from one fold and is encoded with the graph of the other folds. Otherwise every word
    would vouch for itself, and the network would only learn to copy counts.
    """

    def __init__(
        self, corpus: Corpus, graphs: list[WordGraph], vocabulary: Vocabulary, preset: WordPreset, seed: int
    ) -> None:
        self.corpus, self.graphs, self.vocabulary = corpus, graphs, vocabulary
        self.preset, self.seed, self.typist = preset, seed, Typist(corpus)
        weights = document_weights(corpus, preset.file_weights)
        if len(graphs) > 1:
            weights *= ~reserved_documents(corpus)
        self.folds = token_folds(corpus) % np.uint8(len(graphs))
        self.token_weights = corpus.trust * weights[corpus.documents]
        self.clauses, self.running = Clauses(corpus), RunningText(corpus, weights, self.folds)
        self.rivalled = self._focus(rivalry_interest(corpus)[corpus.text])

    def _focus(self, worth: Floats, places: Indices | None = None) -> Focus:
        """`worth` is that of each token of the corpus, or of those at `places`."""
        if places is None:
            places = np.flatnonzero(worth > 0)
            worth = worth[places]
        return Focus(places, worth * self.token_weights[places], self.folds[places])

    def _around(self, focus: Focus, fold: int, token_count: float, rng: np.random.Generator) -> Text:
        centres = focus.pick(fold, int(token_count), rng)
        return self.corpus.at(self.clauses.around(centres, rng, brief=_BRIEF_CLAUSES)[0][: int(token_count)])

    def _draw_clauses(self, fold: int, token_count: int, rng: np.random.Generator) -> list[Text]:
        """Return the part of a batch's text that is not running text."""
        return [self._around(self.rivalled, fold, token_count * self.preset.focus, rng)]

    def _batch_of(self, text: Text, graph: WordGraph, rng: np.random.Generator) -> Batch:
        typed = self.typist.type(*text, graph, rng)
        return Windows(typed, graph, self.vocabulary, self.preset.batch_size, self.preset.window).batch()

    def __call__(self, step: int) -> Batch:
        rng, fold = np.random.default_rng([self.seed, step]), self.running.fold_for(step)
        stretches = 2 + int(self.preset.batch_size * self.preset.window * _SPARE_TEXT) // STRETCH
        clauses = self._draw_clauses(fold, stretches * STRETCH, rng)
        text, trust = (in_stretches(np.concatenate(each)) for each in zip(*clauses, strict=True))
        more_text, more_trust = self.corpus.at(self.running.draw(fold, stretches - len(text), rng))
        return self._batch_of(
            (np.vstack([text, more_text]), np.vstack([trust, more_trust])), self.graphs[fold], rng
        )


class Windows:
    """Typed text, encoded and cut into windows of one width. `origins` are places in what was meant."""

    def __init__(
        self, typed: Typed, graph: WordGraph, vocabulary: Vocabulary, count: int, width: int
    ) -> None:
        self.typed, self.count, self.width = typed, count, width
        self.used = np.arange(count * width) % len(typed.typed.tokens)
        self.written = find_slots(typed.typed.tokens.take(self.used))
        self.encoded = encode(self.written, graph, vocabulary)
        self.origins = typed.typed.origins[self.used]
        self.is_intact = self.written.skeleton_keys == typed.meant.skeleton_keys[self.origins]

    def cut(self, by_token: Batch) -> Batch:
        return {
            name: np.ascontiguousarray(array).reshape(self.count, self.width, *array.shape[1:])
            for name, array in by_token.items()
        }

    def _faults(self) -> Bytes:
        merged, split = self.typed.typed.merged[self.used], self.typed.typed.split[self.used]
        is_second_half = np.roll(split, 1)
        return np.select(
            [merged, split, self.is_intact | is_second_half],
            [Fault.MERGED, Fault.SPLIT, Fault.NONE],
            Fault.TYPO,
        ).astype(np.uint8)

    def batch(self) -> Batch:
        """Return the word network's inputs and labels."""
        written, encoded, width = self.written, self.encoded, self.width
        right = self.typed.meant.patterns[self.origins]

        # Each window lists its own slots. The words whose slots do not fit teach nothing.
        room = int(width * SLOTS_PER_TOKEN)
        slot_offsets = offsets_of(np.bincount(written.slot_tokens, minlength=len(self.used)))
        window_firsts = slot_offsets[:-1:width]
        slots = np.minimum(window_firsts[:, None] + np.arange(room), len(written.slot_tokens) - 1)
        fits = slot_offsets[1:] - np.repeat(window_firsts, width) <= room
        teaches = self.is_intact & fits & (right > 0) & (unpack(right).max(axis=1) < WRITABLE_COUNT)
        slot_labels = unpack(right * teaches)[written.slot_tokens, written.slot_ranks]
        by_token = {
            "lexical_rows": encoded.lexical_rows.T,
            "shape_rows": encoded.shape_rows.T.astype(np.uint16),
            "written_rows": encoded.written_rows.T,
            "evidence": encoded.evidence,
            "candidate_rows": encoded.candidate_rows,
            "is_boundary": written.tokens.is_boundary.astype(np.uint8),
            "is_right": (encoded.candidate_patterns == right[:, None]).astype(np.uint8),
            "weights": (self.typed.trust[self.origins] * teaches).astype(np.float32),
            "faults": self._faults(),
            "is_intact": self.is_intact.astype(np.uint8),
        }
        return self.cut(by_token) | {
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
