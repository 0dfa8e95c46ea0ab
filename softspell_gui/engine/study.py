"""Counts a user's text for learning, as it would be without the writer's mistakes."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean

from softspell_gui.engine.exempt import exempt_tokens
from softspell_gui.engine.finding import SOFT, Category, Finding, apply_certain
from softspell_gui.engine.personal_graph import PersonalGraph
from softspell_gui.engine.rules import is_forbidden
from softspell_gui.engine.segment import segment

_LONGEST_WORD = 30
# A slip of the finger does not come back, so a repeated word is a name or a term, unless it is so
# plainly a misspelling, like لاكن, that the checker is this sure of it on average.
_REPEATS = 2
_HABIT = 0.95


def study(texts: list[str], findings: list[list[Finding]]) -> PersonalGraph:
    chances = defaultdict(list)
    for finding in (finding for found in findings for finding in found):
        if finding.category in (Category.TYPO, Category.SPACING) and " " not in finding.text:
            chances[finding.text].append(finding.suggestions[0].probability)
    terms = {word for word, each in chances.items() if len(each) >= _REPEATS and fmean(each) < _HABIT}

    graph = PersonalGraph()
    for text, found in zip(texts, findings, strict=True):
        fixes = [finding for finding in found if finding.text not in terms]
        # A doubt teaches nothing either way, so its word is blanked.
        blanked = list(text)
        for finding in fixes:
            if not finding.certain and (finding.category in SOFT or finding.suggestions[0].probability > 0.5):
                blanked[finding.start : finding.end] = "_" * len(finding.text)
        segmented = segment("\n" + apply_certain("".join(blanked), fixes).replace("\n", " ") + "\n")
        words = [
            "" if exempt or len(word) > _LONGEST_WORD or is_forbidden(word) else word
            for word, exempt in zip(segmented.tokens.words(), exempt_tokens(segmented), strict=True)
        ]
        graph.words.update(filter(None, words))
        graph.pairs.update(filter(all, pairwise(words)))
    return graph
