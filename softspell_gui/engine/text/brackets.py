"""Pairs off the brackets and quotation marks of a paragraph.

A mark's shape says whether it opens. Where that leaves some without a partner, the side on which it touches
its word may tell better: in )دمشق( both are typed the wrong way round.
"""

from typing import NamedTuple

from softspell_gui.engine.text.patterns import lazy_pattern

MIRRORED = {"(": ")", ")": "(", "[": "]", "]": "[", "«": "»", "»": "«"}
# Arabic text has the curly ones either way round, so their shape says nothing.
UNDIRECTED = '"“”'
QUOTATION_MARKS = "«»" + UNDIRECTED
FAMILIES = ("()", "[]", "«»", UNDIRECTED)

_MARK = lazy_pattern('[()\\[\\]«»"“”]')
# They need no partner: the mark of a list, a terminal's colour, an emoticon, an interval's bound, inches.
_OPTIONAL = lazy_pattern(
    r"(?:(?<![^\s(\-:،,؛.])(?:\d{1,3}|[^\W\d]ـ?|[ivx]{2,4}|[IVX]{2,4}) ?\)"
    r"|\x1b\[|[:;؛=^]-?\)+|:-?\(+|\d ?[\]\[\"])\Z"
)
_OPTIONAL_AHEAD = lazy_pattern(r"[()]-?[:;](?!\S)|[\]\[] ?-?\d+ ?[,،;؛]")
_BEFORE_OPENING = lazy_pattern(r"(?:\A|[\s:(\[«\-–—]|(?<!\w)[وف]?[وفبلك]ـ?|ـ)\Z")
_LONGEST_OPTIONAL = 6


class Mark(NamedTuple):
    place: int
    opens: bool
    partner: int | None  # its place
    is_optional: bool


def paired_marks(paragraph: str) -> list[Mark]:
    """Return the marks in order."""
    places = [mark.start() for mark in _MARK.finditer(paragraph)]
    marks: list[Mark] = []
    for family in FAMILIES:
        if own := [place for place in places if paragraph[place] in family]:
            marks += (
                _undirected(paragraph, own) if family == UNDIRECTED else _directed(paragraph, own, family)
            )
    return sorted(marks)


def faces_forward(paragraph: str, place: int) -> bool | None:
    """Tell whether a mark touches the word after it or the one before, or return None if that is unclear."""
    after = paragraph[place + 1 : place + 2]
    is_free_before = _BEFORE_OPENING.search(paragraph, max(0, place - 3), place) is not None
    if after.isalnum():
        return is_free_before or None
    return None if is_free_before else False


def _is_optional(paragraph: str, place: int) -> bool:
    behind = _OPTIONAL.search(paragraph, max(0, place - _LONGEST_OPTIONAL), place + 1)
    return bool(behind or _OPTIONAL_AHEAD.match(paragraph, place))


def _paired(paragraph: str, places: list[int], openings: list[bool]) -> list[Mark]:
    partners: dict[int, int] = {}
    waiting: list[int] = []
    for place, opens in zip(places, openings, strict=True):
        if opens:
            waiting.append(place)
        elif waiting:
            partners[place] = waiting.pop()
            partners[partners[place]] = place
    return [
        Mark(place, opens, partners.get(place), place not in partners and _is_optional(paragraph, place))
        for place, opens in zip(places, openings, strict=True)
    ]


def _faults(marks: list[Mark]) -> int:
    return sum(mark.partner is None and not mark.is_optional for mark in marks)


def _directed(paragraph: str, places: list[int], family: str) -> list[Mark]:
    shapes = [paragraph[place] == family[0] for place in places]
    readings = [_paired(paragraph, places, shapes)]
    if _faults(readings[0]):
        sides = [faces_forward(paragraph, place) for place in places]
        # Marks with a space on both sides may all be mirrored too.
        is_spaced = all(
            side is not None or paragraph[place - 1] == " " for place, side in zip(places, sides, strict=True)
        )
        for is_mirrored in (False, True)[: 1 + is_spaced]:
            openings = [
                shape != is_mirrored if side is None else side
                for shape, side in zip(shapes, sides, strict=True)
            ]
            readings.append(_paired(paragraph, places, openings))
    return min(readings, key=_faults)


def _undirected(paragraph: str, places: list[int]) -> list[Mark]:
    openings: list[bool] = []
    for place in places:
        # An even number take turns, however they are spaced.
        side = faces_forward(paragraph, place) if len(places) % 2 else None
        openings.append(not (openings and openings[-1]) if side is None else side)
    return _paired(paragraph, places, openings)
