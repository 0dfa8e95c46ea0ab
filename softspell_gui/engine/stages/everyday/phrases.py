"""Makes a stage of a closed list of words, and pairs of words, that are written one way and meant another."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.messages import Rule

# Given a phrase's first token: what its neighbours say of it, or None if it is surely right there.
Reading = Callable[[Batch, int], Cue | None]

_FIRST_LETTERS = dict.fromkeys("اأإ", "اأإ")
_LAST_LETTERS = {"ة": "ةه", "ى": "ىي", "ي": "يى"}


def where(condition: Callable[[Batch, int], bool]) -> Reading:
    """For a phrase that is suspect where the condition holds, and may be right even there."""
    return lambda batch, token: Cue.ALLOWS if condition(batch, token) else None


def allowed(batch: Batch, token: int) -> Cue:
    return Cue.ALLOWS


def forbidden(batch: Batch, token: int) -> Cue:
    return Cue.FORBIDS


class Phrase(NamedTuple):
    """`typed` lists ways to write it, with commas between. Each is also found with its soft mistakes.

    `wrong` and `right` are its tests: sentences in which it is a mistake and is none, with _ in its place.
    """

    typed: str
    meant: str
    rule: Rule
    reading: Reading = forbidden
    wrong: str = "_"
    right: str = ""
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


def _is_another_word(batch: Batch, word: str) -> bool:
    """A spelling with ى is no slip for the one with ي if it is the commoner: أنكى is "more grievous"."""
    if not word.endswith("ى"):
        return False
    with_maksura, with_yeh = batch.model.language.graph.counts([word, word[:-1] + "ي"]).tolist()
    return with_maksura > with_yeh


def phrase_stage(*lists: Callable[[], Iterable[Phrase]]) -> JudgedStage:
    table = cache(lambda: _by_last_word(phrase for phrases in lists for phrase in phrases()))

    def propose(batch: Batch) -> Iterator[Candidate]:
        by_last_word, words = table(), batch.words
        for last in [token for token, word in enumerate(words) if word in by_last_word]:
            by_first_word = by_last_word[words[last]]
            is_pair = words[last - 1] in by_first_word and batch.adjoins_next[last - 1]
            first = last - 1 if is_pair else last
            if (found := by_first_word.get(words[first] if is_pair else "")) and batch.focus[first]:
                prefix, phrase = found
                cue = phrase.reading(batch, first)
                if cue is not None and (is_pair or not _is_another_word(batch, words[last])):
                    yield Candidate(first, last, prefix + phrase.meant, rule=phrase.rule, cue=cue)

    return JudgedStage("phrases", {Category.TYPO, Category.SPACING}, propose)
