"""The words and successions learned from a user's own documents."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class PersonalGraph:
    """Counts of bare words, and of pairs of them that stand side by side."""

    words: Counter[str] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)
