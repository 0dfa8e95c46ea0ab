import pytest

from softspell_gui.ui.checking import document_pass

TEXT = "وصل الوزير الأمريكي.\n\nغادرت السفيرة الأمريكية.\n\nتحدث الرئيس الأميركي.\n"


def places(writer):
    writer.findings()
    writer.tab.proofreader.document_pass.finish()
    return [(line, finding.text) for line, finding in writer.editor.lines.marks()]


@pytest.mark.parametrize(("button", "old", "new"), [(0, "الأميرك", "الأمريك"), (1, "الأمريك", "الأميرك")])
def test_one_click_unifies_either_way_and_one_undo_takes_it_back(edit, button, old, new):
    writer = edit(TEXT)
    assert places(writer) == [(4, "الأميركي")]
    writer.click("الأميركي")
    assert {"1", "2"} <= set(writer.card.reason.text())
    writer.card.offers[button].click()
    assert (writer.text, places(writer)) == (TEXT.replace(old, new), [])
    writer.press("Ctrl+Z")
    assert (writer.text, places(writer)) == (TEXT, [(4, "الأميركي")])


def test_the_doubt_moves_to_the_other_way_as_the_counts_change(edit, monkeypatch):
    monkeypatch.setattr(document_pass, "_LINES_IN_A_STEP", 1)
    writer = edit(TEXT)
    writer.findings()
    writer.press("Ctrl+End")
    writer.editor.insertPlainText("\nعاد الوفد الأميركي.\n" * 2)
    writer.wait(lambda: writer.flagged() == ["الأمريكي", "الأمريكية"])
    writer.wait(lambda: len(writer.window.panel.listing) == 1 and writer.window.panel.listing.count(0) == 2)
    writer.press("Ctrl+Z")
    assert places(writer) == [(4, "الأميركي")]


def test_a_rejected_place_stays_when_the_rest_is_unified(edit):
    writer = edit(TEXT + "\nعاد الوفد الأمريكي.\n\nكتاب اسمه الحلم الأميركي.")
    writer.click("الأميركي", 1)
    writer.press("Ctrl+R")
    writer.click("الأميركي")
    writer.press("Ctrl+Shift+Return")
    assert (writer.text.count("الأميركي"), places(writer)) == (1, [])
    assert writer.text.endswith("الأميركي.")


def test_the_category_can_be_switched_off_and_on(edit):
    writer = edit(TEXT)
    writer.findings()
    writer.command("consistency")
    assert places(writer) == []
    writer.command("consistency")
    assert places(writer) == [(4, "الأميركي")]


def test_a_quotation_is_spared_while_a_later_paragraph_closes_it(edit):
    writer = edit("قال: «سنبدأ العمل غدا.\n\nولن نتوقف حتى ننتهي")
    assert places(writer) == [(0, "«")]
    writer.press("Ctrl+End")
    writer.type("».")
    assert places(writer) == []
    writer.press("Backspace", "Backspace")
    assert places(writer) == [(0, "«")]
