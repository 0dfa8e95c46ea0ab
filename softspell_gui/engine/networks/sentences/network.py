"""Runs the sentence network, and turns its outputs into rewordings and marks."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.networks.folder import open_session
from softspell_gui.engine.networks.grammar.tagger import Classified
from softspell_gui.engine.networks.kinds import Parsed
from softspell_gui.engine.networks.parts import run_in_parts
from softspell_gui.engine.networks.ranker import Ranker
from softspell_gui.engine.networks.repairs import REPAIRS, Mark, Repair, Rewording
from softspell_gui.engine.networks.sentences.evidence import Evidence, gather_evidence
from softspell_gui.engine.networks.sentences.explanations import explained
from softspell_gui.engine.networks.sentences.options import list_options
from softspell_gui.engine.networks.sentences.word_forms import WordForms
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices

SENTENCE_NETWORK, SENTENCE_RANKER = "sentence.onnx", "sentence-ranker.npz"
# Two words that clash are each suspected, and share about one probability: هؤلاء الطالب, إلى في.
_SHARED = 1.15
# A paragraph's rates are taken with so many plain words more.
_BLANK_WORDS = 8


class SentenceNetwork:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / SENTENCE_NETWORK)

    def run(self, evidence: Evidence) -> list[Floats]:
        """Return the probabilities of each token's outputs, and those of the marks after it."""
        return run_in_parts(self._session, evidence.inputs, evidence.analysis.slotted.tokens)


class SentenceModel:
    """The network with its table and its ranker."""

    def __init__(self, folder: Path, token_count: int) -> None:
        self._network, self._token_count = SentenceNetwork(folder), token_count
        self.forms, self.ranker = WordForms.load(folder), Ranker.load(folder / SENTENCE_RANKER)

    def read(self, analysis: Analysis, classified: Classified) -> "SentenceReading":
        evidence = gather_evidence(analysis, classified, self.forms, self._token_count)
        return SentenceReading(self, evidence, *self._network.run(evidence))


@dataclass(frozen=True, eq=False, repr=False)
class SentenceReading:
    model: SentenceModel
    evidence: Evidence
    repairs: Floats
    marks: Floats

    @property
    def parsed(self) -> Parsed:
        return self.evidence.parsed

    def forms(self, tokens: Indices, repair: Repair) -> list[str]:
        forms, parsed = self.model.forms, self.parsed
        changes = forms.change_numbers[parsed.classes[tokens], repair]
        words = forms.changed(
            self.evidence.spelt.take(tokens), changes, parsed.has_conjunction[tokens]
        ).words()
        return [word if change else "" for word, change in zip(words, changes, strict=True)]

    def _circumstances(self) -> dict[str, Floats]:
        """Return what the judge should know by token. Two clauses without a mark look like a wrong phrase."""
        tokens = self.evidence.spelt
        paragraphs, is_word = tokens.is_boundary.cumsum(), tokens.is_word
        sizes = np.bincount(paragraphs, is_word)[paragraphs] + _BLANK_WORDS
        pauses = (1 - self.marks[:, Mark.NONE]) * is_word * np.roll(is_word, -1)
        suspicion = (1 - self.repairs[:, Repair.NONE]) * is_word

        def rate_elsewhere(values: Floats) -> Floats:
            return (np.bincount(paragraphs, values)[paragraphs] - values) / sizes

        return {
            "pause before": np.roll(pauses, 1),
            "pause after": pauses,
            "rate of pauses": rate_elsewhere(pauses),
            "suspicion": suspicion,
            "suspicion elsewhere": rate_elsewhere(suspicion**2),
        }

    def rewordings(self, among: Flags, least: float, channel: Channel) -> list[Rewording]:
        options = list_options(self.evidence, self.repairs, self.model.forms, channel, among)
        if options is None:
            return []
        tokens, outputs = options.tokens, options.outputs
        chances = self.model.ranker.probabilities(options.features, tokens) * (outputs != Repair.NONE)
        shown = np.flatnonzero((chances >= least) & ~_has_likelier_rival(tokens, chances))
        found, columns = [], self._circumstances()
        for row in shown[np.lexsort((-chances[shown], tokens[shown]))].tolist():
            token, last, output = int(tokens[row]), int(options.lasts[row]), int(outputs[row])
            if rule := explained(self.evidence, token, output):
                words, chance = options.words[row], float(chances[row])
                evidence = tuple((name, float(column[token])) for name, column in columns.items())
                found.append(Rewording(token, last, REPAIRS[output], words, chance, rule, evidence))
        return found


def _has_likelier_rival(tokens: Indices, chances: Floats) -> Flags:
    """Where a word and its neighbour are two answers to one mistake, flag the options of the less likely."""
    likeliest = np.zeros(tokens[-1] + 2)
    np.maximum.at(likeliest, tokens, chances)
    own, others = likeliest[tokens], likeliest[[tokens - 1, tokens + 1]]
    return np.logical_or(*((own < others) & (own + others < _SHARED)))
