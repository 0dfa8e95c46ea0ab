import json
from concurrent.futures import CancelledError
from threading import Event

import pytest

from softspell_gui.documents import Format
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.servers.lsp.diagnostics import Diagnoser


class Spy:
    """A checker that flags each text's first letter, as a mistake if it is an alef."""

    def __init__(self):
        self.texts = []

    def check_many(self, texts):
        self.texts += texts
        suggestions = (Suggestion("أ", 0.9),)
        return [[Finding(0, 1, text[0], Category.HAMZA, suggestions, text[0] == "ا")] for text in texts]


def test_only_changed_paragraphs_are_checked_again():
    diagnoser = Diagnoser(spy := Spy(), "en", Format.TEXT, "utf-16")
    diagnoser.diagnose("اول.\n\nثان.\n\nثالث.", Event())
    spy.texts.clear()
    diagnostics = diagnoser.diagnose("جديد.\nاول.\n\nثانية.\n\nثالث.", Event())
    assert spy.texts == ["جديد.", "ثانية."]
    assert [diagnostic.start.line for diagnostic in diagnostics] == [0, 1, 3, 5]


def test_a_mistake_is_a_warning_and_a_doubt_is_information():
    diagnostics = Diagnoser(Spy(), "en", Format.TEXT, "utf-16").diagnose("اول.\nثان.", Event())
    header, body = diagnostics.notification("file:///a.txt", 3).split(b"\r\n\r\n")
    assert header == b"Content-Length: %d" % len(body)
    params = json.loads(body)["params"]
    assert (params["version"], [each["severity"] for each in params["diagnostics"]]) == (3, [2, 3])


def test_an_abandoned_check_is_dropped():
    abandoned = Event()
    abandoned.set()
    with pytest.raises(CancelledError):
        Diagnoser(Spy(), "en", Format.TEXT, "utf-16").diagnose("اول.", abandoned)
