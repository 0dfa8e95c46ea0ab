"""A network of format 2: the word network, with the tagger and its judge on top."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Edit, Inflection
from softspell_gui.engine.networks.grammar.judge import JUDGE, list_candidates
from softspell_gui.engine.networks.grammar.tagger import Tagged, Tagger
from softspell_gui.engine.networks.prediction import Prediction, Rivals, SentenceSignals, TypoSignals
from softspell_gui.engine.networks.ranker import Ranker
from softspell_gui.engine.networks.word_network import Analysis, WordNetwork
from softspell_gui.engine.overlap import Defer, in_place
from softspell_gui.engine.text.alphabet import Flags, Indices
from softspell_gui.engine.text.slots import Slotted


class GrammarNetwork:
    def __init__(self, folder: Path, words: WordNetwork) -> None:
        self.words, self.tagger, self.judge = words, Tagger(folder), Ranker.load(folder / JUDGE)

    def start(
        self,
        slotted: Slotted,
        graph: WordGraph,
        defer: Defer,
        *,
        wants_grammar: bool = False,
        wants_sentences: bool = False,
    ) -> Callable[[], Prediction]:
        if not wants_grammar:
            wait = self.words.start(slotted, graph, defer)
            return lambda: GrammarPrediction(self, wait(), None)
        analyse = self.words.start(slotted, graph, in_place)

        def tag() -> Prediction:
            analysis = analyse()
            return GrammarPrediction(self, analysis, self.tagger.tag(analysis))

        return defer(tag)


class GrammarPrediction:
    """Without `tagged`, the tagger runs on the paragraphs that a stage turns out to ask about."""

    def __init__(self, network: GrammarNetwork, analysis: Analysis, tagged: Tagged | None) -> None:
        self._network, self._analysis, self._tagged = network, analysis, tagged

    @property
    def typo_signals(self) -> TypoSignals:
        return self._analysis.typo_signals

    @property
    def grammar_signals(self) -> Self:
        return self

    @property
    def sentence_signals(self) -> SentenceSignals | None:
        return None

    def rivals(self, among: Flags, least: float) -> Iterable[Rivals]:
        return self._analysis.rivals(among, least)

    def possible_edits(self, tokens: Indices) -> Flags:
        analysis, word_classes = self._analysis, self._network.tagger.word_classes
        patterns = analysis.patterns[tokens, analysis.chances[tokens].argmax(axis=1)]
        return word_classes.edits(word_classes.of(analysis.slotted, tokens, patterns)[0]) > 0

    def inflections(self, among: Flags, least: float) -> list[Inflection]:
        if not among.any():
            return []
        tagger = self._network.tagger
        tagged = self._tagged or tagger.tag(self._analysis, among)
        candidates = list_candidates(self._analysis, tagged, tagger.word_classes, among)
        if candidates is None:
            return []
        tokens, edits = candidates.tokens, candidates.edits
        probabilities = self._network.judge.probabilities(candidates.features, tokens)
        shown = np.flatnonzero((edits != Edit.NONE) & (probabilities >= least))
        return [
            Inflection(
                int(tokens[row]), Edit(edits[row]), candidates.words.word(row), float(probabilities[row])
            )
            for row in shown[np.lexsort((-probabilities[shown], tokens[shown]))].tolist()
        ]
