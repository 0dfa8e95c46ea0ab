"""The language in which a server explains its findings."""

import re

from softspell_gui.messages import Language
from softspell_gui.profile import settings
from softspell_gui.profile.personal import LiveChecker


def primary_tag(tag: str) -> str:
    """Return "ar" for "ar-EG", "ar_EG", or a header such as "ar,en;q=0.5"."""
    return re.split("[-_,;]", tag.strip().lower())[0]


def language_for(tag: str) -> Language:
    return "ar" if primary_tag(tag) == "ar" else "en"


def chosen_language(checkers: LiveChecker) -> Language | None:
    """Return the language that the user has chosen for the editor, if any."""
    chosen = checkers.settings.language
    return None if chosen is settings.Language.SYSTEM else language_for(chosen)
