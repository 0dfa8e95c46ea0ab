import re

import pytest

from softspell_gui.engine import punctuator
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.engine.vowelling import voweller
from softspell_gui.errors import ModelError


class Table:
    """Rewrites the words that a test names, so that no model decides. One with several readings is unsure."""

    def __init__(self, category, **readings):
        self._category, self._readings = category, readings

    def check_many(self, texts):
        return [
            [
                Finding(*word.span(), word[0], self._category, self._suggestions(ways), len(ways) == 1)
                for word in re.finditer(r"\w+", text)
                if (ways := self._readings.get(word[0]))
            ]
            for text in texts
        ]

    @staticmethod
    def _suggestions(ways):
        return tuple(Suggestion(way, 0.6 / rank) for rank, way in enumerate(ways, 1))


@pytest.fixture
def marks(monkeypatch, flag):
    table = Table(Category.PUNCTUATION, رسالتي=["رسالتي؟"], الرد=["الرد."])
    monkeypatch.setattr(punctuator, "Punctuator", lambda _: table)


def test_punctuation_is_previewed_and_is_one_undo_step(edit, dialogs, marks):
    text = "هل وصلت رسالتي أنتظر الرد\n\n`رسالتي` هل قرأت رسالتي"
    writer = edit(text, "a.md")

    def apply(dialog):
        writer.wait(dialog.apply.isEnabled)
        assert (writer.text, len(dialog.chosen())) == (text, 3)
        dialog.list.changes.toggle(1)
        dialog.apply.click()

    dialogs.expect(apply)
    writer.command("punctuate")
    assert writer.text == "هل وصلت رسالتي؟ أنتظر الرد\n\n`رسالتي` هل قرأت رسالتي؟"
    writer.press("Ctrl+Z")
    assert writer.text == text


def test_cancelling_the_preview_changes_nothing(edit, dialogs, marks):
    writer = edit("هل وصلت رسالتي")
    dialogs.expect(lambda dialog: writer.wait(dialog.apply.isEnabled) or dialog.reject())
    writer.command("punctuate")
    assert not writer.tab.modified


def test_a_failure_is_shown_in_the_dialog(edit, dialogs, monkeypatch):
    def fail(_):
        raise ModelError("this model has no marks")

    monkeypatch.setattr(punctuator, "Punctuator", fail)
    writer = edit("هل وصلت رسالتي")
    dialogs.expect(lambda dialog: writer.wait(lambda: "no marks" in dialog.status.text()) or dialog.reject())
    writer.command("punctuate")
    assert not writer.tab.modified


def test_data_is_left_alone(edit, marks):
    writer = edit('{"رسالتي": "الرد"}', "a.json")
    writer.command("punctuate")
    assert not writer.tab.modified
    assert "left alone" in writer.window.status.currentMessage()


def test_unsure_vowels_of_a_selection_stay_marked_and_offer_their_other_readings(
    edit, dialogs, monkeypatch, flag
):
    table = Table(Category.VOWELS, كتب=["كَتَبَ", "كُتِبَ"], الدرس=["الدَّرْسَ"], علم=["عَلِمَ", "عِلْمٌ"])
    monkeypatch.setattr(voweller, "Voweller", lambda *_, **__: table)
    writer = edit("كتب الدرس ثم علم\nعلم")
    writer.press("Shift+End")
    dialogs.ignore_progress = True
    writer.command("vowels-all")
    assert writer.text == "كَتَبَ الدَّرْسَ ثم عَلِمَ\nعلم"
    assert writer.editor.textCursor().selectedText() == "كَتَبَ الدَّرْسَ ثم عَلِمَ"
    assert writer.flagged() == ["كَتَبَ", "عَلِمَ"]
    writer.press("Ctrl+Home", "F7", "Down", "Return", "Escape")
    assert (writer.text.split()[0], writer.flagged()) == ("كُتِبَ", ["عَلِمَ"])
    writer.press("Ctrl+Z", "Ctrl+Z")
    assert (writer.text, writer.flagged()) == ("كتب الدرس ثم علم\nعلم", [])
