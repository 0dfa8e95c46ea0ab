import pytest

TEXT = "قال احمد في حديثه أمس ان الأمر سهل، وسوف يعود الى البيت قبل المساء."


@pytest.fixture
def writer(edit, flag):
    """A checker that doubts ان only while the paragraph has another mistake."""
    flag("احمد", "أحمد")
    flag("(?<=احمد في حديثه أمس )ان", "أن", certain=False)
    writer = edit(TEXT)
    assert writer.flagged() == ["احمد", "ان"]
    return writer


def test_a_doubt_outlives_the_fix_of_its_neighbour_and_edits_further_off(writer):
    writer.press("F7", "Return", "Escape")
    assert writer.flagged() == ["ان"]
    writer.press("Ctrl+End")
    writer.type(" ثم نام.")
    writer.tab.proofreader.scheduler.check_again()
    assert writer.flagged() == ["ان"]


def test_it_outlives_a_typed_fix_too(writer):
    writer.editor.select(writer.span("احمد"))
    writer.type("أحمد")
    writer.press("End")
    assert writer.flagged() == ["ان"]


def test_it_goes_when_the_words_around_it_are_rewritten(writer):
    writer.press("F7", "Return", "Escape")
    writer.findings()
    writer.editor.replace([(writer.span("الأمر"), "العمل")])
    assert writer.flagged() == []


def test_a_rejection_follows_its_word_when_both_sides_are_rewritten(edit, flag, launch):
    flag("الى", "إلى")
    writer = edit("ذهب الولد الى البيت.")
    writer.click("الى")
    writer.press("Ctrl+R")
    writer.editor.replace([(writer.span("الولد"), "الرجل"), (writer.span("البيت"), "السوق")])
    assert writer.flagged() == []
    writer.press("Ctrl+S")
    assert launch(writer.path).flagged() == []
