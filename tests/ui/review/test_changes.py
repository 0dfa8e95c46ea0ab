from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def test_equal_changes_share_a_row_the_least_sure_first_and_one_place_can_be_left(edit, flag, dialogs):
    flag("الى", "إلى")
    flag("علي", "على", probability=0.9)
    writer = edit("ذهب الى علي.\nجلس علي الأرض.\nعاد الى البيت ثم الى السوق.")
    writer.findings()

    def use(preview):
        changes = preview.list.changes
        assert [(changes.entry(row)[0].finding.text, changes.count(row)) for row in (0, 1)] == [
            ("علي", 2),
            ("الى", 3),
        ]
        preview.list.setCurrentIndex(preview.list.model().index(0))
        for key in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Space):
            QTest.keyClick(preview.list, key)
        assert preview.list.model().index(0).data(Qt.ItemDataRole.AccessibleTextRole).startswith("Partly")
        preview.accept()

    dialogs.expect(use)
    writer.command("accept-all")
    assert writer.text == "ذهب إلى علي.\nجلس على الأرض.\nعاد إلى البيت ثم إلى السوق."
