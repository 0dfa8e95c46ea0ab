"""Painting one row of Arabic in several colours. It is always plain text, and its letters stay joined."""

import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from softspell_gui.engine.finding import Finding
from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.editor.layout import coloured_row

_LONGEST_SHOWN = 80
_SHOWN_SPACE = "\u00a0\u00a0"  # wide enough for its colour to be seen, and never trimmed
_MOST_PLACES = 2
_SMALLEST_SCALE = 0.7
_MARKS = "[\u064b-\u065f\u0670]*"
# What a change of colour must not cut through: a letter and its marks, or the ligature of lam and alef.
_SHAPE = re.compile(f"(?:ل{_MARKS}[اأإآ]|.){_MARKS}", re.DOTALL)
_JOINER = "\u200d"
_JOINS_NEXT = re.compile(f"[ئبت-خس-غـ-هىيپچکگی]{_MARKS}$")
_JOINS_PREVIOUS = re.compile("[آ-يپچکگی]")


class Run(NamedTuple):
    text: str
    colour: str
    wash: str | None = None


def change_runs(written: str, suggestion: str) -> tuple[list[Run], list[Run]]:
    """Return both spellings, each with the letters that differ picked out."""
    written, suggestion = written[:_LONGEST_SHOWN], suggestion[:_LONGEST_SHOWN]
    steps = [step for step in SequenceMatcher(None, written, suggestion).get_opcodes() if step[0] != "equal"]
    if len(steps) > _MOST_PLACES:
        steps = []  # It is another word, and patches of colour would only hinder reading it.
    theme = colours()
    removed, added = Run("", theme.removed, theme.removed_wash), Run("", theme.added, theme.added_wash)
    return (
        _picked_out(written, [step[1:3] for step in steps], theme.muted, removed),
        _picked_out(suggestion, [step[3:5] for step in steps], theme.text, added),
    )


def change_row(finding: Finding, choice: int | None) -> list[Run]:
    if choice is None:
        return [Run(finding.text[:_LONGEST_SHOWN], colours().text)]
    old, new = change_runs(finding.text, finding.suggestions[choice].text)
    # The marks keep signs and Latin letters on their own side of the arrow.
    return [*old, Run("\u200f  ←  \u200f", colours().muted), *new]


def _picked_out(text: str, parts: list[tuple[int, int]], colour: str, highlight: Run) -> list[Run]:
    changed = {index for part in parts for index in range(*part)}
    groups = groupby(_SHAPE.finditer(text), lambda shape: not changed.isdisjoint(range(*shape.span())))
    pieces = (("".join(shape[0] for shape in shapes), differs) for differs, shapes in groups)
    return [
        highlight._replace(text=piece.replace(" ", _SHOWN_SPACE)) if differs else Run(piece, colour)
        for piece, differs in pieces
    ]


def _kept_joined(runs: list[Run]) -> list[Run]:
    """Put joiners where the colour changes inside a word, at which Qt 6.8 would part the letters."""
    joined = runs[:1]
    for run in runs[1:]:
        if _JOINS_NEXT.search(joined[-1].text) and _JOINS_PREVIOUS.match(run.text):
            joined[-1] = joined[-1]._replace(text=joined[-1].text + _JOINER)
            joined.append(run._replace(text=_JOINER + run.text))
        else:
            joined.append(run)
    return joined


def paint_runs(painter: QPainter, area: QRectF, font: QFont, runs: list[Run]) -> None:
    """Paint right to left from the right edge of the area, centred on its height."""
    runs = _kept_joined(runs)
    layout = coloured_row([(run.text, QColor(run.colour)) for run in runs], font, area.width())
    line = layout.lineAt(0)
    painter.save()
    painter.setClipRect(area.adjusted(-2, -4, 2, 4))
    # A row that is too long for its area shrinks a little before it is cut.
    scale = max(min(area.width() / max(line.naturalTextWidth(), 1), 1), _SMALLEST_SCALE)
    painter.translate(area.right(), area.center().y())
    painter.scale(scale, scale)
    origin = QPointF(-line.naturalTextRect().right(), -line.height() / 2)
    # Every wash before any letter: Qt's own would cover the hamza and dots that reach past a letter's cell.
    painter.setPen(Qt.PenStyle.NoPen)
    for run, styled in zip(runs, layout.formats(), strict=True):
        if run.wash:
            painter.setBrush(QColor(run.wash))
            left, right = sorted(line.cursorToX(at)[0] for at in (styled.start, styled.start + styled.length))  # type: ignore[index]
            cell = QRectF(left, 0, right - left, line.height()).translated(origin)
            painter.drawRoundedRect(cell.adjusted(-2, 1, 2, -2), 3, 3)
    layout.draw(painter, origin)
    painter.restore()
