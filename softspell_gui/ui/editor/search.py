"""Finding Arabic text however it is encoded, and if asked, however it is vowelled or its hamzas sit."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from softspell_gui.ui.editor.lines import Line, Place, Span

# The combining madda and hamzas (U+0653 to U+0655) are parts of letters, so they are not listed.
_DIACRITICS = "\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u08d3-\u08ff"
_HAMZA_MARKS = "\u0653-\u0655"
_TATWEEL = "\u0640"
_INVISIBLE = "\u200b-\u200f\u2060\ufeff"
_HAMZA_FAMILIES = ("اأإآٱ", "ءأؤئ")


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    ignore_diacritics: bool = True
    ignore_tatweel: bool = True
    ignore_hamza: bool = False
    whole_words: bool = False

    def pattern(self) -> re.Pattern[str] | None:
        """Return the expression that finds the query, or None if there is nothing to look for."""
        ignored = _INVISIBLE + _DIACRITICS * self.ignore_diacritics + _TATWEEL * self.ignore_tatweel
        text = unicodedata.normalize("NFC", self.text)
        letters = re.sub(f"[{ignored}]", "", text)
        if letters:
            body = "".join(f"{self._letter(letter)}[{ignored}]*" for letter in letters[:-1])
            # The last letter's vowels are its own, but a direction mark after the word is not.
            body += self._letter(letters[-1]) + (f"[{_DIACRITICS}]*" if self.ignore_diacritics else "")
        else:
            body = re.escape(text)  # The writer is looking for the marks themselves.
        if self.whole_words:
            inside = f"[\\w{_DIACRITICS}{_HAMZA_MARKS}]"
            body = f"(?<!{inside}){body}(?!{inside})"
        return re.compile(body, re.IGNORECASE) if text else None

    def _letter(self, letter: str) -> str:
        families = [family for family in _HAMZA_FAMILIES if self.ignore_hamza and letter in family]
        spellings = sorted(set("".join(families) or letter))
        between = f"[{_DIACRITICS}]*" if self.ignore_diacritics else ""
        whole = re.escape("".join(each + _presentation_forms().get(each, "") for each in spellings))
        decomposed = [parts for each in spellings if len(parts := unicodedata.normalize("NFD", each)) > 1]
        # A bare alef, waw or yeh is another letter once a combining hamza follows it.
        guard = f"(?![{_DIACRITICS}]*[{_HAMZA_MARKS}])" if set(spellings) & set("اوي") else ""
        choices = [between.join(map(re.escape, parts)) for parts in decomposed] + [f"[{whole}]{guard}"]
        return f"(?:{'|'.join(choices)})"


@cache
def _presentation_forms() -> dict[str, str]:
    forms: defaultdict[str, str] = defaultdict(str)
    for form in map(chr, range(0xFE80, 0xFEF5)):
        forms[unicodedata.normalize("NFKC", form)] += form
    return forms


def matches(pattern: re.Pattern[str], lines: list[Line]) -> Iterator[Span]:
    for number, line in enumerate(lines):
        for match in pattern.finditer(line.text):
            yield Span(number, *match.span())


def nearest(pattern: re.Pattern[str], lines: list[Line], place: Place, *, backwards: bool) -> Span | None:
    """Return the first match that starts at or after the place, or the last before it, wrapping around."""
    for number, wrapped in lines_around(place.line, len(lines), backwards=backwards):
        spans = [Span(number, *match.span()) for match in pattern.finditer(lines[number].text)]
        for span in reversed(spans) if backwards else spans:
            if wrapped or (span.start < place.column) == backwards:
                return span
    return None


def lines_around(start: int, count: int, *, backwards: bool) -> Iterator[tuple[int, bool]]:
    """Go once round the lines and back to `start`. The flag is false only on setting out from `start`."""
    step = -1 if backwards else 1
    return chain([(start, False)], (((start + step * i) % count, True) for i in range(1, count + 1)))
