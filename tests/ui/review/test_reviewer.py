import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from softspell_gui.engine.checker import Checker
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.runs import change_runs

TEXT = "ذهب الولد الى المدرسه.\n\nثم عاد الى البيت."
FIXED = "ذهب الولد إلى المدرسة.\n\nثم عاد إلى البيت."
DOUBT = Finding(4, 6, "ان", Category.HAMZA, (Suggestion("أن", 0.5), Suggestion("إن", 0.4)), certain=False)


@pytest.fixture
def doubtful(edit, monkeypatch):
    """A writer facing a doubt, which is injected: a better model would make up its mind."""
    monkeypatch.setattr(
        Checker, "check_many", lambda _, texts: [[DOUBT] * ("قال ان" in text) for text in texts]
    )
    writer = edit("قال ان الجو جميل.")
    writer.findings()
    return writer


def test_f7_goes_through_the_mistakes_and_wraps_around(edit):
    writer = edit(TEXT)
    writer.findings()
    visited = []
    for key in ["F7"] * 4 + ["Shift+F7"] * 2:
        writer.press(key)
        assert writer.card.isVisible()
        visited.append(tuple(writer.editor.selection()[0]))
    assert visited == [(0, 10), (0, 14), (2, 7), (0, 10), (2, 7), (0, 14)]


def test_enter_accepts_and_escape_closes(edit):
    writer = edit(TEXT)
    writer.findings()
    writer.press("F7", "Escape")
    assert writer.card is None
    assert writer.text == TEXT
    writer.press("F7", "Return")
    assert writer.text == TEXT.replace("المدرسه", "المدرسة")


def test_f7_says_so_when_there_is_nothing(edit):
    writer = edit("ذهب الولد إلى البيت.")
    writer.findings()
    writer.press("F7")
    assert writer.window.status.currentMessage() == "No mistakes found."


def test_a_click_opens_the_card_with_its_rule_and_a_click_accepts(edit):
    writer = edit("يسهل إستخدام هذا البرنامج.")
    writer.click("البرنامج")
    assert writer.card is None
    writer.click("إستخدام")
    assert "verbal noun" in writer.card.reason.text()
    assert writer.window.rect().contains(writer.card.geometry())
    QTest.mouseClick(writer.card.suggestions[0], Qt.MouseButton.LeftButton)
    assert writer.text == "يسهل استخدام هذا البرنامج."


def test_typing_closes_the_card_and_reaches_the_text(edit):
    writer = edit(TEXT)
    writer.click("المدرسه")
    writer.type("x")
    assert writer.card is None
    assert writer.text.replace("x", "", 1) == TEXT != writer.text


def test_the_card_never_covers_a_word_at_the_foot_of_the_window(edit):
    writer = edit("نص سليم.\n" * 60 + "ذهب الولد الى البيت.")
    writer.findings()
    writer.press("F7")
    word = writer.editor.viewport().mapTo(writer.window, writer.point("الى"))
    assert writer.window.rect().contains(writer.card.geometry())
    assert not writer.card.geometry().contains(word)


def test_accept_all_previews_and_is_one_undo_step(edit, dialogs):
    writer = edit(TEXT)

    def apply(preview):
        writer.wait(preview.apply.isEnabled)
        assert preview.list.model().rowCount() == 2
        assert writer.text == TEXT
        preview.apply.click()

    dialogs.expect(apply)
    writer.press("Ctrl+Shift+A")
    assert writer.text == FIXED
    writer.press("Ctrl+Z")
    assert writer.text == TEXT
    assert not writer.tab.modified


def test_the_preview_can_be_cancelled_and_a_change_unticked(edit, dialogs):
    writer = edit(TEXT)
    writer.findings()
    dialogs.click("Cancel")
    writer.command("accept-all")
    assert writer.text == TEXT

    def untick_the_school(preview):
        rows = range(len(preview.list.changes))
        (row,) = [row for row in rows if preview.list.changes.count(row) == 1]
        preview.list.setCurrentIndex(preview.list.model().index(row))
        QTest.keyClick(preview.list, Qt.Key.Key_Space)
        QTest.keyClick(preview.list, Qt.Key.Key_Return)

    dialogs.expect(untick_the_school)
    writer.command("accept-all")
    assert writer.text == TEXT.replace("الى", "إلى")


def test_accept_all_like_this(edit):
    writer = edit(TEXT)
    writer.click("الى")
    writer.press_button(writer.card, "Fix all")
    assert writer.text == TEXT.replace("الى", "إلى")
    writer.press("Ctrl+Z")
    assert writer.text == TEXT


def test_the_context_menu_rejects_the_clicked_word_not_the_one_at_the_caret(edit, dialogs):
    writer = edit(TEXT)
    writer.click("الى")

    def reject(menu):
        place = menu.actionGeometry(writer.window.menus.actions["reject"]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)

    dialogs.expect(reject)
    writer.right_click("المدرسه")
    assert writer.flagged() == ["الى", "الى"]


def test_a_doubt_is_named_and_put_down_to_context(doubtful):
    doubtful.press("F7")
    assert doubtful.card.accessibleName().startswith("Doubt")
    assert doubtful.card.reason.text() == "The context suggests this spelling."


def test_arrows_choose_another_suggestion(doubtful):
    doubtful.press("F7", "Down", "Return")
    assert doubtful.text == "قال إن الجو جميل."


def test_accept_all_leaves_doubts(doubtful, dialogs):
    def look(preview):
        assert not preview.apply.isEnabled()
        preview.accept()

    dialogs.expect(look)
    doubtful.command("accept-all")
    assert doubtful.text == "قال ان الجو جميل."


@pytest.mark.parametrize(
    ("written", "right", "picked"),
    [("المدرسه", "المدرسة", ["ه", "ة"]), ("الإتحاد", "الاتحاد", ["لإ", "لا"]), ("اَخَذَ", "أَخَذَ", ["اَ", "أَ"])],
)
def test_only_the_letter_that_changes_is_highlighted(qapp, written, right, picked):
    old, new = change_runs(written, right)
    assert [run.text for run in (*old, *new) if run.wash] == picked


def test_every_category_has_a_name_of_its_own(qapp):
    assert len({wording.category_name(category) for category in Category}) == len(Category)
