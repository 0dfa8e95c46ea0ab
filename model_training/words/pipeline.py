"""From a folder of text to a model folder, top to bottom."""

import shutil
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.counts import FOLDS
from model_training.corpus.reading import Corpus, read_corpus
from model_training.onnx_builder import Weights, read_weights
from model_training.presets import WordPreset
from model_training.run import Run
from model_training.words.calibration import fit_temperature
from model_training.words.export import export_network
from model_training.words.train import Material, prepare, train_network
from model_training.words.typo_model import (
    Pairs,
    generated_pairs,
    learn_channel,
    learn_ranker,
    ranking_examples,
    read_pairs,
    typed_samples,
)
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.networks.folder import NETWORK, Manifest
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.word_network import GAP_NETWORK, VOCABULARY, WordNetwork
from softspell_gui.errors import ModelError, SoftspellError

_CALIBRATION_TOKENS = 300_000
_CHANNEL_TOKENS = 1_000_000


def write_model(
    run: Run,
    preset: WordPreset,
    material: Material,
    weights: Weights,
    held_out: Corpus | None,
    own_pairs: Pairs,
) -> None:
    """Export a trained network, and learn the stages that build on it."""
    corpus, graph, folder = material.corpus, material.fold_graphs[0], run.output
    graph_size = len(corpus.text)
    manifest = Manifest(network="words", settings=asdict(preset) | {"token_count": graph_size})
    material.graph.save(folder)
    np.save(folder / VOCABULARY, material.vocabulary.owners.cells)
    export_network(weights, folder, quantised=run.quantised)
    network = WordNetwork(folder, manifest)

    print("Learning typos", flush=True)
    samples = list(typed_samples(corpus, graph, preset.ranker_tokens, run.seed))
    lexicon = corpus.types.take(np.flatnonzero((corpus.counts > 0) & corpus.types.is_word))
    channel = learn_channel(generated_pairs(samples) + own_pairs, lexicon)
    channel.save(folder)
    language = LanguageModel(graph, graph_size * (FOLDS - 1) // FOLDS)
    learn_ranker([ranking_examples(sample, network, language, channel) for sample in samples], run.seed).save(
        folder
    )

    if held_out is not None:
        print("Calibrating", flush=True)
        samples = list(typed_samples(held_out, material.graph, _CALIBRATION_TOKENS, run.seed, whole=True))
        manifest = replace(manifest, temperature=fit_temperature(samples, network, material.graph))
    manifest.save(folder)


def _read_extras(run: Run) -> tuple[Corpus | None, Pairs]:
    """Read the held-out text and the user's typos, before the long work that a bad file would waste."""
    own_pairs = read_pairs(run.pairs) if run.pairs else Pairs()
    held_out = clean(read_corpus(run.held_out)) if run.held_out else None
    return held_out, own_pairs


def train_words(run: Run, preset: WordPreset) -> None:
    held_out, own_pairs = _read_extras(run)
    material = prepare(run.corpus, preset)
    write_model(run, preset, material, train_network(run, preset, material, held_out), held_out, own_pairs)


def fine_tune(run: Run, preset: WordPreset, base: Path) -> None:
    """Train a model's network further on a user's text. Its graph and its ranker stay as they are."""
    manifest = Manifest.load(base)
    if manifest.network != "words":
        raise ModelError(f"{base}: only a word network can be fine-tuned")
    if base.resolve() == run.output.resolve():
        raise SoftspellError(f"{base}: is the model to fine-tune; choose a new folder for the result")
    model = Model.load(base)
    shape = ("embedding_size", "lstm_size", "owned_rows", "shared_rows")
    preset = replace(preset, **{name: manifest.settings[name] for name in shape})
    held_out, own_pairs = _read_extras(run)
    # The graph has not seen this text, so it needs no folds.
    corpus, graph = clean(read_corpus(run.corpus)), model.language.graph
    material = Material(corpus, graph, [graph], WordNetwork(base, manifest).vocabulary)
    initial = read_weights(base / NETWORK) | read_weights(base / GAP_NETWORK)
    weights = train_network(run, preset, material, held_out, initial)
    for name in manifest.sizes:
        shutil.copyfile(base / name, run.output / name)
    export_network(weights, run.output, quantised=run.quantised)
    if own_pairs:
        samples = list(typed_samples(corpus, graph, _CHANNEL_TOKENS, run.seed, whole=True))
        learned = learn_channel(generated_pairs(samples) + own_pairs, corpus.types.take(np.arange(0)))
        replace(model.channel, slips=learned.slips).save(run.output)
    manifest.save(run.output)
