"""Gives a finished model a tagger, or trains its word network and tagger further. Writes format 2."""

import math
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from model_training.corpus.cleaning import clean
from model_training.corpus.counts import FOLDS, build_graph
from model_training.corpus.reading import Corpus, read_corpus
from model_training.fitting import Progress
from model_training.grammar.batches import GrammarSampler
from model_training.grammar.export import export_tagger, expose_states
from model_training.grammar.judging import learn_judge
from model_training.grammar.lexicon import Lexicon, former_rows, sort_into_classes
from model_training.grammar.writer import GrammarWriter
from model_training.onnx_builder import Weights, is_quantised, read_weights
from model_training.presets import GrammarPreset
from model_training.run import Run
from model_training.words.calibration import calibrated
from model_training.words.export import export_network, read_network
from model_training.words.train import TAGGER_PREFIX, fit_network, weights_of
from model_training.words.typo_model import learn_typo_ranker, typed_samples
from model_training.workers import map_in_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import GRAMMAR_FORMAT, NETWORK, Manifest
from softspell_gui.engine.networks.grammar.tagger import TAGGER
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.sentences.network import SENTENCE_NETWORK, SENTENCE_RANKER
from softspell_gui.engine.networks.sentences.word_forms import FORMS
from softspell_gui.engine.networks.word_network import load_vocabulary
from softspell_gui.engine.text.slots import find_slots

# A corpus whose size is this near to that of the base's is taken to be the same.
_SAME_CORPUS = 0.01


def _unseen_graphs(corpus: Corpus, graph: WordGraph, manifest: Manifest) -> Iterator[WordGraph]:
    """Yield a graph for each fold that has not counted it: the base's own, if the corpus is new to it."""
    if not math.isclose(len(corpus.text), manifest.settings["token_count"], rel_tol=_SAME_CORPUS):
        return iter([graph])
    count = partial(build_graph, corpus, find_slots(corpus.types), manifest.settings["most_arcs"])
    return map_in_order(count, range(FOLDS))


def _samplers(
    run: Run, preset: GrammarPreset, base: Path, manifest: Manifest, held_out: Corpus | None
) -> tuple[GrammarSampler, GrammarSampler | None]:
    """Return the sampler of the corpus, and that of the held-out text."""
    print("Reading the corpus", flush=True)
    corpus, graph = clean(read_corpus(run.corpus)), WordGraph.load(base)
    print("Counting, and analysing words", flush=True)
    counting, lexicon = _unseen_graphs(corpus, graph, manifest), Lexicon(corpus)
    graphs = list(counting)
    writer, checkpoints = GrammarWriter(corpus, lexicon), run.checkpoints(preset)
    # A tagger only understands the classes that it began with, which another machine may sort otherwise.
    if not Progress.load(checkpoints).step:
        sort_into_classes(lexicon, preset.most_words).save(checkpoints)
    word_classes = WordClasses.load(checkpoints)
    sampler_of = partial(
        GrammarSampler,
        vocabulary=load_vocabulary(base, manifest),
        preset=preset,
        seed=run.seed,
        word_classes=word_classes,
    )
    return (
        sampler_of(corpus, graphs, writer=writer),
        sampler_of(held_out, [graph], writer=GrammarWriter(held_out, lexicon)) if held_out else None,
    )


def _blended(trained: Weights, former: Weights | None, kept_change: float) -> Weights:
    if former is None:
        return trained
    return {name: former[name] + kept_change * (weights - former[name]) for name, weights in trained.items()}


def _write_networks(
    run: Run, base: Path, manifest: Manifest, sampler: GrammarSampler, words: Weights, tagger: Weights
) -> Manifest:
    """Copy the base, with the networks that were trained in place of its own."""
    folder, quantised = run.output, is_quantised(base / NETWORK)
    run.copy_base(base, manifest)
    # The base's sentence network would not understand the new states and classes.
    for name in (SENTENCE_NETWORK, SENTENCE_RANKER, FORMS):
        (folder / name).unlink(missing_ok=True)
    # Even a frozen network is exported anew, since an early export does not give the states as bytes.
    export_network(words, folder, quantised=quantised)
    expose_states(folder)
    export_tagger(tagger, folder, quantised=quantised)
    sampler.word_classes.save(folder)
    settings = manifest.settings | {"grammar": asdict(sampler.preset)}
    return replace(manifest, format=GRAMMAR_FORMAT, settings=settings)


def _refit_to_words(
    run: Run, manifest: Manifest, sampler: GrammarSampler, held_out: Corpus | None
) -> Manifest:
    """Learn anew what depends on the word network's outputs: the typo ranker and the temperature."""
    print("Learning typos", flush=True)
    manifest, graph = replace(manifest, temperature=1.0), sampler.graphs[0]
    samples = list(typed_samples(sampler.corpus, graph, sampler.preset.ranker_tokens, run.seed))
    learn_typo_ranker(run.output, manifest, samples, graph, run.seed)
    return calibrated(run.output, manifest, held_out, run.seed)


def add_grammar(run: Run, preset: GrammarPreset, base: Path) -> None:
    manifest = run.load_base(base)
    preset, initial = preset.shaped_like(manifest), read_network(base)
    tagger = read_weights(base / TAGGER) if manifest.format >= GRAMMAR_FORMAT else None
    if tagger:
        size, lstm_size = tagger["table"].shape[1], len(tagger["sentence.forward.recurrent_kernel"])
        preset = replace(preset, tagger_size=size, tagger_lstm_size=lstm_size)
    held_out = clean(read_corpus(run.held_out)) if run.held_out else None
    sampler, validation = _samplers(run, preset, base, manifest, held_out)
    if tagger:
        tagger["table"] = tagger["table"][former_rows(sampler.word_classes, WordClasses.load(base))]
        initial |= {TAGGER_PREFIX + name: weights for name, weights in tagger.items()}

    def build() -> Any:
        from model_training.grammar.network import GrammarNetwork

        return GrammarNetwork(preset, len(sampler.vocabulary), sampler.word_classes)

    network = fit_network(run, build, sampler, validation, initial)
    words = _blended(weights_of(network), initial, preset.kept_change)
    tagger = _blended(weights_of(network.tagger), tagger, preset.kept_change)
    manifest = _write_networks(run, base, manifest, sampler, words, tagger)
    if not preset.freezes_words:
        manifest = _refit_to_words(run, manifest, sampler, held_out)
    print("Learning to judge", flush=True)
    learn_judge(run.output, manifest, sampler, run.seed)
    manifest.save(run.output)
