from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from softspell_gui.profile import house_style


def test_a_replacement_is_added_for_the_selection_edited_exported_and_applied(edit, dialogs, tmp_path):
    writer = edit("اشترى الولد موبايل من السوق.")
    writer.editor.select(writer.span("موبايل"))

    def use(dialog):
        dialog.fields[1].setText("جوالا")
        writer.press_button(dialog, "Add")
        model = dialog.table.model()
        model.setData(model.index(0, 2), "نفضل العربية")
        writer.wait(lambda: house_style.replacements()[0].note)
        dialogs.choose(tmp_path / "style.csv")
        writer.press_button(dialog, "Export…")
        dialog.accept()

    dialogs.expect(use)
    writer.command("edit-house-style")
    assert (tmp_path / "style.csv").read_text("utf-8-sig") == "موبايل,جوالا,نفضل العربية\n"
    writer.press("Home")
    writer.click("موبايل")
    assert "نفضل العربية" in writer.card.reason.text()
    writer.press("Return")
    assert writer.text == "اشترى الولد جوالا من السوق."


def test_an_entry_from_the_command_line_reaches_a_window_that_is_left_alone(edit):
    writer = edit("هذا أمر هام جدا.")
    assert "house-style" not in [finding.category for finding in writer.findings()]
    house_style.add([house_style.Replacement("هام", "ضروري")])
    writer.wait(lambda: any(mark.finding.category == "house-style" for mark in writer.editor.lines.marks()))


def test_an_entry_covers_all_forms_once_it_is_ticked(edit, dialogs):
    house_style.add([house_style.Replacement("هام", "ضروري")])
    writer = edit("")

    def tick(dialog):
        assert house_style.replacements()[0].inflects is False
        dialog.table.setCurrentIndex(dialog.table.model().index(0, 3))
        QTest.keyClick(dialog.table, Qt.Key.Key_Space)
        writer.wait(lambda: house_style.replacements()[0].inflects)
        dialog.fields[0].setText("استلم")
        dialog.fields[1].setText("تسلم")
        dialog.ticks[0].click()
        writer.press_button(dialog, "Add")
        dialog.accept()

    dialogs.expect(tick)
    writer.command("edit-house-style")
    assert [entry.inflects for entry in house_style.replacements()] == [True, True]
