"""A tanwin of fatha without its alef: كتابً → كتابًا, جزءً → جزءًا, and also معنً → معنًى, فجأتً → فجأةً."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import ARTICLES
from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.stages.context import without_conjunction
from softspell_gui.messages.everyday import TANWIN_ALEF, TANWIN_ON_MARBUTA

_BARE_TANWIN = re.compile("\u064b(?<![اىةأ].)(?![\u0651ـ]*[ء-ي\u064e])")
_TAKE_NO_ALEF = ("اء", "ا", "ى", "ة", "أ")
# A tanwin is also typed for a fatha, as in كانً. A real one has this share of the word's uses.
_LEAST_SHARE = 0.01
_PARTICLES = frozenset("أن إن لكن لأن من عن لم ثم كل هو هي بل".split())
_NEVER_JOINED = "اأإآدذرزو"


def _spellings(word: str) -> list[str]:
    """Return the word with its alef, and then with any other ending that the tanwin may belong to."""
    if word.endswith("ء") and word[-2] not in _NEVER_JOINED:
        return [word[:-1] + "ئا"]
    return [word + "ا", word + "ى", *([word[:-1] + "ة"] if word[-1] in "ته" else [])]


def _propose(batch: Batch) -> Iterator[Candidate]:
    for token in batch.segmented.tokens_with(_BARE_TANWIN).tolist():
        word = batch.likeliest[token]
        bare = without_conjunction(word)
        has_article = bare.startswith(ARTICLES) and len(bare) > 4
        if len(word) < 2 or not batch.is_checked[token] or has_article or word.endswith(_TAKE_NO_ALEF):
            continue
        spellings = _spellings(word)
        own, *counts = batch.model.language.graph.counts([word, *spellings]).tolist()
        count, spelling = max(zip(counts, spellings, strict=True), key=lambda each: each[0])
        parses = possible_parses([spelling])[0]
        is_noun = any(
            parse.kinds & (Stem.MASCULINE | Stem.FEMININE) and not parse.pronoun for parse in parses
        )
        if is_noun and count >= _LEAST_SHARE * own - 1:
            rule = TANWIN_ON_MARBUTA if spelling.endswith("ة") else TANWIN_ALEF
            yield Candidate(
                token, token, spelling, rule=rule, cue=Cue.ALLOWS if bare in _PARTICLES else Cue.FORBIDS
            )


BARE_TANWIN = JudgedStage("tanwin", {Category.TYPO}, _propose)
