"""Reads the entries of assets/usage. It needs no model, so that a list of rules comes quickly."""

from dataclasses import dataclass
from functools import cache

from softspell_gui import ASSETS
from softspell_gui.messages import Rule

FOLDER = ASSETS / "usage"
# The entries of this file are the second level, which is off unless it is asked for.
_PURIST = "purist"


@dataclass(frozen=True, slots=True)
class Entry:
    """A match is a pattern, => and its rewritings. A `wrong` example holds {written => right}."""

    rule: Rule
    is_purist: bool
    matches: list[str]
    wrong: list[str]
    right: list[str]


@dataclass(frozen=True, slots=True)
class Catalogue:
    entries: list[Entry]
    # The lists of words that patterns share, by their @names.
    sets: dict[str, str]


def _entry(lines: list[str], is_purist: bool) -> Entry:
    fields: dict[str, list[str]] = {"match": [], "en": [], "ar": [], "wrong": [], "right": []}
    for line in lines[1:]:
        name, _, value = line.partition(": ")
        fields[name].append(value)
    rule = Rule(lines[0].strip("[]"), *fields["en"], *fields["ar"])
    return Entry(rule, is_purist, fields["match"], fields["wrong"], fields["right"])


@cache
def catalogue() -> Catalogue:
    entries: list[Entry] = []
    sets: dict[str, str] = {}
    for path in sorted(FOLDER.glob("*.txt"), key=lambda path: (path.stem == _PURIST, path.stem)):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            lines = block.splitlines()
            if block.startswith("["):
                entries.append(_entry(lines, path.stem == _PURIST))
            elif block.startswith("@"):
                sets.update(line.partition(" = ")[::2] for line in lines)
    return Catalogue(entries, sets)
