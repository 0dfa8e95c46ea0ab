"""Tells where a mark may be added, for the check of missing marks and for `punctuate`."""

import numpy as np

from softspell_gui.engine.networks.repairs import Mark
from softspell_gui.engine.text.alphabet import Flags, Sign
from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.messages import sentences as rules

MARKS = {
    Mark.COMMA: ("،", rules.MISSING_COMMA),
    Mark.STOP: (".", rules.MISSING_STOP),
    Mark.QUESTION: ("؟", rules.MISSING_QUESTION_MARK),
    Mark.COLON: (":", rules.MISSING_COLON),
}


def in_prose(segmented: Segmented) -> Flags:
    """Flag the tokens of the paragraphs that are not rows of a table, entries of a file or the like."""
    paragraphs = (segmented.tokens.is_boundary.cumsum() - 1) // 2
    is_prose = [layout is Layout.PROSE for *_, layout in segmented.paragraph_texts()]
    return np.take(is_prose, paragraphs)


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
    has_mark = (following >= Sign.STOP) & (following <= Sign.COLON)
    # The mark of «هل وصلت»؟ may stand on either side of the quotation mark.
    has_mark |= np.roll(has_mark & is_closing, -1)
    has_mark |= is_closing & np.roll((codes >= Sign.STOP) & (codes <= Sign.COLON), 1)
    is_parted = ~touches_next | (following == Sign.BOUNDARY) | np.roll(is_closing, -1)
    # Arabic marks have no place inside a number, a run of Latin words or a quotation of the Quran.
    is_inside = (codes >= Sign.SYMBOL) & (following >= Sign.SYMBOL)
    return may_end & is_parted & ~has_mark & ~is_inside & ~is_exempt & in_prose(segmented)  # type: ignore[no-any-return]
