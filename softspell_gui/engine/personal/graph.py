"""The words and successions learned from a user's own documents."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class PersonalGraph:
    """Counts of bare words, and of pairs of them that stand side by side."""

    words: Counter[str] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class PackedGraph:
    """A `PersonalGraph` with its words already hashed, which a checker loads without a loop over them.

    `words` has a record for each word, and zeros for a number that is not in use. `pairs` refers to those.
    """

    words: bytes
    pairs: bytes

    # A stored graph of another layout is packed anew. The layout includes the hashes of `text/` and `graph/`.
    LAYOUT = 1
    WORD_SIZE = 32
