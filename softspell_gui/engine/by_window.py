"""Runs a search over texts of any length in batches, and places its findings in the texts again."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate, chain

from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.engine.overlap import Defer, overlapped, thread_count
from softspell_gui.engine.text.segment import Segmented, as_paragraphs, segment
from softspell_gui.engine.text.windows import Window, batched, windows_of

# Begins work on a batch, and returns the function that waits for its findings, in the batch's own text.
Search = Callable[[Segmented, Defer], Callable[[], Iterable[Finding]]]
_Searched = list[tuple[Window, list[Finding]]]


def _placed(found: Iterable[Finding], windows: list[Window]) -> _Searched:
    starts = list(accumulate((len(window.text) + 2 for window in windows), initial=1))
    searched: _Searched = [(window, []) for window in windows]
    for finding in found:
        index = bisect_right(starts, finding.start) - 1
        window, own = searched[index]
        shift = window.offset - starts[index]
        if window.start <= finding.start + shift < window.end:
            own.append(shifted(finding, shift))
    return searched


def find_by_window(search: Search, texts: list[str]) -> list[list[Finding]]:
    def start(windows: list[Window], defer: Defer) -> Callable[[], _Searched]:
        text, layouts = as_paragraphs([window.text for window in windows]), [each.layout for each in windows]
        wait = search(segment(text, layouts), defer)
        return lambda: _placed(wait(), windows)

    findings: list[list[Finding]] = [[] for _ in texts]
    batches = batched(windows_of(texts), are_overlapped=thread_count() > 1)
    searched = chain.from_iterable(overlapped(start, batches))
    for window, found in sorted(searched, key=lambda pair: pair[0][:2]):
        findings[window.owner] += found
    return findings
