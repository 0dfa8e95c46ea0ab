"""Turns the grammar network's edits into proposals: كان الجو جميل → جميلا.

Most are doubts, since a sentence can often be parsed another way. `governors.py` has the exceptions.
"""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from softspell_gui.engine.arabic.vowels import KASRATAN
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.edits import Edit, Inflection
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.grammar.governors import governed_edits
from softspell_gui.engine.stages.grammar.marks import is_deliberate, reinflected
from softspell_gui.engine.stages.grammar.rules import RULES

# The probability from which a form is listed, from which it raises a doubt, and the same where the writer
# has vowelled the word.
_WORTH_SHOWING, DOUBT, _DOUBT_AGAINST_VOWELS = 0.05, 0.3, 0.8
# The probability from which an edit that a particle demands is certain. Below it, it is still a doubt.
_CERTAIN = 0.7


def _proposal(batch: Batch, inflections: list[Inflection], *, is_governed: bool) -> Proposal | None:
    """`inflections` are the forms of one word, the likeliest first."""
    segmented, (token, edit, _, probability) = batch.segmented, inflections[0]
    written = segmented.written(token)
    has_marks = written != batch.words[token]
    least = _DOUBT_AGAINST_VOWELS if has_marks and is_deliberate(written) else DOUBT
    if probability < least and not is_governed:
        return None
    spellings = []
    for each in inflections:
        word = reinflected(written, each.word, each.edit) if has_marks else each.word
        if word and word != written:
            # Without its tanween, جارٍ would read as another word.
            spellings.append((word + KASRATAN * (each.edit is Edit.SHORTEN_DEFECTIVE_NOUN), each.probability))
        elif each.edit is edit:
            return None
    certain = is_governed and probability >= max(_CERTAIN, least)
    span = (int(segmented.starts[token]), int(segmented.ends[token])) if has_marks else None
    return Proposal(token, token, Category.GRAMMAR, RULES[edit], spellings, certain, span=span)


def _propose(batch: Batch) -> Iterator[Proposal]:
    signals = batch.prediction.grammar_signals
    if signals is None:
        return
    governed, among = governed_edits(batch, signals), batch.is_checked
    if not batch.wants_doubts:
        # Few batches have such an edit, and the others are spared the tagger.
        if not governed:
            return
        among = np.isin(np.arange(len(among)), [token for token, _ in governed])
    found = signals.inflections(among & ~batch.is_dialect, _WORTH_SHOWING)
    for token, group in groupby(found, key=lambda inflection: inflection.token):
        inflections = list(group)
        if proposal := _proposal(batch, inflections, is_governed=(token, inflections[0].edit) in governed):
            yield proposal


INFLECTIONS = Stage({Category.GRAMMAR}, _propose)
