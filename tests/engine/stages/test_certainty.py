import pytest

STILL_CHANGED = pytest.mark.xfail(
    reason="The judge cannot tell it from the common mistake that it looks like"
)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("وصل القطار في السابعة إلا الربع.", marks=STILL_CHANGED),
        "احسب الهاش لكل ملف ثم قارن النتائج.",
        "رسم فان غوخ هذه اللوحة.",
        "وجدوا تحت هذا القبو قبوًا آخر.",
        "اخفض الصوت",
        "لم لم تحضر أمس؟",
        "اختر سمة جنوم الداكنة.",
        pytest.param("سجل لامين يامال هدفا لبرشلونة.", marks=STILL_CHANGED),
        pytest.param("تحتاج الدولة إلى المأسسة والحوكمة.", marks=STILL_CHANGED),
        'تعيد الدالة إما "صح" أو "خطأ".',
        "تبلغ السرعة 20 مب في الثانية.",
        "الترتيب هو أأ أب أت أث أج ثم بأ بب بت.",
        "زار المريضَ أصدقاؤه.",
        "ودّع المسافرَ أقرباؤه في المطار.",
        "الضيفان جاءا ثم لجأا إلى الفندق.",
        "المصباحان أضاءا الغرفة.",
        "الطالبان لم يقرأا الدرس.",
        "سألوا عن المبدإ الأول.",
        "تحدث عن اللاأدرية واللاأخلاقية.",
        "ينص البند و على غرامة مالية.",
        "قالت: «انا مش فاهمه حاجه».",
        "قال لي: «هذا مو صحيح، وأنا مو زعلان منك».",
        "الناس يلجؤون إلى الظل.",
        pytest.param("نسي أخي شاحنه في السيارة.", marks=STILL_CHANGED),
        "زارتنا سهى في العيد.",
        "استخدم القلم الأزرق.",
        "قال بان كي مون كلمته.",
        "سوي شعرك قبل الخروج يا ابنتي.",
        "يا هند، صلي العشاء ثم نامي.",
        "وما حدث بعد ذلك أنكى وأمر.",
        "ولابن خلدون رأي آخر في المسألة.",
        "اممممم لا أعرف.",
        "يخاف التاجر فيعقد صفقة سريعة.",
        "بين النهرين اللذين يتكون منهما شط العرب.",
        "ألعلك لم تنامي البارحة؟",
        "وبُدئت عملية الإنقاذ في الصباح.",
        "سمعت أنَّة مريض في الليل.",
        "لم أراهن على هذا الفريق.",
    ],
)
def test_what_may_be_right_is_at_most_a_doubt(checker, text):
    assert checker.correct(text) == text


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("إعرض النتائج في جدول", "اعرض النتائج في جدول"),
        ("الآباء سبب وجودنا، وقد تعبو في تربيتنا.", "الآباء سبب وجودنا، وقد تعبوا في تربيتنا."),
        ("جلس الطلاب فيمكتبة الجامعة.", "جلس الطلاب في مكتبة الجامعة."),
        ("لم أراهم منذ سنة.", "لم أرهم منذ سنة."),
        ("لم يراه أحد في الحفل.", "لم يره أحد في الحفل."),
        ("شكرا للعمال اللذين يعملون ليلا.", "شكرا للعمال الذين يعملون ليلا."),
        ("خرجنا مساءا إلى السوق.", "خرجنا مساء إلى السوق."),
        ("وصل اللاجؤون إلى الحدود.", "وصل اللاجئون إلى الحدود."),
        ("سلّم المسافر على أقرباؤه في المطار.", "سلّم المسافر على أقربائه في المطار."),
        ("قابلت المسأول عن الفرع.", "قابلت المسؤول عن الفرع."),
        ("قرأت الفقرة و الجملة الأخيرة.", "قرأت الفقرة والجملة الأخيرة."),
        ("ذهبت الى المأتمر في المدينه.", "ذهبت إلى المؤتمر في المدينة."),
        ("قال الاستاذ: «مش وقته» ثم ذهب الى البيت.", "قال الأستاذ: «مش وقته» ثم ذهب إلى البيت."),
    ],
)
def test_the_mistakes_that_look_like_those_are_fixed(checker, text, fixed):
    assert checker.correct(text) == fixed


def test_a_particle_in_a_known_name_stays_even_in_careless_text(checker):
    fixed = checker.correct("اعلن المدرب لويس فان غال ان اللاعب فان بيرسي عاد الى الفريق.")
    assert fixed == "أعلن المدرب لويس فان غال أن اللاعب فان بيرسي عاد إلى الفريق."


def test_a_clipped_preposition_is_not_attached(checker):
    (finding,) = checker.check("قضيت العطلة كلها ف المنزل مع أهلي.")
    assert finding.suggestions[0].text == "في"


def test_a_typo_is_a_doubt_in_clean_text_and_certain_in_careless_text(checker):
    clean, careless = "انخفض سعر البتكوين هذا الأسبوع.", "ارتفعت اسعار البضايع فى المدينه الى الضعف."
    assert [finding.certain for finding in checker.check(clean) if finding.text == "البتكوين"] == [False]
    assert "البضائع" in checker.correct(careless)


@pytest.mark.parametrize(
    "text", ["اتطلع إلى لقائكم قريبا.", "اسكن مع عائلتي في حي هادئ.", "اكتب إليكم بخصوص طلبي."]
)
def test_a_first_person_verb_is_offered_its_hamza(checker, text):
    (finding,) = checker.check(text)
    assert finding.suggestions[0].text == "أ" + finding.text[1:]


def test_after_i_a_verb_is_no_command(checker):
    assert checker.correct("أنا استخدم القلم الأزرق.") == "أنا أستخدم القلم الأزرق."


def test_two_fixes_that_tie_make_a_doubt(checker):
    (finding,) = checker.check("بكا الطفل حين غابت أمه عن البيت.")
    assert {suggestion.text for suggestion in finding.suggestions[:2]} == {"بكى", "بكاء"}
    assert not finding.certain
