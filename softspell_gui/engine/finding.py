"""What the checker reports."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from softspell_gui.messages import Language, Rule
from softspell_gui.messages.spelling import CONTEXT


class Category(StrEnum):
    HAMZA = "hamza"
    ALEF_MAKSURA = "alef-maksura"
    TEH_MARBUTA = "teh-marbuta"
    WAW_ALEF = "waw-alef"
    LETTERS = "letters"
    TYPO = "typo"
    SPACING = "spacing"
    GRAMMAR = "grammar"
    UNKNOWN = "unknown"
    PUNCTUATION = "punctuation"
    HOUSE_STYLE = "house-style"
    USAGE = "usage"
    CONSISTENCY = "consistency"
    VOWELS = "vowels"


SOFT = frozenset({Category.HAMZA, Category.ALEF_MAKSURA, Category.TEH_MARBUTA, Category.WAW_ALEF})
SPELLING = SOFT | {Category.LETTERS, Category.TYPO, Category.SPACING}
ALL = frozenset(Category)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A replacement for the whole span of a finding, with the writer's diacritics kept."""

    text: str
    probability: float
    # Set where a later suggestion follows another rule than the finding's: أثرا after أثر.
    rule: Rule | None = field(default=None, compare=False)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.text, self.probability, self.rule)


@dataclass(frozen=True, slots=True)
class Finding:
    """A word, a few words or a mark at `start:end` in code points.

    A certain finding is a mistake, which `correct` applies. Any other is a doubt, which is only shown.
    The likeliest suggestion comes first. A doubt, such as an unknown word, may have none.
    """

    start: int
    end: int
    text: str
    category: Category
    suggestions: tuple[Suggestion, ...]
    certain: bool
    rule: Rule = CONTEXT

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # A frozen class's own way is several times slower.
        place = self.start, self.end, self.text
        return type(self), (*place, self.category, self.suggestions, self.certain, self.rule)

    def message(self, language: Language = "en") -> str:
        """Explain the first suggestion, in "ar" or "en"."""
        return self.rule.message.in_language(language)


def shifted(finding: Finding, by: int) -> Finding:
    if not by:
        return finding
    start, end = finding.start + by, finding.end + by
    return Finding(
        start, end, finding.text, finding.category, finding.suggestions, finding.certain, finding.rule
    )


def apply_certain(text: str, findings: Iterable[Finding]) -> str:
    """Return `text` with the first suggestion of each certain finding in place."""
    pieces: list[str] = []
    done = 0
    for finding in findings:
        if finding.certain:
            pieces += text[done : finding.start], finding.suggestions[0].text
            done = finding.end
    pieces.append(text[done:])
    return "".join(pieces)
