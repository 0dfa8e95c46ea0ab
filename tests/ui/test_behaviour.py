"""Things that other Arabic editors and checkers get wrong."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from softspell_gui.ui.common.theme import colours
from softspell_gui.ui.editor.lines import Place

SUBTITLES = "1\r\n00:00:01,000 --> 00:00:03,500\r\n<i>ذهبت الى السوق</i>\r\n\r\n"


def test_the_first_suggestion_is_right_and_none_touches_the_next_word(launch):
    writer = launch()
    writer.type("اخذ الولد الكتاب")
    writer.click("اخذ")
    offered = [suggestion.text for suggestion in writer.findings()[0].suggestions]
    assert offered[0] == "أخذ"
    assert not any("الولد" in each or " " in each for each in offered)
    writer.press("Return")
    assert writer.text == "أخذ الولد الكتاب"


def test_a_direction_mark_before_a_fixed_word_stays(edit):
    writer = edit("\u202bاين تركت المفاتيح؟")
    writer.click("اين")
    writer.press("Return", "Ctrl+S")
    assert writer.path.read_bytes().decode() == "\u202bأين تركت المفاتيح؟"


def test_a_dictionary_word_covers_its_attached_forms(edit):
    writer = edit("قرأت عن إستخدام الحاسوب في التعليم.")
    writer.click("إستخدام")
    writer.press_button(writer.card, "Add word")
    writer.press("Ctrl+End")
    writer.type("\nننصح بإستخدام الطاقة وإستخدام الماء، ويسهل إستخدامها في المدرسه الجديدة.")
    assert writer.flagged() == ["المدرسه"]


def test_pasted_presentation_forms_in_visual_order_are_not_replaced(launch):
    writer = launch()
    writer.command("as-you-type")
    reversed_line = "ﺫﻫﺐ ﺍﻟﻮﻟﺪ ﺇﻟﻰ ﺍﻟﻤﺪﺭﺳﺔ ﻓﻲ ﺍﻟﺼﺒﺎﺡ"[::-1]
    QApplication.clipboard().setText(reversed_line)
    writer.press("Ctrl+V")
    writer.type(" ")
    assert not any(finding.certain for finding in writer.findings())
    assert writer.text == reversed_line + " "
    assert not writer.window.notices.texts()


def test_a_decomposed_hamza_is_found_and_not_underlined(edit):
    writer = edit("ثم ا\u0654خذ الولد الكتاب.")
    assert writer.flagged() == []
    writer.press("Ctrl+F")
    writer.type("أخذ")
    assert writer.editor.textCursor().selectedText() == "ا\u0654خذ"


def test_windows_1256_subtitles_are_readable_and_keep_their_cues(edit):
    writer = edit(SUBTITLES.encode("cp1256"), "film.srt")
    assert writer.text == SUBTITLES.replace("\r", "")
    writer.click("الى")
    writer.press("Return", "Ctrl+S")
    assert writer.path.read_bytes() == SUBTITLES.replace("الى", "إلى").encode("cp1256")


def test_a_fix_in_windows_1256_with_crlf_changes_only_its_own_bytes(edit):
    text = "ذهب الولد الى البيت.\r\nثم نام.\r\n"
    writer = edit(text.encode("cp1256"))
    writer.click("الى")
    writer.press("Return", "Ctrl+S")
    assert writer.path.read_bytes() == text.replace("الى", "إلى").encode("cp1256")


def test_an_emoji_in_windows_1256_brings_an_offer_of_utf8(edit, dialogs):
    original = "صباح الخير يا صديقي\r\n".encode("cp1256")
    writer = edit(original)
    writer.type("😀")
    dialogs.click("Cancel")
    writer.press("Ctrl+S")
    assert writer.path.read_bytes() == original
    assert writer.tab.modified
    dialogs.click("Save as UTF-8")
    writer.press("Ctrl+S")
    assert writer.path.read_bytes() == "😀صباح الخير يا صديقي\r\n".encode()


def test_double_click_copy_and_paste_in_a_mixed_line(edit):
    writer = edit("اشتريت laptop بسعر 1500 دينار من Store قريب")
    writer.double_click("دينار")
    writer.press("Ctrl+C")
    assert QApplication.clipboard().text() == "دينار"
    writer.double_click("بسعر")
    writer.press("Ctrl+V")
    assert writer.text == "اشتريت laptop دينار 1500 دينار من Store قريب"


def test_backspace_takes_the_letter_to_the_right_of_the_caret(edit):
    writer = edit("هذا مستشفى كبير")
    letter = writer.editor.box(writer.span("ش"))
    point = letter.center()
    point.setX(letter.left() + 1)
    QTest.mouseClick(writer.editor.viewport(), Qt.MouseButton.LeftButton, pos=point)
    writer.press("Backspace")
    assert writer.text == "هذا مستفى كبير"


def test_forcing_right_to_left_adds_no_characters(edit):
    text = "Python لغة برمجة"
    writer = edit(text)
    writer.command("direction-ltr")
    assert writer.point("Python").x() < writer.point("لغة").x()
    writer.command("direction-rtl")
    assert writer.point("Python").x() > writer.point("لغة").x() > writer.point("برمجة").x()
    writer.press("Ctrl+S")
    assert writer.path.read_bytes() == text.encode()


def test_each_context_menu_belongs_to_the_clicked_word(edit, dialogs):
    text = "ذهب اخي الى المدرسه في الصباح."
    writer = edit(text)

    def take_first(menu):
        assert any("Paste" in action.text() for action in menu.actions()[1:])
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center())

    for wrong, right in (("الى", "إلى"), ("المدرسه", "المدرسة"), ("اخي", "أخي")):
        dialogs.expect(take_first)
        writer.right_click(wrong)
        text = text.replace(wrong, right)
        assert writer.text == text


def test_the_underline_after_vowelled_words_covers_exactly_its_word(launch):
    writer = launch()
    start = "ذَهَبَ الطِّفْلُ الصَّغِيرُ مُبَكِّرًا "
    writer.type(start + "الى البيت.")
    assert writer.flagged() == ["الى"]
    image = writer.editor.viewport().grab().toImage()
    red = QColor(colours().mistake).rgb()
    columns = [x for x in range(image.width()) for y in range(100) if image.pixel(x, y) == red]
    cursor, edges = writer.editor.textCursor(), []
    for column in (len(start) + 3, len(start)):
        cursor.setPosition(writer.editor.lines.position(Place(0, column)))
        edges.append(writer.editor.cursorRect(cursor).center().x())
    assert abs(min(columns) - edges[0]) <= 3
    assert abs(max(columns) - edges[1]) <= 3
    writer.click("الى")
    writer.press("Return")
    assert writer.text == start + "إلى البيت."
