import pytest

from softspell_gui.engine.explain import explain
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.messages import spelling as rules

EXAMPLES = {
    rules.WASL_ARTICLE: "ألذي>الذي ألمدرسة>المدرسة",
    rules.WASL_NOUN: "إبن>ابن بإسمه>باسمه وإمرأة>وامرأة إثنان>اثنان",
    rules.WASL_VERBAL_NOUN: "إستخدام>استخدام الإتحاد>الاتحاد للإنتخابات>للانتخابات",
    rules.WASL_VERB: "إنتقل>انتقل وإستخدموا>واستخدموا إنصرف>انصرف",
    rules.QAT_PARTICLE: "الى>إلى او>أو وانه>وأنه لان>لأن",
    rules.HAMZA_ABOVE: "اخذ>أخذ راس>رأس اَخَذَ>أَخَذَ ﺍﺧﺬ>أخذ",
    rules.HAMZA_BELOW: "اسلام>إسلام الاسلاميه>الإسلامية",
    rules.MADDA: "القران>القرآن أخر>آخر",
    rules.MEDIAL_ON_ALEF: "مسئلة>مسألة",
    rules.MEDIAL_ON_WAW: "سوال>سؤال مأتمر>مؤتمر",
    rules.MEDIAL_ON_YEH: "دايما>دائما أسألة>أسئلة",
    rules.MEDIAL_ON_LINE: "يتفائل>يتفاءل قرائة>قراءة",
    rules.SEAT_BEFORE_PRONOUN: "زملائه>زملاؤه أبناءهم>أبنائهم",
    rules.FINAL_ON_ALEF: "خطء>خطأ بدا>بدأ",
    rules.FINAL_ON_WAW: "تباطئ>تباطؤ",
    rules.FINAL_ON_YEH: "شاطيء>شاطئ",
    rules.FINAL_ON_LINE: "شئ>شيء جزأ>جزء",
    rules.NO_TANWIN_ALEF: "مساءاً>مساءً",
    rules.MARBUTA_NOT_HEH: "مدرسه>مدرسة حَدِيقَهٌ>حَدِيقَةٌ",
    rules.HEH_NOT_MARBUTA: "مياة>مياه",
    rules.MARBUTA_NOT_TEH: "كثرت>كثرة",
    rules.TEH_NOT_MARBUTA: "ساعاة>ساعات",
    rules.MAKSURA_NOT_YEH: "حتي>حتى",
    rules.YEH_NOT_MAKSURA: "فى>في",
    rules.MAKSURA_ONLY_FINAL: "الىوم>اليوم",
    rules.PLURAL_WAW: "ذهبو>ذهبوا",
    rules.NOT_PLURAL_WAW: "أرجوا>أرجو معلموا>معلمو",
    rules.UNWRITTEN_ALEF: "لاكن>لكن وهاذا>وهذا",
    rules.SOLAR_LAM: "اشمس>الشمس",
    rules.STRETCHED: "جمييييل>جميل",
    rules.ATTACHED_WAW: "و_قال>وقال",
    rules.SEPARATE_WORDS: "لايمكن>لا_يمكن",
    rules.ONE_WORD: "عند_ما>عندما",
    # Each of these looks like the case of a rule that would be false for it.
    rules.CONTEXT: (
        "أن>إن وأحد>واحد ألعب>العب إنترنت>انترنت إستوديو>استوديو أستراليا>استراليا عفو>عفوا وسئل>وسأل"
        " ألتبغ>التبغ ألتجارية>التجارية إنتاج>انتاج شؤون>شئون جاؤوا>جاءوا التبوؤ>التبوء بكا>بكى مستشقى>مستشفى"
    ),
}


def finding(written, right, category=Category.HAMZA, certain=True):
    return Finding(0, len(written), written, category, (Suggestion(right, 0.9),), certain)


@pytest.mark.parametrize(
    ("rule", "pair"), [(rule, pair) for rule in EXAMPLES for pair in EXAMPLES[rule].split()]
)
def test_rule(rule, pair):
    assert explain(finding(*pair.replace("_", " ").split(">"))) is rule


def test_a_foreign_letter():
    assert explain(finding("کتاب", "كتاب", Category.LETTERS)) is rules.FOREIGN_LETTER


def test_a_doubt_gets_no_rule():
    assert explain(finding("علي", "على", certain=False)) is rules.CONTEXT
