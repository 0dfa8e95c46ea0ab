"""Text copied from a PDF file often has the two letters of each لا reversed: اإلعالم for الإعلام.

One such word gives its paragraph away. Then real words are suspect too, as السالم is for السلام.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.stages.context import paragraph_of
from softspell_gui.engine.stages.everyday.habits import Habit
from softspell_gui.messages.everyday import SWAPPED_LAM_ALEF

_MOST_SWAPS = 4
_ALONE = Habit("", "", SWAPPED_LAM_ALEF)
_AMONG_OTHERS = _ALONE._replace(cue=lambda batch, token: Cue.FORBIDS)


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    """Return what finds an alef before a lam, one that is not the article, and one that no word has."""
    inner = "(?<!^[وفبك])(?<!^[وف][بك])(?<=.)[اأإآ]ل|^[وف]?[أإآ]ل|^[وف]?ال$"
    return tuple(map(re.compile, ("([اأإآ]ل)", inner, "^[وف]?[بك]?ا[أإآ]ل|^[وف]?ل[أإآ]ل[^فمق]")))


def _unswapped(word: str) -> list[str]:
    parts = _patterns()[0].split(word)
    if len(parts) > 2 * _MOST_SWAPS + 1:
        return []
    ways = product(*((part, part[::-1]) if index % 2 else (part,) for index, part in enumerate(parts)))
    return ["".join(way) for way in ways][1:]


def swapped_lam_alefs(batch: Batch, odd_tokens: list[int]) -> Iterator[tuple[int, str, Habit]]:
    """Yield the ways to put back the lam-alefs of these words, and of the paragraphs that they give away."""
    words = batch.words
    if not odd_tokens:
        return
    _, inner, telltale = _patterns()
    habits = {token: _ALONE for token in odd_tokens if inner.search(words[token])}
    for paragraph in {paragraph_of(batch, token) for token in habits if telltale.match(words[token])}:
        for token in paragraph:
            if batch.may_be_mistyped[token] and (inner.search(words[token]) or not batch.levels[token]):
                habits[token] = _AMONG_OTHERS
    for token, habit in habits.items():
        yield from ((token, meant, habit) for meant in _unswapped(words[token]))
