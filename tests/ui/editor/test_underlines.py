from PySide6.QtGui import QImage, QPainter

from softspell_gui.ui.common.theme import Look
from softspell_gui.ui.editor.underlines import paint_line


def shape(look):
    image = QImage(60, 16, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_line(painter, look, 2, 58, 8)
    return frozenset((x, y) for x in range(60) for y in range(16) if image.pixelColor(x, y).alpha())


def test_the_looks_differ_without_colour(qapp):
    assert len({shape(look) for look in Look}) == len(Look)
