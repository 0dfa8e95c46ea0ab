import pytest


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("", "Nothing to check yet."),
        ("An English letter.", "Not checked: there is no Arabic prose here."),
        ("این یک نامه به زبان فارسی است که برای شما می‌نویسم.", "Not checked: there is no Arabic prose here."),
        ("ذهب الولد إلى البيت.", "No mistakes found."),
    ],
)
def test_only_arabic_that_was_checked_is_said_to_have_no_mistakes(edit, text, verdict):
    assert edit(text).verdict() == verdict


def test_a_mistake_that_is_only_hidden_is_not_denied(edit):
    writer = edit("ذهب الولد الى البيت.")
    writer.click("الى")
    writer.press("Ctrl+R")
    assert writer.verdict() == "Nothing left to review."
    writer.press("Ctrl+Z")
    writer.command("hamza")
    assert writer.verdict() == "No mistakes found in the categories that are on."


def test_accept_all_leaves_data_alone_until_it_is_treated_as_text(edit):
    writer = edit('{"name": "ذهب الولد الى البيت"}', "data.json")
    assert [finding.certain for finding in writer.findings()] == [False]
    writer.press_button(writer.tab, "Treat it as text")
    assert [finding.certain for finding in writer.findings()] == [True]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ar.po", 'msgid "ذهب الى"\nmsgstr "ذهب الولد الى البيت"\n'),
        ("film.ass", "[Events]\nFormat: Layer, Style, Text\nDialogue: 0,ذهب الى,{\\i1}ذهب الولد الى البيت\n"),
    ],
)
def test_only_the_prose_of_translations_and_dialogue_is_checked(edit, name, text):
    writer = edit(text, name)
    writer.findings()
    assert [mark.span for mark in writer.editor.lines.marks()] == [writer.span("الى", 1)]
