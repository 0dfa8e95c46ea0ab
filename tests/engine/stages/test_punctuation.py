import pytest

from softspell_gui.engine import Category


@pytest.fixture(scope="module")
def marks(checker):
    return checker.configured(categories={Category.PUNCTUATION})


@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("قال ( دمشق ) ، ثم سكت.", "قال (دمشق)، ثم سكت."),
        ('سألني " هل وصلت ? " , فقلت نعم .', 'سألني "هل وصلت؟"، فقلت نعم.'),
        ("زرنا ( مدينة « حلب » ) .", "زرنا (مدينة «حلب»)."),
    ],
)
def test_one_run_is_enough(marks, written, right):
    assert marks.correct(written) == marks.correct(right) == right


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("زرنا دمشق (عاصمة سورية في الصيف.", [("unclosed-bracket", "(", None)]),
        ("زرنا دمشق عاصمة سورية) في الصيف.", [("unopened-bracket", ")", None)]),
        ("قال: «سأعود غدا.", [("unclosed-quotation", "«", None)]),
        ('قال "نعم" ثم قال: سأعود غدا".', [("unopened-quotation", '"', None)]),
        ("زرنا )دمشق( أمس.", [("reversed-bracket", ")", "("), ("reversed-bracket", "(", ")")]),
        ("قال «نعم« ومضى.", [("reversed-bracket", "«", "»")]),
        ("قال << نعم >> ومضى.", [("angle-quotation", "<< ", "«"), ("angle-quotation", " >>", "»")]),
        ("ولد سنة 19٨5 في حلب.", [("mixed-digits", "19٨5", "1985")]),
        ("دفعت 40درهما فقط.", [("number-touches-word", "40درهما", "40 درهما")]),
        ("ولد عام1990 في حلب.", [("number-touches-word", "عام1990", "عام 1990")]),
        ("وصل  القطار.", [("doubled-space", "  ", " ")]),
    ],
)
def test_doubts_of_typesetting(marks, text, doubts):
    found = marks.check(text)
    assert [
        (each.rule, each.text, each.suggestions[0].text if each.suggestions else None) for each in found
    ] == doubts
    assert not any(each.certain for each in found)


@pytest.mark.parametrize(
    "text",
    [
        "أ) دمشق (العاصمة)",
        "السببان هما: 1) الفقر، 2) الجهل.",
        "شكرا لك :) وإلى اللقاء",
        "الدالة معرفة على المجال ]0، 1] فقط.",
        'اشتريت شاشة 24" جديدة.',
        "قال ”نعم“ ثم قال “لا”.",
        "طوله 120كغم، وبني سنة 1400هـ، بنحو 5 و6 وبـ20 والـ30، انظر ص15.",
        "قفا نبك من ذكرى  حبيب ومنزل      بسقط اللوى",
        "1.  افتح الباب.",
        "الاسم,الرمز\nقوس,(",
    ],
)
def test_what_only_looks_like_one(marks, text):
    assert marks.check(text) == []
