"""The engine's front door."""

import copy
import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import Self

from softspell_gui import ASSETS
from softspell_gui.engine.cascade import Cascade
from softspell_gui.engine.dictionary import Dictionary
from softspell_gui.engine.finding import ALL, Category, Finding, Suggestion, apply_certain
from softspell_gui.engine.personal_graph import PersonalGraph
from softspell_gui.engine.respell import respell
from softspell_gui.engine.segment import segment
from softspell_gui.engine.study import study
from softspell_gui.engine.windows import Window, batched, windows_of


class Checker:
    """Finds spelling mistakes in Arabic text. One checker can serve several threads.

    `model` is a model folder, or None for the shipped one. Words in `dictionary` are never flagged,
    and `learned` adds a user's own text to the word graph.
    """

    def __init__(
        self,
        model: Path | str | None = None,
        *,
        categories: Set[Category] = ALL,
        dictionary: Iterable[str] = (),
        learned: PersonalGraph | None = None,
    ) -> None:
        self._shipped = Cascade.load(ASSETS / "model" if model is None else Path(model))
        self._cascade = self._shipped.configured(categories, Dictionary(dictionary), learned)

    def configured(
        self,
        *,
        categories: Set[Category] = ALL,
        dictionary: Iterable[str] = (),
        learned: PersonalGraph | None = None,
    ) -> Self:
        """Return a checker with these settings that shares this one's model."""
        checker = copy.copy(self)
        checker._cascade = self._shipped.configured(categories, Dictionary(dictionary), learned)
        return checker

    def check(self, text: str) -> list[Finding]:
        """Return the findings in order. They do not overlap."""
        return self.check_many([text])[0]

    def correct(self, text: str) -> str:
        """Return the text with its certain findings applied."""
        return apply_certain(text, self.check(text))

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        """Return what `check` would for each text, much sooner than one by one."""
        texts = list(texts)
        findings: list[list[Finding]] = [[] for _ in texts]
        for window, found in sorted(self._check_windows(windows_of(texts)), key=lambda pair: pair[0][:2]):
            findings[window.owner] += found
        return findings

    def _check_windows(self, windows: Iterable[Window]) -> Iterator[tuple[Window, list[Finding]]]:
        batches = batched(windows)
        if len(batches) > 1:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                results = list(pool.map(self._check_batch, batches))
        else:
            results = list(map(self._check_batch, batches))
        for batch, result in zip(batches, results, strict=True):
            yield from zip(batch, result, strict=True)

    def _check_batch(self, windows: list[Window]) -> list[list[Finding]]:
        """Return each window's findings, placed in the text that it comes from."""
        # A line break inside a paragraph parts words like a space, but is never taken out as one.
        text = "\n" + "\n\n".join(window.text.replace("\n", "\r") for window in windows) + "\n"
        firsts = list(accumulate((len(window.text) + 2 for window in windows), initial=1))
        segmented = segment(text)
        starts, ends = segmented.starts.tolist(), segmented.ends.tolist()
        arabic_shapes = Category.LETTERS in self._cascade.categories
        findings: list[list[Finding]] = [[] for _ in windows]
        for first, last, category, spellings, certain in self._cascade.propose(segmented):
            index = bisect_right(firsts, starts[first]) - 1
            window, written = windows[index], text[starts[first] : ends[last]]
            start = starts[first] - firsts[index] + window.offset
            if window.start <= start < window.end:
                suggestions = [
                    Suggestion(respell(written, word, arabic_shapes), round(chance, 4))
                    for word, chance in spellings
                ]
                findings[index].append(
                    Finding(start, start + len(written), written, category, tuple(suggestions), certain)
                )
        return findings

    def study(self, texts: Iterable[str]) -> PersonalGraph:
        """Count the words of a user's texts, so that a checker can learn them."""
        texts = list(texts)
        return study(texts, self.configured().check_many(texts))
