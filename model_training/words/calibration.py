"""Makes the soft corrector's probabilities mean what they say, on text that it was not trained on."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from model_training.corpus.reading import Corpus
from model_training.noise.typist import Typed
from model_training.words.typo_model import paragraph_order, typed_samples
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.word_network import WordNetwork, tempered
from softspell_gui.engine.text.slots import find_slots

_TEMPERATURES = np.arange(0.8, 1.61, 0.02)
_TOKENS = 300_000


def _fit_temperature(samples: list[Typed], network: WordNetwork, graph: WordGraph) -> float:
    """Return the temperature under which the right spellings are likeliest."""
    losses = np.zeros(len(_TEMPERATURES))
    for sample in samples:
        order = paragraph_order(sample.typed.tokens)
        slotted, origins = find_slots(sample.typed.tokens.take(order)), sample.typed.origins[order]
        analysis = network.read(slotted, graph)
        is_right = (analysis.patterns == sample.meant.patterns[origins, None]) & (analysis.chances > 0)
        counts = (slotted.skeleton_keys == sample.meant.skeleton_keys[origins]) & is_right.any(axis=1)
        chances, is_right, trust = analysis.chances[counts], is_right[counts], sample.trust[origins][counts]
        losses -= [trust @ np.log(tempered(chances, each)[is_right] + 1e-9) for each in _TEMPERATURES]
    return round(float(_TEMPERATURES[losses.argmin()]), 2)


def calibrated(folder: Path, manifest: Manifest, held_out: Corpus | None, seed: int) -> Manifest:
    """Return the manifest, whose temperature must be 1, with one that suits the folder's network."""
    if held_out is None:
        return manifest
    print("Calibrating", flush=True)
    graph = WordGraph.load(folder)
    samples = list(typed_samples(held_out, graph, _TOKENS, seed, whole=True))
    return replace(manifest, temperature=_fit_temperature(samples, WordNetwork(folder, manifest), graph))
