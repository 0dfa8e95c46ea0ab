import re

import pytest

from softspell_gui.engine.arabic.gaps import in_prose, open_gaps
from softspell_gui.engine.punctuator import Punctuator
from softspell_gui.engine.text.segment import as_paragraphs, segment

RUN_ON = (
    "وصل القطار إلى المحطة متأخرا ساعة كاملة وكان المطر يهطل بغزارة نزل الركاب مسرعين ولم يجدوا أحدا في "
    "انتظارهم فقال أحدهم أين نجد سيارة أجرة في هذا الوقت"
)


@pytest.fixture(scope="module")
def punctuator():
    return Punctuator()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("جاء زيد، ثم ذهب", ["جاء", "ثم", "ذهب"]),
        ("قال و هو يبتسم.", ["قال", "هو"]),
        ("قال «نعم»، ومضى", ["قال", "ومضى"]),
        ("قال «نعم.» ومضى", ["قال", "ومضى"]),
        ("تصفح http://a.org/a للمزيد", ["تصفح", "للمزيد"]),
        ("بلغ 12 500 فقط", ["بلغ", "500", "فقط"]),
        ("نما 5% فقط", ["نما", "%", "فقط"]),
    ],
)
def test_a_mark_can_only_follow_a_whole_word_that_has_none(text, words):
    segmented = segment(as_paragraphs([text]))
    tokens = in_prose(segmented, open_gaps(segmented, segmented.tokens.is_boundary))
    assert [segmented.written(token) for token in tokens] == words


def test_run_on_text_gets_marks_and_no_other_change(punctuator):
    result = punctuator.punctuate(RUN_ON)
    assert re.sub("[،.؟:]", "", result) == RUN_ON
    assert re.search("بغزارة[،.] ", result)
    assert "أحدهم: " in result
    assert result.endswith("الوقت؟")


def test_words_stay_as_they_were_typed(punctuator):
    assert punctuator.punctuate("هل وصلتْ الرساله الى احمد\r\n") == "هل وصلتْ الرساله الى احمد؟\r\n"


def test_marks_that_are_there_stay(punctuator):
    text = "هل وصلت الطائرة. نعم, وصلت قبل ساعة!"
    assert punctuator.punctuate(text) == text


def test_a_finding_is_on_the_word_before_its_mark(punctuator):
    (finding,) = punctuator.check("هل وصلت الطائرة")
    assert (finding.text, finding.suggestions[0].text, finding.certain) == ("الطائرة", "الطائرة؟", True)
    assert finding.rule == "missing-question-mark"


def test_a_cue_that_the_next_one_continues_gets_no_stop(punctuator):
    first, second = punctuator.check_many(["وقد قررت الشركة أن تنقل مقرها", "إلى مدينة أخرى في العام القادم"])
    assert (first, [finding.text for finding in second]) == ([], ["القادم"])


@pytest.mark.parametrize(
    "text",
    [
        "1,وصلت الشحنة في موعدها,هل تريد المزيد\n2,تأخرت الشحنة يومين,هل تريد الإلغاء",
        "وصلت الشحنة في موعدها\tهل تريد المزيد",
        "| وصلت الشحنة في موعدها | هل تريد المزيد |",
        "الحالة: وصلت الشحنة في موعدها\nالسؤال: هل تريد المزيد",
        'message = "وصلت الشحنة في موعدها هل تريد المزيد"',
        "# وصلت الشحنة في موعدها",
        "وصلت الشحنة في موعدها\n\nتسلم العميل الصندوق، ووقع الإيصال.",
        "مقدمة",
        "1. افتح العلبة بحذر\n2. أخرج الجهاز من الكيس",
        "قفا نبك من ذكرى حبيب ومنزل *** بسقط اللوى بين الدخول فحومل",
    ],
)
def test_rows_code_headings_items_and_verse_get_no_marks(punctuator, text):
    assert punctuator.punctuate(text) == text


def test_a_paragraph_longer_than_a_window_is_punctuated_throughout(punctuator):
    text = " ".join([RUN_ON] * 40)
    result = punctuator.punctuate(text)
    assert re.sub("[،.؟:]", "", result) == text
    assert result.count("أحدهم:") == 40
