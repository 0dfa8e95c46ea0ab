"""Tells prose from data, code, addresses and marks that are only named. No stage decides that for itself.

Each module finds the stretches of a paragraph that are, or may be, something else. Their words and their
marks are judged apart: a row keeps its commas, while the words in its fields are checked.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from softspell_gui.engine.arabic.not_prose.addresses import address_stretches
from softspell_gui.engine.arabic.not_prose.code import code_stretches, foreign_mark_stretches
from softspell_gui.engine.arabic.not_prose.data import label_stretches, row_stretches
from softspell_gui.engine.arabic.not_prose.stretch import Reading, Stretch
from softspell_gui.engine.text.alphabet import Bytes
from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.segment import Segmented

__all__ = ["Marks", "Reading", "word_readings"]


def _stretches(paragraph: str, layout: Layout) -> Iterator[Stretch]:
    yield from label_stretches(paragraph, layout)
    yield from code_stretches(paragraph)
    yield from address_stretches(paragraph)


def word_readings(segmented: Segmented) -> Bytes:
    """Return the `Reading` of each Arabic word. Other tokens have that of prose."""
    readings = np.zeros(len(segmented.tokens), dtype=np.uint8)
    for offset, paragraph, layout in segmented.paragraph_texts():
        for start, end, _, reading in _stretches(paragraph, layout):
            if reading:
                words = readings[slice(*segmented.starts.searchsorted([offset + start, offset + end]))]
                np.maximum(words, reading.value, out=words)
    return readings * segmented.tokens.is_word


class Marks:
    """How the marks, spaces and digits of a paragraph are to be read."""

    def __init__(self, paragraph: str, layout: Layout) -> None:
        self._paragraph, self._layout = paragraph, layout

    def reading(self, start: int, end: int) -> Reading:
        return Reading(max(self._readings[start:end], default=0))

    @cached_property
    def _readings(self) -> bytearray:
        from softspell_gui.engine.arabic.not_prose.named import named_marks

        paragraph, layout = self._paragraph, self._layout
        readings = bytearray(len(paragraph))
        stretches = [
            *_stretches(paragraph, layout),
            *row_stretches(paragraph, layout),
            *foreign_mark_stretches(paragraph),
            *named_marks(paragraph),
        ]
        for start, end, reading, _ in sorted(stretches, key=lambda stretch: stretch.marks):
            readings[start:end] = bytes([reading]) * (end - start)
        return readings
