import pytest

from softspell_gui.ui.checking import proofreader


def test_the_word_being_typed_is_flagged_only_once_it_is_finished(launch):
    writer = launch()
    writer.type("ذهب الولد الى")
    assert writer.flagged() == []
    writer.type(" البيت")
    assert writer.flagged() == ["الى"]


@pytest.mark.parametrize("key", ["Home", "Return", "F7"])
def test_leaving_the_word_being_typed_flags_it(launch, key):
    writer = launch()
    writer.type("ذهب الولد إلى المدرسه")
    assert writer.flagged() == []
    writer.press(key)
    assert writer.flagged() == ["المدرسه"]


def test_underlines_stay_while_their_line_is_typed_in(edit):
    writer = edit("ذهب الولد الى البيت.")
    writer.findings()
    writer.type("ثم ")
    assert [mark.span for mark in writer.editor.lines.marks()] == [writer.span("الى")]


def test_a_rejected_suggestion_stays_away_while_the_text_around_it_changes(edit):
    writer = edit("ذهب الولد الى البيت ثم عاد الى السوق.")
    writer.click("الى")
    writer.press_button(writer.card, "Reject")
    writer.press("Ctrl+Home")
    writer.type("عنوان\n\n😀 في الصباح ")
    writer.press("Ctrl+End")
    writer.type(" ونام.")
    writer.findings()
    assert [mark.span for mark in writer.editor.lines.marks()] == [writer.span("الى", 1)]
    writer.command("start-over")
    assert writer.flagged() == ["الى", "الى"]


def test_an_ignored_word_is_ignored_in_its_own_document_only(edit):
    writer = edit("ذهب الولد الى البيت ثم عاد الى السوق.\n")
    writer.click("الى")
    writer.press("Ctrl+I", "Ctrl+End")
    writer.type("سافر الى مصر.")
    assert writer.flagged() == []
    writer.press("Ctrl+N")
    writer.type("سافر الى مصر.")
    assert writer.flagged() == ["الى"]


def test_nothing_is_corrected_as_you_type_by_default(launch):
    writer = launch()
    writer.type("ذهب الولد الى ")
    assert writer.flagged() == ["الى"]


def test_one_undo_restores_a_word_corrected_as_you_type_and_it_then_stays(launch):
    writer = launch()
    writer.command("as-you-type")
    writer.type("ذهب الولد إلى المدرسه ")
    writer.findings()
    assert writer.text == "ذهب الولد إلى المدرسة "
    writer.press("Ctrl+Z")
    assert writer.text == "ذهب الولد إلى المدرسه "
    writer.type("صباحا.")
    writer.findings()
    assert writer.text == "ذهب الولد إلى المدرسه صباحا."


def test_correcting_as_you_type_leaves_old_text_and_unsure_words(edit, monkeypatch):
    writer = edit("ذهب الولد الى البيت")
    writer.command("as-you-type")
    writer.press("Ctrl+End")
    writer.type(" ثم عاد ")
    assert writer.flagged() == ["الى"]
    monkeypatch.setattr(proofreader, "NEAR_CERTAIN", 1.1)
    writer.type("الى السوق.")
    assert writer.flagged() == ["الى", "الى"]


def test_a_category_can_be_switched_off_and_stays_off(edit, launch):
    writer = edit("ذهب الولد الى المدرسه.")
    assert writer.flagged() == ["الى", "المدرسه"]
    writer.command("hamza")
    assert writer.flagged() == ["المدرسه"]
    again = launch(writer.path)
    assert again.flagged() == ["المدرسه"]
    again.command("hamza")
    assert again.flagged() == ["الى", "المدرسه"]


@pytest.mark.parametrize(
    ("category", "wrong", "right"),
    [
        ("hamza", "سافر احمد أمس.", "سافر أحمد أمس."),
        ("alef-maksura", "جلست فى الحديقة.", "جلست في الحديقة."),
        ("teh-marbuta", "وصلت السياره الجديدة.", "وصلت السيارة الجديدة."),
        ("waw-alef", "الطلاب ذهبو إلى الملعب.", "الطلاب ذهبوا إلى الملعب."),
        ("spacing", "هذا أمر لايمكن قبوله.", "هذا أمر لا يمكن قبوله."),
        ("typo", "نقل المريض إلى المستشقى أمس.", "نقل المريض إلى المستشفى أمس."),
        ("letters", "قرأت هذا الکتاب أمس.", "قرأت هذا الكتاب أمس."),
    ],
)
def test_each_category_is_fixed_from_the_keyboard(edit, category, wrong, right):
    writer = edit(wrong)
    assert [finding.category for finding in writer.findings()] == [category]
    writer.press("F7", "Return")
    assert writer.text == right


def test_a_word_replaced_by_itself_is_flagged_again(edit):
    writer = edit("ذهب الولد الى البيت.")
    writer.findings()
    writer.tab.proofreader.accept((mark, "الى") for mark in writer.editor.lines.marks())
    assert writer.flagged() == ["الى"]


DECIDED = "ذهب الولد الى المدرسه.\n\nثم عاد في المساء الى البيت."


def test_decisions_outlive_closing_and_edits_by_another_program_until_they_are_forgotten(
    edit, launch, dialogs
):
    writer = edit(DECIDED)
    writer.findings()
    writer.press("F7", "Ctrl+R", "Ctrl+I")
    writer.vanish()
    writer.path.write_bytes(f"عنوان جديد\n\n{DECIDED} وذهب إلى المدرسه.".encode())
    again = launch(writer.path)
    again.findings()
    assert [mark.span for mark in again.editor.lines.marks()] == [again.span("الى", 1)]
    dialogs.click("Forget")
    again.command("forget-decisions")
    assert again.flagged() == ["الى", "المدرسه", "الى", "المدرسه"]


def test_the_decisions_of_an_untitled_text_go_with_it_into_its_file(launch, dialogs, tmp_path):
    writer = launch()
    writer.editor.insertPlainText(DECIDED)
    writer.click("المدرسه")
    writer.press("Ctrl+R")
    dialogs.choose(tmp_path / "new.txt")
    writer.press("Ctrl+S")
    assert launch(tmp_path / "new.txt").flagged() == ["الى", "الى"]
