"""Tells where a mark may be added, for the check of missing marks and for `punctuate`."""

import numpy as np

from softspell_gui.engine.arabic.not_prose import Marks, Reading
from softspell_gui.engine.text.alphabet import Flags, Sign
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.tokens import Tokens

# A stretch runs on from this many words, and a new mark leaves at least so many on either side.
_RUN_ON, _SHORTEST_CLAUSE = 18, 3
# A heading or a row as plain text shows them, and the two halves of a verse.
_LAID_OUT = lazy_pattern(r"\A\s*(?:#+ |\|)|[ء-ْ]\t+\S|[ء-ْ] +\*[* ]{2,}[ء-ي]")
# ما, من and the hamza ask only at the start of a clause, and the other question words anywhere.
_ASKS = lazy_pattern(
    r"\b[وف]?(?:هل|[لب]?ماذا|كيف|مت[ىي]|[أا]ين|ب?كم|[لب]?[أا]ي(?:ة|ه.+)?|علام|فيم|بم)\b"
    r"|\b[وف]?(?:ما ?ه[ويذ]|من ه[ويم]\b)"
    r"|(?:\A|[،,:«])[\W\d]*+[وف]?(?:(?:(?:مع|[إا]لى|على|عند) )?[لع]?من\b|ما|لم\b|[أا](?!ل(?!يس|م |ا |ن )))"
)
_LONGEST_QUESTION = 40


def may_ask(segmented: Segmented, token: int) -> bool:
    """Tell whether the sentence that reaches this token has a question word."""
    first, codes = token, segmented.tokens.first_codes
    while token - first < _LONGEST_QUESTION and not Sign.BOUNDARY <= codes[first - 1] <= Sign.QUESTION:
        first -= 1
    return bool(_ASKS.search(bare(segmented.text[segmented.starts[first] : segmented.ends[token]])))


def in_prose(segmented: Segmented, among: Flags) -> list[int]:
    """Return those of the tokens that end in no heading, verse, row or entry of data, code or formula."""
    tokens, found = np.flatnonzero(among), []
    ends = segmented.ends[tokens]
    for offset, paragraph, layout in segmented.paragraph_texts():
        first, last = ends.searchsorted([offset, offset + len(paragraph)], "right").tolist()
        if first < last and layout in (Layout.PROSE, Layout.LETTERED) and not _LAID_OUT.search(paragraph):
            marks = Marks(paragraph, layout)
            for token, end in zip(
                tokens[first:last].tolist(), (ends[first:last] - offset).tolist(), strict=True
            ):
                if marks.reading(end - 1, end + 1) is Reading.PROSE:
                    found.append(token)
    return found


def open_gaps(segmented: Segmented, is_exempt: Flags) -> Flags:
    """Flag the tokens that end a word or a quotation, and have no mark after them."""
    tokens, starts, ends = segmented.tokens, segmented.starts, segmented.ends
    codes, following = tokens.first_codes, np.roll(tokens.first_codes, -1)
    touches_next = ends == np.roll(starts, -1)
    is_closing = (codes == Sign.CLOSE) | ((codes == Sign.QUOTE) & np.roll(touches_next & tokens.is_word, 1))
    # A lone letter is a prefix or an initial. A mark after an address could be taken for part of it.
    symbols = np.flatnonzero(np.isin(segmented.points, [ord(each) for each in "/@#"]))
    is_address = symbols.searchsorted(starts) < symbols.searchsorted(ends)
    may_end = (tokens.is_word & (tokens.lengths > 1)) | is_closing | ((codes >= Sign.NUMBER) & ~is_address)
    may_end |= np.isin(segmented.points.take(starts), [ord("%"), ord("٪")])
    has_mark = (following >= Sign.STOP) & (following <= Sign.COLON)
    # The mark of «هل وصلت»؟ may stand on either side of the quotation mark.
    has_mark |= np.roll(has_mark & is_closing, -1)
    has_mark |= is_closing & np.roll((codes >= Sign.STOP) & (codes <= Sign.COLON), 1)
    is_parted = ~touches_next | (following == Sign.BOUNDARY) | np.roll(is_closing, -1)
    # Arabic marks have no place inside a number, a run of Latin words or a quotation of the Quran.
    is_inside = (codes >= Sign.SYMBOL) & (following >= Sign.SYMBOL)
    return may_end & is_parted & ~has_mark & ~is_inside & ~is_exempt


def runs_on(tokens: Tokens) -> Flags:
    """Flag the words well inside a long stretch without a mark."""
    is_pause = (tokens.first_codes >= Sign.BOUNDARY) & (tokens.first_codes <= Sign.SYMBOL)
    stretches, so_far = is_pause.cumsum(), tokens.is_word.cumsum()
    before = so_far - so_far[is_pause][stretches - 1]
    total = np.bincount(stretches, tokens.is_word)[stretches]
    return (total >= _RUN_ON) & (np.minimum(before, total - before) >= _SHORTEST_CLAUSE)


def before_lone_stops(segmented: Segmented) -> Flags:
    """Flag the tokens that a plain full stop follows. An exclamation or dots may be meant in a question."""
    starts = segmented.starts
    is_stop = (segmented.ends - starts == 1) & (segmented.points.take(starts) == ord("."))
    return np.roll(is_stop & (np.roll(segmented.tokens.first_codes, -1) != Sign.QUESTION), -1)
