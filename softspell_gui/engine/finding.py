"""What the checker reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    HAMZA = "hamza"
    ALEF_MAKSURA = "alef-maksura"
    TEH_MARBUTA = "teh-marbuta"
    WAW_ALEF = "waw-alef"
    LETTERS = "letters"
    TYPO = "typo"
    SPACING = "spacing"


SOFT = frozenset({Category.HAMZA, Category.ALEF_MAKSURA, Category.TEH_MARBUTA, Category.WAW_ALEF})
ALL = frozenset(Category)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A replacement for the whole span of a finding, with the writer's diacritics kept."""

    text: str
    probability: float


@dataclass(frozen=True, slots=True)
class Finding:
    """A word, or two words to join, at `start:end` in code points.

    A certain finding is a mistake, which `correct` applies. Any other is a doubt, which is only shown.
    Suggestions are never empty, and the likeliest comes first.
    """

    start: int
    end: int
    text: str
    category: Category
    suggestions: tuple[Suggestion, ...]
    certain: bool


def shifted(finding: Finding, by: int) -> Finding:
    if not by:
        return finding
    start, end = finding.start + by, finding.end + by
    return Finding(start, end, finding.text, finding.category, finding.suggestions, finding.certain)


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
