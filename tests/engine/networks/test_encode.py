import zipfile
from hashlib import sha256
from pathlib import Path

from softspell_gui.engine.networks.encode import ENCODERS
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.text.slots import find_slots

TEXT = "وبالاقتراحات كتبو الى مدرستهم، فللشيئ 12 سؤالا عن زملاؤها وكالمستشفي email. ذهب احمد الى المدرسه."
FIRST_RELEASE = Path(__file__).parents[2] / "released" / "0.1.0.zip"


def test_format_1_encodes_as_it_was_released(tmp_path):
    with zipfile.ZipFile(FIRST_RELEASE) as archive:
        archive.extractall(tmp_path)
    folder = tmp_path / "words"
    model = Model.load(folder)
    slotted = find_slots(segment(as_paragraphs([TEXT])).tokens)
    vocabulary = WordNetwork(folder, model.manifest).vocabulary
    arrays = ENCODERS[1].encode(slotted, model.language.graph, vocabulary)
    assert sha256(repr([array.tolist() for array in arrays]).encode()).hexdigest()[:16] == "efd6eaab2ff3714b"
