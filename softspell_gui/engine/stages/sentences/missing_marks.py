"""Doubts a question without its mark, and a sentence that runs on, where the network is sure.

A heading, a label, a line of verse and a cue are all short. So only a long stretch without a mark can run on,
and no full stop is ever asked for at the end of a paragraph.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.gaps import before_lone_stops, in_prose, may_ask, open_gaps, runs_on
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.repairs import Mark
from softspell_gui.messages.sentences import MISSING_SIGN

_SURE_QUESTION, _SURE_BREAK = 0.6, 0.85


def _candidate(batch: Batch, token: int, sign: str, chance: float) -> Candidate:
    """The mark takes the place of a stop, or follows a word."""
    segmented = batch.segmented
    text = segmented.written(token).removesuffix(".") + sign
    span = int(segmented.starts[token]), int(segmented.ends[token])
    return Candidate(token, token, text, float(chance), MISSING_SIGN[sign], Category.PUNCTUATION, span=span)


def _propose(batch: Batch) -> Iterator[Candidate]:
    if not (signals := batch.prediction.sentence_signals):
        return
    chances, segmented, is_word = signals.marks, batch.segmented, batch.tokens.is_word
    is_question = (chances[:, Mark.QUESTION] >= _SURE_QUESTION) & is_word
    is_question[is_question] = [may_ask(segmented, token) for token in is_question.nonzero()[0].tolist()]
    is_break = (1 - chances[:, Mark.NONE] >= _SURE_BREAK) & is_word & runs_on(batch.tokens)
    if not (is_question | is_break).any():
        return
    for token in in_prose(segmented, is_question & before_lone_stops(segmented)):
        yield _candidate(batch, token + 1, "؟", chances[token, Mark.QUESTION])
    for token in in_prose(segmented, (is_question | is_break) & open_gaps(segmented, batch.is_exempt)):
        chance = chances[token, Mark.QUESTION] if is_question[token] else 1 - chances[token, Mark.NONE]
        yield _candidate(batch, token, Mark(int(chances[token, 1:].argmax()) + 1).sign, chance)


MISSING_MARKS = JudgedStage("missing marks", {Category.PUNCTUATION}, _propose)
