import pytest

from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.finding import SOFT, Category


@pytest.fixture(scope="module")
def soft(checker):
    return checker.configured(categories=SOFT)


@pytest.mark.parametrize(
    ("text", "written", "fix", "category"),
    [
        ("وصل القطار الى المحطة في موعده.", "الى", "إلى", Category.HAMZA),
        ("حضر المدير الإجتماع في الصباح.", "الإجتماع", "الاجتماع", Category.HAMZA),
        ("وضعت الكتاب علي الطاولة ثم خرجت.", "علي", "على", Category.ALEF_MAKSURA),
        ("يعمل والدي فى مصنع قريب.", "فى", "في", Category.ALEF_MAKSURA),
        ("هذه مدينه كبيرة على ساحل البحر.", "مدينه", "مدينة", Category.TEH_MARBUTA),
        ("اللاعبون وصلو إلى الملعب مبكرين.", "وصلو", "وصلوا", Category.WAW_ALEF),
    ],
)
def test_a_finding_has_its_span_category_and_suggestion(soft, text, written, fix, category):
    (finding,) = soft.check(text)
    assert (text[finding.start : finding.end], finding.text) == (written, written)
    assert (finding.category, finding.suggestions[0].text, finding.certain) == (category, fix, True)
    assert 0.5 < finding.suggestions[0].probability <= 1


@pytest.mark.parametrize(
    ("sentence", "written", "fix"),
    [
        ("أنهى الطالب {} الكتاب في يومين.", "قرأة", "قراءة"),
        ("ثم {} الطفل حين غابت أمه عن البيت.", "بكا", "بكى"),
        ("يجب عليكم أن {} إلى المسألة من كل جوانبها.", "تنظرو", "تنظروا"),
        ("تأخرنا بسبب {} السيارات في الطريق.", "كثرت", "كثرة"),
        ("من {} أن تساعد الضعيف وتكرم الضيف.", "المروؤة", "المروءة"),
        ("اشتريت من السوق {} كثيرة للبيت.", "أشياأ", "أشياء"),
        ("وقع الكاتب في {} كبير عند النقل.", "خطء", "خطأ"),
        ("كل {} في هذا البيت قديم.", "شئ", "شيء"),
        ("عمل الفريق خمس {} دون راحة.", "ساعاة", "ساعات"),
        ("كان جدي {} كلما رأى المطر.", "يتفائل", "يتفاءل"),
        ("زارنا {} خالتي في العطلة.", "إبن", "ابن"),
        ("رأيت الرجل {} على ركبتيه من التعب.", "يجثوا", "يجثو"),
        ("في مدرستنا {} كبيرة مليئة بالكتب.", "مكتبه", "مكتبة"),
    ],
)
def test_the_soft_mistakes_of_the_bilstm_paper(soft, sentence, written, fix):
    assert soft.correct(sentence.format(written)) == sentence.format(fix)


@pytest.mark.parametrize(
    ("text", "fix"),
    [("دعى المدير الموظفين ثم مشى إلى القاعة.", "دعا"), ("لقد عفى الملك عن السجناء يوم العيد.", "عفا")],
)
def test_a_three_letter_verb_follows_its_root(soft, text, fix):
    (finding,) = soft.check(text)
    assert finding.suggestions[0].text == fix


def test_a_joined_la_takes_no_hamza_even_with_spacing_switched_off(soft, checker):
    text = "لاشك ان السفر لاحد البلدان مفيد ولابد منه"
    assert soft.correct(text) == "لاشك أن السفر لأحد البلدان مفيد ولابد منه"
    assert checker.correct(text) == "لا شك أن السفر لأحد البلدان مفيد ولا بد منه"


def test_context_tells_two_real_words_apart(soft):
    assert soft.correct("دخل المدير مكتبه وأغلق الباب.") == "دخل المدير مكتبه وأغلق الباب."
    assert soft.correct("زرنا مكتبه الإسكندرية أمس.") == "زرنا مكتبة الإسكندرية أمس."


@pytest.mark.parametrize(
    "text",
    [
        "قابلت مسئول الفرع ثم مسؤول الحسابات.",
        "دفعت مائة دينار ثم مئة أخرى.",
        "رفعوا رءوسهم ثم خفضوا رؤوسهم.",
        "سلمت عليَّ الجارة.",
        "جلس فِى البيت.",
        "قال تعالى: ﴿ان مع العسر يسرا﴾",
        "وَمَآ أَنتَ بِنِعْمَتِ رَبِّكَ",
        "الرابط https://example.org/الادارة_العامه هنا.",
        "راسلنا على الادارة@example.org اليوم.",
        "شارك بوسم #اللغه_العربيه اليوم.",
        "شارك بوسم #يومُ_اللغه_العربيه اليوم.",
        "این کتاب را از کتابخانه گرفتم و امروز خواندم.",
        "یہ کتاب میں نے آج اپنے دوست سے لی ہے۔",
        "ﻪﺳﺭﺪﻤﻟﺍ ﻰﻟﺍ ﺐﻫﺫ",
    ],
)
def test_what_stays_as_written(checker, text):
    assert checker.correct(text) == text


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("ذَهَبَ الى السُّوقِ.", "ذَهَبَ إلى السُّوقِ."),
        ("هذه سَيَّارَهٌ جديدة.", "هذه سَيَّارَةٌ جديدة."),
        ("وصلنا الـــى البيت.", "وصلنا إلـــى البيت."),
        ("وصلنا ال\u200dى البيت.", "وصلنا إل\u200dى البيت."),
        ("\u200fالى اللقاء\u200e 2024 OK", "\u200fإلى اللقاء\u200e 2024 OK"),
        ("حضرت الا\u0655جتماع اليوم.", "حضرت الاجتماع اليوم."),
        ("ﺫﻫﺒﺖ ﺍﻟﻰ ﺍﻟﻤﺪﺭﺳﻪ", "ﺫﻫﺒﺖ ﺇﻟﻰ ﺍﻟﻤﺪﺭﺳﺔ"),
        ("ﻟﻌﺐ ﺍﻻﻃﻔﺎﻝ ﻫﻨﺎ", "ﻟﻌﺐ ﺍﻷﻃﻔﺎﻝ ﻫﻨﺎ"),
        ("لعب ا\ufefb\u0654طفال فى الحديقة.", "لعب ا\ufefb\u0654طفال في الحديقة."),
        ("😀 ذهبت الى البيت 😀", "😀 ذهبت إلى البيت 😀"),
    ],
)
def test_only_the_wrong_letters_change(soft, text, fixed):
    assert soft.correct(text) == fixed


def test_a_paragraph_of_any_length_is_corrected_throughout(soft):
    sentence = "ذهب الطالب الى المدرسه في الصباح. "
    assert soft.correct(sentence * 2000) == "ذهب الطالب إلى المدرسة في الصباح. " * 2000


@pytest.mark.parametrize("word", ["ءامن", "الئيمان", "مساءا", "شىء", "عبءا", "الإستخدام", "إبن", "خطإ"])
def test_forbidden_spellings(word):
    assert is_forbidden(word)


@pytest.mark.parametrize("word", ["آمن", "اللاإرادي", "جزءا", "جاءا", "شيئا", "إستبرق", "للؤم", "إسماعيل"])
def test_allowed_spellings(word):
    assert not is_forbidden(word)


def test_variants():
    assert are_variants("يقرأون", "يقرؤون")
    assert not are_variants("يسئل", "يسأل")


@pytest.mark.parametrize("elative", ["اكثر", "افضل", "اجمل"])
def test_an_elative_does_not_pass_for_a_command(soft, elative):
    assert soft.correct(f"هذه الحديقة {elative} من غيرها.") == f"هذه الحديقة أ{elative[1:]} من غيرها."
