"""The BiLSTM paper's coding of text, under which a soft mistake replaces one symbol with another.

Its Table III gives a symbol of their own to اء anywhere, and to وا, و, ت and ه at the end of a word.
So كتبو for كتبوا is O for A, and قرأة for قراءة is أ for J.
"""

import re
from enum import IntEnum

import numpy as np

from softspell_gui.engine.text.alphabet import CODE, HAMZAS, Bytes, Flags, Indices, Sign
from softspell_gui.engine.text.tokens import Tokens, offsets_of


class Symbol(IntEnum):
    """The symbols that are neither a plain letter nor a sign."""

    PADDING = 0
    SPACE = max(Sign) + 1
    J = SPACE + 1
    A = SPACE + 2
    O = SPACE + 3  # noqa: E741
    T = SPACE + 4
    H = SPACE + 5


SYMBOL_COUNT = max(Symbol) + 1
_INTERMEDIATE = {Symbol.J: "اء", Symbol.A: "وا", Symbol.O: "و", Symbol.T: "ت", Symbol.H: "ه"}
SPELT: dict[int, str] = {code: letter for letter, code in CODE.items()}
SPELT.update(_INTERMEDIATE.items())
_IS_LETTER = np.isin(np.arange(SYMBOL_COUNT), list(SPELT))
_AT_THE_END = np.arange(SYMBOL_COUNT, dtype=np.uint8)
_AT_THE_END[[CODE[letter] for letter in "وته"]] = Symbol.O, Symbol.T, Symbol.H

# Table VIII. The transformed input writes every symbol of a group as the first.
_HAMZAS = (CODE["ء"], *(CODE[letter] for letter in HAMZAS if letter != "ء"), Symbol.J)
_ENDINGS = ((CODE["ة"], Symbol.T, Symbol.H), (Symbol.O, Symbol.A), (CODE["ى"], CODE["ا"]))
TARGETS = sorted({int(symbol) for group in (_HAMZAS, *_ENDINGS) for symbol in group})
# By whether a symbol ends its word, the symbol meant, and the symbol that may be written for it.
MAY_BE_WRITTEN = np.tile(np.eye(SYMBOL_COUNT, dtype=bool), (2, 1, 1))
_UNIFIED = np.tile(np.arange(SYMBOL_COUNT, dtype=np.uint8), (2, 1))
for _is_final, _group in ((0, _HAMZAS), (1, _HAMZAS), *((1, group) for group in _ENDINGS)):
    MAY_BE_WRITTEN[_is_final, _group] = np.isin(np.arange(SYMBOL_COUNT), _group)
    _UNIFIED[_is_final, _group] = _group[0]


def finality(symbols: Bytes) -> Bytes:
    """Return 1 where no letter follows along the last axis, and 0 elsewhere."""
    final = np.ones(symbols.shape, dtype=np.uint8)
    final[..., :-1] = ~_IS_LETTER[symbols[..., 1:]]
    return final


def opens_a_pair(symbols: Bytes) -> Flags:
    """Flag the first letter of each اء and of each final وا, along the last axis."""
    first, second = symbols[..., :-1], symbols[..., 1:]
    opens = np.zeros(symbols.shape, dtype=bool)
    opens[..., :-1] = (first == CODE["ا"]) & (second == CODE["ء"])
    opens[..., :-1] |= (first == CODE["و"]) & (second == CODE["ا"]) & (finality(second) == 1)
    return opens


def to_symbols(tokens: Tokens) -> Tokens:
    """Return the same tokens in symbols. A word that another word follows ends with a space."""
    is_word = tokens.is_word
    spaced = np.zeros(len(tokens), dtype=bool)
    spaced[:-1] = is_word[:-1] & is_word[1:]
    letters = np.insert(tokens.codes, tokens.offsets[1:][spaced], Symbol.SPACE)
    symbols = np.where(finality(letters), _AT_THE_END[letters], letters)
    pairs = np.flatnonzero(opens_a_pair(letters))
    symbols[pairs] = np.where(letters[pairs] == CODE["ا"], Symbol.J, Symbol.A)
    offsets = offsets_of(tokens.lengths + spaced)
    return Tokens(np.delete(symbols, pairs + 1), offsets - np.searchsorted(pairs, offsets))


def spell(symbols: bytes) -> str:
    """Return the letters that a word's symbols stand for."""
    return "".join(SPELT.get(symbol, "") for symbol in symbols)


def transform(symbols: Bytes) -> Bytes:
    """Return the paper's transformed input, which hides how each soft letter was written."""
    unified: Bytes = _UNIFIED[finality(symbols), symbols]
    return unified


def wrap(symbols: Bytes, window: int) -> Indices:
    """Return the start and end of each sequence: a paragraph, or as many of its words as fit the window."""
    boundary, space, letters = (re.escape(bytes(each)) for each in ([Sign.BOUNDARY], [Symbol.SPACE], SPELT))
    first, other = b"[^%s%s]" % (boundary, space), b"[^%s]" % boundary
    pattern = b"%s(?:%s{0,%d}(?![%s])|%s{%d})" % (first, other, window - 1, letters, other, window - 1)
    spans = [match.span() for match in re.finditer(pattern, symbols.tobytes())]
    return np.array(spans, dtype=np.intp).reshape(-1, 2)


def padded(symbols: Bytes, spans: Indices, width: int) -> Bytes:
    """Return the sequences as the rows of a matrix."""
    places = spans[:, :1] + np.arange(width)
    rows: Bytes = symbols.take(places, mode="clip") * (places < spans[:, 1:])
    return rows
