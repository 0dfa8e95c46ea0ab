"""What attaches to an Arabic word: و|ب|ال|قلم, قلم|ها. Every other module takes its lists from here."""

from collections.abc import Iterable

from softspell_gui.engine.text.patterns import lazy_pattern


def any_of(choices: Iterable[str]) -> str:
    """Return a pattern that matches one of the choices, the longest that it can."""
    return f"(?:{'|'.join(sorted(choices, key=len, reverse=True))})"


CONJUNCTIONS = ("و", "ف")
PREPOSITIONS = ("ب", "ل", "ك")
FUTURE = "س"
ARTICLE = "ال"
# Alone and after each preposition. After ل it loses its alef.
ARTICLES = ("ال", "بال", "كال", "لل")
# Each run of particles that can open a noun, the empty one first.
PREFIXES = tuple(
    conjunction + rest for conjunction in ("", *CONJUNCTIONS) for rest in ("", *PREPOSITIONS, *ARTICLES)
)
PREFIXES_WITHOUT_ARTICLE = tuple(prefix for prefix in PREFIXES if not prefix.endswith(ARTICLES))

# These are the same after a noun, a verb and a particle. "Me" is ي after a noun, and ني after a verb.
PRONOUNS_BUT_ME = ("ه", "ها", "هما", "هم", "هن", "ك", "كما", "كم", "كن", "نا")
POSSESSIVE_PRONOUNS = (*PRONOUNS_BUT_ME, "ي")
OBJECT_PRONOUNS = (*PRONOUNS_BUT_ME, "ني")
PRONOUNS = (*POSSESSIVE_PRONOUNS, "ني")

CONJUNCTION = any_of(CONJUNCTIONS)
PREFIX = any_of(PREFIXES)
PRONOUN = any_of(PRONOUNS)

_ARABIC_LETTER = lazy_pattern("[\u0621-\u06d3]")
_OPENING_ARTICLE = lazy_pattern("ال\u0652?(?=..)")


def with_prefix(prefix: str, word: str) -> str:
    """Attach particles to a word, which keeps one article: ل and الكتاب give للكتاب."""
    if not prefix:
        return word
    if not _ARABIC_LETTER.match(word):
        return f"{prefix}ـ{word}" if prefix[-1] != "و" else prefix + word
    if article := _OPENING_ARTICLE.match(word):
        prefix = prefix if prefix.endswith(ARTICLES) else prefix + ("ل" if prefix[-1] == "ل" else ARTICLE)
        word = word[article.end() :]
    return prefix[:-1] + word if prefix.endswith("لل") and word[0] == "ل" else prefix + word
