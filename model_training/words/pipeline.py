"""From a folder of text to a model folder, top to bottom."""

from dataclasses import asdict

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.reading import Corpus, read_corpus
from model_training.onnx_builder import Weights
from model_training.presets import WordPreset
from model_training.run import Run
from model_training.words.calibration import calibrated
from model_training.words.export import export_network
from model_training.words.train import Material, prepare, train_network
from model_training.words.typo_model import (
    Pairs,
    generated_pairs,
    learn_channel,
    learn_typo_ranker,
    read_pairs,
    typed_samples,
)
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.word_network import VOCABULARY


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
    manifest = Manifest(network="words", settings=asdict(preset) | {"token_count": len(corpus.text)})
    material.graph.save(folder)
    np.save(folder / VOCABULARY, material.vocabulary.owners.cells)
    export_network(weights, folder, quantised=run.quantised)

    print("Learning typos", flush=True)
    samples = list(typed_samples(corpus, graph, preset.ranker_tokens, run.seed))
    learn_channel(generated_pairs(samples) + own_pairs, corpus.words).save(folder)
    learn_typo_ranker(folder, manifest, samples, graph, run.seed)
    calibrated(folder, manifest, held_out, run.seed).save(folder)


def read_extras(run: Run) -> tuple[Corpus | None, Pairs]:
    """Read the held-out text and the user's typos, before the long work that a bad file would waste."""
    own_pairs = read_pairs(run.pairs) if run.pairs else Pairs()
    held_out = clean(read_corpus(run.held_out)) if run.held_out else None
    return held_out, own_pairs


def train_words(run: Run, preset: WordPreset) -> None:
    held_out, own_pairs = read_extras(run)
    material = prepare(run.corpus, preset)
    write_model(run, preset, material, train_network(run, preset, material, held_out), held_out, own_pairs)
