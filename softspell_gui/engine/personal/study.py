"""Counts a user's text for learning, as it would be without the writer's mistakes."""

import sys
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, pairwise

from softspell_gui.engine.arabic.exempt import exempt_tokens, words_with_borrowed_letters
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.finding import SOFT, SPELLING, Category, Finding, Suggestion, apply_certain
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.text.segment import as_paragraphs, segment

# The checks whose fixes are applied before a text is counted. The others leave real words, at a cost in time.
STUDIED = SPELLING

_LONGEST_WORD = 30
_TEXTS_AT_ONCE = 32
# A slip of the finger does not come back, so a repeated word is a name or a term, unless it is so
# plainly a misspelling, like لاكن, that the checker is this sure of it on average.
_REPEATS = 2
_HABIT = 0.95


def _terms(findings: list[list[Finding]]) -> set[str]:
    chances = defaultdict(list)
    for finding in chain.from_iterable(findings):
        if finding.category in (Category.TYPO, Category.SPACING) and len(finding.text.split()) == 1:
            chances[finding.text].append(finding.suggestions[0].probability)
    return {
        word for word, each in chances.items() if len(each) >= _REPEATS and sum(each) < _HABIT * len(each)
    }


def _mended(text: str, findings: list[Finding]) -> str:
    """Correct the mistakes, and blank the doubts, which teach nothing either way."""
    blanked = [
        replace(finding, suggestions=(Suggestion("_", 1),), certain=True)
        if not finding.certain and (finding.category in SOFT or finding.suggestions[0].probability > 0.5)
        else finding
        for finding in findings
    ]
    return apply_certain(text, blanked)


@lru_cache(maxsize=1 << 12)
def _learnable(word: str) -> str:
    """Return the one copy of a word that all its pairs share, or nothing if it is not worth learning."""
    return "" if len(word) > _LONGEST_WORD or is_forbidden(word) else sys.intern(word)


def study(texts: list[str], findings: list[list[Finding]]) -> PersonalGraph:
    terms = _terms(findings)
    mended = (
        _mended(text, [finding for finding in found if finding.text not in terms])
        for text, found in zip(texts, findings, strict=True)
    )
    graph = PersonalGraph()
    while some := list(islice(mended, _TEXTS_AT_ONCE)):
        segmented = segment(as_paragraphs(some))
        is_left_out = exempt_tokens(segmented) | ~segmented.tokens.is_word
        is_left_out[words_with_borrowed_letters(segmented.tokens)] = True
        spelt = zip(segmented.tokens.words(), is_left_out.tolist(), strict=True)
        words = ["" if left_out else _learnable(word) for word, left_out in spelt]
        graph.words.update(filter(None, words))
        graph.pairs.update(filter(all, pairwise(words)))
    return graph
