"""Makes the soft corrector's probabilities mean what they say, on text that it was not trained on."""

import numpy as np

from model_training.noise.typist import Typed
from model_training.words.typo_model import paragraph_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.word_network import WordNetwork, tempered
from softspell_gui.engine.text.slots import find_slots

_TEMPERATURES = np.arange(0.8, 1.61, 0.02)


def fit_temperature(samples: list[Typed], network: WordNetwork, graph: WordGraph) -> float:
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
