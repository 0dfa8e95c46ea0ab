"""The editor's preferences, in a JSON file in the user's data folder."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from softspell_gui.documents import write_atomically
from softspell_gui.engine.finding import Category
from softspell_gui.profile.store import StoreError, data_folder

VERSION = 1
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
    direction: Direction = Direction.RIGHT_TO_LEFT
    font_family: str = ""
    font_size: int = 16
    zoom: int = 0  # points added to the font size on the screen, but not on paper
    switched_off: tuple[Category, ...] = ()
    correct_as_you_type: bool = False
    show_panel: bool = True
    recent_files: tuple[str, ...] = ()
    open_files: tuple[str, ...] = ()
    geometry: str = ""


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
    "correct_as_you_type": _exactly(bool),
    "show_panel": _exactly(bool),
    "recent_files": _each(_exactly(str)),
    "open_files": _each(_exactly(str)),
    "geometry": _exactly(str),
}


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load() -> Settings:
    """Return the stored settings. Raises StoreError if the file is damaged or of a newer version."""
    path = settings_path()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise StoreError(f"{path}: written by a newer version of Softspell")
        return Settings(**{name: read(stored[name]) for name, read in _READERS.items() if name in stored})
    except FileNotFoundError:
        return Settings()
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(f"{path}: the settings are damaged; delete the file to start afresh") from error


def update(**changes: object) -> None:
    """Store the changes on top of the file as it now is, which another running copy may have written."""
    stored = {"version": VERSION, **asdict(load()), **changes}
    path = settings_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"{path.parent}: {error.strerror}") from error
    write_atomically(path, json.dumps(stored, indent=2).encode())
