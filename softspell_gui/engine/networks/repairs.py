"""What the sentence network can ask for. Its outputs are in this order, so a change makes a new format."""

from enum import IntEnum
from typing import NamedTuple

from softspell_gui.messages import Rule


class Mark(IntEnum):
    """What is missing after a token. Before a full stop, `QUESTION` asks for ؟ in its place."""

    NONE = 0
    COMMA = 1
    STOP = 2
    QUESTION = 3
    COLON = 4

    @property
    def sign(self) -> str:
        return " ،.؟:"[self]


class Repair(IntEnum):
    """What a word needs. Those before `OTHER_WORD` are changes of letters that a table lists by word."""

    NONE = 0
    ADD_ARTICLE = 1  # اللغة عربية → العربية
    DROP_ARTICLE = 2  # المطار القاهرة → مطار
    HAMZA_OF_I = 3  # انتظر ردكم → أنتظر
    VERB_OF_I = 4  # أنا يدرس → أدرس
    VERB_OF_WE = 5  # نحن يحب → نحب
    VERB_WITH_TEH = 6  # أنتم يعرفون → تعرفون, هي ذهب → ذهبت
    VERB_OF_HE = 7  # هو أدرس → يدرس
    SINGULAR_VERB = 8  # ذهبوا الطلاب → ذهب
    DUAL_VERB = 9  # الطالبان يدرس → يدرسان
    PLURAL_VERB = 10  # الطلاب يدرس → يدرسون
    FEMININE_PLURAL_VERB = 11  # الطالبات يدرسون → يدرسن
    VERB_TO_A_WOMAN = 12  # يا سعاد أعطني → أعطيني
    SINGULAR = 13  # مئة كتب → كتاب
    SINGULAR_ACCUSATIVE = 14  # عشرون كتب → كتابا
    DUAL_NOMINATIVE = 15  # الطالبان المجتهد → المجتهدان
    DUAL_OBLIQUE = 16  # الطالبين المجتهد → المجتهدين
    PLURAL = 17  # ثلاثة كتاب → كتب
    PLURAL_NOMINATIVE = 18  # هؤلاء المعلم → المعلمون
    PLURAL_OBLIQUE = 19  # مع الطلاب المجتهد → المجتهدين
    FEMININE = 20  # الكلمة غير صحيح → صحيحة
    MASCULINE = 21  # الرقم غير صحيحة → صحيح
    DROP_PREFIX = 22  # وثم → ثم, أكد بأن → أن
    OTHER_WORD = 23  # أقرب وقف → وقت
    DROP_WORD = 24  # إلى في عمان → إلى عمان
    # These two open runs of outputs, one for each of `PARTICLES` and for each of `PREPOSITIONS`.
    INSERT = 25  # أريد أتعلم → أن أتعلم
    SWAP = 34  # يبحث على عمل → عن


PREPOSITIONS = ("في", "من", "على", "إلى", "عن", "مع", "ب", "ل")
PARTICLES = (*PREPOSITIONS, "أن")
AN = len(PREPOSITIONS)
LISTED_REPAIRS = Repair.OTHER_WORD.value
OUTPUTS = Repair.SWAP + len(PREPOSITIONS)
# The repair that each output stands for.
REPAIRS = [max(repair for repair in Repair if repair <= output) for output in range(OUTPUTS)]

_BOUND_FORMS = ("في", "من", "علي", "إلي", "عن", "مع", "ب", "ل")
# A preposition with a pronoun, as the number of the one and the letters of the other.
WITH_PRONOUNS = {
    form + pronoun: (number, pronoun)
    for number, form in enumerate(_BOUND_FORMS)
    for pronoun in ("ه", "ها", "هما", "هم", "ك", "كم")
}


def before_pronoun(preposition: int, pronoun: str) -> str:
    return _BOUND_FORMS[preposition] + pronoun


def before_word(particle: int, word: str) -> str:
    """Return the word behind a particle, with a space or without: في البيت, بالبيت, للبيت, للغة."""
    letters = PARTICLES[particle]
    if len(letters) > 1:
        return f"{letters} {word}"
    if letters == "ل" and word.startswith("ال"):
        return letters + word[2 if word.startswith("الل") else 1 :]
    return letters + word


class Rewording(NamedTuple):
    """Words for the tokens from `token` to `last`, how likely they are needed, and why."""

    token: int
    last: int
    repair: Repair
    words: str
    probability: float
    rule: Rule
    evidence: tuple[tuple[str, float], ...] = ()
