"""Underlines and highlights, painted for the rows on the screen only."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from softspell_gui.engine.finding import Finding
from softspell_gui.engine.insertion import insertion_in
from softspell_gui.ui.common.theme import Look, colours, look_of
from softspell_gui.ui.editor.geometry import Row
from softspell_gui.ui.editor.lines import Mark

# How far outside a row to look for a match that wraps into it.
_WRAP_REACH = 200


def findings_in(row: Row) -> Iterator[Finding]:
    findings = row.line.findings
    for index in range(bisect_right(findings, row.start, key=attrgetter("end")), len(findings)):
        if findings[index].start >= row.end:
            return
        yield findings[index]


def paint_line(painter: QPainter, look: Look, left: float, right: float, y: float, width: int = 2) -> None:
    """Paint solid, dotted, double, dashed or wavy, so that the looks differ by more than colour."""
    pen = QPen(colours().of(look), width, c=Qt.PenCapStyle.RoundCap)
    heights = [y]
    if look is Look.DOUBT:
        pen.setDashPattern([0.01, 2])
    elif look is Look.UNKNOWN:
        pen.setWidthF(width / 2)
        pen.setDashPattern([5, 4])
        heights = [y + 0.5]
    elif look is Look.GRAMMAR:
        pen.setWidthF(width / 2)
        heights = [y - width + 1.5, y + width / 2 + 1.5]
    elif look is Look.STYLE:
        pen.setWidthF(width * 0.65)
        painter.strokePath(_wave(left, right, y, width), pen)
        return
    painter.setPen(pen)
    for height in heights:
        painter.drawLine(QLineF(left, height, right, height))


def _wave(left: float, right: float, y: float, size: float) -> QPainterPath:
    arcs = max(round((right - left) / (size * 1.8)), 2)
    step = (right - left) / arcs
    path = QPainterPath(QPointF(left, y))
    for arc in range(arcs):
        path.quadTo(left + (arc + 0.5) * step, y + 1.4 * size * (-1) ** arc, left + (arc + 1) * step, y)
    return path


def paint_underlines(painter: QPainter, rows: Iterable[Row]) -> None:
    for row in rows:
        for finding in findings_in(row):
            box, y = row.box(finding.start, finding.end), round(row.underline_y)
            width = max(2, round(box.height() / 24))
            paint_line(painter, look_of(finding), box.left() + 1, box.right() - 1, y, width)
            added = finding.suggestions and insertion_in(finding.text, finding.suggestions[0].text)
            if added and (row.start <= finding.start if added.is_before else finding.end <= row.end):
                x = box.right() + 2 * width if added.is_before else box.left() - 2 * width
                _paint_gap(painter, look_of(finding), QPointF(x, y), 2 * width)


def _paint_gap(painter: QPainter, look: Look, foot: QPointF, size: float) -> None:
    """Paint the proofreader's wedge, which points at where something is missing."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours().of(look))
    painter.drawPolygon([foot + QPointF(x * size, y * size) for x, y in ((-1, 0.7), (0, -1.5), (1, 0.7))])


def paint_open_mark(painter: QPainter, rows: Iterable[Row], mark: Mark) -> None:
    for row in rows:
        if row.number == mark.line:
            _tint(
                painter, row, mark.finding.start, mark.finding.end, colours().of(look_of(mark.finding)), 0.14
            )


def paint_matches(painter: QPainter, rows: Iterable[Row], pattern: re.Pattern[str]) -> None:
    for row in rows:
        for match in pattern.finditer(row.line.text, max(row.start - _WRAP_REACH, 0), row.end + _WRAP_REACH):
            _tint(painter, row, *match.span(), QColor(colours().match), 0.3)


def _tint(painter: QPainter, row: Row, start: int, end: int, colour: QColor, opacity: float) -> None:
    if start < row.end and end > row.start:
        colour.setAlphaF(opacity)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(row.box(start, end).adjusted(-2, 2, 2, -1), 4, 4)
