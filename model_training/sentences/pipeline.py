"""Gives a model with a tagger its sentence network, and counts its graph anew. Writes format 3."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from model_training.corpus.cleaning import clean
from model_training.corpus.counts import FOLDS, build_graph
from model_training.corpus.reading import Corpus, read_corpus
from model_training.grammar.lexicon import Lexicon
from model_training.grammar.writer import GrammarWriter
from model_training.onnx_builder import is_quantised
from model_training.presets import SentencePreset
from model_training.run import Run
from model_training.sentences.batches import SentenceSampler
from model_training.sentences.export import export_sentence_network
from model_training.sentences.forms_table import tabulate
from model_training.sentences.injection import SentenceInjector
from model_training.sentences.ranking import learn_sentence_ranker
from model_training.words.train import fit_network, weights_of
from model_training.workers import map_in_order
from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import GRAMMAR_FORMAT, NETWORK, SENTENCE_FORMAT, Manifest
from softspell_gui.engine.networks.sentences.evidence import ENTRY_ROWS
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import ModelError

# A smaller share of the text that the base's graph has counted would make a poorer graph.
_ENOUGH_TO_RECOUNT = 0.99


def _graphs(corpus: Corpus, base: Path, manifest: Manifest) -> tuple[WordGraph, list[WordGraph]]:
    """Return the graph for use, and for each fold one that has not seen it."""
    if len(corpus.text) < _ENOUGH_TO_RECOUNT * manifest.settings["token_count"]:
        graph = WordGraph.load(base)
        return graph, [graph]
    count = partial(build_graph, corpus, find_slots(corpus.types), manifest.settings["most_arcs"])
    graph, *fold_graphs = map_in_order(count, [None, *range(FOLDS)])
    return graph, fold_graphs


def add_sentences(run: Run, preset: SentencePreset, base: Path) -> None:
    manifest = run.load_base(base)
    if manifest.format < GRAMMAR_FORMAT:
        raise ModelError("has no tagger to build on; first train it with --grammar", base)
    preset = preset.shaped_like(manifest)
    run.checkpoints(preset)
    held_out = clean(read_corpus(run.held_out)) if run.held_out else None
    print("Reading the corpus", flush=True)
    corpus = clean(read_corpus(run.corpus))
    print("Counting, and analysing words", flush=True)
    graph, fold_graphs = _graphs(corpus, base, manifest)
    lexicon = Lexicon(corpus)
    injector, writer = (
        SentenceInjector(*tabulate(corpus, lexicon, preset.most_words)),
        GrammarWriter(corpus, lexicon),
    )
    sampler_of = partial(SentenceSampler, base=base, preset=preset, seed=run.seed, injector=injector)
    sampler = sampler_of(corpus, fold_graphs, writer=writer)
    validation = sampler_of(held_out, [graph], writer=GrammarWriter(held_out, lexicon)) if held_out else None

    def build() -> Any:
        from model_training.sentences.network import SentenceNetwork

        return SentenceNetwork(preset, ENTRY_ROWS + int(sampler.word_classes.rows.max()) + 1)

    weights, folder = weights_of(fit_network(run, build, sampler, validation, None)), run.output
    run.copy_base(base, manifest)
    export_sentence_network(weights, folder, quantised=is_quantised(base / NETWORK))
    injector.forms.save(folder)
    settings = manifest.settings | {"sentences": asdict(preset)}
    if len(fold_graphs) > 1:
        graph.save(folder)
        Channel.load(base).knowing(corpus.words).save(folder)
        settings["token_count"] = len(corpus.text)
    print("Learning to rank", flush=True)
    learn_sentence_ranker(folder, sampler_of(corpus, fold_graphs, writer=writer, is_for_ranker=True))
    replace(manifest, format=SENTENCE_FORMAT, settings=settings).save(folder)
