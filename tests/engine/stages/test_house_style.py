import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from softspell_gui.engine import SPELLING, Category, Replacement

STYLE = [
    Replacement("تلفون", "هاتف", "نفضّل المعرّب"),
    Replacement("تلفون محمول", "جوال"),
    Replacement("الإنترنت", "الشابكة"),
    Replacement("الأمم المتحدة", "منظمة الأمم المتحدة"),
    Replacement("إيميل", "بريد إلكتروني"),
    Replacement("مسؤول", "مسئول"),
    Replacement("أوروبا", "اوروبا"),
    Replacement("شكراً", "شكرًا"),
    Replacement("جدا", "جدًّا"),
    Replacement("عِلم", "معرفة"),
    Replacement("رق", "عبودية"),
    Replacement("لسان", "لغة"),
    Replacement("wifi", "واي فاي"),
    Replacement("غوغل", "Google"),
    Replacement("د.", "الدكتور"),
    Replacement("ه", "هـ"),
    Replacement("10 كم", "عشرة كيلومترات"),
    Replacement("ڤيديو", "فيديو"),
]


@pytest.fixture(scope="module")
def styled(checker):
    return checker.configured(categories=SPELLING | {Category.HOUSE_STYLE}, replacements=STYLE)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("اشتريت تلفون أخي.", "اشتريت هاتف أخي."),
        ("تكلمنا بالبريد وبالتلفون.", "تكلمنا بالبريد وبالهاتف."),
        ("تكلمنا بِالتِّلِفون.", "تكلمنا بِالهاتف."),
        ("عندي تلفون  محمول جديد.", "عندي جوال جديد."),
        ("عندي تلفون، محمول على الحائط.", "عندي هاتف، محمول على الحائط."),
        ("عندي حاسوب و تلفون جديد.", "عندي حاسوب وهاتف جديد."),
        ("هذه ميزة للإنترنت.", "هذه ميزة للشابكة."),
        ("بحثت في الانترنت أمس.", "بحثت في الشابكة أمس."),
        ("هذا شرح في اللسان.", "هذا شرح في اللغة."),
        ("كتبنا للأمم المتحدة أمس.", "كتبنا لمنظمة الأمم المتحدة أمس."),
        ("كتبنا لمنظمة الأمم المتحدة أمس.", "كتبنا لمنظمة الأمم المتحدة أمس."),
        ("قال المَسْؤُولُ ذلك.", "قال المَسْئُولُ ذلك."),
        ("سافر إلى أوروبا أمس.", "سافر إلى اوروبا أمس."),
        ("شكراً لك، أنا سعيد جداً.", "شكرًا لك، أنا سعيد جدًّا."),
        ("هذا عِلْمٌ وذاك عَلَم أو علم.", "هذا معرفة وذاك عَلَم أو علم."),
        ("لمع برق فوق ورق الشجر.", "لمع برق فوق ورق الشجر."),
        ("شبكة WiFi سريعة.", "شبكة واي فاي سريعة."),
        ("بحثت بغوغل أمس.", "بحثت بـGoogle أمس."),
        ("مشيت 10 كم ثم 2.10 كم ثم 110 كم.", "مشيت عشرة كيلومترات ثم 2.10 كم ثم 110 كم."),
        ("شبكة free-wifi أو wifi6 سريعة.",) * 2,
        ("شاهدت الڤيديو أمس.", "شاهدت الفيديو أمس."),
        ("رن ﺍﻟﺘﻠﻔﻮﻥ أمس.", "رن الهاتف أمس."),
        ("ولد سنة 1400ه وتخرج سنة 1422 هـ وله كتب.", "ولد سنة 1400هـ وتخرج سنة 1422 هـ وله كتب."),
        ("حضر د. سامي أمس.", "حضر الدكتور سامي أمس."),
        ("افتح https://example.org/تلفون أو {تلفون} أو #تلفون الآن.",) * 2,
        ("قال تعالى: ﴿بلسان عربي مبين﴾.",) * 2,
        ("عندي تلفونات كثيرة.",) * 2,
    ],
)
def test_replacements_are_applied_once_and_for_all(styled, text, expected):
    assert styled.correct(text) == expected
    assert styled.correct(expected) == expected


def test_a_finding_carries_the_note(styled):
    (finding,) = styled.check("اشتريت تلفون أخي.")
    assert (finding.category, finding.rule, finding.certain) == (Category.HOUSE_STYLE, "house-style", True)
    assert all("نفضّل المعرّب" in finding.message(language) for language in ("ar", "en"))


def test_the_writer_chooses_where_the_article_goes_in_a_phrase(styled):
    (finding,) = styled.check("أرسلته بالإيميل أمس.")
    assert not finding.certain
    assert [each.text for each in finding.suggestions] == ["بالبريد الإلكتروني", "ببريد الإلكتروني"]


def test_the_category_can_be_switched_off(checker):
    assert not checker.configured(categories=SPELLING, replacements=STYLE).check("عندي هاتف أو تلفون محمول.")


PIECES = "ال|لل|و|ب|كتب|الى|ه|ﻻ|ڤ|ک|َ|ّ|\u0654|ـ|\u200f|a|1|.|{|😀| | | |\n"
TEXTS = st.lists(st.sampled_from(PIECES.split("|")), max_size=4).map("".join)


@settings(max_examples=200)
@given(TEXTS, TEXTS, TEXTS, TEXTS)
@example("كتب@كتب", "بريد", "و", "")
def test_any_entry_gives_findings_that_are_in_place_and_change_something(
    checker, written, preferred, before, after
):
    text = f"قال {before}{written}{after} ذلك"
    configured = checker.configured(dictionary=[after], replacements=[Replacement(written, preferred)])
    end = 0
    for finding in configured.check(text):
        assert finding.start >= end
        assert text[finding.start : (end := finding.end)] == finding.text
        assert finding.text not in [suggestion.text for suggestion in finding.suggestions[:1]]


def test_an_entry_with_a_borrowed_letter_is_found_after_a_particle(checker):
    configured = checker.configured(replacements=[Replacement("ڤيديو", "فيديو")])
    assert configured.correct("بدأ الدرس بڤيديو قصير.") == "بدأ الدرس بفيديو قصير."


INFLECTING = [
    Replacement("هام", "مهم", inflects=True),
    Replacement("تلفون", "هاتف", inflects=True),
    Replacement("استلم", "تلقى", inflects=True),
    Replacement("سيارة", "عربة", inflects=True),
    Replacement("قام بزيارة", "زار", inflects=True),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("هذه من القضايا الهامة.", "هذه من القضايا المهمة."),
        ("كان قرارا هاماً وصعبا.", "كان قرارا مهماً وصعبا."),
        ("تكلم بتلفونها.", "تكلم بهاتفها."),
        ("ركبنا سيارته، وتركنا السيارتين.", "ركبنا عربته، وتركنا العربتين."),
        ("استلموا الطرد، وسنستلمه غدا.", "تلقوا الطرد، وسنتلقاه غدا."),
        ("لم يستلم شيئا.", "لم يتلق شيئا."),
        ("قاموا بزيارة المتحف.", "زاروا المتحف."),
        ("هذه أوهام وسهام.", "هذه أوهام وسهام."),
    ],
)
def test_an_inflecting_entry_covers_its_forms(checker, text, expected):
    assert checker.configured(replacements=INFLECTING).correct(text) == expected


def test_a_form_that_is_not_in_use_is_only_a_doubt(checker):
    styled = checker.configured(categories={Category.HOUSE_STYLE}, replacements=INFLECTING)
    (finding,) = styled.check("بيعت التلفونات كلها.")
    assert not finding.certain


def test_an_entry_covers_no_other_form_unless_it_inflects(checker):
    text = "هذه من القضايا الهامة."
    assert checker.configured(replacements=[Replacement("هام", "مهم")]).correct(text) == text
