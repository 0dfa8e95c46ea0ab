import json
from datetime import date
from pathlib import Path

import pytest

from softspell_gui.profile.decisions import Decisions

WRONG = "ذهب الولد الى المدرسه صباحا.\n"
TEXT = "درس الباحث نظرية الأوتار.\n"


def test_correct_honours_the_dictionary(softspell):
    assert softspell("dictionary", "add", "المدرسه").text == "Added 1 word.\n"
    assert softspell("correct", stdin=WRONG).text == WRONG.replace("الى", "إلى")
    assert softspell("dictionary", "remove", "المدرسه").text == "Removed 1 word.\n"
    assert "المدرسة" in softspell("correct", stdin=WRONG).text


def test_the_dictionary_is_imported_listed_and_exported(softspell, write):
    write("in.txt", "زمكان\r\nحوكمة")
    assert softspell("dictionary", "import", "in.txt").text == "Added 2 words.\n"
    softspell("dictionary", "export", "out.txt")
    assert softspell("dictionary", "list").text == Path("out.txt").read_bytes().decode() == "حوكمة\nزمكان\n"


def test_learning_listing_and_forgetting(softspell, write):
    write("notes/a.txt", TEXT)
    assert softspell("learn", "notes").text == "Learned 4 words from 1 file.\n"
    assert softspell("learn", "notes").text == "Learned 0 words from 0 files; 1 file had nothing new.\n"
    assert f"نظرية\t1\t{date.today()}\n" in softspell("learn", "--list").text
    assert softspell("learn", "--forget", "نظرية").text == "Forgot 1 word.\n"
    assert softspell("learn", "--list-files").text == f"{Path('notes/a.txt').resolve()}\t3\t{date.today()}\n"
    assert softspell("learn", "--forget-files", "notes").text == "Forgot 1 file.\n"
    softspell("learn", "notes")
    softspell("learn", "--forget-all")
    assert softspell("learn", "--list").text == ""


def test_learning_goes_on_past_a_bad_file(softspell, write):
    write("a.txt", TEXT)
    outcome = softspell("learn", "missing.txt", "a.txt")
    assert (outcome.status, outcome.text) == (2, "Learned 4 words from 1 file.\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ["learn"],
        ["learn", "a.txt", "--forget-all"],
        ["dictionary", "add"],
        ["house-style", "add", "ايميل"],
        ["decisions"],
    ],
)
def test_an_unclear_request_is_refused(softspell, arguments):
    outcome = softspell(*arguments)
    assert (outcome.status, outcome.errors.count("\n")) == (2, 1)


def test_checking_stores_nothing(softspell, softspell_home):
    softspell("check", stdin=WRONG)
    assert not list(softspell_home.iterdir())


def test_the_house_style_is_edited_exported_and_imported(softspell):
    assert softspell("house-style", "add", "ايميل", "بريد إلكتروني", "نعرّب").text == "Added 1 replacement.\n"
    softspell("house-style", "add", "تلفون", "هاتف")
    assert softspell("house-style", "export", "style.csv").text == "Exported 2 replacements.\n"
    assert softspell("house-style", "remove", "ايميل", "تلفون").text == "Removed 2 replacements.\n"
    assert softspell("house-style", "import", "style.csv").text == "Added 2 replacements.\n"
    assert softspell("house-style", "list").text == "ايميل\tبريد إلكتروني\tنعرّب\nتلفون\tهاتف\n"


def test_decisions_are_forgotten_by_folder_or_all_at_once(softspell, write):
    files = [write(name, WRONG) for name in ("notes/a.txt", "b.txt", "c.txt")]
    for file in files:
        Decisions(file).ignore("الى")
    assert softspell("decisions", "--forget", "notes").text == "Forgot the decisions in 1 file.\n"
    assert [bool(Decisions(file)) for file in files] == [False, True, True]
    assert softspell("decisions", "--forget-all").text == "Forgot the decisions in 2 files.\n"


def test_correct_and_check_apply_the_house_style(softspell):
    softspell("house-style", "add", "صباحا", "في الصباح", "أسلوب الدار")
    assert softspell("correct", stdin=WRONG).text == "ذهب الولد إلى المدرسة في الصباح.\n"
    assert "صباحا" in softspell("correct", "--only", "spelling", stdin=WRONG).text
    assert "أسلوب الدار" in softspell("check", "--format", "json", stdin=WRONG).text


def rules_found(softspell, text):
    return [each["rule"] for each in json.loads(softspell("check", "--format", "json", stdin=text).text)]


def test_a_rule_of_any_category_is_switched_off_and_on(softspell):
    text = "سوف لن نحضر الاجتماع, فلا تنتظرونا.\n"
    assert softspell("rules", "off", "sawfa-lan", "latin-mark").status == 0
    assert rules_found(softspell, text) == []
    assert softspell("correct", stdin=text).text == text
    assert "\nsawfa-lan\toff\t" in softspell("rules", "list").text
    softspell("rules", "on", "sawfa-lan", "latin-mark")
    assert rules_found(softspell, text) == ["sawfa-lan", "latin-mark"]


def test_the_second_level_is_switched_on_whole_or_by_the_rule(softspell):
    text = "أكد الوزير على أهمية حل المشاكل.\n"
    assert rules_found(softspell, text) == []
    softspell("rules", "on", "mashakil")
    assert rules_found(softspell, text) == ["mashakil"]
    softspell("rules", "on", "purist")
    assert rules_found(softspell, text) == ["akkada-ala", "mashakil"]
    softspell("rules", "off", "purist")
    assert rules_found(softspell, text) == []


def test_an_unknown_rule_is_named_and_nothing_is_stored(softspell):
    outcome = softspell("rules", "off", "sawfa-lan", "sawfa")
    assert (outcome.status, "«sawfa»" in outcome.errors) == (2, True)
    assert "\nsawfa-lan\ton\t" in softspell("rules", "list").text


def test_an_inflecting_entry_survives_export_and_import(softspell):
    softspell("house-style", "add", "--inflect", "هام", "مهم")
    softspell("house-style", "export", "style.csv")
    softspell("house-style", "remove", "هام")
    softspell("house-style", "import", "style.csv")
    assert softspell("house-style", "list").text == "هام\tمهم\t\tinflects\n"
    assert softspell("correct", stdin="هذه أمور هامة.\n").text == "هذه أمور مهمة.\n"
