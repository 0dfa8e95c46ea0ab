"""Favours the readings that today's text usually means: المقر is the headquarters, not "he who confesses".

They are listed in a text file, without affixes. The network still decides, with the odds moved their way.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np

from softspell_gui.engine.arabic.marking import (
    DOUBLED,
    MARK_COUNT,
    OPEN,
    WITHOUT_MARKS,
    Mark,
    mark_of,
    spelt_out,
)
from softspell_gui.engine.networks.vowels.readings import Beliefs, agreeing_marks
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.tokens import Tokens

USUAL_READINGS = "usual-readings.txt"

_PARTICLES = {"": b"", "ب": bytes([Mark.I]), "ل": bytes([Mark.I]), "ك": bytes([Mark.A])}
_PARTICLES |= {article: bytes(len(article)) for article in ("ال", "بال", "كال", "لل")}
_PREFIXES = _PARTICLES | {
    conjunction + particle: bytes([Mark.A]) + marks
    for conjunction in "وف"
    for particle, marks in _PARTICLES.items()
}
_PRONOUNS = ["ه", "ها", "هم", "هما", "ك", "كم", "نا"]
_SUFFIXES = {"ة", "ا", "ات", "ون", "ين", "ان", *_PRONOUNS, *("ات" + pronoun for pronoun in _PRONOUNS)}
_SUFFIXES_FOR_MARBUTA = {"ات", "تان", "تين", *(teh + pronoun for teh in ("ت", "ات") for pronoun in _PRONOUNS)}
_LONGEST_AFFIX, _SHORTEST_STEM = 5, 3


class UsualReadings:
    def __init__(self, folder: Path) -> None:
        self._listed: dict[str, tuple[str, float]] = {}
        odds = 1.0
        for line in (folder / USUAL_READINGS).read_text(encoding="utf-8").splitlines():
            if line.isdigit():
                odds = float(line)
            elif not line.startswith("#"):
                self._listed.update(
                    zip(line.translate(WITHOUT_MARKS).split(), ((w, odds) for w in line.split()), strict=True)
                )
        self._openings = {word[:_SHORTEST_STEM] for word in self._listed}
        self._reading = lru_cache(maxsize=1 << 15)(self._find)

    def _entry(self, rest: str) -> tuple[str, int] | None:
        """Return the listed word that `rest` is a form of, and the length of what the two share."""
        if rest[:_SHORTEST_STEM] not in self._openings:
            return None
        if rest in self._listed:
            return rest, len(rest)
        for end in range(len(rest) - 1, max(len(rest) - _LONGEST_AFFIX, _SHORTEST_STEM) - 1, -1):
            stem, suffix = rest[:end], rest[end:]
            # A short word changes its vowels in the plural: خُطْوة, but خُطُوات.
            if (
                suffix in _SUFFIXES_FOR_MARBUTA
                and stem + "ة" in self._listed
                and (end > 3 or suffix[0] == "ت")
            ):
                return stem + "ة", end
            if suffix in _SUFFIXES and stem in self._listed:
                return stem, end
        return None

    def _find(self, word: str) -> tuple[bytes, float] | None:
        for start in range(min(_LONGEST_AFFIX, len(word) - _SHORTEST_STEM + 1)):
            if (prefix := _PREFIXES.get(word[:start])) is not None and (entry := self._entry(word[start:])):
                (listed, shared), (written, odds) = entry, self._listed[entry[0]]
                marks = spelt_out(
                    listed, typed := [mark_of(letter.marks) for letter in read_letters(written)]
                )
                marks = [own if mark == OPEN else mark for own, mark in zip(typed, marks, strict=True)]
                if listed != word[start:]:
                    marks[-1] = DOUBLED * (marks[-1] >= DOUBLED)
                return (prefix + bytes(marks[:shared])).ljust(len(word), b"\0"), odds
        return None

    def favour(self, beliefs: Beliefs, tokens: Tokens) -> Beliefs:
        found = [
            (token, reading) for token, word in enumerate(tokens.words()) if (reading := self._reading(word))
        ]
        if not found:
            return beliefs
        listed = np.array([token for token, _ in found])
        marks = np.frombuffer(b"".join(marks for _, (marks, _) in found), dtype=np.uint8)
        is_allowed = agreeing_marks(marks)
        # Only a word's first letter can be doubled without the list's saying so: by the article.
        is_inner = np.append(False, marks[:-1] > 0) & (marks > 0) & (marks < DOUBLED)
        is_allowed[is_inner, DOUBLED:MARK_COUNT] = False
        return beliefs.favouring(listed, is_allowed, np.array([odds for _, (_, odds) in found]))
