import io

import pytest

from softspell_gui.documents import Prose, check_text, review_files
from softspell_gui.documents.consistency import Ledger, uses_in
from softspell_gui.documents.stream import review_stream
from softspell_gui.documents.stream_pass import MOST_PLACES_OF_A_WAY
from softspell_gui.engine import ALL, Category
from softspell_gui.engine.finding import apply_certain
from tests.documents.test_stream import Pipe, places


def document(*words):
    return "".join(f"اقرأ ما يلي: {word}.\n\n" for word in words)


def doubts(checker, text, format="text"):
    found = check_text(checker, text, format)
    return [(each.text, each.suggestions[0].text) for each in found if each.category is Category.CONSISTENCY]


@pytest.mark.parametrize(
    ("common", "rare", "suggestion"),
    [
        ("أمريكي", "أميركي", "أمريكي"),
        ("الأمريكية", "والأميركي", "والأمريكي"),
        ("أميركا", "الأمريكيون", "الأميركيون"),
        ("مسؤول", "المسئولية", "المسؤولية"),
        ("رءوس", "رؤوسهم", "رءوسهم"),
        ("عبد الله", "لعبدالله", "لعبد الله"),
        ("عبدالعزيز", "عبد العزيز", "عبدالعزيز"),
        ("ترامب", "وترمب", "وترامب"),
        ("الكونغرس", "للكونجرس", "للكونغرس"),
        ("الديمقراطية", "ديموقراطي", "ديمقراطي"),
        ("زيلينسكي", "زيلنسكي", "زيلينسكي"),
        ("واشنطن", "واشنطون", "واشنطن"),
        ("مئة", "مائة", "مئة"),
        ("سوريا", "في سورية", "سوريا"),
        ("12", "٣٫٥", "3٫5"),
        ("شكرًا", "جدّاً", "جدّ\u064bا"),
        ("أمريكي", "أَمِيركِيّ", "أَمِريكِيّ"),
    ],
)
def test_the_rarer_way_gets_the_doubt(checker, common, rare, suggestion):
    assert doubts(checker, document(rare, common, common)) == [(rare.removeprefix("في "), suggestion)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("كتب", "كاتب"),
        ("سلمان", "سليمان"),
        ("حسن", "حسين"),
        ("فندق", "فنادق"),
        ("تاريخ", "تواريخ"),
        ("الإرادات", "الإيرادات"),
        ("الكوكب", "الكويكب"),
        ("الجزيرة", "الغزير"),
        ("مازلت", "مازالت"),
        ("المسلمين", "المسالمين"),
        ("ترجم", "تراجم"),
        ("ألبرت", "ألبرتو"),
        ("سوريا", "مصادر سورية"),
        ("Windows 11", "١٢"),
        ('«قال "نعم" ثم مضى»', "«لا»"),
        ("مسئولا", "﴿إن العهد كان مسؤولا﴾"),
    ],
)
def test_different_things_are_not_paired(checker, first, second):
    assert doubts(checker, document(first, first, second)) == []


def test_both_ends_of_a_quotation_are_doubted_and_it_counts_once(checker):
    found = check_text(checker, document("«نعم»", "«ربما»", '"غدا"'))
    assert [each.suggestions[0].text for each in found] == ["«", "»"]
    assert not any(each.certain for each in found)
    assert '"…" (1) and «…» (2)' in found[0].message()


def test_it_takes_the_place_of_a_doubt_about_the_word(checker):
    text = document("زيلينسكي", "زيلينسكي", "زيليينسكي")
    assert checker.check(text)[-1].category in (Category.TYPO, Category.UNKNOWN)
    assert check_text(checker, text)[-1].category is Category.CONSISTENCY


def test_a_paragraph_alone_and_correcting_know_nothing_of_it(checker):
    text = document("أمريكي", "أمريكي", "أميركي")
    assert checker.check(text) == check_text(checker.without_doubts(), text) == []
    assert check_text(checker.configured(categories=ALL - {Category.CONSISTENCY}), text) == []
    assert check_text(checker.configured(rules_off={"two-spellings"}), text) == []


def test_markup_and_code_do_not_count(checker):
    text = "هو **أمريكي** و`أميركي` و`أميركي` و`أميركي`.\n\nوزميله أمريكي، وجاره [أميركي](a.md).\n"
    (finding,) = (each for each in check_text(checker, text, "markdown") if each.category == "consistency")
    assert finding.start == text.index("[") + 1


def test_a_ledger_follows_edits_and_unifies_either_way(checker):
    text = document("أمريكا", "الأمريكية", "أميركي")
    (uses,) = uses_in(checker, [Prose(text, text)])
    ledger = Ledger()
    ledger.add(uses)
    assert ledger.take_changes() == {uses[0].key}
    choice = ledger.choice(uses[-1])
    assert apply_certain(text, choice.unified(uses, choice.common)) == text.replace("أميرك", "أمريك")
    assert apply_certain(text, choice.unified(uses, choice.rare)) == text.replace("أمريك", "أميرك")
    ledger.remove(uses[:1])
    ledger.add(uses[:1])
    assert not ledger.take_changes()
    ledger.remove(uses[-1:])
    assert ledger.take_changes()
    assert ledger.merged(uses, []) == []


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("قال: «سأعود غدا.\n\nوسأبقى طويلا.\n\nثم أرحل».", []),
        ("قال: «سأعود غدا.\n\n«وسأبقى طويلا.\n\n«ثم أرحل».", []),
        ('قال: "سأعود غدا.\n\nثم أرحل".', []),
        ("قال: «سأعود غدا.\n\nفقلت له: «أهلا بك».", ["unclosed-quotation"]),
        ("قال: «سأعود غدا.\n\nفقلت له: «أهلا بك.\n\nثم أرحل».", ["unclosed-quotation"]),
        ("وصل الضيف.\n\nثم رحل».", ["unopened-quotation"]),
    ],
)
def test_a_quotation_may_close_in_a_later_paragraph(checker, text, rules):
    assert [each.rule for each in check_text(checker, text)] == rules
    parts = review_stream(checker, Pipe(text.encode(), [7]))
    assert [each.rule for part in parts for each in part.findings] == rules


@pytest.mark.parametrize("size", [40, 9999])
def test_a_stream_reports_the_same_places_at_its_end(checker, tmp_path, size):
    text = document("أميركي", "الى", "١٢", "أمريكي", "زيلينسكي", "زيلينسكي", "زيليينسكي", "أمريكا", "5 أو 6")
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    whole = places(review_files(checker, [tmp_path / "a.txt"]))
    streamed = places(review_stream(checker, Pipe(text.encode(), [size])))
    assert sorted(streamed) == whole
    assert [text for *_, text in streamed[-3:]] == ["أميركي", "١٢", "زيليينسكي"]


def test_a_stream_counts_every_use_and_keeps_only_so_many_places(checker):
    text = "العدد 1 والعدد 2 والعدد ٣.\n" * (MOST_PLACES_OF_A_WAY + 10)
    parts = review_stream(checker.configured(categories={Category.CONSISTENCY}), io.BytesIO(text.encode()))
    found = [each for part in parts for each in part.findings]
    assert len(found) == MOST_PLACES_OF_A_WAY
    assert f"({MOST_PLACES_OF_A_WAY + 10})" in found[0].message()
