"""The settings of the vowel network."""

from dataclasses import dataclass
from fnmatch import fnmatch
from typing import NamedTuple


class Source(NamedTuple):
    """How the vowelled files that match a pattern are used."""

    pattern: str
    # The network is told the style, so that the habits of old text do not pass for today's. 0 is modern.
    style: int
    # How often a word is drawn, and how much it counts in the lexicon.
    weight: float
    count_weight: float


LABELLED = "labelled.txt"
_SOURCES = (
    Source("aljazeera*", 0, 1.6, 2.0),
    Source("book-passages*", 0, 1.2, 1.0),
    Source("bible-van-dyck*", 1, 0.3, 0.25),
    Source("bible*", 1, 0.7, 0.6),
    Source("classical*", 2, 0.25, 0.15),
    Source(LABELLED, 0, 0.6, 0.2),
    Source("*", 0, 1.0, 1.0),
)
# The plain files that the second round's text is drawn from.
LABELLED_SHARES = (
    ("news*", 0.42),
    ("wikipedia*", 0.33),
    ("guides*", 0.06),
    ("mixed*", 0.08),
    ("fiction*", 0.06),
    ("study-notes*", 0.03),
    ("everyday*", 0.02),
)
_PLAIN_WEIGHTS = (("classical*", 0.0), ("books*", 0.5), ("manuals*", 0.3), ("law*", 0.5), ("*", 1.0))


@dataclass(frozen=True, slots=True, kw_only=True)
class VowelPreset:
    letter_size: int = 128
    word_size: int = 192
    lstm_size: int = 128
    components: int = 4
    steps: int = 6575
    batch_size: int = 80
    window: int = 40
    learning_rate: float = 0.004
    weight_decay: float = 0.08
    dropout: float = 0.12
    # How many of the plain corpus's words the analyser reads.
    read_words: int = 450_000
    # How many words are vowelled for the second round.
    labelled_words: int = 2_500_000
    # Those labels leave the network too sure, so the round ends with some slow steps, mostly on real text.
    settling_steps: int = 600
    settling_rate: float = 0.0008
    settling_labelled_weight: float = 0.08
    # The end of each vowelled file, up to a tenth of it, is held out.
    held_out_words: int = 6_000


def source_of(name: str) -> Source:
    return next(source for source in _SOURCES if fnmatch(name, source.pattern))


def plain_weight(name: str) -> float:
    return next(weight for pattern, weight in _PLAIN_WEIGHTS if fnmatch(name, pattern))
