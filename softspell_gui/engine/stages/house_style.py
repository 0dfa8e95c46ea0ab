"""The stage for the house style. Its work is imported only for a user who has one."""

from collections.abc import Iterable

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal


def _propose(batch: Batch) -> Iterable[Proposal]:
    if not batch.personal.house_style:
        return ()
    from softspell_gui.engine.house_style.fixes import house_style_fixes

    return house_style_fixes(batch)


REPLACEMENTS = Stage({Category.HOUSE_STYLE}, _propose)
