import zipfile
from pathlib import Path

import numpy as np

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots


def test_a_network_of_format_1_gives_the_probabilities_that_it_gave_when_it_was_trained(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[2] / "released" / "0.1.0.zip") as archive:
        archive.extractall(tmp_path)
    folder, slotted = tmp_path / "words", find_slots(segment("\nراى اخي سماء القريه فى المسا\n").tokens)
    analysis = WordNetwork(folder, Manifest.load(folder)).read(slotted, WordGraph.load(folder))
    # Release 0.1.1 gave these.
    likeliest, faultless = [0.963, 1, 0.9997, 1, 1, 1], [0.0261, 0.9999, 0.0951, 1, 1, 0.9982]
    np.testing.assert_allclose(analysis.chances[1:-1].max(axis=1), likeliest, atol=2e-3)
    np.testing.assert_allclose(analysis.typo_signals.faults[1:-1, Fault.NONE], faultless, atol=2e-3)
