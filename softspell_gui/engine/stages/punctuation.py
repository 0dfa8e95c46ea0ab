"""Latin marks in Arabic prose, and the spaces around marks: «مرحبا , كيف حالك ?» → «مرحبا، كيف حالك؟».

Tokens drop spaces and take , for ، so these rules read characters. A mark counts only beside an Arabic word,
which leaves numbers and times alone. Code, rows of data and reversed subtitles are told by their paragraph.
"""

import re
from collections.abc import Iterator
from functools import cache, reduce
from types import SimpleNamespace
from typing import NamedTuple

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages import Rule
from softspell_gui.messages import punctuation as rules

_ARABIC_MARKS = str.maketrans(",;?", "،؛؟")
_LETTER = "ء-غف-يیک"
# Diacritics, direction marks, and what stands in for a tag such as <b>.
_UNSEEN = "\u064b-\u065f\u0670\u200c-\u200f\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufffe\uffff"
_SPACE = "[ \u00a0]"
_CLOSERS = ')\\]»”"'
# It begins with one class of characters, which lets a search skip the letters quickly.
_SUSPECT = re.compile(
    '[,;?"،؛؟!:.()\\[\\]«»“”](?:(?<=[,;?])'
    f'|(?<={_SPACE}[^(\\[«“"])|(?<=[(\\[«“]){_SPACE}|(?<=\\s")(?![{_LETTER}])'
    f'|(?<=[،؛؟!:.])[{_LETTER}]|(?<=و [«“"]))'
)
# Fields of data have at most so many words on average.
_WORDS_IN_A_FIELD = 3
_WORDS_IN_A_ROW = 40
_SHORTEST_BEFORE_STOP = 3
_DOMAINS = frozenset("السعودية امارات الاردن عمان تونس المغرب الجزائر البحرين فلسطين شبكة موقع".split())
# A mark after one of these is being named, not used.
_NAMES_OF_MARKS = frozenset(
    "علامة العلامة الرمز رمز الاستفهام استفهام التعجب تعجب الفاصلة المنقوطة النقطتان النقطتين".split()
)
_SENTENCE_OPENERS = frozenset(
    "ثم لكن هذا هذه إن أما كما لقد قد كان كانت لذلك لا لم هل من في على أنا نحن".split()
)


class _Fix(NamedTuple):
    start: int
    end: int
    text: str
    rule: Rule
    certain: bool = True


@cache
def _patterns() -> SimpleNamespace:
    """Compile on first use, since most lines need none of these."""
    word = f"[{_LETTER}][{_LETTER}ـ{_UNSEEN}]*+"
    sources = {
        "marks": f"({_SPACE}*+)([,;?،؛؟!:.]++)(?:(?<=[,;?])|(?=[{_LETTER}])|(?<={_SPACE}.)|(?<={_SPACE}..))",
        "word_before": f"({word})(?:[.؟!]?[{_CLOSERS}][{_UNSEEN}]*)*\\Z",
        # A number or a foreign name or two, inside an Arabic sentence.
        "term_before": f"{word}(?:{_SPACE}\\(?[0-9٠-٩A-Za-z\ufffc](?:[-+#%٪\\w\ufffc]|[./]\\d)*\\)?){{1,2}}[{_UNSEEN}]*\\Z",
        "word_after": f'[{_UNSEEN}]*({_SPACE}*)[«“("{_UNSEEN}]*({word})',
        "gap_after": f"[{_UNSEEN}]*(?:\\s|\\Z|[{_CLOSERS}])",
        "pairs": r"\([^()]*\)|\[[^\]\[]*\]|«[^«»]*»|“[^“”]*”",
        "quotations": '"[^"]*"',
        "waw": f"(?<![^\\s،])وَ?{_SPACE}\\Z",
        "word": f"[{_LETTER}][{_UNSEEN}]*[{_LETTER}]",
        "arabic": f"[{_LETTER}]",
        "latin": "[A-Za-z]",
        # A call, a list of strings, a dictionary, anything in backticks, or a wiki link.
        "code": r"""[A-Za-z_]\w*+\([^)]*+\)|[\[({] *(?:["'][^"']*+["'] *[,:] *)++[^\])}]*+[\])}]|`[^`]*+`|\[\[.*?]]""",
        "statement": r"""[A-Za-z_\])] *[-+:=!]?=|["'] *: *["'\d\[{]|[{}] *;? *\Z(?<![^\s;]})|\A\s*(?://|/\*)""",
        # Some players need a line's last mark stored first: ".مرحبا" and "هل أنت بخير؟ -".
        "reversed": f'(?:\\A|\r)[{_UNSEEN}"]*[.,،!?؟:]+[ "{_UNSEEN}]*[{_LETTER}]| -[{_UNSEEN}]*(?:\r|\\Z)',
        "separator": r"[,;،؛](?![\s\d])|(?<!\d)[,;،؛](?=\d)",
        "sentence_end": f"[.!?؟][{_CLOSERS}{_UNSEEN}\\s]*\\Z",
        "ellipsis": r" ?[.…]",
    }
    return SimpleNamespace(**{name: re.compile(source) for name, source in sources.items()})


def _is_prose(paragraph: str) -> bool:
    patterns = _patterns()
    if patterns.reversed.search(paragraph) or patterns.statement.search(paragraph):
        return False
    latin = len(patterns.latin.findall(paragraph))
    return not latin or latin < len(patterns.arabic.findall(paragraph))


def _is_data(paragraph: str) -> bool:
    """Tell a row such as أحمد,محمد,علي by its short fields, which no space parts."""
    patterns = _patterns()
    *fields, last = patterns.separator.split(paragraph)
    is_sentence = patterns.sentence_end.search(last) and (len(fields) == 1 or "،" in paragraph)
    if not fields or is_sentence or all(field.startswith("و") for field in (*fields[1:], last)):
        return False
    inner = fields[1:] or [*fields, last]
    return sum(len(field.split()) for field in inner) <= _WORDS_IN_A_FIELD * len(inner) - (len(fields) == 1)


def _space_after(marks: str, before: str, after: str, paragraph: str) -> bool | None:
    """Return whether a space is certainly missing between marks and a word, or None if none belongs there."""
    if min(len(before), len(after)) < 2 and after != "و":
        return None  # د.أحمد, ق.م and أ،ب
    if marks == "?":
        # Inside a word it stands for a letter that another encoding lost.
        return False if min(len(before), len(after)) > _SHORTEST_BEFORE_STOP else None
    if marks == ".":
        # It may be an abbreviation, or the name of a file or a site.
        opens_sentence = (
            after in _SENTENCE_OPENERS or (after[0] == "و") or (len(after) > 3 and after not in _DOMAINS)
        )
        return opens_sentence if len(before) >= _SHORTEST_BEFORE_STOP else None
    if marks in ",;،؛" and _is_data(paragraph):
        return None
    is_sentence = _patterns().sentence_end.search(paragraph) is not None
    return marks not in ",;" or is_sentence or paragraph.count(" ") > _WORDS_IN_A_ROW


def _mark_fix(paragraph: str, match: re.Match[str]) -> _Fix | None:
    patterns, (start, end), (space, marks) = _patterns(), match.span(), match.groups()
    is_ellipsis = "." in marks and (len(marks) > 1 or patterns.ellipsis.match(paragraph, end))
    # A wide gap is layout, and ،، or :- is a writer's own sign.
    if is_ellipsis or len(space) > 2 or (len(marks) > 1 and marks.strip("?؟!")):
        return None
    new, after = marks.translate(_ARABIC_MARKS), patterns.word_after.match(paragraph, end)
    touches = bool(after and not after[1] and after.start(2) == end)
    if new == marks and not space and not touches:
        return None
    if not (after or patterns.gap_after.match(paragraph, end)):
        return None  # .NET, :D and ?q=1
    if marks in ":;؛" and paragraph[end : end + 1] in (")", "(") and not (after and marks == ":"):
        return None  # an emoticon
    if before := patterns.word_before.search(paragraph, max(0, start - 40), start):
        if space and before[1] in _NAMES_OF_MARKS:
            return None
    elif touches or marks == ":" or not patterns.term_before.search(paragraph, max(0, start - 60), start):
        return None
    elif marks in ",;" and not after:
        return None
    broken = [rules.LATIN_MARK] * (new != marks) + [rules.SPACE_BEFORE_MARK] * bool(space)
    certain: bool | None = True
    if touches:
        if not space:
            certain = _space_after(marks, before[1], after[2], paragraph)
        elif marks == ".":
            certain = _space_after(marks, before[1], after[2], paragraph) or False
        new, broken = new + " ", [*broken, rules.SPACE_AFTER_MARK]
    return None if certain is None else _Fix(start, end, new, reduce(Rule.along_with, broken), certain)


def _pair_fixes(paragraph: str, pair: re.Match[str]) -> Iterator[_Fix]:
    patterns, (start, end), inside = _patterns(), pair.span(), pair[0][1:-1]
    opener, closer = pair[0][0], pair[0][-1]
    outside = paragraph[start - 1 : start] + paragraph[end : end + 1]
    is_emoticon = opener == "(" and (outside.startswith((":", ";")) or inside.endswith((":", ";", ":-")))
    # Between two pairs that are stored reversed, or a closing " and the next opening one, lies no pair.
    is_inside_out = len(outside) == 2 and outside.isalpha() and outside[0] != "و"
    if is_emoticon or is_inside_out:
        return
    leading, trailing = (
        len(inside) - len(inside.lstrip(" \u00a0")),
        len(inside) - len(inside.rstrip(" \u00a0")),
    )
    if not patterns.word.search(inside) or max(leading, trailing) > 2:
        leading = trailing = 0
    if opener in '"«“' and patterns.waw.search(paragraph, max(0, start - 3), start):
        yield _Fix(start - 1, start + 1 + leading, opener, rules.WAW_BEFORE_QUOTATION)
    elif leading:
        # The space was typed on the wrong side.
        is_misplaced = start > 1 and paragraph[start - 2 : start].isalpha()
        yield _Fix(start, start + 1 + leading, " " * is_misplaced + opener, rules.SPACE_IN_BRACKETS)
    if trailing:
        is_misplaced = paragraph[end : end + 1].isalpha()
        yield _Fix(end - 1 - trailing, end, closer + " " * is_misplaced, rules.SPACE_IN_BRACKETS)


def _fixes(paragraph: str) -> list[_Fix]:
    patterns = _patterns()
    fixes = [fix for match in patterns.marks.finditer(paragraph) if (fix := _mark_fix(paragraph, match))]
    pairs = list(patterns.pairs.finditer(paragraph))
    # With an odd number, nothing tells which of them open.
    if paragraph.count('"') % 2 == 0:
        pairs += patterns.quotations.finditer(paragraph)
    fixes += (fix for pair in pairs for fix in _pair_fixes(paragraph, pair))
    if not fixes or not _is_prose(paragraph):
        return []
    code = [match.span() for match in patterns.code.finditer(paragraph)]
    return [fix for fix in fixes if not any(start < fix.end and fix.start < end for start, end in code)]


def _propose(batch: Batch) -> Iterator[Proposal]:
    text, starts, end = batch.segmented.text, batch.segmented.starts, 0
    while suspect := _SUSPECT.search(text, end):
        start, end = text.rfind("\n", 0, suspect.start()) + 1, text.find("\n", suspect.start())
        for fix in _fixes(text[start:end]):
            span = start + fix.start, start + fix.end
            mark = int(starts.searchsorted(span[1])) - 1
            # An address is one foreign token, with its marks.
            if batch.tokens.codes[batch.tokens.offsets[mark]] != Sign.FOREIGN:
                spellings = [(fix.text, RULE_PROBABILITY if fix.certain else 0.5)]
                yield Proposal(mark, mark, Category.PUNCTUATION, fix.rule, spellings, fix.certain, span=span)


PUNCTUATION = Stage({Category.PUNCTUATION}, _propose)
