import io
import sys
from pathlib import Path

import docx
import pytest

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.\n", "ذهب الولد إلى المدرسة صباحا.\n"


def read(name):
    return Path(name).read_bytes().decode()


@pytest.mark.parametrize("arguments", [[], ["-"], ["a.txt"], ["a.txt", "-o", "-"]])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1256"])
def test_the_text_goes_to_standard_output_in_its_own_encoding(softspell, write, arguments, encoding):
    write("a.txt", WRONG.encode(encoding))
    outcome = softspell("correct", *arguments, stdin=WRONG.encode(encoding))
    assert (outcome.status, outcome.data, outcome.errors) == (0, RIGHT.encode(encoding), "")


def test_empty_input_gives_empty_output(softspell):
    assert softspell("correct", "-o", "out.txt").status == 0
    assert read("out.txt") == ""


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        ("soft", RIGHT),
        ("hamza, teh-marbuta", RIGHT),
        ("hamza", WRONG.replace("الى", "إلى")),
        ("waw-alef", WRONG),
    ],
)
def test_only_the_kinds_asked_for_are_corrected(softspell, kinds, expected):
    assert softspell("correct", "--only", kinds, stdin=WRONG).text == expected


def test_the_type_of_standard_input_can_be_named(softspell):
    assert softspell("correct", "--type", "html", stdin=f"<pre>{WRONG}</pre>{WRONG}").text == (
        f"<pre>{WRONG}</pre>{RIGHT}"
    )


@pytest.mark.parametrize(
    ("output", "result"), [("b.txt", "b.txt"), ("a.txt", "a.txt"), ("out/", "out/a.txt")]
)
def test_output_names_a_file_or_a_folder(softspell, write, output, result):
    write("a.txt", WRONG)
    assert softspell("correct", "a.txt", "-o", output).data == b""
    assert read(result) == RIGHT


def test_an_output_folder_mirrors_the_input_and_is_not_read_again(softspell, write):
    write("in/a.txt", WRONG)
    write("in/sub/b.md", RIGHT)
    for _ in range(2):
        assert softspell("correct", "in", "-o", "in/out").status == 0
    assert sorted(Path("in/out").rglob("*.*")) == [Path("in/out/a.txt"), Path("in/out/sub/b.md")]
    assert (read("in/a.txt"), read("in/out/a.txt"), read("in/out/sub/b.md")) == (WRONG, RIGHT, RIGHT)


@pytest.mark.parametrize("output", ["out", "two"])
def test_files_of_one_name_do_not_overwrite_each_other(softspell, write, output):
    write("one/a.txt", WRONG)
    write("two/a.txt", "other")
    outcome = softspell("correct", "one/a.txt", "two/a.txt", "-o", output)
    assert outcome.status == 2
    assert "nothing was written" in outcome.errors
    assert read("two/a.txt") == "other"
    assert not Path("out").exists()


def test_a_bad_file_does_not_stop_the_rest(softspell, write):
    write("in/a.txt", b"\0\1\2")
    write("in/b.txt", WRONG).chmod(0o444)
    write("in/c.txt", WRONG)
    outcome = softspell("correct", "in", "--in-place", "missing.txt")
    assert outcome.status == 2
    assert [Path(line.split(": ")[1]).name for line in outcome.errors.splitlines()] == [
        "a.txt",
        "b.txt",
        "missing.txt",
    ]
    assert (read("in/a.txt"), read("in/b.txt"), read("in/c.txt")) == ("\0\1\2", WRONG, RIGHT)


def test_diff_previews_and_changes_nothing(softspell, write):
    write("a.txt", RIGHT + WRONG)
    write("b.txt", RIGHT)
    assert softspell("correct", "--diff", ".").text == f"--- a.txt\n+++ a.txt\n@@ -2 +2 @@\n-{WRONG}+{RIGHT}"
    assert read("a.txt") == RIGHT + WRONG


def test_a_word_file_is_corrected_with_tracked_changes(softspell):
    document = docx.Document()
    document.add_paragraph(WRONG.strip())
    document.save("a.docx")
    result = docx.Document(io.BytesIO(softspell("correct", "a.docx", "--track-changes").data))
    assert result.element.xpath("//w:ins//w:t/text()") == ["إلى", "المدرسة"]
    assert softspell("correct", "a.docx", terminal=True).text == RIGHT


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt", "-o", "out.txt"], "missing.txt: No such file"),
        (["a.txt", "--model", "nowhere", "-o", "out.txt"], "nowhere"),
        (["a.txt", "-o", "nowhere/out.txt"], "out.txt: No such file"),
        (["a.txt", "--encoding", "ascii"], "not valid ascii"),
        (["a.txt", "--encoding", "rot13"], "unknown encoding"),
        (["a.txt", "--only", "style"], "unknown kind"),
        (["a.txt", "--in-place", "--diff"], "not allowed"),
        (["a.txt", "--in-place", "--track-changes"], "for Word files"),
        (["", "--in-place"], "empty"),
        (["--", "-missing.txt"], "-missing.txt: No such file"),
        (["a.txt", "-"], "standard input"),
        (["--in-place"], "needs a file"),
        (["."], "choose --in-place"),
        ([".", "-o", "a.txt"], "need a folder"),
    ],
)
def test_an_error_is_one_line_and_nothing_is_written(softspell, write, arguments, cause):
    write("a.txt", WRONG)
    outcome = softspell("correct", *arguments)
    assert (outcome.status, outcome.data) == (2, b"")
    (line,) = outcome.errors.splitlines()
    assert cause in line
    assert list(Path().iterdir()) == [Path("a.txt")]
    assert read("a.txt") == WRONG


@pytest.mark.parametrize(
    "arguments", [["a.json", "-i"], ["a.json", "--diff"], ["a.json", "-o", "b.json"], []]
)
def test_data_is_refused_in_one_line_that_names_the_way_round(softspell, write, arguments):
    data = f'{{"{WRONG.strip()}": 1}}'
    write("a.json", data)
    outcome = softspell("correct", *arguments, stdin=data)
    assert (outcome.status, outcome.data, outcome.errors.count("\n")) == (2, b"", 1)
    assert "--type text" in outcome.errors
    assert (list(Path().iterdir()), read("a.json")) == ([Path("a.json")], data)
    assert softspell("correct", *arguments, "--type", "text", stdin=data).status == 0


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this pipe")
def test_arabic_that_powershell_turned_into_question_marks_is_named(softspell):
    outcome = softspell("correct", stdin=WRONG.encode("ascii", "replace"))
    assert (outcome.status, outcome.data) == (2, b"")
    assert "$OutputEncoding" in outcome.errors


def test_a_stream_that_goes_bad_leaves_the_output_file_whole(softspell, write):
    write("out.txt", "old")
    assert softspell("correct", "-o", "out.txt", stdin=b"text.\n" * 50_000 + b"\0").status == 2
    assert read("out.txt") == "old"


def test_a_folder_run_counts_the_documents_that_it_passed_over(softspell, write):
    for name in ("a.pdf", "b/c.PDF", "d.xlsx", "e.png"):
        write(f"site/{name}", b"\0")
    page, strings = (
        write("site/a.txt", "ذهب الولد الى البيت"),
        write("site/ar.json", '["ذهب الولد الى البيت"]'),
    )
    outcome = softspell("correct", "site", "-i")
    assert outcome.status == 0
    assert outcome.errors == (
        "softspell: site: documents passed over: "
        "PDF (2), JSON, which needs --type json (1), spreadsheets (1)\n"
    )
    assert ["إلى" in path.read_bytes().decode() for path in (page, strings)] == [True, False]
    assert softspell("correct", "site", "-i", "--type", "json").status == 0
    assert strings.read_bytes().decode() == '["ذهب الولد إلى البيت"]'


def test_doubts_go_into_a_word_file_as_comments_under_the_authors_name(softspell, write):
    document = docx.Document()
    document.add_paragraph("ذهب الولد الى خشطبقمغ صباحا.")
    document.save("a.docx")
    assert (
        softspell("correct", "a.docx", "-i", "--comments", "--track-changes", "--author", "Desk").status == 0
    )
    document = docx.Document("a.docx")
    assert [(each.author, "خشطبقمغ" in each.text) for each in document.comments] == [("Desk", True)]
    assert document.element.xpath("//w:ins/@w:author") == ["Desk"]
    assert (
        "--comments is for Word files" in softspell("correct", str(write("a.txt", "نص")), "--comments").errors
    )
