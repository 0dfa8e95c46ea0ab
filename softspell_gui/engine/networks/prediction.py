"""What every kind of network gives the stages."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple, Protocol

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Inflection
from softspell_gui.engine.networks.kinds import Parsed
from softspell_gui.engine.networks.repairs import Repair, Rewording
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.proposal import Spellings
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Indices
from softspell_gui.engine.text.slots import Slotted


class Rivals(NamedTuple):
    """A word as written with its probability, and its other soft spellings with theirs."""

    token: int
    word: str
    probability: float
    others: Spellings


class Fault(IntEnum):
    """What is wrong with a token, beyond soft mistakes."""

    NONE = 0
    TYPO = 1
    MERGED = 2  # it is two words
    SPLIT = 3  # it and the next token are one word


class TypoSignals(NamedTuple):
    """For each token: the probability of each `Fault`, whether the graph lacks it, and its stem's level."""

    faults: Floats
    is_unknown: Flags
    stem_levels: Bytes
    # The cloze score: the logarithm of how much likelier each filler is in its gap than anywhere.
    # It takes the token before each gap, the token after it, the fillers, and each filler's gap.
    cloze: Callable[[Indices, Indices, Slotted, Indices], Floats]


class GrammarSignals(Protocol):
    def possible_edits(self, tokens: Indices) -> Flags:
        """Tell, by token and `Edit`, which edits words can take. This is quick."""

    def inflections(self, among: Flags, least: float) -> list[Inflection]:
        """Return the forms that words need with a probability of `least` or more, the likeliest first."""


class SentenceSignals(Protocol):
    @property
    def marks(self) -> Floats:
        """By token and `Mark`: the probability that the mark is missing after it."""

    @property
    def parsed(self) -> Parsed: ...

    def forms(self, tokens: Indices, repair: Repair) -> list[str]:
        """Return what a listed repair makes of each word, or "" where it does not apply."""

    def rewordings(self, among: Flags, least: float, channel: Channel) -> list[Rewording]:
        """Return what words need with a probability of `least` or more, each word's likeliest first."""


class Prediction(Protocol):
    def rivals(self, among: Flags, least: float) -> Iterable[Rivals]:
        """Return the words that have another spelling with a probability of `least` or more."""

    @property
    def typo_signals(self) -> TypoSignals | None:
        """None if the network did not learn typos."""

    @property
    def grammar_signals(self) -> GrammarSignals | None:
        """None if the network did not learn grammar."""

    @property
    def sentence_signals(self) -> SentenceSignals | None:
        """None if the model has no sentence network. Unless they were wanted, it runs now."""


class Network(Protocol):
    def start(
        self,
        slotted: Slotted,
        graph: WordGraph,
        defer: Defer,
        *,
        wants_grammar: bool = False,
        wants_sentences: bool = False,
    ) -> Callable[[], Prediction]:
        """Hand the heavy work to `defer`, and return the function that waits for it.

        Each paragraph begins and ends with a boundary of its own. With `wants_grammar`, the work for
        `GrammarSignals.inflections` is handed over too, and with `wants_sentences` that for
        `SentenceSignals`.
        """
