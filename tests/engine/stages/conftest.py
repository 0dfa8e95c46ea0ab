import numpy as np
import pytest

from softspell_gui.engine.batch import Batch
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.prediction import Rivals
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.text.slots import find_slots


class Scripted:
    """Stands for a network that has these other spellings for some words, and suspects nothing else."""

    typo_signals = grammar_signals = None

    def __init__(self, words, spellings):
        self._rivals = [
            Rivals(token, word, 1 - sum(spellings[word].values()), list(spellings[word].items()))
            for token, word in enumerate(words)
            if word in spellings
        ]

    def rivals(self, among, least):
        return [each for each in self._rivals if among[each.token]]


@pytest.fixture(scope="session")
def batch_of():
    """Make a batch from the corpus's counts alone, without a network or the judge."""
    model = Model.load(SHIPPED)

    def make(text, spellings=None):
        segmented = segment(as_paragraphs([text]))
        nothing = np.zeros(len(segmented.tokens), dtype=bool)
        return Batch(
            segmented,
            find_slots(segmented.tokens),
            nothing,
            model,
            Scripted(segmented.words, spellings or {}),
            PersonalWords(model),
            rules_off=frozenset(),
            purist=False,
            wants_doubts=True,
            focus=~nothing,
        )

    return make
