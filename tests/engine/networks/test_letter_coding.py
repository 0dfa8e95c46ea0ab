import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.engine.networks.letter_coding import (
    SPELT,
    TARGETS,
    Symbol,
    padded,
    spell,
    to_symbols,
    transform,
    wrap,
)
from softspell_gui.engine.text.segment import segment

NAMES = SPELT | {symbol: symbol.name for symbol in Symbol} | {Symbol.SPACE: " "}


def symbols(text):
    return to_symbols(segment(text).tokens).codes


def shown(codes):
    return "".join(NAMES.get(code, ".") for code in codes)


@pytest.mark.parametrize(
    ("text", "coded"),
    [
        ("قراءة السماء", "قرJة السمJ"),
        ("كتبوا يدعو", "كتبA يدعO"),
        ("واحد سواء", "واحد سوJ"),
        ("بيته بيت، تهمة", "بيتH بيT.تهمة"),
        ("كَتَبُـوا", "كتبA"),
    ],
)
def test_intermediate_codes(text, coded):
    assert shown(symbols(text)) == coded


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("قرأة", "قراءة"),
        ("تنظرو", "تنظروا"),
        ("يجثوا", "يجثو"),
        ("عفى", "عفا"),
        ("كثرت", "كثرة"),
        ("خطء", "خطأ"),
    ],
)
def test_a_soft_mistake_replaces_one_symbol(wrong, right):
    assert (symbols(wrong) != symbols(right)).sum() == 1


def test_transformed_input_unifies_each_group():
    assert shown(transform(symbols("أسئلة قراءته دعا كتبوا بيت الي"))) == "ءسءلة قرءتة دعى كتبO بية ءلي"


def test_the_paper_studies_fourteen_letters():
    assert len(TARGETS) == 14


@given(st.lists(st.text("اءوهتىأب", min_size=1, max_size=6), max_size=6))
def test_symbols_spell_their_words_again(words):
    coded = to_symbols(segment(" ".join(words)).tokens)
    assert [spell(word) for word in coded.split()] == words


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("\nمن بلد\n\nعن\n", ["من بلد", "عن"]),
        ("من بلد عن قلم", ["من بلد", "عن قلم"]),
        ("من بلدين", ["من", "بلدين"]),
        ("ب" * 9, ["ب" * 7, "بب"]),
        ("\n\n", []),
    ],
)
def test_wrapping_keeps_paragraphs_apart_and_words_whole(text, rows):
    codes = symbols(text)
    assert [shown(np.trim_zeros(row)) for row in padded(codes, wrap(codes, 7), 7)] == rows
