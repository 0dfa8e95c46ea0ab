"""Where the card goes: near its word, and over as little text as it can."""

from PySide6.QtCore import QPoint, QRect, QSize

_GAP = 6
# Hiding a pixel of the word's own paragraph costs this many of any other: the reader needs it.
_COST_OF_CONTEXT = 4
# Each pixel of distance from the word costs this many.
_COST_OF_DISTANCE = 60
_STEP = 40


def best_place(size: QSize, word: QRect, context: list[QRect], others: list[QRect], room: QRect) -> QRect:
    """Choose among places under and over the word's row and its paragraph, and beside the text.

    `context` has the rows of the word's paragraph, and `others` the rest of the text that is shown.
    """
    own_row = [row for row in context if row.intersects(word)]
    paragraph = word
    for row in context:
        paragraph = paragraph.united(row)
    tops = [word.bottom() + _GAP, paragraph.bottom() + _GAP]
    tops += [edge - _GAP - size.height() for edge in (word.top(), paragraph.top())] + [word.top()]
    in_line = word.right() + 22 - size.width()
    lefts = [in_line, *range(room.left(), room.right(), _STEP)]

    def cost(place: QRect) -> float:
        apart = max(word.left() - place.right(), place.left() - word.right(), 0) + max(
            word.top() - place.bottom(), place.top() - word.bottom(), 0
        )
        hidden = _hidden(place, others) + _COST_OF_CONTEXT * (
            _hidden(place, context) + 10 * _hidden(place, own_row)
        )
        return hidden + _COST_OF_DISTANCE * apart + 4 * abs(place.left() - in_line)

    inner = room.adjusted(_GAP, 0, -_GAP, 0)
    return min((_inside(QRect(QPoint(left, top), size), inner) for top in tops for left in lefts), key=cost)


def _hidden(place: QRect, rows: list[QRect]) -> int:
    overlaps = (place.intersected(row) for row in rows)
    return sum(overlap.width() * overlap.height() for overlap in overlaps)


def _inside(place: QRect, room: QRect) -> QRect:
    left = max(min(place.left(), room.right() + 1 - place.width()), room.left())
    top = max(min(place.top(), room.bottom() + 1 - place.height()), room.top())
    return QRect(QPoint(left, top), place.size())
