"""Underlines and highlights, painted for the rows on the screen only."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.common.theme import colours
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


def underline_pen(finding: Finding, width: float = 2) -> QPen:
    """A mistake gets a solid line and a doubt a dotted one, so that they differ by more than colour."""
    pen = QPen(colours().of(finding), width, c=Qt.PenCapStyle.RoundCap)
    if not finding.certain:
        pen.setDashPattern([0.01, 2])
    return pen


def paint_underlines(painter: QPainter, rows: Iterable[Row]) -> None:
    for row in rows:
        for finding in findings_in(row):
            box, y = row.box(finding.start, finding.end), round(row.underline_y)
            painter.setPen(underline_pen(finding, max(2, round(box.height() / 20))))
            painter.drawLine(QLineF(box.left() + 1, y, box.right() - 1, y))


def paint_open_mark(painter: QPainter, rows: Iterable[Row], mark: Mark) -> None:
    for row in rows:
        if row.number == mark.line:
            _tint(painter, row, mark.finding.start, mark.finding.end, colours().of(mark.finding), 0.14)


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
