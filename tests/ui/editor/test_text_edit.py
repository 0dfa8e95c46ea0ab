import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QInputMethodEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.editor.lines import Span


def test_shift_enter_writes_an_ordinary_line_break(launch):
    writer = launch()
    writer.type("سطر")
    writer.press("Shift+Return")
    assert writer.editor.lines.text() == "سطر\n"


def test_copying_keeps_no_break_spaces(edit):
    writer = edit("عبد\u00a0الله\nزيد")
    writer.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "عبد\u00a0الله\nزيد"
    assert QApplication.clipboard().mimeData().formats() == ["text/plain"]


@pytest.mark.parametrize("direction", ["rtl", "auto", "ltr"])
def test_a_word_is_found_where_it_is_drawn_among_english_digits_and_emoji(edit, direction):
    text = "😀👍🏽 أرسل link الى بقية الفريق 2024 today."
    writer = edit(text)
    writer.command(f"direction-{direction}")
    assert "الى" in writer.flagged()
    box = writer.editor.box(writer.span("الى"))
    assert abs(box.width() - writer.editor.fontMetrics().horizontalAdvance("الى")) <= 2
    writer.click("الى")
    writer.press("Return")
    assert writer.text == text.replace("الى", "إلى")


def test_each_paragraph_is_on_its_own_side(edit):
    writer = edit("Hello\nمرحبا")
    middle = writer.editor.viewport().width() / 2
    assert writer.point("Hello").x() < middle < writer.point("مرحبا").x()
    writer.double_click("Hello")
    assert writer.editor.textCursor().selectedText() == "Hello"


def test_the_underline_is_clear_of_the_dots_of_yeh(edit):
    writer = edit("انتظرته حتي المساء.")
    assert writer.flagged() == ["حتي"]
    image = writer.editor.viewport().grab().toImage()
    box = writer.editor.box(writer.span("حتي"))
    pixels = [(y, image.pixelColor(x, y)) for x in range(box.left(), box.right()) for y in range(100)]
    lowest_ink = max(y for y, colour in pixels if colour.value() < 110)
    assert min(y for y, colour in pixels if colour == QColor(colours().mistake)) > lowest_ink


def test_the_end_of_a_very_long_line_is_underlined_and_fixed(edit):
    text = "كتب الطالب الدرس ثم نام. " * 2500 + "ذهب الولد الى البيت."
    writer = edit(text)
    writer.press("Ctrl+End")
    assert writer.flagged() == ["الى"]
    start = text.index("الى")
    assert writer.editor.viewport().rect().contains(writer.editor.box(Span(0, start, start + 3)))
    assert len(writer.editor.rows()) < 40
    writer.press("F7", "Return")
    assert writer.text == text.replace("الى", "إلى")


def test_zoom_by_keys_and_wheel(launch):
    writer = launch()
    size = writer.editor.font().pointSize()
    writer.press("Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert writer.editor.font().pointSize() == size + 2
    keys, button, phase = (
        Qt.KeyboardModifier.ControlModifier,
        Qt.MouseButton.NoButton,
        Qt.ScrollPhase.NoScrollPhase,
    )
    notch = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, 120), button, keys, phase, False)
    QApplication.sendEvent(writer.editor.viewport(), notch)
    assert writer.editor.font().pointSize() == size + 4
    writer.press("Ctrl+0")
    assert writer.editor.font().pointSize() == size


def test_arabic_that_opens_with_a_latin_word_is_laid_out_and_walked_right_to_left(edit):
    writer = edit("Docker أداة لتشغيل الحاويات.")
    assert writer.point("Docker").x() > writer.point("أداة").x() > writer.point(".").x()
    writer.press("Ctrl+Left")
    assert writer.editor.selection()[0] == (0, 7)


def test_the_arrows_cross_from_paragraph_to_paragraph(edit):
    writer = edit("نعم\nلا")
    writer.press("End", "Left")
    assert writer.editor.selection()[0] == (1, 0)
    writer.press("Right")
    assert writer.editor.selection()[0] == (0, 3)


def test_the_direction_keys_turn_a_paragraph_without_modifying_the_file(edit):
    writer = edit("مرحبا\nأهلا")
    writer.send(Qt.Key.Key_Direction_L, Qt.KeyboardModifier.NoModifier)
    assert writer.point("مرحبا").x() < writer.editor.viewport().width() / 2 < writer.point("أهلا").x()
    assert not writer.tab.modified


def test_an_underline_stays_under_its_word_while_an_input_method_composes(edit):
    writer = edit("ذهب الولد الى البيت.")
    writer.findings()
    before = writer.editor.box(writer.span("الى"))
    QApplication.sendEvent(writer.editor, QInputMethodEvent("في الصباح ", []))
    (mark,) = writer.editor.lines.marks()
    moved = writer.editor.fontMetrics().horizontalAdvance("في الصباح ")
    during = writer.editor.box(mark.span)
    assert abs(before.left() - during.left() - moved) <= 2
    assert abs(before.width() - during.width()) <= 1
    assert not writer.tab.modified


def test_markup_is_paler_than_prose(edit):
    writer = edit("<section>English</section>", "page.html")
    writer.findings()
    image = writer.editor.viewport().grab().toImage()

    def darkest(word):
        box = writer.editor.box(writer.span(word)).adjusted(2, 0, -2, 0)
        xs, ys = range(box.left(), box.right()), range(box.top(), box.bottom())
        return min(image.pixelColor(x, y).lightness() for x in xs for y in ys)

    assert darkest("section") > darkest("English") + 60
