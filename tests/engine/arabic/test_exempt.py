import base64
import random

import pytest

from softspell_gui.engine.arabic.exempt import is_arabic
from softspell_gui.engine.text.windows import windows_of

VERSE = "ذكر رحمت ربك عبده زكريا"


@pytest.mark.parametrize("frame", ["{}", "«{}»", "{{{}}}", '"{}"', "﴾{}﴿", "﴿ {}", "{} ﴾", "﴾ {} ﴿"])
def test_a_verse_stays_however_it_is_set_off_and_the_prose_around_it_does_not(checker, frame):
    quoted = frame.format(VERSE)
    before, after = ("" if frame == "{} ﴾" else "قرأ الامام "), ("" if frame == "﴿ {}" else " في الصلاه")
    expected = before.replace("الامام", "الإمام") + quoted + after.replace("الصلاه", "الصلاة")
    assert checker.correct(before + quoted + after) == expected


def test_a_verse_over_several_lines_stays(checker):
    text = "﴿إذ قالت امرأت عمران\n\nرب إني نذرت لك ما في بطني\n\nمحررا فتقبل مني﴾"
    assert not checker.check(text)


def test_a_verse_typed_with_a_mistake_is_corrected(checker):
    assert (
        checker.correct("قال تعالى: «وسارعوا الى مغفرة من ربكم»") == "قال تعالى: «وسارعوا إلى مغفرة من ربكم»"
    )


@pytest.mark.parametrize(
    "text",
    [
        "قال تعالى: ﭽ ﯨ ﯩ ﯪ ﯫ ﯬ ﯭ ﭼ",
        "او امروز به مدرسه نرفت.",
        "اين برنامه براي اداره ساخته شده است.",
        "اسلامی تاریخ ایک اہم مضمون ہے",
        "زه اوس ښوونځي ته ځم او امتحان لرم.",
        "ئەو کتێبە زۆر باشە او امانە",
        "بۇ كىتاب ئىنتايىن ياخشى يازغان",
        "قال الشاعر الفارسي: «او امروز به خانه می‌رود که بخوابد» ثم سكت.",
        "افتح الملف C:\\المستندات\\الاداره\\خطه.docx من جديد.",
        "افتح المجلد /home/الاداره من جديد.",
        "افتح الملف الاداره.pdf من جديد.",
        "أهلا بك يا {اسم_الاداره} في {اسم المدرسه} و{{ الاسره }} معنا.",
        "القيمة في %(الاداره)s هي $الاسره هنا.",
        "اختر الإ&طارات من القائمة.",
    ],
)
def test_what_is_not_arabic_prose_stays(checker, text):
    assert checker.correct(text) == text


def test_arabic_from_a_persian_keyboard_is_corrected(checker):
    assert checker.correct("ذهبت الی المکتبه فی الصباح.") == "ذهبت إلى المكتبة في الصباح."


def test_two_words_with_a_slash_are_prose(checker):
    assert checker.correct("اكتب اسم المدرسه/الجامعه هنا.") == "اكتب اسم المدرسة/الجامعة هنا."


def test_the_language_of_a_text():
    assert is_arabic("هذا نص عربي قصير.")
    assert not is_arabic("این یک متن فارسی است.")
    assert not is_arabic("Plain English.")


def test_a_line_with_much_base64_is_read_in_small_windows(checker):
    data = base64.b64encode(random.Random(0).randbytes(200_000)).decode()
    text = f"ذهبت الى البيت {data} ثم عدت الى العمل"
    assert max(len(window.text) for window in windows_of([text])) < 10_000
    assert checker.correct(text) == text.replace("الى", "إلى")
