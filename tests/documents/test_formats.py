from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from softspell_gui.documents import Format, Prose, check_prose, format_of, prose_of
from softspell_gui.documents.markup.masks import readable
from softspell_gui.engine.finding import apply_certain
from softspell_gui.engine.text.paragraphs import paragraph_spans

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا", "ذهب الولد إلى المدرسة صباحا"


def test_windows_1256_subtitles(corrected):
    layout = "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>{}</i>\r\n"
    assert corrected("A.SRT", layout.format(WRONG).encode("cp1256")) == layout.format(RIGHT).encode("cp1256")


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.html", "ذهب الولد <b>{}</b>لى المدر<!-- -->س<i>{}</i> صباحا"),
        ("a.md", "ذهب الولد **{}**لى ال[مدرس{}](a.md) صباحا"),
        ("a.vtt", "ذهب الولد <b>{}</b>لى المدرس<00:01.500>{} صباحا"),
    ],
)
def test_markup_inside_a_word_survives(corrected, name, layout):
    assert corrected(name, layout.format("ا", "ه")) == layout.format("إ", "ة")


def test_letters_written_as_entities_stay_entities(corrected):
    def escaped(text):
        return text.encode("ascii", "xmlcharrefreplace")

    assert corrected("a.html", escaped(WRONG)) == escaped(RIGHT)


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        (
            Format.SUBTITLES,
            "1\n0:01,0 --> 0:02,0\nوصل\r\n<i>الضيف</i>\n\n2\n0:03,0 --> 0:04,0\nأهلا",
            ["وصل الضيف", "أهلا"],
        ),
        (Format.SUBTITLES, "- من هناك\n- أنا", ["- من هناك", "- أنا"]),
        (
            Format.MARKDOWN,
            "# خبر\nوصل\nالضيف\n- بند\n  طويل\n- آخر",
            ["خبر", "وصل الضيف", "بند طويل", "آخر"],
        ),
        (Format.MARKDOWN, "> وصل\n> *الضيف*", ["وصل الضيف"]),
        (Format.HTML, "<h1>خبر</h1><p>وصل\n\n  <b>الضيف</b></p>", ["خبر", "وصل الضيف"]),
    ],
)
def test_a_sentence_over_a_line_break_is_read_as_one(format, text, expected):
    prose = prose_of(text, format)
    assert [" ".join(readable(prose[start:end]).split()) for start, end in paragraph_spans(prose)] == expected


def test_words_are_not_joined_across_a_line_break_or_a_tab(corrected, replacer):
    joiner = replacer(r"و\s+الكتاب", "والكتاب")
    layout = "القلم و\nالكتاب، و\tالكتاب، {}<b>الكتاب</b>"
    assert corrected("a.html", layout.format("و "), checker=joiner) == layout.format("و")


def test_suffixes_match_in_any_case():
    assert [format_of(Path(name)) for name in ("A.Md", "a.HTM", "a.DOCX", "a.log")] == [
        Format.MARKDOWN,
        Format.HTML,
        Format.WORD,
        Format.TEXT,
    ]


SYNTAX = [
    *"`*_~[]()<>!&;#|\\\"'={}$^:-+ \t\n\r\uffff",
    "\n\n",
    "```",
    "<b>",
    "<code>",
    "</code>",
    "<!--",
    "-->",
    'msgid "a"\nmsgstr "',
    "Dialogue: ,,,,,,,,,",
    "<lang fa>",
    "%s",
]
SYNTAX += ["&amp;", "&#10;", "1. ", "    ", "<br>", "WEBVTT", "0:01,0 --> ", "اب", "اب", "ا", "ب"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(SYNTAX), max_size=40).map("".join), st.sampled_from(Format))
def test_a_fix_changes_only_its_own_letters(replacer, text, format):
    prose = prose_of(text, format)
    assert len(prose) == len(text)
    (findings,) = check_prose(replacer("اب", "أب"), [Prose(text, prose, format)])
    assert all(finding.text == text[finding.start : finding.end] for finding in findings)
    result = apply_certain(text, findings)
    assert result.replace("أ", "ا") == text
    assert result.count("أ") == len(findings)
