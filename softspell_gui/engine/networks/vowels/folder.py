"""The vowel network's folder: a manifest, the network and its lexicon."""

from hashlib import sha256

from softspell_gui import ASSETS
from softspell_gui.engine.networks import folder as word_folder
from softspell_gui.engine.networks.grammar.word_classes import CLASSES
from softspell_gui.engine.networks.model import SHIPPED

SHIPPED_VOWELS = ASSETS / "vowels"
FORMAT = 1
MANIFEST = "vowels.json"
NETWORK = "vowels.onnx"


def word_network_digest() -> str:
    """Identify the shipped word network. A vowel network understands only the one that it was trained on."""
    return sha256(
        b"".join((SHIPPED / name).read_bytes() for name in (word_folder.NETWORK, CLASSES))
    ).hexdigest()
