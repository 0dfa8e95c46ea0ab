import pytest

from softspell_gui.engine.explain import Rule, explain
from softspell_gui.engine.finding import Category, Finding, Suggestion

EXAMPLES = {
    Rule.WASL_ARTICLE: "ألذي>الذي ألمدرسة>المدرسة",
    Rule.WASL_NOUN: "إبن>ابن بإسمه>باسمه وإمرأة>وامرأة إثنان>اثنان",
    Rule.WASL_VERBAL_NOUN: "إستخدام>استخدام الإتحاد>الاتحاد للإنتخابات>للانتخابات",
    Rule.WASL_VERB: "إنتقل>انتقل وإستخدموا>واستخدموا إنصرف>انصرف",
    Rule.QAT_PARTICLE: "الى>إلى او>أو وانه>وأنه لان>لأن",
    Rule.HAMZA_ABOVE: "اخذ>أخذ راس>رأس اَخَذَ>أَخَذَ ﺍﺧﺬ>أخذ",
    Rule.HAMZA_BELOW: "اسلام>إسلام الاسلاميه>الإسلامية",
    Rule.MADDA: "القران>القرآن أخر>آخر",
    Rule.MEDIAL_ON_ALEF: "مسئلة>مسألة",
    Rule.MEDIAL_ON_WAW: "سوال>سؤال مأتمر>مؤتمر",
    Rule.MEDIAL_ON_YEH: "دايما>دائما أسألة>أسئلة",
    Rule.MEDIAL_ON_LINE: "يتفائل>يتفاءل قرائة>قراءة",
    Rule.SEAT_BEFORE_PRONOUN: "زملائه>زملاؤه أبناءهم>أبنائهم",
    Rule.FINAL_ON_ALEF: "خطء>خطأ بدا>بدأ",
    Rule.FINAL_ON_WAW: "تباطئ>تباطؤ",
    Rule.FINAL_ON_YEH: "شاطيء>شاطئ",
    Rule.FINAL_ON_LINE: "شئ>شيء جزأ>جزء",
    Rule.NO_TANWIN_ALEF: "مساءاً>مساءً",
    Rule.MARBUTA_NOT_HEH: "مدرسه>مدرسة حَدِيقَهٌ>حَدِيقَةٌ",
    Rule.HEH_NOT_MARBUTA: "مياة>مياه",
    Rule.MARBUTA_NOT_TEH: "كثرت>كثرة",
    Rule.TEH_NOT_MARBUTA: "ساعاة>ساعات",
    Rule.MAKSURA_NOT_YEH: "حتي>حتى",
    Rule.YEH_NOT_MAKSURA: "فى>في",
    Rule.MAKSURA_ONLY_FINAL: "الىوم>اليوم",
    Rule.PLURAL_WAW: "ذهبو>ذهبوا",
    Rule.NOT_PLURAL_WAW: "أرجوا>أرجو معلموا>معلمو",
    Rule.UNWRITTEN_ALEF: "لاكن>لكن وهاذا>وهذا",
    Rule.SOLAR_LAM: "اشمس>الشمس",
    Rule.STRETCHED: "جمييييل>جميل",
    Rule.ATTACHED_WAW: "و_قال>وقال",
    Rule.SEPARATE_WORDS: "لايمكن>لا_يمكن",
    Rule.ONE_WORD: "عند_ما>عندما",
    # Each of these looks like the case of a rule that would be false for it.
    Rule.CONTEXT: (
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
    assert explain(finding("کتاب", "كتاب", Category.LETTERS)) is Rule.FOREIGN_LETTER


def test_a_doubt_gets_no_rule():
    assert explain(finding("علي", "على", certain=False)) is Rule.CONTEXT
