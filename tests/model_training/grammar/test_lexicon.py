import numpy as np
import pytest

from model_training.grammar.lexicon import Lexicon, former_rows, sort_into_classes
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.text.alphabet import to_codes, to_letters
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

FIXES = [
    ("سؤال", Edit.ADD_ALEF, "سؤالا"),
    ("شيء", Edit.ADD_ALEF, "شيئا"),
    ("مساجدا", Edit.DROP_DIPTOTE_ALEF, "مساجد"),
    ("المزارعين", Edit.PLURAL_NOMINATIVE, "المزارعون"),
    ("والمزارعون", Edit.PLURAL_OBLIQUE, "والمزارعين"),
    ("الغرفتان", Edit.DUAL_OBLIQUE, "الغرفتين"),
    ("مزارعين", Edit.CONSTRUCT_NOMINATIVE, "مزارعو"),
    ("لأخوها", Edit.FIVE_NOUNS_GENITIVE, "لأخيها"),
    ("يزرعوها", Edit.ADD_NUN, "يزرعونها"),
    ("يشتري", Edit.SHORTEN_WEAK_VERB, "يشتر"),
    ("يستعين", Edit.SHORTEN_HOLLOW_VERB, "يستعن"),
    ("نستريح", Edit.SHORTEN_HOLLOW_VERB, "نسترح"),
    ("ماهرين", Edit.PLURAL_NOMINATIVE, "ماهرون"),
    ("ثواني", Edit.SHORTEN_DEFECTIVE_NOUN, "ثوان"),
    ("وسيحصد", Edit.FEMININE_PRESENT, "وستحصد"),
    ("السحابي", Edit.FEMININE_ADJECTIVE, "السحابية"),
    ("بتسع", Edit.NUMBER_FOR_MASCULINE, "بتسعة"),
]
OTHERS = "ماهرين المزارعين ستحصد السحابي سحابيا سحابية الدين الدون عن"


@pytest.fixture(scope="module")
def word_classes(corpus_of):
    return sort_into_classes(Lexicon(corpus_of(" ".join([*(fix[2] for fix in FIXES), OTHERS]))), 1000)


def forms_of(word, word_classes):
    slotted = find_slots(Tokens.from_words([word]))
    classes, (conjunction,) = word_classes.of(slotted, np.arange(1), slotted.patterns)
    return {
        Edit(edit): to_letters(word_classes.change(number).applied(to_codes(word), conjunction > 0))
        for edit, number in enumerate(word_classes.edits(classes)[0])
        if number
    }


@pytest.mark.parametrize(("wrong", "edit", "right"), FIXES)
def test_an_edit_gives_the_form_that_the_corpus_has(word_classes, wrong, edit, right):
    assert forms_of(wrong, word_classes)[edit] == right


def test_forms_are_not_paired_by_their_spelling(word_classes):
    assert "الدون" not in forms_of("الدين", word_classes).values()
    assert "الدين" not in forms_of("الدون", word_classes).values()
    assert forms_of("زمكان", word_classes) == {}


def test_a_word_keeps_its_trained_rows_when_classes_are_sorted_anew(word_classes, corpus_of):
    fewer = sort_into_classes(Lexicon(corpus_of("يزرعونها ثوان بتسعة")), 1000)
    slotted = find_slots(Tokens.from_words(["يزرعوها", "ثواني", "بتسع"]))
    old, new = (
        each.rows[each.of(slotted, np.arange(3), slotted.patterns)[0]] for each in (word_classes, fewer)
    )
    assert not np.array_equal(new, old)
    np.testing.assert_array_equal(former_rows(fewer, word_classes)[new], old)
