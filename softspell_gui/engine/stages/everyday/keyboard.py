"""Arabic typed while the keyboard was set to English: hgsghl ugd;l is السلام عليكم.

A run of Latin letters is read by the keys of the usual Arabic layout. It counts if that gives known words,
and if it cannot be English, in which "high" would be اهلا.
"""

import re
from collections.abc import Iterator

from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages.everyday import ENGLISH_LAYOUT

_KEYS = dict(zip("`qwertyuiop[]asdfghjkl;'zxcvnm,./HYN", "ذضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظأإآ", strict=True))
_LAYOUT = str.maketrans(_KEYS | {"b": "لا", "G": "لأ", "T": "لإ", "B": "لآ"})
_WORD = rf"[a-z`[\];',./HYNGTB]{{1,{LONGEST_WORD}}}+"
_RUN = rf"(?<![^\s(«\"]){_WORD}(?: {_WORD})*(?![^\s)»\"،؛؟!?:])"
_NOT_ENGLISH = "|".join(
    [
        r"^[,f;]?h[gk][^aeiou]|^gg",  # the Arabic article
        r"[a-z][;,[\]`]+[a-z]|^[;,[\]`][a-z]{2}",  # a sign among the letters
        r"^(?!s[cpt][hlr]|[cpst]h[lr])[a-z](?<![aeiouy])[^aeiouy./']{2}",  # three consonants at the start
        r"(?:[dfghjklx]v|v[dfghjkl]|[dfjv]h|j[dfglm])(?![aeiouy])",  # two that English does not pair
    ]
)
# Alone, a word must be this common, or many an abbreviation would be Arabic.
_LEAST_COUNT = 30
_LEAST_KNOWN_SHARE = 0.8
_LEAST_KEYS = 4


def _counts(batch: Batch, words: list[str]) -> list[float]:
    """Allow for an alef without its hamza, but not for the hamzas and ى that x, c, z and n give by chance."""
    exact, soft = batch.model.language.graph.counts(words).tolist(), counts_of(batch, words)
    return [
        each[0] if re.search("[ءؤئى]", word) else each[1]
        for word, *each in zip(words, exact, soft, strict=True)
    ]


def _propose(batch: Batch) -> Iterator[Candidate]:
    text = batch.segmented.text
    if Sign.FOREIGN.value not in batch.tokens.codes or not re.search("[a-z]{2}", text):
        return
    for run in re.finditer(_RUN, text):
        if not any(re.search(_NOT_ENGLISH, typed) for typed in run[0].split()):
            continue
        # The last sign may be the writer's own, and not a ز or a و.
        for keys in dict.fromkeys((run[0], run[0].rstrip("., "))):
            words = keys.translate(_LAYOUT).split()
            if len(keys) < _LEAST_KEYS:
                continue
            known = sum(count >= (_LEAST_COUNT if len(words) == 1 else 1) for count in _counts(batch, words))
            if known >= _LEAST_KNOWN_SHARE * len(words):
                first = int(batch.segmented.starts.searchsorted(run.start(), side="right")) - 1
                span, score = (run.start(), run.start() + len(keys)), (known + 1) / (len(words) + 2)
                yield Candidate(
                    first, first, " ".join(words), score, ENGLISH_LAYOUT, Category.TYPO, span=span
                )
                break


WRONG_LAYOUT = JudgedStage("layout", {Category.TYPO}, _propose)
