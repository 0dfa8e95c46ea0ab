"""Commas, stops and their like: «مرحبا , كيف حالك ?» → «مرحبا، كيف حالك؟».

A mark counts only beside an Arabic word, which leaves numbers and times alone.
"""

import re
from collections.abc import Iterator
from functools import reduce

from softspell_gui.engine.stages.punctuation.prose import (
    CLOSERS,
    LETTER,
    SPACES,
    UNSEEN,
    WIDEST_GAP,
    Fix,
    ends_a_sentence,
    is_data,
)
from softspell_gui.messages import Rule
from softspell_gui.messages.punctuation import LATIN_MARK, SPACE_AFTER_MARK, SPACE_BEFORE_MARK

_TO_ARABIC = str.maketrans(",;?", "،؛؟")
# Marks that are Latin, touch the next letter, or follow a space.
_MARKS = f"([{SPACES}]++|(?=[،؛؟!:.]*+[,;?{LETTER}]))([,;?،؛؟!:.]++)"
_WORD = f"[{LETTER}][{LETTER}ـ{UNSEEN}]*+"
_WORD_BEFORE = f"({_WORD})(?:[.؟!]?[{CLOSERS}][{UNSEEN}]*)*\\Z"
# A number or a foreign name, or two, inside an Arabic sentence. An address is neither.
_TERM = r"\(?[0-9٠-٩A-Za-z\ufffc](?:[-+#%٪\w\ufffc]|[./:]\d)*+\)?"
_TERMS_BEFORE = f"{_WORD}(?:[{SPACES}]{_TERM}){{1,2}}[{UNSEEN}]*\\Z"
_WORD_AFTER = f'[{UNSEEN}]*[{SPACES}]*[«“("{UNSEEN}]*({_WORD})'
_GAP_AFTER = f"[{UNSEEN}]*(?:\\s|\\Z|[{CLOSERS}])"
_REACH = 60
_SHORT_WORD = 3
_MOST_WORDS_IN_A_ROW = 40
# The Arabic top-level domains that are not short words.
_DOMAINS = frozenset("السعودية امارات الاردن عمان تونس المغرب الجزائر البحرين فلسطين شبكة موقع".split())
_SHORT_OPENERS = frozenset("ثم لكن هذا هذه إن أما كما لقد قد كان لا لم هل من في على أنا نحن".split())
# A mark after one of these is being named, not used.
_NAMES_OF_MARKS = frozenset(
    "علامة العلامة الرمز رمز الاستفهام استفهام التعجب تعجب الفاصلة المنقوطة النقطتان النقطتين".split()
)


def _lacks_a_space(before: str, marks: str, after: str, paragraph: str) -> bool | None:
    """Return whether a space is certainly missing after marks between two words, or None if none belongs."""
    if len(before) < 2 or (len(after) < 2 and after != "و"):
        return None  # د.أحمد, ق.م and أ،ب
    if marks == "?":
        # Inside a word it stands for a letter that another encoding lost.
        return False if min(len(before), len(after)) > _SHORT_WORD else None
    if marks == ".":
        # It may be an abbreviation, or the name of a file or a site.
        opens_sentence = after in _SHORT_OPENERS or after[0] == "و" or len(after) > _SHORT_WORD
        return opens_sentence and after not in _DOMAINS if len(before) >= _SHORT_WORD else None
    if marks in ",;،؛" and is_data(paragraph):
        return None
    return marks not in ",;" or ends_a_sentence(paragraph) or paragraph.count(" ") > _MOST_WORDS_IN_A_ROW


def _is_a_sign(paragraph: str, marks: str, end: int, *, has_word_after: bool) -> bool:
    """Tell an ellipsis, an emoticon, a writer's own :- or ،، and the start of .NET or ?q=1."""
    if len(marks) > 1:
        return bool(marks.strip("?؟!"))
    if marks == "." and paragraph.startswith((" .", "…", " …"), end):
        return True
    if marks in ":;؛" and paragraph.startswith((")", "("), end):
        return not (has_word_after and marks == ":")
    return not (has_word_after or re.compile(_GAP_AFTER).match(paragraph, end))


def _fix(paragraph: str, match: re.Match[str]) -> Fix | None:
    (start, end), (space, marks) = match.span(), match.groups()
    after = re.compile(_WORD_AFTER).match(paragraph, end)
    if len(space) > WIDEST_GAP or _is_a_sign(paragraph, marks, end, has_word_after=bool(after)):
        return None
    new, reach = marks.translate(_TO_ARABIC), (max(0, start - _REACH), start)
    broken = [LATIN_MARK] * (new != marks) + [SPACE_BEFORE_MARK] * bool(space)
    before, touches = re.compile(_WORD_BEFORE).search(paragraph, *reach), after and after.start(1) == end
    certain: bool | None = True
    if not before:
        goes_on = after or marks not in ",;"
        if touches or marks == ":" or not (goes_on and re.compile(_TERMS_BEFORE).search(paragraph, *reach)):
            return None
    elif space and before[1] in _NAMES_OF_MARKS:
        return None
    elif after and touches:
        if not space or marks == ".":
            certain = _lacks_a_space(before[1], marks, after[1], paragraph)
        new, broken = new + " ", [*broken, SPACE_AFTER_MARK]
    if certain is None or not broken:
        return None
    return Fix(start, end, new, reduce(Rule.along_with, broken), certain)


def mark_fixes(paragraph: str) -> Iterator[Fix]:
    return (fix for match in re.finditer(_MARKS, paragraph) if (fix := _fix(paragraph, match)))
