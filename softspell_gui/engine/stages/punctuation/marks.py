"""Commas, stops and their like: «مرحبا , كيف حالك ?» → «مرحبا، كيف حالك؟».

A mark counts only beside an Arabic word, which leaves numbers and times alone.
"""

import re
from collections.abc import Iterator
from functools import reduce

from softspell_gui.engine.arabic.not_prose.stretch import CLOSERS, LETTER, ODD_MARKS, SPACES, UNSEEN
from softspell_gui.engine.stages.punctuation.fix import WIDEST_GAP, Fix
from softspell_gui.messages import Rule
from softspell_gui.messages.punctuation import LATIN_MARK, SPACE_AFTER_MARK, SPACE_BEFORE_MARK

_TO_ARABIC = str.maketrans(",;?", "،؛؟")
_WORD = f"[{LETTER}][{LETTER}ـ{UNSEEN}]*+"
# Spaces inside a closing bracket are about to go, and hide no word: ( دمشق ) ،
_WORD_BEFORE = f"({_WORD})(?:[{SPACES}]{{0,2}}[.؟!?]?[{SPACES}]{{0,2}}[{CLOSERS}][{UNSEEN}]*)*\\Z"
# A number or a foreign name, or two, inside an Arabic sentence. An address is neither.
_TERM = r"\(?[0-9٠-٩A-Za-z\ufffc](?:[-+#%٪\w\ufffc]|[./:]\d)*+\)?"
_TERMS_BEFORE = f"{_WORD}(?:[{SPACES}]{_TERM}){{1,2}}[{UNSEEN}]*\\Z"
_WORD_AFTER = f'[{UNSEEN}]*[{SPACES}]*(?:[«“("{UNSEEN}]+[{SPACES}]?)*+({_WORD})'
_GAP_AFTER = f"[{UNSEEN}]*(?:\\s|\\Z|[{CLOSERS}])"
_REACH = 60
_SHORT_WORD = 3


def _lacks_a_space(before: str, marks: str, after: str) -> bool:
    """Tell whether a space belongs after marks that touch a word on both sides."""
    if len(before) < 2 or (len(after) < 2 and after != "و"):
        return False  # د.أحمد, ق.م and أ،ب
    if marks == "?":
        # Inside a word it stands for a letter that another encoding lost.
        return min(len(before), len(after)) > _SHORT_WORD
    # A short word before a stop may be an abbreviation.
    return marks != "." or len(before) >= _SHORT_WORD


def _is_a_sign(paragraph: str, marks: str, end: int, *, has_word_after: bool) -> bool:
    """Tell an ellipsis, an emoticon, a writer's own :- or ،، and the start of .NET or ?q=1."""
    if len(marks) > 1:
        return bool(marks.strip("?؟!"))
    if marks == "." and paragraph.startswith((" .", "…", " …"), end):
        return True
    if marks in ":;؛" and paragraph.startswith((")", "("), end):
        return not (has_word_after and marks == ":") or paragraph.startswith(" ", end + 1)
    return not (has_word_after or re.compile(_GAP_AFTER).match(paragraph, end))


def _fix(paragraph: str, match: re.Match[str]) -> Fix | None:
    (start, end), (space, marks) = match.span(), match.groups()
    after = re.compile(_WORD_AFTER).match(paragraph, end)
    if len(space) > WIDEST_GAP or _is_a_sign(paragraph, marks, end, has_word_after=bool(after)):
        return None
    new, reach = marks.translate(_TO_ARABIC), (max(0, start - _REACH), start)
    broken = [LATIN_MARK] * (new != marks) + [SPACE_BEFORE_MARK] * bool(space)
    before, touches = re.compile(_WORD_BEFORE).search(paragraph, *reach), after and after.start(1) == end
    if not before:
        goes_on = after or marks not in ",;"
        if touches or marks == ":" or not (goes_on and re.compile(_TERMS_BEFORE).search(paragraph, *reach)):
            return None
    elif after and touches:
        if (not space or marks == ".") and not _lacks_a_space(before[1], marks, after[1]):
            return None
        new, broken = new + " ", [*broken, SPACE_AFTER_MARK]
    return Fix(start, end, new, reduce(Rule.along_with, broken)) if broken else None


def mark_fixes(paragraph: str) -> Iterator[Fix]:
    return (fix for match in re.finditer(ODD_MARKS, paragraph) if (fix := _fix(paragraph, match)))
