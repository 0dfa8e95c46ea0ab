"""Takes the vowel marks out of text, but for the Quran, other languages and names that programs read."""

from collections.abc import Callable, Iterator

import numpy as np

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.by_window import find_by_window
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.messages.vowels import REMOVED

# The marks, the dagger alef, and the presentation forms of marks.
_MARKS = "\u064b-\u0652\u0670\ufc5e-\ufc63\ufe70\ufe72\ufe74\ufe76\ufe78\ufe7a\ufe7c\ufe7e"
_MARK = lazy_pattern(f"[{_MARKS}]+")
# Latin letters and digits that touch a word are no part of it.
_WORD = lazy_pattern(f"(?:[^\\W\\d\0-\u05ff]|[\u0653-\u0655{_MARKS}])+")
_UTHMANI_SIGN = lazy_pattern("[\u0671\u06d6-\u06ed]|\u0653(?<!ا.)|\u0670(?<=[ىو\u0640].)")


def _exempt_words(segmented: Segmented, _: Defer) -> Callable[[], list[Finding]]:
    tokens = np.flatnonzero(verbatim_tokens(segmented)[0] | (segmented.tokens.first_codes == Sign.FOREIGN))
    spans = zip(segmented.starts[tokens].tolist(), segmented.ends[tokens].tolist(), strict=True)
    return lambda: [Finding(start, end, "", Category.VOWELS, (), False) for start, end in spans]


def _removals(text: str, is_judged_bare: bool, exempt: list[Finding]) -> Iterator[Finding]:
    is_exempt, shift = bytearray(len(text)), 0
    for each in exempt:
        is_exempt[each.start : each.end] = b"\1" * (each.end - each.start)
    for word in _WORD.finditer(text):
        if (bare := _MARK.sub("", word[0])) != word[0]:
            # A tatweel that opens it may belong to the name before it.
            start, end = word.start() - shift, word.start() - shift + max(len(bare), 1)
            start = min(start + len(bare) - len(bare.lstrip("ـ")), end - 1)
            if not any(is_exempt[start:end]):
                yield Finding(*word.span(), word[0], Category.VOWELS, (Suggestion(bare, 1.0),), True, REMOVED)
            shift += (len(word[0]) - len(bare)) * is_judged_bare


def removals(texts: list[str]) -> list[list[Finding]]:
    """Return a finding for each word with marks.

    What is exempt is judged without the marks, so that all that were added come out again. Only Uthmani
    spelling is told by them.
    """
    texts = [text if _MARK.search(text) else "" for text in texts]
    judged = [text if _UTHMANI_SIGN.search(text) else _MARK.sub("", text) for text in texts]
    return [
        list(_removals(text, len(other) < len(text), exempt))
        for text, other, exempt in zip(texts, judged, find_by_window(_exempt_words, judged), strict=True)
    ]
