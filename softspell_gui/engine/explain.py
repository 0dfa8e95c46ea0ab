"""Where two spellings differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher


def differences(written: str, suggestion: str) -> Iterator[tuple[slice, slice]]:
    """Yield each part of `written` that changes, with the part of `suggestion` that takes its place."""
    for kind, start, end, new_start, new_end in SequenceMatcher(None, written, suggestion).get_opcodes():
        if kind != "equal":
            yield slice(start, end), slice(new_start, new_end)
