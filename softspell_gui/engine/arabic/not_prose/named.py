"""Tells a mark that is spoken of, or is part of something to type, from one that is badly spaced.

`اضغط ? للمساعدة` and `هل وصلت ? أنا أنتظر` look alike, and so do `مؤلف:الجاحظ` and `قال:نعم`. So an odd mark
is punctuation only on evidence: it ends a question or the paragraph, a clause opens after it, or the writer
spaces other marks as badly. A word about typing or signs counts against it.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

from softspell_gui.engine.arabic.affixes import PREFIX, PRONOUN, any_of
from softspell_gui.engine.arabic.not_prose.stretch import CLOSERS, ODD_MARKS, Reading, Stretch, folded
from softspell_gui.engine.text.patterns import lazy_pattern


def _words(listed: str) -> str:
    return any_of(listed.split())


# All the cues are spelt as `folded` gives them.
_NAMES_OF_MARKS = frozenset(
    "علامه العلامه الرمز رمز الاستفهام استفهام التعجب تعجب الفاصله المنقوطه النقطتان النقطتين".split()
)
_SIGNS = """علامه علامات علامتي رمز رموز رمزين محرف محارف حرف معامل فاصل فاصله نقطه نقطتان نقطتين مفتاح زر
    اشاره استفهام تعجب منقوطه ترقيم صيغه بادئه لاحقه امتداد نطاق رابط عنوان ملف مجلد استعلام متغير داله نمط
    وسم حقل خانه سطر كتابه ضغط استخدام ادخال"""
_TYPING = "كتب دخل ضغط ستخدم ستعمل ضف ضيف حذف فصل ستبدل بحث نقر درج لصق"
_ABOUT_TYPING = lazy_pattern(
    rf"\b(?:{PREFIX}{_words(_SIGNS)}|[وف]?[لس]?(?:[ايتن]{_words(_TYPING)}|[يتن]و?ضع|ضع|[يت]?نفذ|جرب)(?:ي|وا)?)\b"
)
# No clause ends with these, so the mark after one is its object.
_NEEDS_AN_OBJECT = lazy_pattern(
    rf"[وف]?(?:[بلك]|{_words('و او ثم ام اما بين من الي علي عن في مع مثل بدل هو هي ان لكن تعني يعني')})"
)
_OPENS_A_CLAUSE = lazy_pattern(
    rf"و\w*|س[يتنا]\w{{3,}}|ف?(?:لكن|لان|ان){PRONOUN}?|ف(?:ال|[يتن])\w{{3,}}|ف?"
    + _words(
        """ثم بل لذلك لذا حيث كما اما اذا اذ لو لقد قد كان كانت لا لم لن ليس هل ما ماذا لماذا كيف اين متي هذا
        هذه انا نحن هو هي هم يا مما بينما ربما"""
    )
)
# What follows a mark that is the subject or object of its sentence: تفرق , بين العناصر
_TELLS_ITS_USE = lazy_pattern(
    rf"{_words('بين في علي عن الي بدل بدلا بعد قبل مكان هي هو')}|[لك]\w{{3,}}|[يت]\w{{3}}"
)
_ASKS = lazy_pattern(
    rf"\b[وفبل]?{_words('هل ما ماذا لماذا كيف اين متي كم اي اليس الا الم اهذا اانت')}\b|\A\W*من\b"
)
_INTRODUCES = lazy_pattern(
    r"\b[وف]?(?:[يتنا]?ق[او]ل|قل|قائل|[يت]?(?:سال|اجاب|جيب|صاح)|اضاف|تعالي|يلي|ال[اآ]تي|التالي|ملاحظه)\w{0,3}\b"
)
_SENTENCE_BREAK = lazy_pattern(r"\w[.!؟] ")
_LAST_TERM = lazy_pattern(rf"(\w*)[\s.؟!{CLOSERS}]*\Z")
_NEXT_TERM = lazy_pattern(r'[\s«“("\u200e\u200f]*(\w*)')
# An ellipsis or an emoticon shows no habit.
_IS_A_SIGN = lazy_pattern(r"[?؟!]*[,;،؛:.][,;?،؛؟!:.]|[?؟!]+[,;،؛:.]|[:;][()](?!\w)")
_REACH = 100
# So many marks make a habit, even if none is plainly punctuation. If all are, it is a strong one.
_HABITUAL = 2


class _Look(Enum):
    """What the words around a mark make of it."""

    NAMED = auto()
    TYPED = auto()  # whatever the writer's habits, it may be something to type
    CUED = auto()  # it takes a strong habit to make it punctuation
    ODD = auto()  # any habit does
    BREAK = auto()


def named_marks(paragraph: str) -> Iterator[Stretch]:
    marks = [
        mark for mark in re.finditer(ODD_MARKS, paragraph) if not _IS_A_SIGN.match(paragraph, mark.start(2))
    ]
    looks = [_look(paragraph, mark) for mark in marks]
    breaks = looks.count(_Look.BREAK)
    excused = {_Look.BREAK}
    # Queries and records have many colons between words.
    odd = sum(look is _Look.ODD and mark[0] != ":" for mark, look in zip(marks, looks, strict=True))
    if breaks or odd >= _HABITUAL:
        excused.add(_Look.ODD)
    if breaks >= _HABITUAL:
        excused.add(_Look.CUED)
    for mark, look in zip(marks, looks, strict=True):
        if look not in excused:
            yield Stretch(*mark.span(2), Reading.VERBATIM if look is _Look.NAMED else Reading.UNSURE)


def _look(paragraph: str, match: re.Match[str]) -> _Look:
    (start, end), is_spaced, mark = match.span(), bool(match[1]), match[2][0]
    before = folded(_SENTENCE_BREAK.split(paragraph[max(0, start - _REACH) : start])[-1])
    after = folded(_SENTENCE_BREAK.split(paragraph[end : end + _REACH])[0])
    last, following = _term(_LAST_TERM.search(before[-30:])), _term(_NEXT_TERM.match(after))
    is_last = not any(map(str.isalnum, after))
    touches = after[:1].isalnum()
    if is_spaced and last in _NAMES_OF_MARKS:
        return _Look.NAMED
    if mark in "?؟" and _ASKS.search(before) and (is_last or not is_spaced):
        return _Look.BREAK
    is_latin = last.isascii() and not last.isdigit() and last != ""
    is_variable = len(last) == len(following) == 1 and following != "و"
    if is_variable or (mark == ";" and (is_last or last.isascii())):
        return _Look.TYPED
    if is_spaced and mark.isascii() and _ABOUT_TYPING.fullmatch(last):
        return _Look.TYPED
    introduces = mark == ":" and (is_last or _INTRODUCES.search(before))
    if is_spaced and ((is_latin and mark in ".!?") or (_NEEDS_AN_OBJECT.fullmatch(last) and not introduces)):
        return _Look.CUED
    opens = bool(_OPENS_A_CLAUSE.fullmatch(following))
    if touches and mark in ".:" and following.startswith("و"):
        # In a name this و may be a word's own, as in وزارة.
        opens = bool(_OPENS_A_CLAUSE.fullmatch(following[1:])) or following[1:2] in (
            "",
            "ا",
            "ي",
            "ت",
            "ن",
            "ب",
        )
    is_usual = not (is_spaced or touches)
    if opens and (is_usual or not mark.isascii()) and not _ABOUT_TYPING.fullmatch(last if is_spaced else ""):
        return _Look.BREAK
    if _ABOUT_TYPING.search(before) or (not is_usual and _ABOUT_TYPING.search(after)):
        return _Look.CUED
    if not mark.isascii() or introduces or (is_usual and (mark == "," or is_last)):
        return _Look.BREAK
    if len(match[2]) > 1 or (mark == "," and is_spaced and not _TELLS_ITS_USE.fullmatch(following)):
        return _Look.BREAK
    if mark == "?":
        return _Look.BREAK if _ASKS.search(before) else _Look.ODD
    # A writer who puts a space before a stop inside a paragraph puts one before the last too.
    return _Look.BREAK if is_last or (opens and not is_spaced) else _Look.ODD


def _term(match: re.Match[str] | None) -> str:
    return match[1] if match else ""
