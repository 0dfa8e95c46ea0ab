"""A training run of the grammar network, from a model and a corpus to a model folder of format 2."""

import itertools
import math
import shutil
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.counts import FOLDS, build_graph, reserved_documents, token_folds
from model_training.corpus.reading import Corpus, read_corpus
from model_training.fitting import Progress
from model_training.grammar.batches import Example, GrammarWriter, Sampler
from model_training.grammar.export import export_tagger, expose_states
from model_training.grammar.injection import REAL_RATES
from model_training.grammar.lexicon import Lexicon, sort_into_classes
from model_training.noise.typist import STRETCH
from model_training.presets import GrammarPreset
from model_training.run import Run
from model_training.words.batches import Batch
from model_training.words.train import fit_network
from model_training.words.typo_model import learn_ranker
from model_training.workers import map_in_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.folder import GRAMMAR_FORMAT, Manifest
from softspell_gui.engine.networks.grammar.judge import JUDGE, list_candidates
from softspell_gui.engine.networks.grammar.tagger import Tagger
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import SoftspellError

_VALIDATION_BATCHES = 16
_STRETCHES_AT_ONCE = 400
# A corpus whose size is this near to that of the base's is taken to be the same.
_SAME_CORPUS = 0.01


def _unseen_graphs(corpus: Corpus, base: Path, manifest: Manifest) -> list[WordGraph]:
    """Return a graph for each fold that has not counted it: the base's own, if the corpus is new to it."""
    if not math.isclose(len(corpus.text), manifest.settings["token_count"], rel_tol=_SAME_CORPUS):
        return [WordGraph.load(base)]
    print("Counting", flush=True)
    count = partial(build_graph, corpus, find_slots(corpus.types), manifest.settings["most_arcs"])
    return list(map_in_order(count, range(FOLDS)))


def _judging_examples(example: Example, tagger: Tagger) -> tuple[Floats, Indices, Flags] | None:
    """Return the features of candidates, their tokens, and which are right. With no fix, keeping is right."""
    analysis = example.analysis
    among = analysis.slotted.tokens.is_word & (example.trust > 0)
    candidates = list_candidates(analysis, tagger.tag(analysis), tagger.word_classes, among)
    if candidates is None:
        return None
    is_right = (candidates.edits == example.edits[candidates.tokens]) & (candidates.edits != Edit.NONE)
    has_fix = np.bincount(candidates.tokens, is_right)[candidates.tokens] > 0
    return candidates.features, candidates.tokens, np.where(has_fix, is_right, candidates.edits == Edit.NONE)


def learn_judge(writer: GrammarWriter, graph: WordGraph, preset: GrammarPreset, run: Run) -> None:
    """Learn on running text that neither network has seen, with mistakes at their real rates."""
    corpus, tagger, rng = writer.corpus, Tagger(run.output), np.random.default_rng(run.seed)
    unseen = reserved_documents(corpus)[corpus.documents]
    starts = np.flatnonzero(unseen if unseen.any() else token_folds(corpus) == 0)
    stretches = rng.choice(starts, (1 + preset.ranker_tokens // STRETCH, 1))
    found: list[tuple[Floats, Indices, Flags]] = []
    for group in np.array_split(stretches, 1 + len(stretches) // _STRETCHES_AT_ONCE):
        examples = writer.examples(*corpus.at(group + np.arange(STRETCH)), REAL_RATES, graph, rng)
        found += filter(None, (_judging_examples(example, tagger) for example in examples))
    if not found:
        raise SoftspellError(f"{run.corpus}: has too few inflected words to learn grammar from")
    learn_ranker(found, run.seed).save(run.output / JUDGE)


def _validation(held_out: Corpus, lexicon: Lexicon, sampler: Sampler, graph: WordGraph) -> list[Batch]:
    writer = GrammarWriter(held_out, lexicon, sampler.writer.network)
    preset = replace(sampler.preset, heap_size=_VALIDATION_BATCHES, echoes=1)
    return Sampler(writer, [graph], sampler.word_classes, preset, sampler.seed)(0)


def add_grammar(run: Run, preset: GrammarPreset, base: Path) -> None:
    """Write a model that has the word network, graph and typo stage of `base`, and a new grammar network."""
    manifest, folder = run.load_base(base), run.output
    held_out = clean(read_corpus(run.held_out)) if run.held_out else None
    print("Reading the corpus", flush=True)
    corpus = clean(read_corpus(run.corpus))
    checkpoints = run.checkpoints(preset)
    for name in manifest.sizes:
        shutil.copyfile(base / name, folder / name)
    expose_states(folder)
    network = WordNetwork(folder, manifest)

    graphs = _unseen_graphs(corpus, base, manifest)
    print("Analysing words", flush=True)
    lexicon = Lexicon(corpus)
    word_classes = sort_into_classes(lexicon, preset.most_words)
    word_classes.save(folder)
    writer = GrammarWriter(corpus, lexicon, network)
    sampler = Sampler(writer, graphs, word_classes, preset, run.seed)
    validation = _validation(held_out, lexicon, sampler, WordGraph.load(base)) if held_out else []
    del lexicon

    def build() -> Any:
        from model_training.grammar import network

        return network.Tagger(preset, int(word_classes.rows.max()) + 1)

    first_heap, used = divmod(Progress.load(checkpoints).step, preset.heap_size * preset.echoes)
    batches = itertools.islice(
        itertools.chain.from_iterable(map(sampler, itertools.count(first_heap))), used, None
    )
    example = next(batches)
    weights = fit_network(run, preset, build, example, itertools.chain([example], batches), validation)
    export_tagger(weights, folder, quantised=example["around"].dtype == np.uint8)

    print("Learning to judge", flush=True)
    learn_judge(writer, graphs[0], preset, run)
    replace(manifest, format=GRAMMAR_FORMAT, settings=manifest.settings | {"grammar": asdict(preset)}).save(
        folder
    )
