"""Turns the sentence network's rewordings into candidates: أريد أتعلم → أن أتعلم."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.vowels import is_vowelled
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.repairs import LISTED_REPAIRS, Repair, Rewording
from softspell_gui.engine.stages.grammar.marks import has_marked_ending
from softspell_gui.engine.text.respell import read_letters

_LEAST_PROBABILITY = 0.1
_CATEGORIES = {Repair.HAMZA_OF_I: Category.HAMZA, Repair.OTHER_WORD: Category.TYPO}


def candidates_of(batch: Batch, rewording: Rewording) -> Iterator[Candidate]:
    first, last, repair, words, probability, rule, evidence = rewording
    segmented, span = batch.segmented, None
    is_no_change = words == " ".join(map(batch.corrected, range(first, last + 1)))
    if is_no_change or (last > first and not batch.adjoins_next[first]):
        return
    if (written := segmented.written(first)) != batch.words[first]:
        # Who vowels a word has thought about it. The vowel of an ending does not suit another form.
        if is_vowelled(read_letters(written)) and repair < Repair.DROP_WORD:
            return
        if repair < LISTED_REPAIRS and has_marked_ending(written):
            span = int(segmented.starts[first]), int(segmented.ends[last])
    yield Candidate(
        first,
        last,
        words,
        probability,
        rule,
        _CATEGORIES.get(repair, Category.GRAMMAR),
        span=span,
        evidence=evidence,
    )


def _propose(batch: Batch) -> Iterator[Candidate]:
    signals = batch.prediction.sentence_signals
    among = batch.is_checked & ~batch.is_dialect & (batch.skeletons.counts > 0)
    # A word with a typo has been read as another, and so has misled the network.
    for fix in batch.fixes.values():
        among[fix.first : fix.last + 1] &= fix.category not in (Category.TYPO, Category.SPACING)
    for each in signals.rewordings(among, _LEAST_PROBABILITY, batch.model.channel) if signals else ():
        yield from candidates_of(batch, each)


REWORDINGS = JudgedStage("rewordings", {Category.GRAMMAR, *_CATEGORIES.values()}, _propose)
