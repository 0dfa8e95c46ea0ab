"""How markup is shown: dimmed, and the right way round.

In a right-to-left row, Unicode's order turns `</i>` into `<i/>` and `%s` into `s%`. Isolates would mend that,
but they cannot go into the text. So each stretch between two Arabic words that has such markup is painted
again with them, in the room that it had. While the caret is inside it, it shows as Qt counts it.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QRegion

from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.editor.direction import RIGHT_TO_LEFT_LETTER
from softspell_gui.ui.editor.geometry import Row
from softspell_gui.ui.editor.layout import coloured_row
from softspell_gui.ui.editor.lines import Place

_VEIL_OPACITY = 0.42
_LATIN = re.compile("[a-zA-Z0-9]")
# Quotes, stars and a link's brackets enclose the prose, and so must run with it.
_CODE = re.compile(r"""[*_]*\]\((.*)\)[*_]* | [*_\["\s]*(.*?)[*_\["\s]*""", re.VERBOSE | re.DOTALL)
_BETWEEN_WORDS = re.compile(r"(?![\s\u064b-\u065f\u0670])[^\t\ufffcا]+(?<!\s)")


class Stretch(NamedTuple):
    start: int
    end: int
    # Its text with the isolates, in pieces, each with whether it is markup.
    pieces: list[tuple[str, bool]]


def paint_markup(
    painter: QPainter, rows: list[Row], selection: tuple[Place, Place], caret: QRect, font: QFont
) -> None:
    # One region, since the pieces of a text in several fonts overlap.
    veiled = QRegion()
    turned = []
    for row in rows:
        spans = _spans_in(row, row.line.markup)
        selected_from, selected_to = (_column_in(row, place) for place in selection)
        for start, end in spans:
            for part in ((start, min(end, selected_from)), (max(start, selected_to), end)):
                for piece in row.pieces(*part) if part[0] < part[1] else ():
                    veiled += piece.toRect()
        if row.right_to_left and not row.preedit[1]:
            code = _spans_in(row, row.line.code)
            for stretch in isolated_stretches(row.line.text, spans, row.start, row.end, code):
                if max(selected_from, stretch.start) >= min(selected_to, stretch.end):
                    turned.append((row, stretch))
    veil = QColor(colours().page)
    veil.setAlphaF(_VEIL_OPACITY)
    for area in veiled:  # type: ignore[attr-defined]
        painter.fillRect(area, veil)
    for row, stretch in turned:
        _repaint(painter, row, stretch, font, caret)


def isolated_stretches(
    text: str, markup: list[tuple[int, int]], start: int, end: int, tags: list[tuple[int, int]] | None = None
) -> Iterator[Stretch]:
    """Yield each stretch between Arabic words that has markup in Latin letters, with isolates around that.

    `tags` are the parts of the markup to isolate, where that is not all of it.
    """
    codes = [
        code.span(code.lastindex or 0)
        for span in (markup if tags is None else tags)
        if _LATIN.search(text, *span) and (code := _CODE.fullmatch(text, *span))
    ]
    if not codes:
        return
    shape = list(RIGHT_TO_LEFT_LETTER.sub("ا", text[start:end]))
    for first, last in codes:
        shape[first - start : last - start] = ("\t" if each == "\t" else "x" for each in text[first:last])
    for stretch in _BETWEEN_WORDS.finditer("".join(shape)):
        left, right = start + stretch.start(), start + stretch.end()
        if inside := [(first, last) for first, last in codes if left <= first and last <= right]:
            edges = {edge for span in (*markup, *inside) for edge in span if left < edge < right}
            pieces = [
                (
                    f"\u2066{text[first:last]}\u2069" if (first, last) in inside else text[first:last],
                    any(opens <= first < closes for opens, closes in markup),
                )
                for first, last in pairwise(sorted({left, *edges, right}))
            ]
            yield Stretch(left, right, pieces)


def _spans_in(row: Row, spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    first = bisect_right(spans, row.start, key=itemgetter(1))
    last = bisect_right(spans, row.end - 1, key=itemgetter(0))
    return [(max(start, row.start), min(end, row.end)) for start, end in spans[first:last]]


def _column_in(row: Row, place: Place) -> int:
    return place.column if place.line == row.number else 0 if place.line < row.number else row.end


def _repaint(painter: QPainter, row: Row, stretch: Stretch, font: QFont, caret: QRect) -> None:
    box = reduce(QRectF.united, row.pieces(stretch.start, stretch.end), QRectF())
    if box.adjusted(3, 0, -3, 0).contains(caret.center()):
        return
    plain, dimmed = QColor(colours().text), QColor(colours().text)
    dimmed.setAlphaF(1 - _VEIL_OPACITY)
    pieces = [(text, dimmed if is_markup else plain) for text, is_markup in stretch.pieces]
    layout = coloured_row(pieces, font, box.width())
    line = layout.lineAt(0)
    painter.save()
    painter.setClipRegion(QRegion(box.toAlignedRect()) - QRegion(caret))
    painter.fillRect(box, QColor(colours().page))
    painter.translate(box.left(), box.top() + row.layout.ascent())
    # A sign may come from another font beside Latin letters than beside Arabic ones.
    painter.scale(box.width() / max(line.naturalTextWidth(), 1), 1)
    layout.draw(painter, QPointF(-line.naturalTextRect().left(), -line.ascent()))
    painter.restore()
