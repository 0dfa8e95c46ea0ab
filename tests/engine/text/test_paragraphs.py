import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.engine.text.paragraphs import continues, may_continue, paragraph_spans, settled_length

FULL_LINE = "خرج الطلاب من قاعة الامتحان مسرعين يتحدثون عن الأسئلة"
SENTENCE = f"{FULL_LINE} الصعبة التي وضعها الأستاذ الجديد هذا العام ويتساءلون عن موعد إعلان النتائج النهائية."


def paragraphs(text):
    return [text[start:end] for start, end in paragraph_spans(text)]


@pytest.mark.parametrize("width", [30, 40, 60, 72, 100])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_wrapped_sentence_is_one_paragraph(width, line_end):
    wrapped = line_end.join(textwrap.wrap(SENTENCE, width))
    assert paragraphs(wrapped + line_end) == [wrapped]


@pytest.mark.parametrize("line", ["ذهب الولد إلى", "أعلم ان", "ثم عاد،"])
def test_a_short_line_that_cannot_end_a_sentence_continues(line):
    assert continues(line, FULL_LINE)


@pytest.mark.parametrize(
    ("line", "next_line"),
    [
        (FULL_LINE, ""),
        (FULL_LINE, " \t"),
        (FULL_LINE + ".", FULL_LINE),
        (FULL_LINE + "؟»\u200f", FULL_LINE),
        ("# " + FULL_LINE, FULL_LINE),
        (FULL_LINE, "- بند أول"),
        (FULL_LINE, "٢) بند ثان"),
        (FULL_LINE, "ب- بند ثان"),
        (FULL_LINE, "## عنوان"),
        (FULL_LINE + "\tعمود", FULL_LINE),
        (FULL_LINE * 3, FULL_LINE),
        (FULL_LINE, FULL_LINE * 3),
    ],
)
def test_lines_that_stand_alone_in_any_format(line, next_line):
    assert not continues(line, next_line)
    assert not may_continue(line, next_line)


@pytest.mark.parametrize("line", ["الفصل الأول", "شكرا على هذا المقال الجميل"])
def test_a_line_with_room_for_the_next_word_is_not_wrapped(line):
    assert not continues(line, FULL_LINE)
    assert may_continue(line, FULL_LINE)


def test_diacritics_take_no_room():
    assert continues("".join(letter + "َّ" for letter in FULL_LINE), FULL_LINE)


def test_blank_lines_and_paragraph_separators_end_a_paragraph():
    assert paragraphs(f"\n{FULL_LINE}\n \n{FULL_LINE}\u2029{FULL_LINE}") == [FULL_LINE] * 3


def test_an_endless_line_is_cut_between_words():
    line = "كلمة " * 50_000
    pieces = paragraphs(line)
    assert "".join(pieces) == line
    assert all(piece.endswith(" ") and len(piece) < 51_000 for piece in pieces)


def test_a_finished_sentence_is_settled_and_a_wrapped_line_waits():
    assert settled_length("وصل الضيف.\nثم") == len("وصل الضيف.\n")
    assert settled_length(f"وصل الضيف.\n{FULL_LINE}\n") == len("وصل الضيف.\n")


@given(
    st.lists(st.sampled_from([FULL_LINE, " في", ".", "\n", "\n", "\r", "\u2029", "- ", " ", "LONG"])),
    st.floats(0, 1),
)
def test_cutting_at_the_settled_length_keeps_the_paragraphs(parts, share):
    text = "".join(parts).replace("LONG", FULL_LINE * 999)
    cut = settled_length(text[: int(len(text) * share)])
    assert paragraphs(text[:cut]) + paragraphs(text[cut:]) == paragraphs(text)
