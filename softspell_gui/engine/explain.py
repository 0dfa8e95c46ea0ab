"""Which spelling rule lies behind a finding.

The network knows no rules, so they are read off the two spellings afterwards: إستخدام → استخدام drops a
hamza from a word shaped like استفعال, which only one rule explains. A rule is named only when the letters
prove that it applies. Everything else, and every doubt, is put down to the context.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from softspell_gui.engine.arabic.spelling import PREFIX
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages import Rule
from softspell_gui.messages import spelling as rules

# A rule speaks of the suggested word, so it misleads if the writer meant another.
_SURE_ENOUGH_FOR_A_RULE = 0.9
_PREFIX = re.compile(PREFIX)
_PRONOUN = "(?:ه|ها|هم|هما|هن|ك|كم|كما|كن|نا)"
_WASL_STEMS = {
    rules.WASL_NOUN: f"(?:ابن|ابن[ةت]|اسم)(?:{_PRONOUN}|ي)?|امرأة|امر[ؤئ]|اثنت?(?:ان|ين)",
    rules.WASL_VERBAL_NOUN: (
        f"(?:است[^او][^ا]ا.|است[^او]ا.[ةت]|ا[^اويل]ت[^او]ا.|ان[^اوي][^او]ا.|ات[^اوي]ا.|ا(?:ضط|صط|زد).ا.)"
        f"(?:ات|ي|ية)?{_PRONOUN}?"
    ),
    rules.WASL_VERB: "(?!انترنت|اندكس)(?:است[^اوي]|ا[^اويل]ت|ان[^اوي])[^اوي][^اوية](?:ت|وا|نا)?",
    # الت may open a verb (التقى) or the article (التبغ), so none of these shapes takes it.
    rules.WASL_ARTICLE: "ال(?:له|ذي|تي|ذين|[اأإآ].+|[^ت].+ة)",
}
_PARTICLE = re.compile(f"[أإ]ن{_PRONOUN}?|إلى|إلي{_PRONOUN}|أو|إلا|[أإ]ما|إنما")
_UNWRITTEN_ALEF = re.compile(f"[وف]?[بكل]?(?:هذا|هذه|هذان|هكذا|ذلك|هؤلاء|أولئك|لكن{_PRONOUN}?|الرحمن)")
# The alef after these is the alef of tanwin.
_NOUN_IN_WAW = re.compile(
    "[وف]?(?:عفو|عضو|نحو|جو|نمو|سهو|عدو|حلو|لهو|لغو|غزو|علو|سمو|خلو|دلو|بدو|صحو|صفو|حشو|زهو|محو|تو|سطو"
    "|غلو|دنو|عتو|قبو|بهو|جرو|حذو|رخو|مدعو|مرجو)ا"
)
_ENDINGS = {
    ("ه", "ة"): rules.MARBUTA_NOT_HEH,
    ("ة", "ه"): rules.HEH_NOT_MARBUTA,
    ("ت", "ة"): rules.MARBUTA_NOT_TEH,
    ("ة", "ت"): rules.TEH_NOT_MARBUTA,
    ("ي", "ى"): rules.MAKSURA_NOT_YEH,
    ("ى", "ي"): rules.YEH_NOT_MAKSURA,
}
_FINAL_SEATS = {
    "أ": rules.FINAL_ON_ALEF,
    "ؤ": rules.FINAL_ON_WAW,
    "ئ": rules.FINAL_ON_YEH,
    "ء": rules.FINAL_ON_LINE,
}
_HAMZAS = "ءأإآؤئ"
# Without ت, before which the lam may be a verb's own: التقى.
_SUN_LETTERS = "ثدذرزسشصضطظن"


def explain(finding: Finding) -> Rule:
    """Return the rule that the first suggestion follows."""
    if not finding.certain or finding.suggestions[0].probability < _SURE_ENOUGH_FOR_A_RULE:
        return rules.CONTEXT
    written, right = _letters(finding.text), _letters(finding.suggestions[0].text)
    if finding.category is Category.LETTERS:
        return rules.FOREIGN_LETTER if re.search("[یکہھےۃ]", written) else rules.CONTEXT
    if " " in written + right:
        return _spacing_rule(written, right)
    if written != right == re.sub(r"(.)\1{2,}", r"\1", written):
        return rules.STRETCHED
    found = (
        _letter_rule(written[old], right[: new.start], right[new], right[new.stop :])
        for old, new in differences(written, right)
    )
    return next(filter(None, found), rules.CONTEXT)


def differences(written: str, suggestion: str) -> Iterator[tuple[slice, slice]]:
    """Yield each part of `written` that changes, with the part of `suggestion` that takes its place."""
    for kind, start, end, new_start, new_end in SequenceMatcher(None, written, suggestion).get_opcodes():
        if kind != "equal":
            yield slice(start, end), slice(new_start, new_end)


def _letters(text: str) -> str:
    """Drop marks, tatweel and invisible characters, and undo presentation forms."""
    kept = (c for c in unicodedata.normalize("NFKC", text) if c.isspace() or unicodedata.category(c) == "Lo")
    return " ".join("".join(kept).split())


def _spacing_rule(written: str, right: str) -> Rule:
    if written.startswith("و ") and " " not in right and right.startswith("و"):
        return rules.ATTACHED_WAW
    if right.count(" ") > written.count(" "):
        return rules.SEPARATE_WORDS
    return rules.CONTEXT if " " in right else rules.ONE_WORD


def _letter_rule(old: str, before: str, new: str, after: str) -> Rule | None:
    """Explain why the right word, `before + new + after`, does not have `old` in place of `new`."""
    word = before + new + after
    if new and new[-1] in _HAMZAS and before and not after:
        return _final_hamza_rule(old, word)
    if len(new) == 1 and new in _HAMZAS and len(old) == 1 and old in _HAMZAS + "اوي":
        return _hamza_rule(old, before, new, after)
    if new == "ا" and old in ("أ", "إ", "آ") and _PREFIX.fullmatch(before):
        return next((rule for rule, stem in _WASL_STEMS.items() if re.fullmatch(stem, new + after)), None)
    if not after:
        return _ending_rule(old, new, word)
    if (old, new) == ("ى", "ي"):
        return rules.MAKSURA_ONLY_FINAL
    if (old, new) == ("ا", "") and _UNWRITTEN_ALEF.fullmatch(word):
        return rules.UNWRITTEN_ALEF
    if (old, before, new) == ("", "ا", "ل") and after[0] in _SUN_LETTERS and len(after) > 2:
        return rules.SOLAR_LAM
    return None


def _hamza_rule(old: str, before: str, new: str, after: str) -> Rule | None:
    if new == "آ":
        return rules.MADDA
    if old == "ا" and _PREFIX.fullmatch(before) and _PARTICLE.fullmatch(new + after):
        return rules.QAT_PARTICLE
    if {old, new} == {"أ", "إ"} and _PARTICLE.fullmatch(new + after):
        return None  # Both أن and إن are words: the clause decides.
    if new == "إ":
        return rules.HAMZA_BELOW
    if new == "أ" and old in "اإ":
        return rules.HAMZA_ABOVE
    if new == "أ":
        may_be_initial = _PREFIX.fullmatch(before.removesuffix("س"))
        return None if may_be_initial or old == "آ" else rules.MEDIAL_ON_ALEF
    if before.endswith("ا") and re.fullmatch(_PRONOUN, after):
        return rules.SEAT_BEFORE_PRONOUN
    if new == "ؤ":
        return rules.MEDIAL_ON_WAW
    if after.startswith(("و", "ا")):
        return None  # Seats chosen for the look of the word: شئون, جاءوا, عبئا.
    if new == "ئ":
        return rules.MEDIAL_ON_YEH
    return rules.MEDIAL_ON_LINE if before.endswith("ا") and not after.startswith("ي") else None


def _final_hamza_rule(old: str, word: str) -> Rule | None:
    # A doubled waw with a damma also leaves the hamza on the line: التبوء.
    if not old or re.search("ت.وء$", word):
        return None
    return _FINAL_SEATS.get(word[-1])


def _ending_rule(old: str, new: str, word: str) -> Rule | None:
    if (old, new) == ("", "ا") and word.endswith("وا"):
        return None if _NOUN_IN_WAW.fullmatch(word) else rules.PLURAL_WAW
    if (old, new) == ("ا", "") and word.endswith("و"):
        return rules.NOT_PLURAL_WAW
    if (old, new) == ("ا", "") and word.endswith("اء"):
        return rules.NO_TANWIN_ALEF
    return _ENDINGS.get((old, new))
