"""The switches of single rules, which every interface honours."""

from typing import Any

from softspell_gui.profile.settings import Settings


def switches(settings: Settings) -> dict[str, Any]:
    """Return the arguments that make a `Checker` follow the settings."""
    return {"rules_off": frozenset(settings.rules_off), "purist": settings.purist}
