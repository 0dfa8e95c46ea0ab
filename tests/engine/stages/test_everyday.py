"""Writing by ear, joins, garbled and repeated words, and punctuation, through the whole checker."""

import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from softspell_gui.engine import ALL, SPELLING, Category
from softspell_gui.engine.finding import apply_certain
from softspell_gui.messages import Rule, everyday, punctuation

DATA = Path(__file__).parent / "data"
OWN_RULES = {
    rule for module in (everyday, punctuation) for rule in vars(module).values() if isinstance(rule, Rule)
}


def lines(name):
    return (DATA / name).read_text(encoding="utf-8").splitlines()


def rows(name):
    return [line.split("\t")[1:] for line in lines(name)]


def bare(text):
    return re.sub("[\u064b-\u0652]", "", text)


def offers(text, findings):
    """Return the text with its certain fixes, and with each choice among its doubts."""
    doubts = [finding for finding in findings if finding.suggestions and not finding.certain]
    return {
        bare(
            apply_certain(
                text, [replace(each, certain=True) if each in chosen else each for each in findings]
            )
        )
        for count in range(len(doubts) + 1)
        for chosen in combinations(doubts, count)
    }


def only(checker, text):
    (finding,) = checker.check(text)
    return finding


def share(passes):
    return sum(passes) / len(passes)


# Single rows cross a threshold whenever the judge is retrained, so these tests go by shares.
@pytest.mark.parametrize(
    ("name", "least"), [("everyday.tsv", 0.9), ("everyday_offered.tsv", 0.85), ("everyday_fixed.tsv", 0.97)]
)
def test_the_right_text_is_offered_and_no_certain_fix_stands_in_its_way(checker, name, least):
    assert share([bare(right) in offers(text, checker.check(text)) for text, right in rows(name)]) >= least


@pytest.mark.parametrize(("name", "least"), [("everyday.tsv", 0.55), ("everyday_fixed.tsv", 0.8)])
def test_most_plain_mistakes_are_fixed(checker, name, least):
    assert share([bare(checker.correct(text)) == bare(right) for text, right in rows(name)]) >= least


@pytest.mark.parametrize("text", lines("left_alone.txt"))
def test_a_look_alike_is_not_changed(checker, text):
    assert checker.correct(text) == text


def test_few_look_alikes_are_doubted(checker):
    found = checker.check_many(lines("left_alone.txt"))
    assert share([any(each.rule in OWN_RULES for each in findings) for findings in found]) <= 0.12


def test_skipping_doubts_changes_no_certain_fix(checker):
    names = ("everyday.tsv", "everyday_offered.tsv", "everyday_fixed.tsv")
    texts = [line.split("\t")[1] for name in names for line in lines(name)]
    texts += ["هذا الكلام مو صحيح و انتو تعرفون ذلك.", "له الاجابيات و الاسترتجيات."]
    with_doubts, without = (
        [[each for each in findings if each.certain] for findings in one.check_many(texts)]
        for one in (checker, checker.without_doubts())
    )
    assert list(map(apply_certain, texts, with_doubts)) == list(map(apply_certain, texts, without))


@pytest.mark.parametrize(
    ("text", "category", "rule"),
    [
        ("شكرن لك على الهدية.", Category.TYPO, "tanwin-not-nun"),
        ("أين كتابكي الجديد؟", Category.TYPO, "feminine-kasra"),
        ("تسعى الحكومة إلى الأمن والاسقترر في البلاد.", Category.TYPO, "garbled"),
        ("أنا لاعرف الجواب.", Category.SPACING, "separate-negation"),
        ("سأخبرك عن ما حدث.", Category.SPACING, "merged-nun"),
        ("ذهبنا إلى إلى السوق.", Category.GRAMMAR, "repeated"),
        ("هل تريد حذف الحساب?", Category.PUNCTUATION, "latin-mark"),
        ("قال إن المشروع سيشسيبش في العام القادم.", Category.UNKNOWN, "unknown-word"),
        ("نشرت الصحيفة القرار اللي صدر أمس.", Category.UNKNOWN, "dialect-word"),
    ],
)
def test_each_kind_has_its_category_and_rule_and_can_be_switched_off(checker, text, category, rule):
    finding = only(checker, text)
    assert (finding.category, finding.rule) == (category, rule)
    assert category not in {
        each.category for each in checker.configured(categories=ALL - {category}).check(text)
    }
    assert bool(checker.configured(categories=SPELLING).check(text)) or category not in SPELLING


@pytest.mark.parametrize(
    "text",
    [
        "كل ما زاد العلم زاد التواضع.",
        "هو عمر ابن الخطاب.",
        "يتأمل المؤمن إنشاء الله للكون.",
        "ذهب الطالب الطالب إلى المدرسة.",
    ],
)
def test_what_could_be_right_as_written_is_only_a_doubt(checker, text):
    assert not only(checker, text).certain


@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("اشتريت كتابً جديدًا.", "اشتريت كتابًا جديدًا."),
        ("قرأت جزءً منه.", "قرأت جزءًا منه."),
        ("ذَهَبْنَا إِلَى إِلَى السُّوقِ.", "ذَهَبْنَا إِلَى السُّوقِ."),
        ("الدولة تتتطور بسرعة.", "الدولة تتطور بسرعة."),
        ("مرحبا , كيف حالك ?", "مرحبا، كيف حالك؟"),
    ],
)
def test_a_fix_keeps_the_diacritics_and_nothing_else_changes(checker, written, right):
    assert apply_certain(written, [replace(each, certain=True) for each in checker.check(written)]) == right


def test_a_mark_with_two_faults_explains_both(checker):
    message = only(checker, "مرحبا , كيف حالك؟").message()
    assert punctuation.LATIN_MARK.message.en in message
    assert punctuation.SPACE_BEFORE_MARK.message.en in message


@pytest.mark.parametrize("piece", ["تز", "ال", "في في ", "و ", "hg", "مرحبا , ", '" ', "( "])
def test_endless_repetition_is_checked_without_a_fix_of_words(checker, piece):
    text = "بدأ " + piece * 3000
    assert all(
        each.end <= len(text) and each.category is not Category.TYPO
        for each in checker.check(text)
        if each.certain
    )


def test_a_particle_repeated_across_a_line_break_keeps_the_break(checker):
    text = "سافر أخي مع أصدقائه في الصيف الماضي إلى\nإلى مدينة بعيدة."
    findings = checker.configured(categories={Category.GRAMMAR}).check(text)
    assert offers(text, findings) == {text, text.replace("\nإلى ", "\n")}


def test_the_explanation_of_a_doubt_names_the_word_that_it_is_true_of(checker):
    assert only(checker, "الرياضة هيا سر الصحة.").message().startswith("If you mean هي:")
