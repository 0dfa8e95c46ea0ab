"""A tanwin of fatha without its alef: كتابً → كتابًا, جزءً → جزءًا, and also معنً → معنًى, فجأتً → فجأةً."""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import ARTICLES
from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.everyday import TANWIN_ALEF, TANWIN_ON_MARBUTA

_BARE_TANWIN = re.compile("\u064b(?<![اىةأ].)(?![\u0651ـ]*[ء-ي\u064e])")
# A tanwin is also typed for a fatha, as in كانً. A real one's spelling has this share of the word's uses.
_LEAST_SHARE = 0.01
_NEVER_JOINED = "اأإآدذرزو"


def _spellings(word: str) -> list[str]:
    if word.endswith("ء") and word[-2] not in _NEVER_JOINED:
        return [word[:-1] + "ئا"]
    return [word + "ا", word + "ى", *([word[:-1] + "ة"] if word[-1] in "ته" else [])]


def _propose(batch: Batch) -> Iterator[Proposal]:
    if "\u064b" not in batch.segmented.text:
        return
    for token in batch.segmented.tokens_with(_BARE_TANWIN).tolist():
        word = batch.corrected(token)
        is_definite = word.removeprefix("و").startswith(ARTICLES) and len(word) > 5
        if (
            len(word) < 2
            or not batch.is_checked[token]
            or is_definite
            or word.endswith(("اء", "ا", "ى", "ة", "أ"))
        ):
            continue
        spellings = _spellings(word)
        slotted = find_slots(Tokens.from_words([word, *spellings]))
        own, *counts = word_counts(
            batch.model.language.graph.levels(slotted.skeleton_keys, slotted.patterns)
        ).tolist()
        count, spelling = max(zip(counts, spellings, strict=True), key=lambda each: each[0])
        is_noun = any(
            parse.kinds & Stem.MASCULINE and parse.ending in ("ا", "يا")
            for parse in possible_parses([spellings[0]])[0]
        )
        if count > _LEAST_SHARE * own or is_noun and own < 1000:
            certain = (
                count > _LEAST_SHARE * own
                and (is_noun or spelling != spellings[0])
                and word not in _PARTICLES
            )
            rule = TANWIN_ON_MARBUTA if spelling.endswith("ة") else TANWIN_ALEF
            probability = RULE_PROBABILITY if certain else DOUBT_PROBABILITY
            yield Proposal(
                token, token, Category.TYPO, rule, [(spelling, probability)], certain, overrules=True
            )


_PARTICLES = frozenset("أن إن لكن لأن من عن لم ثم كل هو هي بل".split())

BARE_TANWIN = Stage({Category.TYPO}, _propose)
