"""Draws batches for the tagger: passages with grammar mistakes, as the frozen word network reads them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.counts import reserved_documents, token_folds
from model_training.corpus.reading import Corpus, Numbers
from model_training.grammar.conjugation import list_voices
from model_training.grammar.injection import TEACHING_RATES, Injector
from model_training.grammar.lexicon import Lexicon
from model_training.noise.typist import STRETCH, Typed, Typist
from model_training.presets import GrammarPreset
from model_training.words.batches import Batch
from model_training.words.drawing import Focus, RunningText, document_weights, rivalry_interest
from model_training.words.typo_model import paragraph_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.grammar.tagger import classify, tagger_inputs
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.word_network import Analysis, WordNetwork
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Indices
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens, spread

_TOKENS_AT_ONCE = 3000


@dataclass(frozen=True, slots=True)
class Example:
    """Paragraphs as the word network read them. By token: the type that is right, and the edit to it."""

    analysis: Analysis
    right_types: Numbers
    edits: Bytes
    trust: Floats
    # Which of the analysis's spellings the writer meant, grammar mistake and all.
    is_meant: Flags


class GrammarWriter:
    """Types a corpus with grammar mistakes besides the others, and has the word network read the result."""

    def __init__(self, corpus: Corpus, lexicon: Lexicon, network: WordNetwork) -> None:
        words = corpus.types.words()
        numbering = {word: number for number, word in enumerate(words)}
        self.voices = list_voices(words, lexicon, numbering)
        self.injector = Injector(list(numbering), lexicon, numbering)
        self.types = Tokens.from_words(numbering)
        self.corpus, self.network, self.typist = corpus, network, Typist(replace(corpus, types=self.types))

    def examples(
        self, text: Numbers, trust: Floats, rates: Floats, graph: WordGraph, rng: np.random.Generator
    ) -> Iterator[Example]:
        """Yield the examples that stretches of text give, with paragraphs of like length together."""
        right = self.typist.cut(text, trust, rng)
        spoiled, edits = self.injector.spoil(right, rates, rng)
        typed = self.typist.type_passages(spoiled, graph, rng)
        for order in _by_length(typed):
            analysis = self.network.read(find_slots(typed.typed.tokens.take(order)), graph)
            origins = typed.typed.origins[order]
            is_intact = analysis.slotted.skeleton_keys == typed.meant.skeleton_keys[origins]
            is_meant = (analysis.patterns == typed.meant.patterns[origins, None]) & is_intact[:, None]
            sources = typed.sources[origins]
            yield Example(analysis, right.text[sources], edits[sources], typed.trust[origins], is_meant)


def _by_length(typed: Typed) -> list[Indices]:
    """Return groups of tokens, in which each paragraph has two boundaries and little is padding."""
    order = paragraph_order(typed.typed.tokens)
    firsts, lasts = np.flatnonzero(typed.typed.tokens.is_boundary[order]).reshape(-1, 2).T
    lengths = lasts - firsts + 1
    ranked = np.argsort(lengths, kind="stable")
    cuts = np.flatnonzero(np.diff(lengths[ranked].cumsum() // _TOKENS_AT_ONCE)) + 1
    return [order[spread(firsts[group], lengths[group])] for group in np.split(ranked, cuts)]


def labelled(example: Example, word_classes: WordClasses) -> dict[str, NDArray[Any]]:
    """Return the tagger's inputs and labels, by token."""
    classified = classify(example.analysis, word_classes)
    inputs = tagger_inputs(example.analysis, classified, word_classes)
    every, contested = np.arange(len(example.edits)), classified.contested
    is_best = example.is_meant[every, classified.best]
    # A mistake teaches only if the word is still the one that the edit applies to.
    teaches = (is_best | (example.edits == Edit.NONE)) & inputs["is_possible"][every, example.edits]
    log_odds, rival_wins, contest_weights = np.zeros((3, len(every)), dtype=np.float32)
    log_odds[contested] = classified.log_odds
    rival_wins[contested] = example.is_meant[contested, classified.rivals]
    contest_weights[contested] = (rival_wins + is_best)[contested] * example.trust[contested]
    return inputs | {
        "edits": example.edits * teaches,
        "edit_weights": example.trust * teaches,
        "log_odds": log_odds,
        "rival_wins": rival_wins,
        "contest_weights": contest_weights,
    }


class Sampler:
    """Returns the batches of a heap, which depend on the seed and the heap's number alone.

    As for the word network, text is read with the graph of the other folds.
    """

    def __init__(
        self,
        writer: GrammarWriter,
        graphs: list[WordGraph],
        word_classes: WordClasses,
        preset: GrammarPreset,
        seed: int,
    ) -> None:
        self.writer, self.graphs, self.word_classes = writer, graphs, word_classes
        self.preset, self.seed, corpus = preset, seed, writer.corpus
        weights = document_weights(corpus, preset.file_weights) * ~reserved_documents(corpus)
        folds = token_folds(corpus) % np.uint8(len(graphs))
        self.running = RunningText(corpus, weights, folds)
        weights = corpus.trust * weights[corpus.documents]
        self.inflecting = Focus(corpus, writer.injector.worth(corpus) * weights, folds)
        self.rivalled = Focus(corpus, rivalry_interest(corpus)[corpus.text] * weights, folds)
        self.openings = [Focus(corpus, voice.worth(corpus.text) * weights, folds) for voice in writer.voices]

    def _draw(self, fold: int, token_count: int, rng: np.random.Generator) -> tuple[Numbers, Floats]:
        preset, corpus = self.preset, self.writer.corpus
        conjugated = [
            focus.draw(
                fold, int(token_count * preset.conjugated * voice.share), rng, lead=len(voice.particles)
            )
            for voice, focus in zip(self.writer.voices, self.openings, strict=True)
        ]
        plain = [
            self.inflecting.draw(fold, int(token_count * preset.grammar_focus), rng),
            self.rivalled.draw(fold, int(token_count * preset.soft_focus), rng),
        ]
        plain.append(
            self.running.draw(fold, 1 + token_count // STRETCH - sum(map(len, conjugated + plain)), rng)
        )
        text = [
            *(v.rewritten(corpus.text[each]) for v, each in zip(self.writer.voices, conjugated, strict=True)),
            *(corpus.text.take(each, mode="wrap") for each in plain),
        ]
        return np.vstack(text), corpus.trust.take(np.vstack(conjugated + plain), mode="wrap")

    def __call__(self, heap: int) -> list[Batch]:
        """Return the heap's windows in batches, once for each echo and in a new order each time."""
        rng, preset = np.random.default_rng([self.seed, heap]), self.preset
        fold, windows = self.running.fold_for(heap), preset.heap_size * preset.batch_size
        text, trust = self._draw(fold, windows * preset.window, rng)
        examples = self.writer.examples(text, trust, TEACHING_RATES, self.graphs[fold], rng)
        parts = [labelled(example, self.word_classes) for example in examples]
        by_token = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        token_count = len(by_token["edits"])
        batches = []
        for _ in range(preset.echoes):
            starts = rng.integers(preset.window) + rng.permutation(windows) * token_count // windows
            places = (starts.reshape(-1, preset.batch_size, 1) + np.arange(preset.window)) % token_count
            batches += [{name: array[each] for name, array in by_token.items()} for each in places]
        return batches
