"""The stage for usage. It finds only doubts, so `correct` does not even import its work."""

from collections.abc import Iterable

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal


def _propose(batch: Batch) -> Iterable[Proposal]:
    if not batch.wants_doubts:
        return ()
    from softspell_gui.engine.usage.doubts import usage_doubts

    return usage_doubts(batch)


USAGE = Stage({Category.USAGE}, _propose)
