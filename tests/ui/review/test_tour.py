import pytest
from PySide6.QtCore import Qt

from softspell_gui.ui.review import reviewer

TEXT = "ذهب الى البيت.\nعاد من السوق الى المدرسة.\nثم سافر بعد ذلك الى مصر."


@pytest.fixture
def writer(edit, flag):
    flag("الى", "إلى")
    writer = edit(TEXT)
    writer.findings()
    return writer


def test_each_decision_opens_the_next_card_until_the_last(writer):
    writer.press("F7", "Return", "Ctrl+R", "Return")
    assert writer.text == TEXT.replace("ذهب الى", "ذهب إلى").replace("ذلك الى", "ذلك إلى")
    assert writer.card is None


def test_an_enter_too_many_does_not_split_the_line(writer, monkeypatch):
    monkeypatch.setattr(reviewer, "ENTER_RESTS_MS", 60_000)
    writer.press("F7", *["Return"] * 5)
    assert writer.text == TEXT.replace("الى", "إلى")
    writer.press("End", "Return")
    assert writer.text.endswith("مصر.\n")


def test_it_wraps_around_but_does_not_come_back_to_what_was_skipped(writer):
    writer.press("Down", "F7", "F7", "Return", "Return")
    assert writer.card is None
    assert [mark.line for mark in writer.editor.lines.marks()] == [1]


def test_the_list_points_at_the_open_card_after_a_fix_has_moved_it(edit, flag):
    flag("في في", "في", category="grammar")
    flag("الى", "إلى")
    writer = edit("سافر في في الى الى مصر.")
    writer.wait(lambda: len(writer.window.panel.listing) == 3)
    writer.press("F7", "Return")
    writer.wait(lambda: len(writer.window.panel.listing) == 2)
    assert writer.window.panel.list.currentIndex().row() == 0


def test_undoing_a_fix_goes_back_to_its_card_and_the_review_goes_on(writer):
    writer.press("F7", "Return", "Return", "Ctrl+Z")
    writer.wait(lambda: writer.card)
    writer.press("Ctrl+R", "Return")
    assert writer.text == TEXT.replace("ذهب الى", "ذهب إلى").replace("ذلك الى", "ذلك إلى")


def test_a_clicked_card_opens_no_other(writer):
    writer.click("الى")
    writer.press("Return")
    assert writer.card is None


def test_saving_leaves_the_card_open_and_the_keypad_accepts(writer):
    writer.press("F7", "Return", "Ctrl+S")
    assert writer.path.read_bytes().decode() == TEXT.replace("الى", "إلى", 1)
    assert writer.card.isVisible()
    writer.send(Qt.Key.Key_Enter, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.KeypadModifier)
    assert writer.text == TEXT.replace("الى", "إلى", 2)


def test_a_fix_that_only_adds_is_offered_once(edit, flag):
    flag(r"،(?=\w)", "، ", category="punctuation")
    writer = edit("نعم،لا،ربما")
    writer.findings()
    writer.press("F7", "Return", "Return")
    assert (writer.text, writer.card, writer.flagged()) == ("نعم، لا، ربما", None, [])
