import pytest

from softspell_gui.engine.arabic.diagnosis import diagnose, hedged
from softspell_gui.messages import spelling as rules

EXAMPLES = {
    rules.WASL_ARTICLE: "ألذي>الذي ألمدرسة>المدرسة",
    rules.WASL_NOUN: "إبن>ابن بإسمه>باسمه وإمرأة>وامرأة إثنان>اثنان",
    rules.WASL_VERBAL_NOUN: "إستخدام>استخدام الإتحاد>الاتحاد للإنتخابات>للانتخابات الإلتزام>الالتزام",
    rules.WASL_VERB: "إنتقل>انتقل وإستخدموا>واستخدموا إنصرف>انصرف إستطاع>استطاع إستعاد>استعاد",
    rules.WASL_IMPERATIVE: "إضغط>اضغط إذهبوا>اذهبوا",
    rules.WASL: "إتصل>اتصل إلتقى>التقى",
    rules.LONG_ALEF: "وأحد>واحد كتأب>كتاب",
    rules.ANNA: "إنه>أنه",
    rules.INNA: "أن>إن",
    rules.QAT_PARTICLE: "الى>إلى او>أو وانه>وأنه لان>لأن",
    rules.QAT: "اخذ>أخذ الارض>الأرض الام>الأم",
    rules.HAMZA_ABOVE: "راس>رأس",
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
    rules.NO_TANWIN_ALEF: "مساءا>مساء",
    rules.MARBUTA_NOT_HEH: "مدرسه>مدرسة",
    rules.HEH_NOT_MARBUTA: "مياة>مياه",
    rules.MARBUTA_NOT_TEH: "كثرت>كثرة",
    rules.TEH_NOT_MARBUTA: "ساعاة>ساعات",
    rules.MAKSURA_NOT_YEH: "حتي>حتى",
    rules.YEH_NOT_MAKSURA: "فى>في",
    rules.MAKSURA_ONLY_FINAL: "الىوم>اليوم",
    rules.PLURAL_WAW: "ذهبو>ذهبوا",
    rules.NOT_PLURAL_WAW: "أرجوا>أرجو معلموا>معلمو",
    rules.MARBUTA_OPENS: "مدرسةهم>مدرستهم",
    rules.ALEF_FROM_WAW: "دعى>دعا وعفى>وعفا",
    rules.ALEF_NOT_MAKSURA: "الدنيى>الدنيا",
    rules.MAKSURA_NOT_ALEF: "بكا>بكى مستشفا>مستشفى",
    rules.ALEF_OF_PARTICLE: "حتا>حتى لذى>لذا",
    rules.SOLAR_LAM: "اشمس>الشمس",
    rules.SIMILAR_SOUNDS: "الموضف>الموظف",
    rules.WRONG_LETTER: "مستشقى>مستشفى",
    rules.MISSING_LETTER: "المستفى>المستشفى عفو>عفوا",
    rules.EXTRA_LETTER: "برنامدج>برنامج",
    rules.SWAPPED_LETTERS: "معلموات>معلومات",
    rules.SEPARATE_WORDS: "لايمكن>لا_يمكن",
    rules.ONE_WORD: "عند_ما>عندما",
    # Each of these looks like the case of a rule that would be false for it.
    rules.CONTEXT: "إنترنت>انترنت إستوديو>استوديو أستراليا>استراليا جاؤوا>جاءوا التبوؤ>التبوء",
}


@pytest.mark.parametrize(
    ("rule", "pair"), [(rule, pair) for rule in EXAMPLES for pair in EXAMPLES[rule].split()]
)
def test_rule(rule, pair):
    assert diagnose(*pair.replace("_", " ").split(">")) == rule


def test_a_word_with_two_faults_explains_both():
    message = diagnose("النضافه", "النظافة").message
    assert "ظ" in message.en
    assert rules.MARBUTA_NOT_HEH.message.ar in message.ar


def test_a_doubt_says_which_word_its_rule_is_true_of():
    rule = hedged(diagnose("علي", "على"), "على")
    assert (rule, rule.message.en[:16]) == (rules.MAKSURA_NOT_YEH, "If you mean على:")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("قال أن الاجتماع تأجل.", "inna-after-saying"),
        ("أردت الخروج لاكنني تعبت.", "unwritten-alef"),
        ("قرأت هاذين الكتابين.", "unwritten-alef"),
        ("كان المنظر جمييييلا جدا.", "stretched"),
        ("هذه حکاية عن السفر.", "foreign-letter"),
        ("اشترينا الخبز و الحليب.", "attached-waw"),
    ],
)
def test_a_finding_names_its_rule(checker, text, rule):
    (finding,) = checker.check(text)
    assert finding.rule == rule
    assert finding.message("ar") != finding.message("en")
