import json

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


def test_an_error_outranks_mistakes(softspell, write):
    write("a.txt", WRONG)
    outcome = softspell("check", "--format", "json", "missing.txt", "a.txt")
    assert (outcome.status, len(json.loads(outcome.text))) == (2, 1)
    assert softspell("check", "--format", "json", "missing.txt").data == b""


def test_a_folder_without_documents_is_mentioned(softspell, write):
    write("in/photo.png", b"")
    assert "in: has no .txt" in softspell("check", "in").errors
