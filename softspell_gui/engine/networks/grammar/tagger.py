"""Runs the tagger: a small BiLSTM that reads the word network's states and each word's class.

It reads each word as the word network would spell it, with a hint of the second-best spelling, and tells
which edit the word needs, if any: جميل in كان الجو جميل needs an alef.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.encode import Rows
from softspell_gui.engine.networks.folder import open_session
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.parts import run_in_parts
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Indices

TAGGER = "grammar.onnx"
# A word's stem, affixes, other reading, own row and edits; its rival's tag; and its situation.
FEATURES = 7
LEAST_RIVAL_CHANCE = 0.002
LOG_ODDS_STEPS = np.array([-5, -4, -3, -2, -1])
# No rival; or the step of its odds, by whether the best spelling, the rival or neither was written.
CONTESTS = 1 + 3 * (len(LOG_ODDS_STEPS) + 1)
# The first rows of the table stand for situations: a contest, and a conjunction or none.
FIRST_CLASS_ROW = CONTESTS * (1 + len(CONJUNCTIONS))


class Classified(NamedTuple):
    """Each token's class and the tagger's rows for it. `best` is a column of the analysis."""

    best: Indices
    classes: Indices
    conjunctions: Bytes
    rows: Rows


def classify(analysis: Analysis, word_classes: WordClasses) -> Classified:
    slotted = analysis.slotted
    every, count = np.arange(len(slotted.tokens)), len(slotted.tokens)
    best = analysis.chances.argmax(axis=1)
    others = analysis.chances.copy()
    others[every, best] = 0
    contested = np.flatnonzero(others.max(axis=1) >= LEAST_RIVAL_CHANCE)
    rivals = others[contested].argmax(axis=1)
    log_odds = np.log(others[contested, rivals] / analysis.chances[contested, best[contested]])

    tokens, columns = np.append(every, contested), np.append(best, rivals)
    classes, conjunctions = word_classes.of(slotted, tokens, analysis.patterns[tokens, columns])
    rows = np.empty((count, FEATURES), dtype=np.int32)
    rows[:, :-1] = word_classes.rows[classes[:count]]
    rows[:, -2] = word_classes.rows[0, -1]
    rows[contested, -2] = word_classes.rows[classes[count:], -1]
    rows[:, -1] = conjunctions[:count] * CONTESTS
    written = np.where(best[contested] == 0, 0, np.where(rivals == 0, 1, 2))
    rows[contested, -1] += 1 + 3 * LOG_ODDS_STEPS.searchsorted(log_odds) + written
    return Classified(best, classes[:count], conjunctions[:count], rows)


def tagger_inputs(analysis: Analysis, classified: Classified, word_classes: WordClasses) -> dict[str, Any]:
    """Return what the tagger reads of each token."""
    every = np.arange(len(classified.rows))
    # A boundary looks at neither side, as one of them is another paragraph.
    reach = ~analysis.slotted.tokens.is_boundary
    is_possible = word_classes.edits(classified.classes) > 0
    is_possible[:, Edit.NONE] = True
    return {
        "around": analysis.states.around(every - reach, every + reach),
        "states": analysis.states.top_layer,
        "rows": classified.rows,
        "is_possible": is_possible,
    }


class Tagged(NamedTuple):
    """`edits` has the probability of each edit, by token."""

    classified: Classified
    edits: Floats


class Tagger:
    def __init__(self, folder: Path) -> None:
        self.word_classes = WordClasses.load(folder)
        self._session = open_session(folder / TAGGER)

    def tag(self, analysis: Analysis, among: Flags | None = None) -> Tagged:
        """Tag each paragraph, or each that has one of the tokens `among`, of which there must be one."""
        classified = classify(analysis, self.word_classes)
        inputs = tagger_inputs(analysis, classified, self.word_classes)
        return Tagged(classified, *run_in_parts(self._session, inputs, analysis.slotted.tokens, among))
