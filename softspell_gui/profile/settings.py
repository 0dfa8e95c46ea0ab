"""The user's preferences, in a JSON file in the user's data folder.

The file holds only what the user has set, so that a later release can change a default.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from softspell_gui.documents import write_atomically
from softspell_gui.engine.finding import Category
from softspell_gui.messages.profile import DAMAGED, NEWER
from softspell_gui.profile.folder import StoreError, accessing, data_folder, make_private_folder

VERSION = 3
FONT_SIZES = range(8, 73)


class Language(StrEnum):
    SYSTEM = "system"
    ARABIC = "ar"
    ENGLISH = "en"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Direction(StrEnum):
    RIGHT_TO_LEFT = "rtl"
    AUTOMATIC = "auto"
    LEFT_TO_RIGHT = "ltr"


@dataclass(frozen=True, slots=True)
class Settings:
    language: Language = Language.SYSTEM
    theme: Theme = Theme.SYSTEM
    direction: Direction = Direction.AUTOMATIC
    font_family: str = ""
    font_size: int = 16
    zoom: int = 0  # points added to the font size on the screen, but not on paper
    switched_off: tuple[Category, ...] = ()
    rules_off: tuple[str, ...] = ()  # ids, of rules of any category
    purist: bool = False  # whether the whole second level of usage is on
    rules_on: tuple[str, ...] = ()  # ids, of rules of that level that are on without it
    author: str = ""  # the name on tracked changes and comments; empty means "Softspell"
    correct_as_you_type: bool = False
    show_panel: bool = True
    recent_files: tuple[str, ...] = ()
    open_files: tuple[str, ...] = ()
    geometry: str = ""
    serve: bool = False  # whether the editor runs the LanguageTool server while it is open


def _exactly(kind: type) -> Callable[[object], object]:
    def check(value: object) -> object:
        if type(value) is not kind:
            raise TypeError(value)
        return value

    return check


def _each(read: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda values: tuple(map(read, values))


_READERS: dict[str, Callable[[Any], Any]] = {
    "language": Language,
    "theme": Theme,
    "direction": Direction,
    "font_family": _exactly(str),
    "font_size": lambda size: FONT_SIZES[FONT_SIZES.index(size)],
    "zoom": _exactly(int),
    "switched_off": _each(Category),
    "rules_off": _each(_exactly(str)),
    "purist": _exactly(bool),
    "rules_on": _each(_exactly(str)),
    "author": _exactly(str),
    "correct_as_you_type": _exactly(bool),
    "show_panel": _exactly(bool),
    "recent_files": _each(_exactly(str)),
    "open_files": _each(_exactly(str)),
    "geometry": _exactly(str),
    "serve": _exactly(bool),
}


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load() -> Settings:
    """Return the stored settings. Raises StoreError if the file is damaged or of a newer version."""
    return Settings(**_chosen())


def update(**changes: object) -> None:
    """Store the changes on top of the file as it now is, which another running copy may have written."""
    stored = {"version": VERSION, **_chosen(), **changes}
    make_private_folder(data_folder())
    write_atomically(settings_path(), json.dumps(stored, indent=2).encode(), private=True)


def _chosen() -> dict[str, Any]:
    path = settings_path()
    with accessing(path):
        try:
            stored = json.loads(path.read_bytes())
            if stored["version"] > VERSION:
                raise StoreError(NEWER, path)
            chosen = {name: read(stored[name]) for name, read in _READERS.items() if name in stored}
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError, KeyError) as error:
            raise StoreError(DAMAGED, path) from error
    # Version 1 wrote its default direction for everyone, so that one tells nothing of what the user wants.
    if stored["version"] == 1 and chosen.get("direction") is Direction.RIGHT_TO_LEFT:
        del chosen["direction"]
    return chosen
