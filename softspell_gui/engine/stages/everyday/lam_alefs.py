"""Text copied from a PDF file often has the two letters of each لا reversed: اإلعالم for الإعلام.

One such word gives its paragraph away. Then real words are suspect too, as السالم is for السلام.
"""

import re
from collections.abc import Iterator
from itertools import product

from softspell_gui.engine.arabic.affixes import CONJUNCTION
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import paragraph_of
from softspell_gui.engine.stages.guesses import Guess, weigh
from softspell_gui.messages.everyday import SWAPPED_LAM_ALEF

_ALEF_LAM = re.compile("([اأإآ]ل)")
# No word has two alefs in a row, which is what becomes of the article before an alef.
_TELLTALE = re.compile(f"^{CONJUNCTION}?[بك]?ا[اأإآ]ل|^{CONJUNCTION}?ل[أإآ]ل[^فمق]")
_INNER = re.compile(f"(?<!^[وفبك])(?<!^[وف][بك])(?<=.)[اأإآ]ل|^{CONJUNCTION}?[أإآ]ل")
_MOST_SWAPS = 4
_RATE_ALONE, _RATE_AMONG_OTHERS = 0.001, 2.0
_DOUBT, _MISTAKE = 0.5, 0.93


def _unswapped(word: str, rate: float) -> list[Guess]:
    parts = _ALEF_LAM.split(word)
    if len(parts) > 2 * _MOST_SWAPS + 1:
        return []
    ways = product(*((part, part[::-1]) if index % 2 else (part,) for index, part in enumerate(parts)))
    return [Guess("".join(way), rate, SWAPPED_LAM_ALEF) for way in ways][1:]


def _proposals(batch: Batch, rates: dict[int, float]) -> Iterator[Proposal]:
    guesses = {(token, token): _unswapped(batch.words[token], rate) for token, rate in rates.items()}
    for weighed in weigh(batch, {place: each for place, each in guesses.items() if each}):
        if (probability := weighed.readings[0].probability) >= _DOUBT:
            yield weighed.proposal(batch, certain=probability >= _MISTAKE)


def _propose(batch: Batch) -> Iterator[Proposal]:
    words = batch.words
    unknown = (batch.may_be_mistyped & (batch.levels == 0)).nonzero()[0].tolist()
    rates = {token: _RATE_ALONE for token in unknown if _INNER.search(words[token])}
    for paragraph in {paragraph_of(batch, token) for token in rates if _TELLTALE.match(words[token])}:
        for token in paragraph:
            word = words[token]
            if batch.may_be_mistyped[token] and (
                _INNER.search(word)
                or _ALEF_LAM.search(word[:3])
                and (len(word) < 4 or not batch.levels[token])
            ):
                rates[token] = _RATE_AMONG_OTHERS
    yield from _proposals(batch, rates)


SWAPPED_LAM_ALEFS = Stage({Category.TYPO}, _propose)
