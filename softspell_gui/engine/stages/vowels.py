"""Checks the vowel marks that a writer typed. Text without any loads nothing more than this file."""

from collections.abc import Iterator

from softspell_gui.engine.batch import Batch, JudgedStage, Stage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal


def _has_marks(batch: Batch) -> bool:
    points = batch.segmented.points
    return bool(((points >= 0x64B) & (points <= 0x652)).any())


def _impossible(batch: Batch) -> Iterator[Proposal]:
    if _has_marks(batch):
        from softspell_gui.engine.vowelling.checks import impossible_marks

        yield from impossible_marks(batch)


def _other_tanwins(batch: Batch) -> Iterator[Candidate]:
    if _has_marks(batch):
        from softspell_gui.engine.vowelling.checks import other_tanwins

        yield from other_tanwins(batch)


def _unlikely(batch: Batch) -> Iterator[Candidate]:
    if _has_marks(batch):
        from softspell_gui.engine.vowelling.checks import unlikely_marks

        yield from unlikely_marks(batch)


IMPOSSIBLE_MARKS = Stage({Category.VOWELS}, _impossible)
OTHER_TANWINS = JudgedStage("other tanwins", {Category.VOWELS}, _other_tanwins)
UNLIKELY_VOWELS = JudgedStage("vowels", {Category.VOWELS}, _unlikely)
