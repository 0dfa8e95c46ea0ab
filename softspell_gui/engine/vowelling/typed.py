"""Reads the marks that a writer typed, and says which marks each letter can still take."""

from functools import lru_cache

import numpy as np

from softspell_gui.engine.arabic.marking import DOUBLED, MARK_COUNT, Mark, mark_of, moved_off_alefs
from softspell_gui.engine.networks.vowels.readings import agreeing_marks
from softspell_gui.engine.text.alphabet import CODE, Bytes, Flags, Indices, letter_flags
from softspell_gui.engine.text.respell import read_letters
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import Tokens

_MARKS = np.arange(MARK_COUNT)
_IS_ALEF = letter_flags("اىآ")


def marked_words(segmented: Segmented) -> Indices:
    """Return the words that have a vowel, a shadda or a sukun."""
    places = np.flatnonzero((segmented.points >= 0x64B) & (segmented.points <= 0x652))
    tokens = segmented.starts.searchsorted(places, side="right") - 1
    return np.unique(tokens[(places < segmented.ends[tokens]) & segmented.tokens.is_word[tokens]])


@lru_cache(maxsize=1 << 13)
def marks_of(written: str) -> bytes:
    letters = read_letters(written)
    word = "".join(letter.plain for letter in letters)
    return bytes(moved_off_alefs(word, [mark_of(letter.marks) for letter in letters]))


def typed_marks(segmented: Segmented) -> Bytes:
    """Return the mark of each letter or sign."""
    typed, offsets = bytearray(len(segmented.tokens.codes)), segmented.tokens.offsets
    for token in marked_words(segmented).tolist():
        marks = marks_of(segmented.written(token))
        if len(marks) == offsets[token + 1] - offsets[token]:
            typed[offsets[token] : offsets[token + 1]] = marks
    return np.frombuffer(typed, dtype=np.uint8)


def possible_marks(tokens: Tokens, typed: Bytes) -> Flags:
    """Flag, by letter and mark, those that keep what was typed and, elsewhere, that the spelling allows."""
    is_possible = np.ones((len(typed), MARK_COUNT), dtype=bool)
    is_possible[:-1][tokens.codes[1:] == CODE["ى"]] = np.isin(_MARKS % DOUBLED, (Mark.A, Mark.AN))
    is_possible[_IS_ALEF[tokens.codes]] = _MARKS == Mark.NONE
    is_possible[tokens.codes == CODE["إ"]] = np.isin(_MARKS, (Mark.I, Mark.IN))
    is_possible[tokens.offsets[:-1][tokens.first_codes == CODE["أ"]], Mark.I] = False
    is_possible[tokens.offsets[:-1], DOUBLED:] = False
    # A word that ends without a vowel gets a helping one before hamzat al-wasl.
    is_possible[tokens.offsets[1:-1][tokens.first_codes[1:] == CODE["ا"]] - 1, Mark.SUKUN] = False
    return np.where(typed[:, None] > 0, agreeing_marks(typed), is_possible)
