"""A heading, a cell, an item of a list or an app's string needs no mark at its end.

The checker sees only the words, so the format and its mask say which paragraphs are such labels.
"""

import re
from collections.abc import Iterable, Iterator

from softspell_gui.documents.formats import Format
from softspell_gui.documents.markup.masks import IN_A_LABEL, LABEL, REFERRED_TO, UNREAD, readable
from softspell_gui.engine.finding import Finding
from softspell_gui.engine.text.paragraphs import PARAGRAPH_SEPARATOR
from softspell_gui.messages.sentences import MISSING_MARKS

_ALL_LABELS = (Format.PO, Format.XLIFF, Format.ANDROID, Format.JSON)
_CUES = (Format.SUBTITLES, Format.ASS)
_REST_OF_LINE = f"[ {UNREAD}]*+(?:[\r\n{PARAGRAPH_SEPARATOR}]|\\Z)"


def sparing_labels(masked: str, format: Format, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        # A full stop that should be a question mark is no missing mark.
        adds_a_mark = finding.rule in MISSING_MARKS and finding.text != "."
        is_last = adds_a_mark and re.compile(_REST_OF_LINE).match(masked, finding.end)
        if not (is_last and _is_in_label(masked, format, finding)):
            yield finding


def _is_in_label(masked: str, format: Format, finding: Finding) -> bool:
    if format in _CUES:
        # Whoever asks for a transcript to be punctuated wants the marks there.
        return not finding.certain
    start = masked.rfind(PARAGRAPH_SEPARATOR, 0, finding.start) + 1
    paragraph = masked[start : finding.end] + masked[finding.end :].partition(PARAGRAPH_SEPARATOR)[0]
    # A label of one word has no space to bear the mask.
    is_one_word = format.is_container and " " not in readable(paragraph)
    is_masked = any(mask in paragraph for mask in (LABEL, IN_A_LABEL, REFERRED_TO))
    return format in _ALL_LABELS or is_masked or is_one_word
