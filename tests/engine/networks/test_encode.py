from dataclasses import astuple
from hashlib import sha256

from softspell_gui.engine.networks.encode import ENCODERS
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.text.slots import find_slots

TEXT = "وبالاقتراحات كتبو الى مدرستهم، فللشيئ 12 سؤالا عن زملاؤها وكالمستشفي email."


def test_format_1_encodes_as_it_was_released():
    model = Model.load(SHIPPED)
    slotted = find_slots(segment(as_paragraphs([TEXT])).tokens)
    arrays = astuple(
        ENCODERS[1].encode(slotted, model.language.graph, WordNetwork(SHIPPED, model.manifest).vocabulary)
    )
    assert sha256(repr([array.tolist() for array in arrays]).encode()).hexdigest()[:16] == "20e7ba06ab68557d"
