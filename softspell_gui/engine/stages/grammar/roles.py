"""Finds the word that governs another, where the words beside it leave no doubt.

In «كان الجو جميل» only a definite subject stands between كان and an indefinite word, which is its predicate.
This only words an explanation. Where nothing fits, the rule's general one is given.
"""

from collections.abc import Iterator
from itertools import islice, takewhile

from softspell_gui.engine.arabic.affixes import PRONOUNS_BUT_ME
from softspell_gui.engine.arabic.morphology import VERB, possible_parses
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import without_conjunction
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.messages import Message
from softspell_gui.messages import grammar as roles

_KANA = lazy_pattern(
    "(?:كان|أصبح|صار|ظل|أمسى|بات|ليس|زال)(?P<subject>وا)?ت?|س?[يت](?:كون|كن|صبح|صير|ظل|زال)"
    "|(?P<own>(?:كن|أصبح|صر|لس)(?:ت|نا|تم)|كنا|س?[أن](?:كون|كن)|س?[يت]كونو[ان])"
)
_INNA = lazy_pattern(f"(?:إن|ب?أن|لأن|لكن|كأن|ليت|لعل)(?P<own>ني|ا|{'|'.join(PRONOUNS_BUT_ME)})?")
_PREPOSITIONS = frozenset("في من إلى على عن مع بين عند لدى".split())
# What may stand before the subject of إن or كان: إن هناك أملا.
_PLACE = lazy_pattern("هناك|هنالك|(?:ل|في|لدي|عند)(?:ه|ها|هم|ك|كم|نا)")
_DEFINITE = lazy_pattern("ال(?!ذي|تي)...+|هذا|هذه|ذلك|تلك|هؤلاء|...+(?:ها|هم|كم)|..+ت[هكي]")
_FEMININE = lazy_pattern("..+(?:ة|ات)|هي")
_LONGEST_SUBJECT = 3


def words_back(batch: Batch, token: int) -> Iterator[str]:
    """Yield the words before a token, the nearest first, as far as the nearest sign."""
    words = takewhile(str.isalpha, map(batch.corrected, range(token - 1, -1, -1)))
    return map(without_conjunction, words)


def word_before(batch: Batch, token: int) -> str:
    return next(words_back(batch, token), "")


def word_after(batch: Batch, token: int) -> str:
    word = batch.corrected(token + 1)
    return word if word.isalpha() else ""


def counted(batch: Batch, token: int) -> str:
    """Return the word after a number, and after its ten if it has one."""
    word = word_after(batch, token)
    word = word_after(batch, token + 1) if word in ("عشر", "عشرة") else word
    return "" if word in _PREPOSITIONS or word.startswith("وال") or word.endswith(("ون", "ين")) else word


def _is_surely_a_verb(word: str) -> bool:
    parses = possible_parses([word])[0] if word else []
    return bool(parses) and not any(parse.kinds & ~VERB for parse in parses)


def _opener(batch: Batch, token: int) -> tuple[str, int]:
    """Return the word before the definite ones that precede a token, and how many those are."""
    for count, word in enumerate(islice(words_back(batch, token), _LONGEST_SUBJECT + 1)):
        if _INNA.fullmatch(word) or _KANA.fullmatch(word) or not _DEFINITE.fullmatch(word):
            return word, count
    return "", 0


def _role_in_clause(batch: Batch, token: int, *, is_accusative: bool) -> Message | None:
    """إن takes its subject in the accusative and its predicate in the nominative, and كان the other way."""
    opener, between = _opener(batch, token)
    if _PLACE.fullmatch(opener) and not between:
        opener = word_before(batch, token - 1)
    match = _INNA.fullmatch(opener) or _KANA.fullmatch(opener)
    if match is None:
        return None
    is_predicate = is_accusative == (match.re.pattern == _KANA.pattern)
    # A definite word after the subject may be its adjective.
    if is_predicate and not batch.corrected(token).startswith("ال"):
        return roles.PREDICATE_OF.format(word=opener)
    if not is_predicate and not between and not match.lastgroup:
        return roles.SUBJECT_OF.format(word=opener)
    return None


def case_role(
    batch: Batch, token: int, *, nominative: bool, accusative: bool, genitive: bool
) -> Message | None:
    """Return what a noun is to its governor, if that gives it one of these cases."""
    previous = word_before(batch, token)
    if batch.corrected(token).startswith(("وال", "بال", "لل")):
        return None
    if previous in _PREPOSITIONS:
        return roles.AFTER_PREPOSITION.format(word=previous) if genitive else None
    if not nominative and not accusative:
        return None
    if role := _role_in_clause(batch, token, is_accusative=accusative):
        return role
    if _is_surely_a_verb(previous) and not _KANA.fullmatch(previous):
        return (roles.AFTER_VERB if accusative else roles.SUBJECT_OF_VERB).format(word=previous)
    return None


def feminine_before(batch: Batch, token: int) -> str:
    """Return the first word with a feminine ending among the few before a token."""
    near = takewhile(
        lambda word: word not in _PREPOSITIONS, islice(words_back(batch, token), _LONGEST_SUBJECT)
    )
    found = [word for word in near if _FEMININE.fullmatch(word)]
    return found[-1] if found else ""


def masculine_before(batch: Batch, token: int) -> str:
    """Return the word before a token, if it opens its phrase and shows no feminine ending."""
    near = [word for word in islice(words_back(batch, token), _LONGEST_SUBJECT) if word != "غير"]
    is_alone = len(near) == 1 or (len(near) > 1 and near[1] in _PREPOSITIONS)
    return near[0] if is_alone and len(near[0]) > 2 and not _FEMININE.fullmatch(near[0]) else ""


def feminine_subject(batch: Batch, token: int) -> str:
    following = word_after(batch, token)
    has_subject_after = _FEMININE.fullmatch(following) and not following.startswith(("ب", "ل", "و"))
    before = feminine_before(batch, token)
    return "" if before and has_subject_after else following if has_subject_after else before
