"""Suggestions that add a word or a mark. Their finding stands on the word beside the gap."""

import unicodedata
from typing import NamedTuple


class Insertion(NamedTuple):
    text: str
    # Whether it goes before the finding's own text, or after it.
    is_before: bool


def insertion_in(written: str, suggestion: str) -> Insertion | None:
    """Return what the suggestion adds beside the written word: أن in أتعلم → أن أتعلم, but no suffix."""
    if suggestion.endswith(written):
        added, is_before = suggestion.removesuffix(written), True
    elif suggestion.startswith(written):
        added, is_before = suggestion.removeprefix(written), False
    else:
        return None
    if not added.strip() or unicodedata.category(added[-1 if is_before else 0])[0] in "LM":
        return None
    return Insertion(added.strip(), is_before)
