"""Typos and misplaced spaces: weighs the readings of each word that the network suspects.

الحكةمة is suspect because the graph lacks it. Its readings are الحكومة, الحكمة, a few more, and the word as
it stands. The ranker shares the probability among them.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import PREPOSITIONS
from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.arabic.vowels import FATHATAN
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.networks.prediction import Fault, TypoSignals
from softspell_gui.engine.stages.typos.readings import list_readings
from softspell_gui.engine.text.alphabet import Flags, Indices, letter_flags
from softspell_gui.engine.text.tokens import Tokens

# A known word is suspect from this probability of a fault.
_SUSPICION = 0.04
# The judge sees a word whose other readings have this probability together, and each reading from the second.
_LEAST_TOGETHER, _LEAST_ALONE = 0.1, 0.005
# Some 180 uses in the corpus.
_COMMON_LEVEL = 75
_IS_PREFIX = letter_flags("ف" + "".join(PREPOSITIONS))


def find_suspects(
    tokens: Tokens, signals: TypoSignals, among: Flags, adjoins_next: Flags
) -> tuple[Indices, Indices]:
    """Return the suspect tokens, and those of them that may belong to the next one."""
    is_odd = signals.is_unknown | (signals.faults[:, Fault.NONE] < 1 - _SUSPICION)
    suspects = np.flatnonzero(among & is_odd & (tokens.lengths < LONGEST_WORD))
    return suspects, suspects[adjoins_next[suspects] & among[suspects + 1]]


def _cue_of_cut(batch: Batch, token: int, opening: str) -> Cue | None:
    """A word may be one as well as two: مالا is "money", and فيعقد "so he ties". Its tanwin settles that."""
    word, level = batch.words[token], batch.levels[token]
    if level and FATHATAN in batch.segmented.written(token)[-2:]:
        return None
    parses = possible_parses([word])[0]
    is_common = parses and level >= _COMMON_LEVEL and not batch.is_careless[token]
    is_a_verb = any(each.kinds == Stem.PRESENT and each.prefix == opening for each in parses)
    return Cue.ALLOWS if is_common or is_a_verb else Cue.SILENT


def _propose(batch: Batch) -> Iterator[Candidate]:
    signals, tokens, model = batch.prediction.typo_signals, batch.tokens, batch.model
    if signals is None:
        return
    # A letter on its own names something, as in أ و ب, unless it is a prefix that came loose.
    among = batch.may_be_mistyped & ((tokens.lengths > 1) | _IS_PREFIX[tokens.first_codes])
    suspects, joinable = (
        each[batch.focus[each]] for each in find_suspects(tokens, signals, among, batch.adjoins_next)
    )
    if not len(suspects):
        return
    readings = list_readings(batch.slotted, signals, suspects, joinable, model.language, model.channel)
    probabilities = model.ranker.probabilities(readings.features, readings.tokens)
    probabilities *= readings.faults != Fault.NONE
    together = np.bincount(readings.tokens, probabilities)[readings.tokens]
    kept = np.flatnonzero((together >= _LEAST_TOGETHER) & (probabilities >= _LEAST_ALONE))
    joins = readings.faults[kept] == Fault.SPLIT
    # One analysis of all the words that may be cut is far cheaper than one for each.
    cut = readings.tokens[kept[readings.faults[kept] == Fault.MERGED]]
    possible_parses([batch.words[token] for token in cut.tolist()])
    rows = zip(
        readings.tokens[kept].tolist(),
        joins.tolist(),
        readings.spellings(kept),
        probabilities[kept].tolist(),
        strict=True,
    )
    for token, is_joined, text, probability in rows:
        words = text.split()
        cue = _cue_of_cut(batch, token, words[0]) if len(words) > 1 else Cue.SILENT
        if cue is not None and not any(map(is_forbidden, words)):
            yield Candidate(token, token + is_joined, text, probability, cue=cue)


TYPOS = JudgedStage("typos", {Category.TYPO, Category.SPACING}, _propose)
