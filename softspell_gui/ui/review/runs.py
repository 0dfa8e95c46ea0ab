"""Painting one row of Arabic in several colours. It is always plain text, and its letters stay joined."""

import re
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption

from softspell_gui.engine.explain import differences
from softspell_gui.profile.settings import Direction
from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.editor.positions import Positions
from softspell_gui.ui.editor.text_edit import text_option

_LONGEST_SHOWN = 80
_MARKS = "[\u064b-\u065f\u0670]*"
# What a change of colour must not cut through: a letter and its marks, or the ligature of lam and alef.
_SHAPE = re.compile(f"(?:ل{_MARKS}[اأإآ]|.){_MARKS}", re.DOTALL)


class Run(NamedTuple):
    text: str
    colour: str
    wash: str | None = None


def change_runs(written: str, suggestion: str) -> tuple[list[Run], list[Run]]:
    """Return both spellings, each with the letters that differ picked out."""
    written, suggestion = written[:_LONGEST_SHOWN], suggestion[:_LONGEST_SHOWN]
    parts = list(differences(written, suggestion))
    theme = colours()
    return (
        _picked_out(written, [old for old, _ in parts], theme.muted, theme.mistake),
        _picked_out(suggestion, [new for _, new in parts], theme.text, theme.accent),
    )


def change_row(written: str, suggestion: str) -> list[Run]:
    old, new = change_runs(written, suggestion)
    return [*old, Run("  ←  ", colours().disabled), *new]


def _picked_out(text: str, parts: list[slice], colour: str, highlight: str) -> list[Run]:
    changed = {index for part in parts for index in range(part.start, part.stop)}
    groups = groupby(_SHAPE.finditer(text), lambda shape: not changed.isdisjoint(range(*shape.span())))
    pieces = (("".join(shape[0] for shape in shapes), differs) for differs, shapes in groups)
    return [
        Run(piece, highlight, wash=highlight) if differs else Run(piece, colour) for piece, differs in pieces
    ]


def paint_runs(painter: QPainter, area: QRectF, font: QFont, runs: list[Run]) -> None:
    """Paint right to left from the right edge of the area, centred on its height."""
    text = "".join(run.text for run in runs)
    positions = Positions(text)
    formats = []
    done = 0
    for run in runs:
        styled = QTextLayout.FormatRange()
        styled.start = positions.to_qt(done)
        done += len(run.text)
        styled.length = positions.to_qt(done) - styled.start
        styled.format = _format(run)
        formats.append(styled)
    option = text_option(Direction.RIGHT_TO_LEFT)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(max(area.width(), QFontMetricsF(font).horizontalAdvance(text)))
    layout.endLayout()
    painter.save()
    painter.setClipRect(area.adjusted(-2, 0, 2, 0))
    layout.draw(painter, QPointF(area.right() - line.width(), area.center().y() - line.height() / 2))
    painter.restore()


def _format(run: Run) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(run.colour))
    if run.wash:
        wash = QColor(run.wash)
        wash.setAlphaF(0.16)
        style.setBackground(wash)
    return style
