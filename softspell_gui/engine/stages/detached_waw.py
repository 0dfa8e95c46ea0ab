"""Attaches a و that stands apart from its word: و الكتاب → والكتاب."""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.alphabet import CODE
from softspell_gui.messages.spelling import ATTACHED_WAW


def _propose(batch: Batch) -> Iterator[Proposal]:
    lengths, is_plain = batch.tokens.lengths, batch.may_be_mistyped
    is_waw = (lengths == 1) & (batch.tokens.first_codes == CODE["و"])
    waws = np.flatnonzero(is_waw & is_plain & batch.adjoins_next)
    # Between letters it is a letter itself, or is set apart to be legible: أ و ب.
    for waw in waws[is_plain[waws + 1] & (lengths[waws + 1] > 1)].tolist():
        joined = [("و" + batch.words[waw + 1], RULE_PROBABILITY)]
        yield Proposal(waw, waw + 1, Category.SPACING, ATTACHED_WAW, joined, certain=True, prefix="و")


DETACHED_WAW = Stage({Category.SPACING}, _propose)
