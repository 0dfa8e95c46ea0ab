"""Weighs the edits that the tagger suspects, by what the corpus says of the words that they would make.

In «بشكل كبيرا» the tagger may hesitate, but the graph has seen بشكل كبير thousands of times. Looking that
up for every word would be slow, so only the few suspects come here.
"""

from typing import NamedTuple

import numpy as np

from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.grammar.tagger import Tagged
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

JUDGE = "grammar-judge.npz"
_LEAST_SUSPICION = 0.04
# A paragraph's rate of mistakes is taken with this many faultless words more.
_BLANK_WORDS = 8
_ONE_HOT = np.eye(len(Edit), dtype=np.float32)


class Candidates(NamedTuple):
    """Ways to write the suspect tokens, in the order of the text. Each token's first is `Edit.NONE`."""

    tokens: Indices
    edits: Indices
    words: Tokens
    features: Floats


def writer_evidence(analysis: Analysis, suspicion: Floats, tokens: Indices) -> Floats:
    """Return what the rest of each token's paragraph shows of its writer, in numbers of about 1.

    They are the rates of grammar mistakes and of soft ones, and how many words those rates rest on.
    """
    is_word, paragraphs = analysis.slotted.tokens.is_word, analysis.slotted.tokens.is_boundary.cumsum()
    sizes = np.bincount(paragraphs, is_word)[paragraphs[tokens]] + _BLANK_WORDS
    grammar, soft = (
        np.sqrt(np.maximum(np.bincount(paragraphs, each)[paragraphs[tokens]] - each[tokens], 0) / sizes)
        for each in (suspicion**2, (1 - analysis.chances[:, 0]) * is_word)
    )
    return np.column_stack([4 * grammar, 2 * soft, np.log(sizes / _BLANK_WORDS) / 2])


def _corpus_evidence(analysis: Analysis, tokens: Indices, words: Tokens) -> Floats:
    """Return each word's count, its arcs with its token's neighbours, and its cloze score, each about 1."""
    slotted, keys = find_slots(words), analysis.slotted.skeleton_keys
    own, graph = slotted.skeleton_keys, analysis.graph
    arcs = graph.arc(np.append(keys[tokens - 1], own), np.append(own, keys[tokens + 1])).reshape(2, -1)
    cloze = analysis.typo_signals.cloze(tokens - 1, tokens + 1, slotted, np.arange(len(tokens)))
    return np.column_stack(
        [graph.levels(own, slotted.patterns) / 64, *(np.sqrt(arcs, dtype=np.float32) / 2), cloze / 4]
    )


def list_candidates(
    analysis: Analysis, tagged: Tagged, word_classes: WordClasses, among: Flags
) -> Candidates | None:
    """Return the candidates for these tokens, or None if none of them is suspect."""
    classified, chances = tagged.classified, tagged.edits
    suspects = np.flatnonzero(among & (chances[:, Edit.NONE] < 1 - _LEAST_SUSPICION))
    if not len(suspects):
        return None
    is_listed = chances[suspects] >= _LEAST_SUSPICION / 2
    is_listed[:, Edit.NONE] = True
    owners, edits = np.nonzero(is_listed)
    tokens, kept = suspects[owners], np.flatnonzero(edits == Edit.NONE)[owners]

    spelt = analysis.slotted.take(tokens).with_patterns(analysis.patterns[tokens, classified.best[tokens]])
    changes = word_classes.edits(classified.classes[tokens])[np.arange(len(tokens)), edits].tolist()
    words = Tokens.from_codes(
        word_classes.change(change).applied(word, conjunction > 0) or word
        for word, change, conjunction in zip(
            spelt.split(), changes, classified.conjunctions[tokens].tolist(), strict=True
        )
    )

    evidence = _corpus_evidence(analysis, tokens, words)
    logs, suspicion = np.log(chances[tokens, edits] + 1e-6), 1 - chances[:, Edit.NONE]
    features = np.column_stack(
        [
            (logs - logs[kept]) / 4,
            evidence,
            evidence - evidence[kept],
            writer_evidence(analysis, suspicion, tokens),
            suspicion[tokens - 1],
            suspicion[tokens + 1],
            1 - analysis.typo_signals.faults[tokens, Fault.NONE],
            analysis.chances[tokens, classified.best[tokens]],
            _ONE_HOT[edits],
        ]
    ).astype(np.float32)
    # Every edit is measured against leaving the word alone.
    features[edits == Edit.NONE] = 0
    return Candidates(tokens, edits, words, features)
