from PySide6.QtCore import QRect, QSize

from softspell_gui.engine.finding import Suggestion
from softspell_gui.messages import Rule
from softspell_gui.profile import dictionary
from softspell_gui.ui.review.placement import best_place


def test_the_writers_own_correction_is_put_in_and_the_review_goes_on(edit, flag):
    flag("الى", "إلى")
    writer = edit("ذهب الى البيت ثم الى السوق.")
    writer.findings()
    writer.press("F7", "Tab")
    writer.type("نحو")
    writer.press("Ctrl+S", "Return")
    assert writer.text == "ذهب نحو البيت ثم الى السوق."
    assert writer.editor.hasFocus()
    writer.press("Tab", "Escape")
    assert (writer.card, writer.editor.hasFocus()) == (None, True)


def test_an_unknown_word_is_added_with_one_click_and_never_by_enter(edit, flag):
    flag("سيشسيبش", category="unknown")
    writer = edit("المشروع سيشسيبش غدا.")
    writer.click("سيشسيبش")
    writer.press("Return")
    assert writer.card.own.hasFocus()
    assert (writer.text, dictionary.words()) == ("المشروع سيشسيبش غدا.", [])
    writer.press_button(writer.card, "Add word")
    assert dictionary.words() == ["سيشسيبش"]


def test_a_finding_over_several_words_is_replaced_whole_and_is_not_for_the_dictionary(edit, flag):
    flag("في في", "في", category="grammar")
    writer = edit("سافر في في الصيف.")
    writer.click("في", 1)
    writer.press("Ctrl+D", "Return")
    assert (writer.text, dictionary.words()) == ("سافر في الصيف.", [])


def test_a_second_suggestion_has_its_own_reason_also_for_a_screen_reader(edit, flag):
    flag("اثر", "أثر", Suggestion("أثرا", 0.4, Rule("accusative", "An object is accusative.", "منصوب")))
    writer = edit("ترك اثر في النفس.")
    writer.findings()
    writer.press("F7", "Down")
    assert writer.card.reason.text() == "An object is accusative."
    assert all(part in writer.card.accessibleName() for part in ("اثر", "أثرا", "An object is accusative."))
    writer.press("Return")
    assert writer.text == "ترك أثرا في النفس."


def test_the_card_prefers_blank_paper_to_text():
    word, room = QRect(400, 200, 40, 30), QRect(0, 0, 800, 600)
    rows = [QRect(0, top, 800, 30) for top in range(200, 600, 30)]
    place = best_place(QSize(300, 150), word, rows[:1], rows[1:], room)
    assert room.contains(place)
    assert not any(map(place.intersects, rows))


def test_enter_skips_an_unlikely_guess_and_down_takes_it(edit, flag):
    flag("الخرابشة", "الخربشة", category="typo", certain=False, probability=0.28)
    flag("الى", "إلى")
    writer = edit("ذهب الخرابشة الى عمان.")
    writer.findings()
    writer.press("F7")
    assert not any(each.isChecked() for each in writer.card.suggestions)
    assert "context" not in writer.card.reason.text()
    writer.press("Return", "Return")
    assert (writer.text, writer.flagged()) == ("ذهب الخرابشة إلى عمان.", ["الخرابشة"])
    writer.editor.select(writer.span("الخرابشة"))
    writer.press("Ctrl+Return")
    assert writer.text == "ذهب الخرابشة إلى عمان."
    writer.press("Down", "Return")
    assert writer.text == "ذهب الخربشة إلى عمان."


def test_the_list_moves_on_from_a_skipped_guess(edit, flag):
    flag("الخرابشة", "الخربشة", category="typo", certain=False, probability=0.28)
    flag("الى", "إلى")
    writer = edit("ذهب الخرابشة الى عمان.")
    writer.findings()
    writer.press("F6", "Return", "Return")
    assert writer.text == "ذهب الخرابشة إلى عمان."
