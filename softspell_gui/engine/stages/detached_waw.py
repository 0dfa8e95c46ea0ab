"""Attaches a و that stands apart from its word: و الكتاب → والكتاب."""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import ARTICLES, CONJUNCTION, any_of
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.alphabet import CODE
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages.spelling import ATTACHED_WAW

# After these a lone letter may be a label: الفقرة و من المادة.
_LABELLED = lazy_pattern(
    f"{CONJUNCTION}?(?:حرف|{any_of(ARTICLES)}"
    "(?:فقرة|بند|مادة|حرف|عطف|رمز|نقطة|ملحق|جدول|شكل|قسم|فئة|مجموعة|فرع|نموذج|خيار|عمود))"
)


def _may_be_a_label(batch: Batch, waw: int) -> bool:
    """A conjunction would join the noun before it to one like it, and not to a preposition or a verb."""
    before = batch.words[waw - 1]
    return (before == "و" or bool(_LABELLED.fullmatch(before))) and not batch.words[waw + 1].startswith("ال")


def _propose(batch: Batch) -> Iterator[Proposal]:
    lengths, is_plain = batch.tokens.lengths, batch.may_be_mistyped
    is_waw = (lengths == 1) & (batch.tokens.first_codes == CODE["و"])
    waws = np.flatnonzero(is_waw & is_plain & batch.adjoins_next)
    # Between letters it is a letter itself, or is set apart to be legible: أ و ب.
    for waw in waws[is_plain[waws + 1] & (lengths[waws + 1] > 1)].tolist():
        joined = [("و" + batch.words[waw + 1], RULE_PROBABILITY)]
        yield Proposal(
            waw,
            waw + 1,
            Category.SPACING,
            ATTACHED_WAW,
            joined,
            certain=not _may_be_a_label(batch, waw),
            prefix="و",
        )


DETACHED_WAW = Stage({Category.SPACING}, _propose)
