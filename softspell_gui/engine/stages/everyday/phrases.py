"""Makes a stage of a closed list of words, and pairs of words, that are written one way and meant another."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.guesses import by_rule, category_of
from softspell_gui.messages import Rule

# Given a phrase's first token: True if it is a mistake there, False for a doubt, None if it is right.
Verdict = Callable[[Batch, int], bool | None]

_FIRST_LETTERS = dict.fromkeys("اأإ", "اأإ")
_LAST_LETTERS = {"ة": "ةه", "ى": "ىي", "ي": "يى"}


class DoubtIf:
    """Makes a verdict of a condition, for a phrase that may always be right as written."""

    def __init__(self, condition: Callable[[Batch, int], bool]) -> None:
        self._condition = condition

    def __call__(self, batch: Batch, token: int) -> bool | None:
        # Without doubts it matters only where it would hold back an earlier fix.
        matters = batch.wants_doubts or token in batch.proposed
        return False if matters and self._condition(batch, token) else None


def always(batch: Batch, token: int) -> bool:
    return True


class Phrase(NamedTuple):
    """`typed` lists ways to write it, with commas between. Each is also found with its soft mistakes."""

    typed: str
    meant: str
    rule: Rule
    verdict: Verdict = always
    prefixes: tuple[str, ...] = ("", *CONJUNCTIONS)


def _soft_variants(word: str) -> list[str]:
    """Return a word as it is, and with the usual mistakes in its first and last letter."""
    if len(word) < 2 or word == "الله":
        return [word]
    ends = product(_FIRST_LETTERS.get(word[0], word[0]), _LAST_LETTERS.get(word[-1], word[-1]))
    return [first + word[1:-1] + last for first, last in ends]


def _by_last_word(phrases: Iterable[Phrase]) -> dict[str, dict[str, tuple[str, Phrase]]]:
    """Return each phrase with its prefix, by its last word and then its first, which is "" if alone."""
    table: dict[str, dict[str, tuple[str, Phrase]]] = {}
    for phrase in phrases:
        for typed in phrase.typed.split(","):
            for first, *second in product(*map(_soft_variants, typed.split())):
                for prefix in phrase.prefixes:
                    last, before = (second[0], prefix + first) if second else (prefix + first, "")
                    table.setdefault(last, {})[before] = prefix, phrase
    return table


def phrase_stage(*lists: Callable[[], Iterable[Phrase]]) -> Stage:
    table = cache(lambda: _by_last_word(phrase for phrases in lists for phrase in phrases()))

    def propose(batch: Batch) -> Iterator[Proposal]:
        by_last_word, words = table(), batch.words
        for last in [token for token, word in enumerate(words) if word in by_last_word]:
            by_first_word = by_last_word[words[last]]
            is_pair = words[last - 1] in by_first_word and batch.adjoins_next[last - 1]
            first = last - 1 if is_pair else last
            if (found := by_first_word.get(words[first] if is_pair else "")) and not batch.is_dialect[first]:
                prefix, phrase = found
                if (certain := phrase.verdict(batch, first)) is not None:
                    meant = prefix + phrase.meant
                    yield by_rule(
                        first, last, category_of(first, last, meant), phrase.rule, meant, certain=certain
                    )

    return Stage({Category.TYPO, Category.SPACING}, propose)
