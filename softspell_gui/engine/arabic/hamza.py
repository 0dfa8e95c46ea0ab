"""Which rule gives a hamza its seat, or leaves an alef bare. In each, the word is `before + … + after`."""

from softspell_gui.engine.arabic.affixes import (
    ARTICLES,
    CONJUNCTION,
    FUTURE,
    PREFIXES,
    PREFIXES_WITHOUT_ARTICLE,
    PRONOUN,
)
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages import Rule
from softspell_gui.messages import spelling as rules

INNA = lazy_pattern(f"{CONJUNCTION}?[بلك]?[أإ]ن{PRONOUN}?")
_PARTICLE = lazy_pattern(f"[أإ]ن{PRONOUN}?|إلى|إلي{PRONOUN}?|أو|أم|[أإ]لا|[أإ]ما|إنما|إذا?|إذن")
_SAYING = lazy_pattern(f"{CONJUNCTION}?(?:قال(?:ت|وا)?|قيل|قل(?:ت|نا)?|[يتنأا]قول(?:ون)?|يقال|قائلا|قائلة)")
_CLAUSE_OPENER = lazy_pattern(f"{CONJUNCTION}?(?:ب?حيث|[إا]ذ)")
_SENTENCE_BREAKS = tuple(map(chr, (Sign.BOUNDARY, Sign.STOP, Sign.QUESTION)))

# In these shapes, C is a consonant of the root.
_C = "[^اويىة]"
_NOUN_ENDING = f"(?:ات|ي[ةنا]?|يات|ي[وي]ن|ا|ان|ين)?{PRONOUN}?"
_VERB_ENDING = f"(?:ت|تا|تم|وا?|ا|ن|نا|ي)?{PRONOUN}?"
_WASL_NOUN = lazy_pattern(f"(?:ابن|ابن[ةت]|اسم)(?:ا|ان|ين)?{PRONOUN}?|امرأ[ةت].*|امر[ؤئأ]|اثنت?(?:ان?|ين?)")
# استفعال and استفالة can only be verbal nouns. استلام is one too, but استطاع has the same shape.
_VERBAL_NOUN = lazy_pattern(f"(?:است[^او][^ا]ا.|است{_C}ا{_C}[ة]){_NOUN_ENDING}")
_LONG_STEM = f"(?:است[^او]|ا[^او]ت|ان{_C}|ات|اضط|اصط|ازد|اد)"
_LONG_NOUN = lazy_pattern(f"{_LONG_STEM}[^ا]?ا[^اوي][ةت]?{_NOUN_ENDING}")
_LONG_VERB = lazy_pattern(
    f"(?:است{_C}|ا[^اويل]ت|ان{_C}|اضط|اصط|ازد)(?:[^اوية][^اوية]|[اي]{_C}|[^اة]?[ىي]|{_C}){_VERB_ENDING}"
)
# An ا and three consonants is an imperative, unless the first may belong to a longer form: اتصل, التف.
_IMPERATIVE = lazy_pattern(f"ا[^اويىتلد][^اويىةت][^اويىة](?:وا?|ي)?{PRONOUN}?")
# Those of a three-letter verb, of افتعل and انفعل, and of استفعل.
_IMPERATIVE_SHAPE = lazy_pattern(
    f"{CONJUNCTION}?ا(?:[^اويىل]{_C}{_C}|(?:{_C}ت|ن{_C}){_C}{_C}|ست{_C}{{3}})(?:وا|ي)?"
)
_ANY_VERB = lazy_pattern(f"ا(?:ت|ل|د|{_C}ت)[^ا]{{1,3}}{_VERB_ENDING}")
# الت may open a verb (التقى) as well as the article (التبغ).
_ARTICLE = lazy_pattern("ال(?:له|ذي|تي|ذين|[^ت].{2,})")
# Loanwords that happen to have a verb's shape.
_LOANWORD = lazy_pattern("انترن|اندكس|استود|استرا[لت]|انجل|انكل|اندون")


def may_be_imperative(word: str) -> bool:
    """Tell whether a word has the shape of an imperative that opens with wasl: اكتب, واجمعوا, انتظر."""
    return bool(_IMPERATIVE_SHAPE.fullmatch(word))


def bare_alef_rule(before: str, after: str) -> Rule | None:
    """Explain why an alef has no hamza."""
    if before not in PREFIXES:
        return rules.LONG_ALEF
    stem, is_noun = "ا" + after, before.endswith((*ARTICLES, "ب", "ك"))
    if _LOANWORD.match(stem):
        return None
    if _WASL_NOUN.fullmatch(stem):
        return rules.WASL_NOUN
    if _VERBAL_NOUN.fullmatch(stem) or (is_noun and _LONG_NOUN.fullmatch(stem)):
        return rules.WASL_VERBAL_NOUN
    if not before.endswith(ARTICLES) and _ARTICLE.fullmatch(stem):
        return rules.WASL_ARTICLE
    if not is_noun and not stem.startswith("ال"):
        if _IMPERATIVE.fullmatch(stem):
            # After و or ف, the same shape may be a noun with a long alef: واسطي.
            return rules.WASL if before else rules.WASL_IMPERATIVE
        if len(stem) > 4 and (_LONG_NOUN.fullmatch(stem) or _LONG_VERB.fullmatch(stem)):
            return rules.WASL_VERB
    if not before and (stem.startswith("ال") or _ANY_VERB.fullmatch(stem)):
        return rules.WASL
    # What is left may be a loanword, whose hamza is a matter of custom.
    return rules.LONG_ALEF if len(before) == 1 and len(after) < 3 else None


def inna_rule(new: str, previous: str) -> Rule:
    """Explain the choice between أن and إن."""
    if new == "أ":
        return rules.ANNA
    if _SAYING.fullmatch(previous):
        return rules.INNA_AFTER_SAYING
    if _CLAUSE_OPENER.fullmatch(previous):
        return rules.INNA_AFTER_HAYTH
    return rules.INNA_OPENS if previous in _SENTENCE_BREAKS else rules.INNA


def written_hamza_rule(old: str, before: str, new: str, after: str) -> Rule | None:
    """Explain a hamza that does not end its word."""
    if new == "آ":
        return rules.MADDA
    may_open_word = before.removesuffix(FUTURE) in PREFIXES
    if old == "ا" and before in PREFIXES_WITHOUT_ARTICLE and _PARTICLE.fullmatch(new + after):
        return rules.QAT_PARTICLE
    if new == "إ":
        return rules.HAMZA_BELOW
    if new == "أ":
        if not may_open_word:
            return rules.HAMZA_ABOVE if old in ("ا", "آ") else rules.MEDIAL_ON_ALEF
        return rules.QAT if old == "ا" and (not before or before.endswith(ARTICLES)) else rules.HAMZA_ABOVE
    if new == "ؤ":
        return rules.MEDIAL_ON_WAW
    if new == "ئ":
        return rules.MEDIAL_ON_YEH
    return rules.MEDIAL_ON_LINE if before.endswith(("ا", "و")) and not after.startswith(("ي", "و")) else None
