from pathlib import Path

import pytest

from softspell_gui.engine.text.paragraphs import continues, paragraph_spans

LINES = (Path(__file__).parent / "data" / "not_prose.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("text", LINES, ids=range(1, len(LINES) + 1))
def test_data_code_addresses_and_named_marks_are_not_rewritten(checker, text):
    assert checker.correct(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "الرقم,الرأي,التغليف\nوصلت الشحنة في موعدها,وكانت سليمة,وكان التغليف جيدا.",
        "الاسم, الرأي, السبب\nزارنا الضيف أمس, ولم يمكث طويلا, لأنه مسافر.",
        "المدينه: جدة\nاسم المدرسه: النور",
        "الاعدادات:\n  - واحد\nاللغه: العربية",
        "---\nالرساله: وصل طلبك.",
        "الفاكهه:\n- تفاح",
        "[عام]\nالمدينه=جدة",
        "أ دمشق\nب القاهرة\nج بغداد",
        "هـ عمان\nو الرياض\nز تونس",
        "هـ عمان\u2029و الرياض",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_lines_that_their_neighbours_give_away(checker, text, line_end):
    text = text.replace("\n", line_end)
    assert checker.correct(text) == text
    assert list(paragraph_spans(text)) == [(0, len(text))]


def test_the_same_lines_alone_are_prose(checker):
    assert checker.correct("وصلت الشحنة في موعدها,وكانت سليمة.") == "وصلت الشحنة في موعدها، وكانت سليمة."
    assert checker.correct("و الرياض مدينة كبيرة.") == "والرياض مدينة كبيرة."
    assert not continues("وصل الضيف, ثم جلس.", "قدمنا القهوة, ثم التمر.")


@pytest.mark.parametrize(
    "layout", ["الرقم,النص\n7,{}", "العنوان: خبر\nالنص: {}", "أ جلس الرجل.\nب {}", "Subject: {}"]
)
def test_the_words_of_a_field_are_still_corrected(checker, layout):
    assert checker.correct(layout.format("ذهب الولد الى المدرسه.")) == layout.format("ذهب الولد إلى المدرسة.")


def test_what_may_be_a_named_mark_is_still_offered(checker):
    (finding,) = checker.check("المكان هادئ ! أنصح به.")
    assert (finding.certain, finding.suggestions[0].text) == (False, "!")


def test_a_writers_habit_makes_it_a_mistake(checker):
    assert checker.correct("المكان هادئ ! أنصح به .") == "المكان هادئ! أنصح به."
