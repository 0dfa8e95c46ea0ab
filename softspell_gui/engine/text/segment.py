"""Cuts text into tokens, seeing through everything that does not change which word is meant.

Diacritics, tatweel and zero-width characters are skipped; presentation forms, a decomposed hamza and
the Persian shapes of Arabic letters are read as plain letters. Each token remembers its span.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.text.alphabet import BORROWED, CODE, CODE_COUNT, Bytes, Indices, Sign, to_letters
from softspell_gui.engine.text.characters import COMPOSED, HAMZA_MARKS, unshaped, with_arabic_shapes
from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.passages import Groups
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.tokens import Tokens

_SIGNS = {
    Sign.BOUNDARY: "\n",
    Sign.STOP: ".!…۔",
    Sign.QUESTION: "?؟",
    Sign.COMMA: ",،",
    Sign.SEMICOLON: ";؛",
    Sign.COLON: ":",
    Sign.OPEN: "([{«“",
    Sign.CLOSE: ")]}»”",
    Sign.QUOTE: "\"'‘’",
    Sign.DASH: "-‐–—",
}
_SPACE, _SKIPPED, _HAMZA_MARK = 0, 61, 62
_ARABIC_BLOCKS = (range(0x600, 0x700), range(0x750, 0x780), range(0x870, 0x900))
PRESENTATION_FORMS = (range(0xFB50, 0xFC00), range(0xFE70, 0xFF00))

# To Python, the marks in a word are no word characters.
_IN_A_NAME = r"\w\u064b-\u065f\u0670.-"
# Every branch starts at a literal or behind a look-behind, which keeps the search linear.
_ADDRESS = lazy_pattern(rf"(?:://|www\.|\.[a-z]{{2,6}}/)[^\s<>«»\"]*|[#@]\w[@{_IN_A_NAME}]*|﴿[^﴿﴾\n]*﴾")
_MAILBOX = lazy_pattern(rf"(?<![+{_IN_A_NAME}])[+{_IN_A_NAME}]++(?=@\w)")


def plain_letters(character: str) -> str:
    return with_arabic_shapes(unshaped(character))


def _classify(character: str) -> int:
    if character in HAMZA_MARKS:
        return _HAMZA_MARK
    if not unshaped(character):
        return _SKIPPED
    if character.isspace():
        return _SPACE
    return {"L": Sign.FOREIGN, "N": Sign.NUMBER}.get(unicodedata.category(character)[0], Sign.SYMBOL)


def _code_tables() -> tuple[Bytes, Bytes]:
    """Return each character's code, and its second code if it is a ligature."""
    first = np.full(0x10000, Sign.FOREIGN, dtype=np.uint8)
    second = np.zeros_like(first)
    for point in chain(range(0x100), range(0x300, 0x370), range(0x2000, 0x2070), range(0xFE00, 0xFE10)):
        first[point] = _classify(chr(point))
    for point in chain(*_ARABIC_BLOCKS, *PRESENTATION_FORMS):
        code = _classify(chr(point))
        if code == Sign.FOREIGN:
            letters = plain_letters(chr(point))
            code = CODE.get(letters[0], BORROWED)
            second[point] = CODE.get(letters[1:], 0)
        first[point] = code
    for sign, characters in _SIGNS.items():
        first[[ord(character) for character in characters]] = sign
    return first, second


_FIRST_CODE, _SECOND_CODE = _code_tables()
_COMPOSED_CODE = np.tile(np.arange(CODE_COUNT, dtype=np.uint8), (3, 1))
for (_base, _mark), _letter in ((tuple(pair), letter) for pair, letter in COMPOSED.items()):
    _COMPOSED_CODE[ord(_mark) - 0x653, CODE[_base]] = CODE[_letter]


@cache
def reads_as(character: str) -> str:
    """Return the letters that a character inside a word is read as: none, one, or the two of a lam-alef."""
    codes = (int(table[ord(character)]) for table in (_FIRST_CODE, _SECOND_CODE))
    return to_letters(bytes(code for code in codes if _SPACE < code < Sign.BOUNDARY))


@dataclass
class Segmented:
    """A text, its tokens, and where each token stands in it. A word's span covers its marks."""

    text: str
    points: NDArray[np.uint32]
    tokens: Tokens
    starts: Indices
    ends: Indices
    # One for each paragraph, or none if all are prose.
    layouts: Sequence[Layout] = ()

    @cached_property
    def words(self) -> list[str]:
        """Each word in plain letters. Any other token is one character that is no letter."""
        return self.tokens.words()

    @cached_property
    def paragraphs(self) -> Groups:
        return Groups.paragraphs(self.tokens)

    @cached_property
    def passages(self) -> Groups:
        return Groups.passages(self.tokens)

    def paragraph_texts(self) -> Iterator[tuple[int, str, Layout]]:
        """Yield the offset, the text and the layout of each paragraph."""
        start = 1
        for paragraph, layout in zip(self.text.split("\n")[1::2], self.layouts or repeat(Layout.PROSE)):  # noqa: B905
            yield start, paragraph, layout
            start += len(paragraph) + 2

    def written(self, index: int) -> str:
        return self.text[self.starts[index] : self.ends[index]]

    def tokens_with(self, pattern: re.Pattern[str]) -> Indices:
        """Return the token in which each match ends."""
        places = [match.end() - 1 for match in pattern.finditer(self.text)]
        return np.searchsorted(self.starts, places, side="right") - 1


def as_paragraphs(texts: list[str]) -> str:
    """Join texts for `segment`, each between two boundaries of its own."""
    # A line break inside a paragraph parts words like a space, but is never taken out as one.
    return "".join("\n" + text.replace("\n", "\r") + "\n" for text in texts)


def segment(text: str, layouts: Sequence[Layout] = ()) -> Segmented:
    """Tokenise `text`, in which every line feed is a paragraph boundary."""
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)
    codes = _FIRST_CODE.take(points, mode="clip")
    for pattern in (_ADDRESS, _MAILBOX) if "@" in text else (_ADDRESS,):
        for match in pattern.finditer(text):
            codes[match.start() : match.end()] = Sign.FOREIGN

    places = np.flatnonzero(codes < _SKIPPED)
    marks = np.flatnonzero(codes == _HAMZA_MARK)
    codes = codes[places]
    if points.max(initial=0) >= PRESENTATION_FORMS[0].start:
        second = _SECOND_CODE.take(points[places], mode="clip")
        ligatures = np.flatnonzero((second > 0) & (codes < Sign.BOUNDARY.value))
        codes = np.insert(codes, ligatures + 1, second[ligatures])
        places = np.insert(places, ligatures + 1, places[ligatures])
    if len(marks) and len(places):
        marks = marks[marks > places[0]]
        bases = np.searchsorted(places, marks) - 1
        composed = _COMPOSED_CODE[points[marks] - 0x653, codes[bases]]
        # Of several marks on one letter, the first that fits it counts.
        fits = np.flatnonzero(composed != codes[bases])[::-1]
        codes[bases[fits]] = composed[fits]

    is_letter = (codes > _SPACE) & (codes < Sign.BOUNDARY.value)
    kinds = np.where(is_letter, np.uint8(1), codes)
    opens = np.ones(len(codes), dtype=bool)
    opens[1:] = (kinds[1:] != kinds[:-1]) | (kinds[1:] == Sign.BOUNDARY.value)
    runs = np.flatnonzero(opens)
    run_starts = np.append(places[runs], len(text))
    is_token = np.flatnonzero(codes[runs] != _SPACE)
    kept = np.flatnonzero(is_letter | (opens & (codes != _SPACE)))
    offsets = np.append(np.flatnonzero(opens[kept]), len(kept))
    tokens = Tokens(codes[kept], offsets)
    return Segmented(text, points, tokens, run_starts[is_token], run_starts[is_token + 1], layouts)
