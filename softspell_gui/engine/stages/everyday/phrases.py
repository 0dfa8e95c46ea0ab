"""Makes a stage of a closed list of words and pairs of words that are written one way and meant another."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.messages import Rule

# Given a phrase's first token: True if it is a mistake there, False for a doubt, None if it is right.
Verdict = Callable[[Batch, int], bool | None]

_FIRST_LETTERS = dict.fromkeys("اأإ", "اأإ")
_LAST_LETTERS = {"ة": "ةه", "ى": "ىي", "ي": "يى"}


def always(batch: Batch, token: int) -> bool:
    return True


def perhaps(batch: Batch, token: int) -> bool:
    return False


class Phrase(NamedTuple):
    """`typed` lists ways to write it, with commas between. Each is also found with its soft mistakes."""

    typed: str
    meant: str
    rule: Rule
    verdict: Verdict = always
    prefixes: tuple[str, ...] = ("", *CONJUNCTIONS)


def soft_variants(word: str) -> list[str]:
    """Return a word as it is, and with the usual mistakes in its first and last letter."""
    if len(word) < 2 or word == "الله":
        return [word]
    ends = product(_FIRST_LETTERS.get(word[0], word[0]), _LAST_LETTERS.get(word[-1], word[-1]))
    return [first + word[1:-1] + last for first, last in ends]


def phrase_stage(phrases: Callable[[], Iterable[Phrase]]) -> Stage:
    @cache
    def tables() -> tuple[dict[str, tuple[str, Phrase]], dict[tuple[str, str], tuple[str, Phrase]]]:
        singles, pairs = {}, {}
        for phrase in phrases():
            for typed in phrase.typed.split(","):
                for first, *second in product(*map(soft_variants, typed.split())):
                    for prefix in phrase.prefixes:
                        if second:
                            pairs[prefix + first, second[0]] = prefix, phrase
                        else:
                            singles[prefix + first] = prefix, phrase
        return singles, pairs

    def propose(batch: Batch) -> Iterator[Proposal]:
        (singles, pairs), words = tables(), batch.words
        found = [(token, token, singles[word]) for token, word in enumerate(words) if word in singles]
        found += [
            (token, token + 1, pairs[pair])
            for token, pair in enumerate(pairwise(words))
            if pair in pairs and batch.adjoins_next[token]
        ]
        for first, last, (prefix, phrase) in found:
            if not batch.is_dialect[first] and (certain := phrase.verdict(batch, first)) is not None:
                spellings = [(prefix + phrase.meant, RULE_PROBABILITY if certain else DOUBT_PROBABILITY)]
                category = Category.TYPO if phrase.meant.count(" ") == last - first else Category.SPACING
                yield Proposal(first, last, category, phrase.rule, spellings, certain, overrules=True)

    return Stage({Category.TYPO, Category.SPACING}, propose)
