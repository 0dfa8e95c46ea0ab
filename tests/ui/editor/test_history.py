from softspell_gui.profile import dictionary

TEXT = "ذهب الولد الى المدرسه، ثم سافر احمد ليزور المستشقى."


def test_decisions_and_edits_are_undone_and_redone_in_order(edit):
    writer = edit(TEXT)
    states = [(writer.text, writer.flagged(), dictionary.words())]
    writer.press("F7")
    for key in ("Return", "Ctrl+R", "Ctrl+I", "Ctrl+D"):
        writer.press(key)
        states.append((writer.text, writer.flagged(), dictionary.words()))
    assert states[-1][1:] == ([], ["المستشقى"])
    for key, expected in [
        *(("Ctrl+Z", each) for each in states[-2::-1]),
        *(("Ctrl+Y", each) for each in states[1:]),
    ]:
        writer.press(key)
        assert (writer.text, writer.flagged(), dictionary.words()) == expected


def test_a_decision_parts_the_typing_before_it_from_the_typing_after(edit):
    writer = edit(TEXT)
    writer.press("Ctrl+End")
    writer.type(" ثم")
    writer.click("الى")
    writer.press("Ctrl+R", "Ctrl+End")
    writer.type(" نام")
    writer.press("Ctrl+Z")
    assert (writer.text, "الى" in writer.flagged()) == (TEXT + " ثم", False)
    writer.press("Ctrl+Z")
    assert (writer.text, "الى" in writer.flagged()) == (TEXT + " ثم", True)
    writer.press("Ctrl+Z")
    assert (writer.text, writer.tab.modified) == (TEXT, False)


def test_a_decision_does_not_modify_the_file_and_a_new_edit_after_undo_does(edit):
    writer = edit(TEXT)
    writer.click("الى")
    writer.press("Ctrl+R")
    assert not writer.tab.modified
    writer.type("x")
    writer.press("Ctrl+S", "Ctrl+Z")
    writer.type("y")
    assert writer.tab.modified
