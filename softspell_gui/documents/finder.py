"""What documents ask of whatever reads their prose."""

from collections.abc import Iterable
from typing import Protocol

from softspell_gui.engine.finding import Finding


class Finder(Protocol):
    """The checker, or anything else that rewrites text by findings, such as what adds vowels."""

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        """Return each text's findings in order. None is empty, and they do not overlap."""

    def is_nonsense(self, text: str) -> bool:
        """Tell whether the text reads like another encoding that was taken for Windows-1256."""
