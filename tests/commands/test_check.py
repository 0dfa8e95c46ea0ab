import json
import re
from unittest.mock import Mock

import pytest

WRONG, RIGHT = "ذهب الولد الى المدرسة صباحا.\n", "ذهب الولد إلى المدرسة صباحا.\n"


def test_the_text_report_has_a_finding_a_line(softspell, write):
    write("نص.txt", RIGHT + WRONG)
    outcome = softspell("check", "نص.txt")
    assert outcome.status == 1
    assert outcome.text.startswith("نص.txt:2:11: hamza: الى -> إلى")
    assert outcome.text.count("\n") == 1


def test_json_is_one_array_for_all_files(softspell, write):
    text = f"😀\r\n\r\n{WRONG}"
    write("a.txt", text)
    write("b.txt", WRONG)
    first, second = json.loads(softspell("check", "--format", "json", "a.txt", "b.txt").text)
    suggestion = first.pop("suggestions")[0]
    assert first.pop("rule")
    assert first.pop("message")
    start = text.index("الى")
    assert first == {
        "path": "a.txt",
        "line": 3,
        "column": 11,
        "start": start,
        "end": start + 3,
        "text": "الى",
        "category": "hamza",
        "certain": True,
    }
    assert suggestion["text"] == "إلى"
    assert 0.5 < suggestion["probability"] <= 1
    assert second["path"] == "b.txt"


@pytest.mark.parametrize(("form", "report"), [("text", ""), ("json", "[]\n")])
def test_correct_text_has_no_findings(softspell, form, report):
    outcome = softspell("check", "--format", form, stdin=RIGHT)
    assert (outcome.status, outcome.text) == (0, report)


@pytest.mark.parametrize(("language", "is_ascii"), [("en", True), ("ar", False)])
def test_explanations_and_errors_come_in_the_chosen_language(softspell, language, is_ascii):
    (finding,) = json.loads(softspell("check", "--format", "json", "--language", language, stdin=WRONG).text)
    assert finding["rule"].isascii()
    assert bool(re.search("[a-z]{3}", finding["message"])) == is_ascii
    assert softspell("check", "--language", language, "missing.txt").errors.isascii() == is_ascii


def test_an_unknown_word_may_have_no_suggestion(softspell):
    text = "قال الوزير إن المشروع ضصثقغعهخحظ في العام القادم.\n"
    outcome = softspell("check", stdin=text)
    assert (outcome.status, outcome.text) == (0, "-:1:23: unknown (doubt): ضصثقغعهخحظ\n")
    assert json.loads(softspell("check", "--format", "json", stdin=text).text)[0]["suggestions"] == []
    assert softspell("correct", stdin=text).text == text


def test_only_spelling_leaves_out_the_other_categories(softspell):
    text = "ذهب الولد الى المدرسة , ثم عاد.\n"
    assert "punctuation" in softspell("check", stdin=text).text
    assert softspell("check", "--only", "spelling", stdin=text).text.split(": ")[1:] == [
        "hamza",
        "الى -> إلى\n",
    ]


def test_code_is_checked_although_it_is_not_corrected(softspell, write):
    write("a.json", json.dumps({"a": WRONG.strip()}, ensure_ascii=False))
    assert softspell("check", "a.json").status == 1


@pytest.mark.parametrize(
    ("failure", "words"), [(MemoryError(), "out of memory"), (KeyError("a"), "KeyError")]
)
def test_any_failure_is_one_line_and_not_taken_for_mistakes(softspell, monkeypatch, failure, words):
    monkeypatch.setattr("softspell_gui.engine.checker.Checker.check_many", Mock(side_effect=failure))
    outcome = softspell("check", stdin=WRONG)
    assert (outcome.status, outcome.errors.count("\n")) == (2, 1)
    assert words in outcome.errors


def test_an_error_outranks_mistakes(softspell, write):
    write("a.txt", WRONG)
    outcome = softspell("check", "--format", "json", "missing.txt", "a.txt")
    assert (outcome.status, len(json.loads(outcome.text))) == (2, 1)
    assert softspell("check", "--format", "json", "missing.txt").data == b""


def test_a_folder_without_documents_is_mentioned(softspell, write):
    write("in/photo.png", b"")
    assert "in: has no .txt" in softspell("check", "in").errors
