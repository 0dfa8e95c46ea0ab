"""Which rule gives a hamza its seat, or leaves an alef bare. In each, the word is `before + … + after`."""

from softspell_gui.engine.arabic.affixes import (
    ARTICLES,
    CONJUNCTION,
    FUTURE,
    PREFIXES,
    PREFIXES_WITHOUT_ARTICLE,
    PRONOUN,
)
from softspell_gui.engine.arabic.morphology import VERB, parses
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages import Rule
from softspell_gui.messages import spelling as rules

INNA = lazy_pattern(f"{CONJUNCTION}?[بلك]?[أإ]ن{PRONOUN}?")
_PARTICLE = lazy_pattern(f"[أإ]ن{PRONOUN}?|إلى|إلي{PRONOUN}?|أو|أم|[أإ]لا|[أإ]ما|إنما|إذا?|إذن")
_SAYING = lazy_pattern(f"{CONJUNCTION}?(?:قال(?:ت|وا)?|قيل|قل(?:ت|نا)?|[يتنأا]قول(?:ون)?|يقال|قائلا|قائلة)")
_CLAUSE_OPENER = lazy_pattern(f"{CONJUNCTION}?(?:ب?حيث|[إا]ذ)")
_SENTENCE_BREAKS = tuple(map(chr, (Sign.BOUNDARY, Sign.STOP, Sign.QUESTION)))

# These shapes are of a stem, as the analyser cuts it from its endings. C is a consonant of the root.
_C = "[^اويىة]"
_WASL_NOUN = lazy_pattern("ابن|اسم|امرء|اثنت?")
# استفعال and استفالة can only be verbal nouns. استلام is one too, but استطاع has the same shape.
_VERBAL_NOUN = lazy_pattern(f"است[^او][^ا]ا.|است{_C}ا{_C}ة")
_LONG_NOUN = lazy_pattern(f"(?:است[^او]|ا[^او]ت|ان{_C}|ات|اضط|اصط|ازد|اد)[^ا]?ا[^اوي]")
_LONG_VERB = lazy_pattern(
    f"(?:است{_C}|ا[^اويل]ت|ان{_C}|اضط|اصط|ازد)(?:[^اوية][^اوية]|[اي]{_C}|[^اة]?[اي]|{_C})"
)
# An ا and three consonants is an imperative, unless the first may belong to a longer form: اتصل, التف.
_IMPERATIVE = lazy_pattern("[^اويتلد][^اويةت][^اوية]")
_ANY_VERB = lazy_pattern(f"ا(?:ت|ل|د|{_C}ت)[^ا]{{1,3}}ا?")
# الت may open a verb (التقى) as well as the article (التبغ).
_ARTICLE = lazy_pattern("ال(?:له|ذي|تي|ذين|[^ت].{2,})")
# Loanwords that happen to have a verb's shape.
_LOANWORD = lazy_pattern("انترن|اندكس|استود|استرا[لت]|انجل|انكل|اندون")


def bare_alef_rule(before: str, after: str) -> Rule | None:
    """Explain why an alef has no hamza."""
    if before not in PREFIXES:
        return rules.LONG_ALEF
    word, is_noun = "ا" + after, before.endswith((*ARTICLES, "ب", "ك"))
    if _LOANWORD.match(word):
        return None
    whole = [parse for parse in parses(word) if not parse.prefix]
    nouns = [parse.stem for parse in whole if not parse.kinds & VERB]
    verbs = [parse.stem for parse in whole if parse.kinds & VERB]
    is_long_noun = any(map(_LONG_NOUN.fullmatch, nouns))
    if any(map(_WASL_NOUN.fullmatch, nouns)):
        return rules.WASL_NOUN
    if any(map(_VERBAL_NOUN.fullmatch, nouns)) or (is_noun and is_long_noun):
        return rules.WASL_VERBAL_NOUN
    if not before.endswith(ARTICLES) and _ARTICLE.fullmatch(word):
        return rules.WASL_ARTICLE
    if not is_noun and not word.startswith("ال"):
        commands = (
            each.stem for each in parses(word) if each.prefix == "ا" and each.ending not in ("ا", "ن")
        )
        if any(map(_IMPERATIVE.fullmatch, commands)):
            # After و or ف, the same shape may be a noun with a long alef: واسطي.
            return rules.WASL if before else rules.WASL_IMPERATIVE
        if len(word) > 4 and (is_long_noun or any(map(_LONG_VERB.fullmatch, verbs))):
            return rules.WASL_VERB
    if not before and (word.startswith("ال") or any(map(_ANY_VERB.fullmatch, verbs))):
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
