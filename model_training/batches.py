"""Draws batches for the word network: passages of the corpus, as imagined writers would type them."""

from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any

import numpy as np
from numpy.typing import NDArray

from model_training.corpus import BOUNDARY, Corpus, Numbers
from model_training.corruption import confuse, draw_writers, misspell
from model_training.counts import reserved_documents, token_folds
from model_training.presets import WordPreset
from model_training.slips import Respaced, mistype, respace
from softspell_gui.engine.alphabet import CODE, WRITABLE_COUNT, Floats, Indices, Sign
from softspell_gui.engine.encode import Vocabulary, encode
from softspell_gui.engine.slots import Slotted, find_slots, unpack
from softspell_gui.engine.tokens import Tokens, offsets_of, spread
from softspell_gui.engine.word_graph import WordGraph
from softspell_gui.engine.word_network import Fault

Batch = dict[str, NDArray[Any]]

SLOTS_PER_TOKEN = 1.25
_STRETCH = 192
_PARTICLES = Tokens.from_words(
    ["لا", "ما", "يا", "ولا", "وما", "فلا", "في", "من", "لم", "أن", "إن", "أو", "قد"]
)


@dataclass(frozen=True, slots=True)
class Typed:
    """Correct tokens, and what their writers typed."""

    meant: Slotted
    trust: Floats
    typed: Respaced


class Typist:
    """Turns stretches of the corpus into passages with mistakes."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.signs = np.where(corpus.types.is_word, 0, corpus.types.first_codes)
        self.particle_keys = find_slots(_PARTICLES).skeleton_keys

    def _passages(self, places: Indices, rng: np.random.Generator) -> tuple[Numbers, Floats]:
        """Cut stretches into paragraphs, sentences and fragments, some with little punctuation."""
        text = self.corpus.text.take(places, mode="wrap")
        signs, stretches = self.signs[text], (len(text), 1)
        ends_sentence = (signs == Sign.STOP) | (signs == Sign.QUESTION)
        cuts = ends_sentence & (
            rng.random(text.shape) < rng.choice([0, 0.3, 1], stretches, p=[0.5, 0.15, 0.35])
        )
        is_pause = (signs == Sign.COMMA) | (signs == Sign.SEMICOLON) | (signs == Sign.COLON)
        cuts |= rng.random(text.shape) < np.where(is_pause, 0.03, 0.001)
        cuts[:, -1] = True
        dropping = rng.choice([0, 0.5, 0.95], stretches, p=[0.66, 0.14, 0.2])
        dropped = (signs > Sign.BOUNDARY) & (signs < Sign.NUMBER) & (rng.random(text.shape) < dropping)
        dropped |= cuts & (is_pause | (ends_sentence & (rng.random(text.shape) < 0.2)))
        # Web comments and essays run their paragraphs together.
        dropped |= (text == BOUNDARY) & (rng.random(stretches) < 0.3)
        trust = self.corpus.trust.take(places, mode="wrap")
        kept = np.stack([~dropped, cuts], axis=-1)
        text = np.stack([text, np.full_like(text, BOUNDARY)], axis=-1)[kept]
        trust = np.stack([trust, trust], axis=-1)[kept]
        single = np.append(True, (text[1:] != BOUNDARY) | (text[:-1] != BOUNDARY))
        # In use a paragraph is read alone, so its neighbours here must tell nothing about it.
        text, trust = text[single], trust[single]
        starts = np.flatnonzero(text == BOUNDARY)
        order = rng.permutation(len(starts))
        shuffled = spread(starts[order], np.diff(starts, append=len(text))[order])
        return text[shuffled], trust[shuffled]

    def type(self, places: Indices, graph: WordGraph, rng: np.random.Generator) -> Typed:
        text, trust = self._passages(places, rng)
        passages = np.cumsum(text == BOUNDARY)
        count = int(passages[-1]) + 1
        writers = draw_writers(rng, count)
        tokens = self.corpus.types.take(text.astype(np.intp))

        # Many writers detach the conjunction و, which leaves a word that is right in itself.
        detaching = (rng.random(count) < 0.04 + 0.25 * (writers.sum(axis=1) > 0.5)) * rng.beta(1, 0.6, count)
        chosen = (tokens.first_codes == CODE["و"]) & (tokens.lengths > 2)
        joined = np.flatnonzero(chosen & (rng.random(len(text)) < detaching[passages]))
        whole = tokens.take(joined)
        rest = Tokens(np.delete(whole.codes, whole.offsets[:-1]), whole.offsets - np.arange(len(joined) + 1))
        whole_level, rest_level = (
            graph.spellings(find_slots(t).skeleton_keys, 1)[1][:, 0] for t in (whole, rest)
        )
        detached = respace(tokens, joined[:0], tokens.offsets[joined[rest_level > whole_level]] + 1)
        passages, trust, meant = (
            passages[detached.origins],
            trust[detached.origins],
            find_slots(detached.tokens),
        )

        confusion = (writers.any(axis=1) * rng.gamma(1.5, 0.8, count)).astype(np.float32)
        spellings = misspell(meant, writers, passages, rng)
        tokens = meant.respelled(confuse(meant, spellings, graph, confusion[passages], rng))
        is_sloppy = rng.random(count) < np.where(writers.sum(axis=1) > 0.5, 0.75, 0.2)
        slip_rates = (is_sloppy * rng.gamma(1.5, 0.025, count))[passages]
        lengths, is_word = tokens.lengths, tokens.is_word
        draws = rng.random((3, len(tokens)))
        tokens = mistype(tokens, np.flatnonzero((lengths > 1) & (draws[0] < slip_rates * lengths / 5)), rng)
        merging = np.where(np.isin(meant.skeleton_keys, self.particle_keys) & (lengths < 4), 0.8, 0.07)
        merges = np.flatnonzero((is_word & (draws[1] < slip_rates * merging))[:-1] & is_word[1:])
        lengths = tokens.lengths
        broken = np.flatnonzero((lengths > 3) & (draws[2] < slip_rates * 0.08))
        cuts = np.where(rng.random(len(broken)) < 0.4, 1, rng.integers(1, lengths[broken]))
        return Typed(meant, trust, respace(tokens, merges, tokens.offsets[broken] + cuts))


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
        starts = np.flatnonzero(corpus.text == BOUNDARY)
        weights = [
            next((weight for pattern, weight in preset.file_weights if fnmatch(name, pattern)), 1.0)
            for name in corpus.files
        ]
        self.starts, self.sizes = starts, np.diff(starts, append=len(corpus.text))
        documents = np.searchsorted(corpus.document_offsets, starts, "right") - 1
        chances = self.sizes * np.array(weights)[corpus.document_files[documents]]
        if len(graphs) > 1:
            chances *= ~reserved_documents(corpus)[documents]
        folds = token_folds(corpus)[starts] % len(graphs)
        self.fold_chances = {int(fold): np.cumsum(chances * (folds == fold)) for fold in np.unique(folds)}

    def __call__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.seed, step])
        windows, width = self.preset.batch_size, self.preset.window
        fold = list(self.fold_chances)[step % len(self.fold_chances)]
        chances = self.fold_chances[fold]
        paragraphs = np.searchsorted(
            chances, rng.random(2 + windows * width * 17 // 16 // _STRETCH) * chances[-1]
        )
        inside = rng.integers(self.sizes[paragraphs]) * (self.sizes[paragraphs] > _STRETCH)
        places = (self.starts[paragraphs] + inside)[:, None] + np.arange(_STRETCH)
        typed = self.typist.type(places, self.graphs[fold], rng)
        return self._windows(typed, self.graphs[fold], windows, width)

    def _windows(self, typed: Typed, graph: WordGraph, windows: int, width: int) -> Batch:
        used = np.arange(windows * width) % len(typed.typed.tokens)
        written = find_slots(typed.typed.tokens.take(used))
        encoded = encode(written, graph, self.vocabulary)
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
            "is_boundary": (written.tokens.first_codes == Sign.BOUNDARY).astype(np.uint8),
            "is_right": (encoded.candidate_patterns == right[:, None]).astype(np.uint8),
            "weights": (typed.trust[origins] * teaches).astype(np.float32),
            "faults": faults.astype(np.uint8),
            "is_intact": intact.astype(np.uint8),
        }
        batch = {
            name: np.ascontiguousarray(a).reshape(windows, width, *a.shape[1:])
            for name, a in by_token.items()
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
