"""Fine-tuning: trains a model a little further on a user's own text."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.reading import read_corpus
from model_training.grammar.export import export_tagger, expose_states
from model_training.onnx_builder import read_weights
from model_training.presets import WordPreset
from model_training.run import Run
from model_training.sentences.export import export_sentence_network
from model_training.words.export import export_network, read_network
from model_training.words.pipeline import read_extras
from model_training.words.train import Material, train_network
from model_training.words.typo_model import (
    generated_pairs,
    learn_channel,
    typed_samples,
)
from softspell_gui.engine.networks.folder import GRAMMAR_FORMAT, SENTENCE_FORMAT
from softspell_gui.engine.networks.grammar.tagger import TAGGER
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.sentences.network import SENTENCE_NETWORK
from softspell_gui.engine.networks.word_network import load_vocabulary

_CHANNEL_TOKENS = 1_000_000


def fine_tune(run: Run, preset: WordPreset, base: Path) -> None:
    """Train a model's word network further on a user's text. All else in the model stays as it is."""
    manifest, model = run.load_base(base), Model.load(base)
    preset = preset.shaped_like(manifest)
    held_out, own_pairs = read_extras(run)
    # The graph has not seen this text, so it needs no folds.
    corpus, graph = clean(read_corpus(run.corpus)), model.language.graph
    material = Material(corpus, graph, [graph], load_vocabulary(base, manifest))
    weights = train_network(run, preset, material, held_out, read_network(base))
    run.copy_base(base, manifest)
    export_network(weights, run.output, quantised=run.quantised)
    if manifest.format >= GRAMMAR_FORMAT:
        # The states move too little to need a new tagger, but it must take them in the type they come in.
        expose_states(run.output)
        export_tagger(read_weights(base / TAGGER), run.output, quantised=run.quantised)
    if manifest.format >= SENTENCE_FORMAT:
        export_sentence_network(read_weights(base / SENTENCE_NETWORK), run.output, quantised=run.quantised)
    if own_pairs:
        samples = list(typed_samples(corpus, graph, _CHANNEL_TOKENS, run.seed, whole=True))
        learned = learn_channel(generated_pairs(samples) + own_pairs, corpus.types.take(np.arange(0)))
        replace(model.channel, slips=learned.slips).save(run.output)
    manifest.save(run.output)
