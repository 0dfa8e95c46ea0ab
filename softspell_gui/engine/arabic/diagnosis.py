"""Names the rule of spelling behind a fix that a network chose.

A network knows no rules, so its stage reads them off the two spellings: إستخدام → استخدام drops a hamza
from a word shaped like استفعال, which only one rule explains. A rule is named only where the letters prove
that it applies. Where they allow two, the explanation is one that is true of both.
"""

import re
from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from softspell_gui.engine.arabic.affixes import CONJUNCTION, PREFIXES, PRONOUN, PRONOUNS_BUT_ME
from softspell_gui.engine.arabic.hamza import INNA, bare_alef_rule, inna_rule, written_hamza_rule
from softspell_gui.engine.text.alphabet import HAMZAS
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages import Rule
from softspell_gui.messages import spelling as rules

_ALEFS_WITH_HAMZA = ("أ", "إ", "آ")
_SEATS = ("ء", "ؤ", "ئ", *_ALEFS_WITH_HAMZA)
_FINAL_SEATS = {
    "أ": rules.FINAL_ON_ALEF,
    "ؤ": rules.FINAL_ON_WAW,
    "ئ": rules.FINAL_ON_YEH,
    "ء": rules.FINAL_ON_LINE,
}
_ENDINGS = {
    ("ه", "ة"): rules.MARBUTA_NOT_HEH,
    ("ة", "ه"): rules.HEH_NOT_MARBUTA,
    ("ت", "ة"): rules.MARBUTA_NOT_TEH,
    ("ة", "ت"): rules.TEH_NOT_MARBUTA,
    ("ه", "ت"): rules.TEH_NOT_MARBUTA,
    ("ي", "ى"): rules.MAKSURA_NOT_YEH,
    ("ى", "ي"): rules.YEH_NOT_MAKSURA,
    ("ا", "ى"): rules.MAKSURA_NOT_ALEF,
    ("ى", "ا"): rules.ALEF_NOT_MAKSURA,
}
_ENDING_LETTERS = "ةهتيىا"
# Particles, pronouns and adverbs have no root to spell their last alef by.
_ROOTLESS = lazy_pattern(
    f"{CONJUNCTION}?(?:إلى|على|حتى|بلى|متى|لدى|أنى|[إهلك]ذا|ماذا|لماذا|هكذا|هنا|أنا|إلا|ألا|[أإ]ما|كلا|هيا|[بكلعم]ما|[بل][نه]ا)"
)
_THREE_LETTERS = lazy_pattern(f"{CONJUNCTION}?[^وف][^ي]ا")
# The alef after these is the alef of tanwin.
_NOUN_IN_WAW = lazy_pattern(
    f"{CONJUNCTION}?(?:عفو|عضو|نحو|جو|نمو|سهو|عدو|حلو|لهو|لغو|غزو|علو|سمو|خلو|دلو|بدو|صحو|صفو|حشو|زهو|محو|تو"
    "|سطو|غلو|دنو|عتو|قبو|بهو|جرو|حذو|رخو|مدعو|مرجو)ا"
)
_ONLY_PRONOUN = lazy_pattern(PRONOUN)
# Without ت, before which the lam may be a verb's own: التقى.
_SUN_LETTERS = "ثدذرزسشصضطظن"
_SOUND_ALIKE = {
    frozenset(pair) for pair in ["ضظ", "ذز", "ذد", "ثس", "ثت", "صس", "طت", "ضد", "ظز", "ظذ", "قغ"]
}


class _Edit(NamedTuple):
    """The right word is `before + new + after`, and the writer put `old` in place of `new`."""

    old: str
    before: str
    new: str
    after: str


def diagnose(written: str, right: str, previous: str = "") -> Rule:
    """Return the rule that `written` breaks, explained along with any others. Both are plain letters.

    `previous` is the token before them.
    """
    # The word before only matters to أن and إن, and leaving it out lets the cache serve the rest.
    return _diagnosis(written, right, previous if "ن" in right[1:4] and INNA.fullmatch(right) else "")


@lru_cache(maxsize=1 << 12)
def _diagnosis(written: str, right: str, previous: str) -> Rule:
    found: list[Rule | None] = []
    if " " in written or " " in right:
        found.append(rules.SEPARATE_WORDS if right.count(" ") > written.count(" ") else rules.ONE_WORD)
        written, right = _spaced_like(written, right)
    for old_word, new_word in zip(written.split(), right.split(), strict=False):
        found += (_rule(edit, previous) for edit in _edits(old_word, "", new_word, ""))
    named = [rule for rule in found if rule]
    return reduce(Rule.along_with, named) if named else rules.CONTEXT


def hedged(rule: Rule, right: str) -> Rule:
    """Return the rule for a doubt, whose explanation says which word it is true of."""
    return (
        rule if rule == rules.CONTEXT else Rule(rule, *rules.IF_MEANT.format(word=right, reason=rule.message))
    )


def _spaced_like(written: str, right: str) -> tuple[str, str]:
    """Put the spaces of `right` into `written`, where its letters line up, so that words can be compared."""
    letters = written.replace(" ", "")
    if " " not in right:
        return letters, right
    if len(letters) != len(right.replace(" ", "")):
        return right, right
    each = iter(letters)
    return "".join(" " if letter == " " else next(each) for letter in right), right


def common_start(first: str, second: str) -> str:
    for index, (letter, other) in enumerate(zip(first, second, strict=False)):
        if letter != other:
            return first[:index]
    return first[: len(second)]


def _edits(old: str, before: str, new: str, after: str) -> Iterator[_Edit]:
    """Yield each place at which two spellings differ. In الاسلاميه and الإسلامية there are two."""
    if old[:-1] == new[:-1] and len(old) == len(new) and old != new:
        yield _Edit(old[-1], before + new[:-1], new[-1], after)
        return
    head = common_start(old, new)
    old, before, new = old[len(head) :], before + head, new[len(head) :]
    tail = common_start(old[::-1], new[::-1])[::-1]
    old, new, after = old.removesuffix(tail), new.removesuffix(tail), tail + after
    if min(len(old), len(new)) < 2 or max(len(old), len(new)) < 3:
        if len(old) == len(new) == 2 and old != new[::-1] and not (after == "" and new[-1] in _SEATS):
            yield _Edit(old[0], before, new[0], new[1] + after)
            yield _Edit(old[1], before + new[0], new[1], after)
        elif old != new:
            yield _Edit(old, before, new, after)
    elif len(old) == len(new) or (old[0] in HAMZAS and new[0] in HAMZAS):
        yield _Edit(old[0], before, new[0], new[1:] + after)
        yield from _edits(old[1:], before + new[0], new[1:], after)
    elif not after and old[-1] in _ENDING_LETTERS and new[-1] in _ENDING_LETTERS:
        yield from _edits(old[:-1], before, new[:-1], new[-1])
        yield _Edit(old[-1], before + new[:-1], new[-1], "")
    else:
        yield _Edit(old, before, new, after)


def _rule(edit: _Edit, previous: str) -> Rule | None:
    old, before, new, after = edit
    is_soft = not (old + new).strip(HAMZAS + "ويى")
    if is_soft and new.endswith(_SEATS) and before and not after:
        # A doubled waw with a damma also leaves the hamza on the line: التبوّء.
        return None if re.search("ت.وء$", before + new) else _FINAL_SEATS.get(new[-1])
    if {old, new} == {"أ", "إ"} and INNA.fullmatch(before + new + after):
        return inna_rule(new, previous)
    if is_soft and old and any(seat in new for seat in _SEATS):
        seat = next(index for index, letter in enumerate(new) if letter in _SEATS)
        before, new, after = before + new[:seat], new[seat], new[seat + 1 :] + after
        if before.endswith("ا") and after in PRONOUNS_BUT_ME:
            return rules.SEAT_BEFORE_PRONOUN
        return written_hamza_rule(old, before, new, after)
    if new == "ا" and old in _ALEFS_WITH_HAMZA:
        return bare_alef_rule(before, after)
    if not after and (rule := _ending_rule(old, new, before + new)):
        return rule
    if (old, new) == ("ى", "ي"):
        return rules.MAKSURA_ONLY_FINAL
    if (old, new) == ("ة", "ت") and _ONLY_PRONOUN.fullmatch(after):
        return rules.MARBUTA_OPENS
    if (old, new) == ("", "ل") and before + new in PREFIXES and after[:1] in _SUN_LETTERS and len(after) > 2:
        return rules.SOLAR_LAM
    return _typo_rule(old, new)


def _ending_rule(old: str, new: str, word: str) -> Rule | None:
    if (old, new) == ("", "ا") and word.endswith("وا"):
        return None if _NOUN_IN_WAW.fullmatch(word) else rules.PLURAL_WAW
    if (old, new) == ("ا", "") and word.endswith("و"):
        return rules.NOT_PLURAL_WAW
    if (old, new) == ("ا", "") and word.endswith("اء"):
        return rules.NO_TANWIN_ALEF
    if {old, new} == {"ا", "ى"} and _ROOTLESS.fullmatch(word):
        return rules.ALEF_OF_PARTICLE
    if (old, new) == ("ى", "ا") and _THREE_LETTERS.fullmatch(word):
        return rules.ALEF_FROM_WAW
    return _ENDINGS.get((old, new))


@lru_cache(maxsize=1 << 10)
def _typo_rule(old: str, new: str) -> Rule | None:
    if len(old) == len(new) == 1:
        rule = rules.SIMILAR_SOUNDS if frozenset(old + new) in _SOUND_ALIKE else rules.WRONG_LETTER
    elif len(old) == 2 and old == new[::-1]:
        rule = rules.SWAPPED_LETTERS
    elif not old or not new:
        rule = rules.EXTRA_LETTER if old else rules.MISSING_LETTER
    else:
        return None
    return rule.about(old=old, new=new)
