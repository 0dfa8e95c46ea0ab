"""A network of format 3: that of format 2, and the sentence network, which loads when first needed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import reading_model
from softspell_gui.engine.networks.grammar.network import GrammarNetwork, GrammarPrediction
from softspell_gui.engine.networks.grammar.tagger import Tagged, classify
from softspell_gui.engine.networks.prediction import Prediction, SentenceSignals
from softspell_gui.engine.networks.word_network import Analysis, WordNetwork
from softspell_gui.engine.overlap import Defer, in_place
from softspell_gui.engine.text.slots import Slotted

if TYPE_CHECKING:
    from softspell_gui.engine.networks.sentences.network import SentenceModel


class WholeNetwork(GrammarNetwork):
    def __init__(self, folder: Path, words: WordNetwork, token_count: int) -> None:
        super().__init__(folder, words)
        self._folder, self._token_count = folder, token_count

    @cached_property
    def _sentences(self) -> "SentenceModel":
        from softspell_gui.engine.networks.sentences.network import SentenceModel

        with reading_model(self._folder):
            return SentenceModel(self._folder, self._token_count)

    def read_sentences(self, analysis: Analysis, tagged: Tagged | None = None) -> SentenceSignals:
        classified = tagged.classified if tagged else classify(analysis, self.tagger.word_classes)
        return self._sentences.read(analysis, classified)

    def start(
        self,
        slotted: Slotted,
        graph: WordGraph,
        defer: Defer,
        *,
        wants_grammar: bool = False,
        wants_sentences: bool = False,
    ) -> Callable[[], Prediction]:
        goes_further = wants_grammar or wants_sentences
        analyse = self.words.start(slotted, graph, in_place if goes_further else defer)

        def predict() -> Prediction:
            analysis = analyse()
            tagged = self.tagger.tag(analysis) if wants_grammar else None
            sentences = self.read_sentences(analysis, tagged) if wants_sentences else None
            return _WholePrediction(self, analysis, tagged, sentences)

        return defer(predict) if goes_further else predict


class _WholePrediction(GrammarPrediction):
    _network: WholeNetwork

    def __init__(
        self,
        network: WholeNetwork,
        analysis: Analysis,
        tagged: Tagged | None,
        sentences: SentenceSignals | None,
    ) -> None:
        super().__init__(network, analysis, tagged)
        self._sentences = sentences

    @property
    def sentence_signals(self) -> SentenceSignals:
        self._sentences = self._sentences or self._network.read_sentences(self._analysis, self._tagged)
        return self._sentences
