"""Typos and misplaced spaces: weighs the readings of each word that the network suspects.

الحكةمة is suspect because the graph lacks it. Its readings are الحكومة, الحكمة, a few more, and the word as
it stands. The ranker shares the probability among them.
"""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from softspell_gui.engine.arabic.affixes import PREPOSITIONS
from softspell_gui.engine.arabic.diagnosis import diagnose, hedged
from softspell_gui.engine.arabic.morphology import has_sure_stem, possible_parses
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.networks.prediction import Fault, TypoSignals
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.certainty import Fix, is_certain_typo
from softspell_gui.engine.stages.typos.readings import Readings, list_readings
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices, letter_flags
from softspell_gui.engine.text.tokens import Tokens

# A known word is suspect from this probability of a fault.
_SUSPICION = 0.04
# In faultless text, an inflection that the corpus lacks passes if it is this likely as it stands.
_LIKELY_INFLECTION = 0.5
_MOST_SUGGESTIONS = 5
_LEAST_PROBABILITY = 0.0005
_IS_PREFIX = letter_flags("ف" + "".join(PREPOSITIONS))


def find_suspects(
    tokens: Tokens, signals: TypoSignals, among: Flags, adjoins_next: Flags
) -> tuple[Indices, Indices]:
    """Return the suspect tokens, and those of them that may belong to the next one."""
    is_odd = signals.is_unknown | (signals.faults[:, Fault.NONE] < 1 - _SUSPICION)
    suspects = np.flatnonzero(among & is_odd & (tokens.lengths < LONGEST_WORD))
    return suspects, suspects[adjoins_next[suspects] & among[suspects + 1]]


def _propose(batch: Batch) -> Iterator[Proposal]:
    signals, tokens, model = batch.prediction.typo_signals, batch.tokens, batch.model
    if signals is None:
        return
    # A letter on its own names something, as in أ و ب, unless it is a prefix that came loose.
    among = batch.may_be_mistyped & ((tokens.lengths > 1) | _IS_PREFIX[tokens.first_codes])
    suspects, joinable = find_suspects(tokens, signals, among, batch.adjoins_next)
    if len(suspects):
        readings = list_readings(batch.slotted, signals, suspects, joinable, model.language, model.channel)
        probabilities = model.ranker.probabilities(readings.features, readings.tokens)
        yield from _proposals(batch, readings, probabilities)


def _is_unseen_inflection(batch: Batch, token: int) -> bool:
    return not batch.levels[token] and has_sure_stem(possible_parses([batch.words[token]])[0])


def _proposals(batch: Batch, readings: Readings, probabilities: Floats) -> Iterator[Proposal]:
    thresholds, words = batch.model.manifest.typos, batch.words
    is_change = readings.faults != Fault.NONE
    faultiness = np.bincount(readings.tokens, probabilities * is_change)
    is_doubted = faultiness[readings.tokens] >= thresholds.doubt
    shown = np.flatnonzero(is_doubted & is_change & (probabilities >= _LEAST_PROBABILITY))
    shown = shown[np.lexsort((-probabilities[shown], readings.tokens[shown]))]
    rows = zip(
        readings.tokens[shown].tolist(),
        readings.faults[shown].tolist(),
        readings.spellings(shown),
        probabilities[shown].tolist(),
        strict=True,
    )
    is_mistake = np.zeros(len(words))
    is_mistake[[token for token, earlier in batch.proposed.items() if earlier[0].certain]] = 1
    mistakes = batch.segmented.paragraphs.total(is_mistake)
    for token, group in groupby(rows, key=lambda row: row[0]):
        allowed = [row[1:] for row in group if not any(map(is_forbidden, row[2].split()))]
        if not allowed:
            continue
        fault, spelling, probability = allowed[0]
        # The suggestions of one finding all replace the same span.
        joins = fault == Fault.SPLIT
        spellings = [(text, each) for kind, text, each in allowed if (kind == Fault.SPLIT) == joins]
        last = token + joins
        rule = diagnose(" ".join(words[token : last + 1]), spelling, words[token - 1])
        fix = Fix(token, spelling, probability, 1 - float(faultiness[token]))
        other_mistakes = int(mistakes[token] - is_mistake[token])
        certain = is_certain_typo(batch, fix, rule, other_mistakes)
        if (
            not certain
            and fix.as_written > _LIKELY_INFLECTION
            and not other_mistakes
            and _is_unseen_inflection(batch, token)
        ):
            continue
        rule = rule if certain else hedged(rule, spelling)
        category = Category.TYPO if fault == Fault.TYPO else Category.SPACING
        yield Proposal(token, last, category, rule, spellings[:_MOST_SUGGESTIONS], certain)


TYPOS = Stage({Category.TYPO, Category.SPACING}, _propose)
