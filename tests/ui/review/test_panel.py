from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from softspell_gui.ui.common.language import worded

TEXT = "ذهب الولد الى المدرسه.\n\nثم عاد الى البيت."


def listed(writer):
    return [mark.finding.text for mark in writer.window.panel.listing.marks()]


def test_it_lists_counts_and_filters(edit, dialogs):
    writer = edit(TEXT)
    panel = writer.window.panel
    writer.wait(lambda: listed(writer) == ["الى", "المدرسه", "الى"])
    assert [chip.text().split() for chip in panel.filters.values() if chip.isVisible()] == [["All", "3"]]

    def choose(menu):
        assert [action.text() for action in menu.actions()] == ["Hamza\t2", "Teh marbuta\t1"]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[1]).center())

    dialogs.expect(choose)
    panel.categories.click()
    assert listed(writer) == ["المدرسه"]
    spoken, (finding,) = (
        panel.list.model().index(0).data(Qt.ItemDataRole.AccessibleTextRole),
        writer.findings()[1:2],
    )
    assert all(part in spoken for part in ("المدرسه", "المدرسة", worded(finding.rule.message)))


def test_a_duplicated_line_counts_twice(edit):
    line = "ثم عاد الى البيت."
    writer = edit(line)
    writer.wait(lambda: len(listed(writer)) == 1)
    writer.editor.insertPlainText(line + "\n")
    writer.findings()
    writer.window.panel.refresh()
    assert writer.window.panel.filters["all"].text().split() == ["All", "2"]


def test_a_click_on_a_row_opens_its_word(edit):
    writer = edit(TEXT)
    writer.wait(lambda: len(listed(writer)) == 3)
    rows = writer.window.panel.list
    QTest.mouseClick(
        rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.visualRect(rows.model().index(2)).center()
    )
    assert writer.editor.selection()[0] == (2, 7)
    assert writer.card.isVisible()


def test_the_whole_review_works_from_the_keyboard(edit):
    writer = edit(TEXT)
    writer.findings()
    writer.press("F9", "F6", "Down", "Up", "Return", "Del", "Return")
    assert writer.text == TEXT.replace("الى", "إلى")
    assert writer.flagged() == []
    assert writer.editor.hasFocus()


def test_it_follows_the_tab_that_is_shown(edit):
    writer = edit(TEXT)
    writer.wait(lambda: len(listed(writer)) == 3)
    writer.press("Ctrl+N")
    assert listed(writer) == []
    writer.press("Ctrl+Tab")
    assert len(listed(writer)) == 3


def test_a_row_from_before_an_edit_changes_nothing(edit):
    writer = edit(TEXT)
    writer.wait(lambda: len(listed(writer)) == 3)
    rows = writer.window.panel.list
    writer.editor.selectAll()
    writer.editor.insertPlainText("نص آخر تماما لا خطأ فيه.")
    rows.setCurrentIndex(rows.model().index(2))
    writer.window.panel.accept_requested.emit()
    assert writer.text == "نص آخر تماما لا خطأ فيه."


def test_an_unknown_name_that_recurs_is_one_row_with_its_count(edit, flag):
    flag("ريدزوكس", category="unknown")
    flag("الى", "إلى")
    writer = edit("قال ريدزوكس ذلك.\nثم ذهب الى ريدزوكس.\nوعاد ريدزوكس الى البيت.")
    panel = writer.window.panel
    writer.wait(lambda: listed(writer) == ["ريدزوكس", "الى", "الى"])
    assert ["× 3" in panel.list.label(row) for row in range(3)] == [True, False, False]
    writer.click("ريدزوكس", 2)
    assert panel.list.currentIndex().row() == 0
    writer.press("Escape", "F6", "Del")
    assert writer.flagged() == ["الى", "الى"]
