"""A checker that knows the user's own words."""

from collections.abc import Set
from pathlib import Path
from typing import TYPE_CHECKING

from softspell_gui.engine.finding import ALL, Category
from softspell_gui.profile import dictionary, learned

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker


def personal_checker(model: Path | None = None, categories: Set[Category] = ALL) -> "Checker":
    """Load a checker with the personal dictionary and the learned words."""
    from softspell_gui.engine.checker import Checker

    return Checker(
        model, categories=frozenset(categories), dictionary=dictionary.words(), learned=learned.graph()
    )
