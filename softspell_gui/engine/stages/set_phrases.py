"""Parts إن شاء before الله, where it is written like the noun إنشاء."""

import re
from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.slots import skeleton_keys
from softspell_gui.messages.spelling import SEPARATE_WORDS

(_ALLAH,) = skeleton_keys(["الله"])
_JOINED = re.compile(f"({CONJUNCTION}?)[اأإآ]نشاء")


def _propose(batch: Batch) -> Iterator[Proposal]:
    before_allah = batch.may_be_mistyped[:-1] & (batch.slotted.skeleton_keys[1:] == _ALLAH)
    for token in np.flatnonzero(before_allah).tolist():
        if joined := _JOINED.fullmatch(batch.words[token]):
            parted = [(f"{joined[1]}إن شاء", RULE_PROBABILITY)]
            yield Proposal(token, token, Category.SPACING, SEPARATE_WORDS, parted, certain=True)


GOD_WILLING = Stage({Category.SPACING}, _propose)
