"""A training run of the word network, from a corpus to trained weights."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.counts import FOLDS, build_graph, choose_vocabulary
from model_training.corpus.reading import Corpus, read_corpus
from model_training.fitting import Plan, Progress, fit, on_every_device, warm_then_cool
from model_training.onnx_builder import Weights
from model_training.presets import WordPreset
from model_training.run import Run
from model_training.words.batches import Batch, Sampler
from model_training.workers import map_in_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import Vocabulary
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import ModelError

_VALIDATION_BATCHES = 16
# Among the weights to start from, this marks those of a tagger.
TAGGER_PREFIX = "tagger."


@dataclass(frozen=True, slots=True)
class Material:
    """A cleaned corpus, its graph, and the graphs that leave out each fold."""

    corpus: Corpus
    graph: WordGraph
    fold_graphs: list[WordGraph]
    vocabulary: Vocabulary


def prepare(source: Path, preset: WordPreset) -> Material:
    print("Reading the corpus", flush=True)
    corpus = read_corpus(source)
    print(f"Cleaning {len(corpus.text):,} tokens", flush=True)
    corpus = clean(corpus)
    print("Counting", flush=True)
    slotted = find_slots(corpus.types)
    graphs = map_in_order(partial(build_graph, corpus, slotted, preset.most_arcs), [None, *range(FOLDS)])
    vocabulary = choose_vocabulary(corpus, slotted, preset.owned_rows, preset.shared_rows)
    return Material(corpus, next(graphs), list(graphs), vocabulary)


def named_weights(network: Any) -> dict[str, Any]:
    """Return the network's variables under the names that the export uses."""
    named = {"table": network.table.embeddings}
    for name, layer in network.dense.items():
        named |= {f"{name}.kernel": layer.kernel, f"{name}.bias": layer.bias}
    for name, layer in network.recurrent.items():
        for side, cell in (("forward", layer.forward_layer.cell), ("backward", layer.backward_layer.cell)):
            named |= {
                f"{name}.{side}.{part}": getattr(cell, part)
                for part in ("kernel", "recurrent_kernel", "bias")
            }
    return named


def weights_of(network: Any) -> Weights:
    return {name: variable.numpy() for name, variable in named_weights(network).items()}


def _assign(network: Any, weights: Weights) -> None:
    for name, variable in named_weights(network).items():
        if name not in weights:
            raise ModelError(f"the model cannot be fine-tuned: it does not name its weights {name}")
        variable.assign(weights[name])
    if TAGGER_PREFIX + "table" in weights:
        for name, variable in named_weights(network.tagger).items():
            variable.assign(weights[TAGGER_PREFIX + name])


def train_network(
    run: Run, preset: WordPreset, material: Material, held_out: Corpus | None, initial: Weights | None = None
) -> Weights:
    vocabulary, validation = material.vocabulary, None
    sampler = Sampler(material.corpus, material.fold_graphs, vocabulary, preset, run.seed)
    if held_out is not None:
        validation = Sampler(held_out, [material.graph], vocabulary, replace(preset, focus=0.0), run.seed)

    def build() -> Any:
        from model_training.words.network import WordNetwork

        return WordNetwork(preset, len(vocabulary))

    return weights_of(fit_network(run, build, sampler, validation, initial))


class Batches(Protocol):
    """Returns the batch for a step."""

    @property
    def preset(self) -> WordPreset: ...

    def __call__(self, step: int, /) -> Batch: ...


def fit_network(
    run: Run, build: Callable[[], Any], sampler: Batches, held_out: Batches | None, initial: Weights | None
) -> Any:
    """Train the network that `build` makes, which takes a batch with its labels and returns its losses."""
    preset, checkpoints = sampler.preset, run.checkpoints(sampler.preset)
    batches = map_in_order(sampler, itertools.count(Progress.load(checkpoints).step))
    example, validation = (
        sampler(0),
        [held_out(step) for step in range(_VALIDATION_BATCHES)] if held_out else [],
    )
    # Keras starts its backend when it is imported, which has to wait for the workers above.
    import keras

    keras.utils.set_random_seed(run.seed)
    if run.bfloat16:
        keras.config.set_dtype_policy("mixed_bfloat16")
    with on_every_device():
        network = build()
        network({name: keras.KerasTensor(array.shape, array.dtype.name) for name, array in example.items()})
        if initial:
            _assign(network, initial)
        optimizer = keras.optimizers.AdamW(
            weight_decay=preset.weight_decay, beta_2=0.99, epsilon=1e-9, global_clipnorm=0.5
        )
        # The network returns its own losses, so the targets are only placeholders.
        losses = dict.fromkeys(network.loss_weights, lambda _, loss: loss)
        network.compile(optimizer, losses, loss_weights=network.loss_weights)
        optimizer.build(network.trainable_variables)
    targets = dict.fromkeys(losses, np.zeros(preset.batch_size, dtype=np.float32))
    plan = Plan(preset.steps, run.minutes, warm_then_cool(preset.learning_rate))
    pairs = ((batch, targets) for batch in batches)
    progress = fit(network, pairs, [(batch, targets) for batch in validation], plan, checkpoints)
    run.save_history(progress.history)
    return network
