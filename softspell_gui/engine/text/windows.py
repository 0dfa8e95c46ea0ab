"""Cuts texts into windows that a network reads in one go, and groups them into batches."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.paragraphs import laid_out_spans
from softspell_gui.engine.text.patterns import lazy_pattern

_LONGEST = 2400
_MARGIN = 120
# Larger batches are hardly faster, and cost memory.
_BATCH_TOKENS = 2800
_SIGNS_OR_FOREIGN = lazy_pattern("[^ \u0621-\u0652]+")
# Arabic letters, or the article as it comes out on an English keyboard layout.
_ARABIC = lazy_pattern("[\u0621-\u06ff\ufb50-\ufefc]|\\bhg[a-z;,\\[\\]']{3}")
_SPACE = lazy_pattern(r"\s")
_NOT_IN_A_WORD = lazy_pattern("[^\u0621-\u065f\u0670\u200c\u200d\ufb50-\ufefc]")


class Window(NamedTuple):
    """Part of a paragraph, at `offset` in text number `owner`.

    It answers for the words that start from `start` up to `end`; the rest is context.
    """

    owner: int
    offset: int
    text: str
    start: int
    end: int
    layout: Layout


def _cut_after(text: str, place: int, end: int) -> int:
    """Return the first place from `place` on that is not inside a word or, if possible, an address."""
    match = _SPACE.search(text, place, min(end, place + _LONGEST)) or _NOT_IN_A_WORD.search(text, place, end)
    return match.start() if match else end


def windows_of(texts: Iterable[str]) -> Iterator[Window]:
    for owner, text in enumerate(texts):
        for first, last, layout in laid_out_spans(text):
            start = offset = first
            while start < last:
                end = stop = following = last
                if last - start > _LONGEST + 2 * _MARGIN:
                    following = _cut_after(text, start + _LONGEST - _MARGIN, last)
                    end = _cut_after(text, min(following + _MARGIN, last), last)
                    stop = _cut_after(text, min(end + _MARGIN, last), last)
                if _ARABIC.search(text, start, end):
                    yield Window(owner, offset, text[offset:stop], start, end, layout)
                start, offset = end, following


def batched(windows: Iterable[Window], *, are_overlapped: bool = False) -> list[list[Window]]:
    """Group windows of like length, so that little of a batch is padding."""
    # Several that overlap are in memory at once.
    most = _BATCH_TOKENS // 2 if are_overlapped else _BATCH_TOKENS
    batches: list[list[Window]] = []
    for size, window in sorted((_estimated_tokens(window.text), window) for window in windows):
        if not batches or (len(batches[-1]) + 1) * size > most:
            batches.append([])
        batches[-1].append(window)
    return batches


def _estimated_tokens(text: str) -> int:
    return 3 + max(text.count(" ") + len(_SIGNS_OR_FOREIGN.findall(text)), len(text) // 8)
