"""The edits that the tagger can give a word, and the change of letters that each makes in it."""

from enum import IntEnum
from typing import NamedTuple


class Edit(IntEnum):
    """What a word needs. A model's outputs are in this order, so a change here makes a new format."""

    NONE = 0
    ADD_ALEF = 1  # كان الجو جميل → جميلا
    DROP_ALEF = 2  # الخطر واقعا → واقع
    DROP_DIPTOTE_ALEF = 3  # بنى مساجدا → مساجد
    PLURAL_NOMINATIVE = 4  # حضر المعلمين → المعلمون
    PLURAL_OBLIQUE = 5  # مع المعلمون → المعلمين
    DUAL_NOMINATIVE = 6  # جاء رجلين → رجلان
    DUAL_OBLIQUE = 7  # مع رجلان → رجلين
    CONSTRUCT = 8  # مع معلمين المدرسة → معلمي
    CONSTRUCT_NOMINATIVE = 9  # حضر معلمين المدرسة → معلمو
    FIVE_NOUNS_NOMINATIVE = 10  # جاء أخيك → أخوك
    FIVE_NOUNS_ACCUSATIVE = 11  # زرت أخوك → أخاك
    FIVE_NOUNS_GENITIVE = 12  # مع أخوك → أخيك
    ADD_NUN = 13  # هم يكتبوا → يكتبون
    DROP_NUN = 14  # لن يكتبون → يكتبوا
    SHORTEN_WEAK_VERB = 15  # لم يمشي → يمش
    SHORTEN_HOLLOW_VERB = 16  # لم يقول → يقل
    SHORTEN_IMPERATIVE = 17  # رب أعطي → أعط
    LENGTHEN_WEAK_VERB = 18  # هو يمش → يمشي
    LENGTHEN_TO_ALEF = 19  # هو يسع → يسعى
    LENGTHEN_HOLLOW_VERB = 20  # سوف يقل → يقول
    SHORTEN_DEFECTIVE_NOUN = 21  # في ثواني → ثوانٍ
    FEMININE_ADJECTIVE = 22  # فئة كبير → كبيرة
    MASCULINE_ADJECTIVE = 23  # عدد كبيرة → كبير
    MASCULINE_ACCUSATIVE = 24  # كان العدد كبيرة → كبيرا
    FEMININE_PRESENT = 25  # الدولة يعمل → تعمل
    MASCULINE_PRESENT = 26  # الوزير تعمل → يعمل
    FEMININE_PAST = 27  # الدولة أصبح → أصبحت
    MASCULINE_PAST = 28  # الوزير أصبحت → أصبح
    FEMININE_DEMONSTRATIVE = 29  # هذا المدينة → هذه
    MASCULINE_DEMONSTRATIVE = 30  # هذه البيت → هذا
    FEMININE_RELATIVE = 31  # المدينة الذي → التي
    MASCULINE_RELATIVE = 32  # البيت التي → الذي
    PLURAL_RELATIVE = 33  # الرجال الذي → الذين
    NUMBER_FOR_MASCULINE = 34  # ثلاث رجال → ثلاثة
    NUMBER_FOR_FEMININE = 35  # ثلاثة نساء → ثلاث
    TEEN_FOR_MASCULINE = 36  # اليوم الثالث عشرة → عشر
    TEEN_FOR_FEMININE = 37  # الليلة الثالثة عشر → عشرة


# These change the start of a verb. All others change a word's end.
PERSON_EDITS = (Edit.FEMININE_PRESENT, Edit.MASCULINE_PRESENT)


class Change(NamedTuple):
    """Puts `new` for `cut` letters, which start at `place`, or end `-1 - place` letters before the end."""

    place: int
    cut: int
    new: bytes

    def applied(self, word: bytes, conjunction_length: int = 0) -> bytes:
        start = self.place + (conjunction_length if self.place >= 0 else len(word) + 1 - self.cut)
        return word[:start] + self.new + word[start + self.cut :]


class Inflection(NamedTuple):
    """Another form of a token, with its soft mistakes put right too, and how likely it is needed."""

    token: int
    edit: Edit
    word: str
    probability: float
