"""Arabic typed while the keyboard was set to English: hgsghl ugd;l is السلام عليكم.

A run of Latin letters is read by the keys of the usual Arabic layout. It counts if that gives known words,
and if it cannot be English, in which "high" would be اهلا.
"""

import re
from collections.abc import Iterator

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages.everyday import ENGLISH_LAYOUT

_KEYS = dict(zip("`qwertyuiop[]asdfghjkl;'zxcvnm,./HYN", "ذضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظأإآ", strict=True))
_LAYOUT = str.maketrans(_KEYS | {"b": "لا", "G": "لأ", "T": "لإ", "B": "لآ"})
_WORD = r"[a-z`[\];',./HYNGTB]++"
_RUN = re.compile(rf"(?<![^\s(«\"]){_WORD}(?: {_WORD})*(?![^\s)»\"،؛؟!?:])")
_LOWER_CASE = re.compile("[a-z]{2}")
# What no English word has: the Arabic article, a sign between letters, or four consonants at its start.
_NOT_ENGLISH = re.compile(
    r"^[,f;]?h[gk][^aeiou]|^gg|[a-z][;,[\]`]+[a-z]|^[;,[\]`][a-z]{2}|^[^aeiouy./]{4}|[^aeiouy./]{5}"
)
_LEAST_COUNT = 10
_LEAST_LETTERS, _LEAST_CERTAIN_LETTERS = 4, 6
_SHORTEST_TELLING = 3


def _propose(batch: Batch) -> Iterator[Proposal]:
    text, starts = batch.segmented.text, batch.segmented.starts
    if Sign.FOREIGN.value not in batch.tokens.codes or not _LOWER_CASE.search(text):
        return
    for run in _RUN.finditer(text):
        typed = run[0].split()
        if max(map(len, typed)) > LONGEST_WORD:
            continue
        if len(run[0]) < _LEAST_LETTERS or not any(map(_NOT_ENGLISH.search, typed)):
            continue
        # The last sign may be the writer's own, and not a ز or a و.
        for keys in dict.fromkeys((run[0], run[0].rstrip(".,"))):
            words = keys.translate(_LAYOUT).split()
            counts = counts_of(batch, words) if words else [0.0]
            known = sum(count >= (_LEAST_COUNT if len(words) == 1 else 1) for count in counts)
            if known >= 0.8 * len(counts):
                span = run.start(), run.start() + len(keys)
                first = int(starts.searchsorted(span[0], side="right")) - 1
                certain = (
                    all(counts)
                    and len(keys) >= _LEAST_CERTAIN_LETTERS
                    and (len(words) > 1 or keys.lstrip(",f").startswith("hg"))
                )
                spellings = [(" ".join(words), RULE_PROBABILITY if certain else DOUBT_PROBABILITY)]
                yield Proposal(first, first, Category.TYPO, ENGLISH_LAYOUT, spellings, certain, span=span)
                break


WRONG_LAYOUT = Stage({Category.TYPO}, _propose)
