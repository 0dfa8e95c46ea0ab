"""Particles that are written as one word: عن ما → عما, حين ما → حينما.

Before a ما that means "that which" they stay apart, so most of these are only doubts.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.morphology import Stem
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import (
    counts_of,
    is_verb,
    is_word,
    opens_clause,
    pair_counts,
    parses_of,
    without_conjunction,
    words_after,
    words_before,
)
from softspell_gui.engine.stages.everyday.phrases import DoubtIf, Phrase, always
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import ONE_WORD, SEPARATE_WORDS

# With these, ما opens a term of its own: ما بعد الحداثة.
_TERMS = frozenset("قبل بعد وراء فوق تحت دون بين".split())
_AFTER_FIMA = frozenset("بعد عدا مضى يلي سبق بينهم بينها بينهما بيننا بينكم يتعلق يخص إذا".split())
_NEVER_AFTER_KULLAMA = frozenset(
    "فيه فيها هو هي لديه لدي لديك لدينا لديهم عندي عنده عندك عليك هنالك في".split()
)
_PREPOSITIONS = frozenset("في من عن على إلى مع به له منه فيه عنه عليه لي لك".split())
_REACH = 25
# So many times likelier is clearly likelier.
_CLEAR_ODDS = 4


def _merged_nun(batch: Batch, token: int) -> bool:
    following = batch.words[token + 2]
    return following.isalpha() and following not in _TERMS and bool(batch.may_be_mistyped[token])


@DoubtIf
def _before_a_verb(batch: Batch, token: int) -> bool:
    return is_verb(batch, token + 2) or batch.words[token + 2] in ("لا", "لم", "هو")


@DoubtIf
def _conjunction(batch: Batch, token: int) -> bool:
    """The verbs after عندما are not those of عند ما يخص, which the graph has after a plain ما."""
    verb = batch.words[token + 2]
    if not is_verb(batch, token + 2):
        return verb in ("لا", "لم")
    joined = without_conjunction(batch.words[token]) + "ما"
    (with_joined, with_ma), (own, ma) = (
        pair_counts(batch, [(joined, verb), ("ما", verb)]),
        counts_of(batch, [joined, "ما"]),
    )
    return (with_joined + 1) * ma * _CLEAR_ODDS > with_ma * own


@DoubtIf
def _opening(batch: Batch, token: int) -> bool:
    """قل ما is also "say what", before a verb in the second person."""
    is_bare = bool(batch.may_be_mistyped[token]) and not batch.words[token + 2].startswith(("ت", "شئت"))
    return is_bare and opens_clause(batch, token) and is_verb(batch, token + 2)


@DoubtIf
def _while(batch: Batch, token: int) -> bool:
    """بين ما is right beside a second party: بين ما يقول وما يفعل."""
    before, after = words_before(batch, token, _REACH), words_after(batch, token + 1, _REACH)
    if any("بين" in word for word in before) or {"وما", "وبين"} & {*after} or before[-1:] == ["من"]:
        return False
    return opens_clause(batch, token) or batch.words[token + 2].startswith(("كان", "كنت", "كنا"))


def _is_complete_clause(batch: Batch, verb: int, endings: set[str]) -> bool:
    """Tell "whenever I visited her": a verb with its subject in it, and then its object or the answer."""
    following = batch.words[verb + 1]
    if not endings & {"ت", "نا", "تم"} or not following.isalpha() or following in _PREPOSITIONS:
        return False
    if any(parse.pronoun for parse in parses_of(batch, verb)):
        return following.endswith("ت") and following != "كانت" and is_verb(batch, verb + 1, Stem.PAST)
    return following.endswith(("ت", "ي")) or not is_verb(batch, verb + 1)


@DoubtIf
def _whenever(batch: Batch, token: int) -> bool:
    """كلما takes a past tense, and the graph knows which verbs prefer it to a plain ما."""
    verb, before = token + 2, batch.words[token - 1]
    endings = {
        parse.ending for parse in parses_of(batch, verb) if parse.kinds == Stem.PAST and not parse.prefix
    }
    if not endings or before in _PREPOSITIONS:
        return False
    word = batch.words[verb]
    pairs = [("كلما", word), ("ما", word), *[(before, each) for each in ("كل", "كلما") if before.isalpha()]]
    with_kullama, with_ma, *after_before = pair_counts(batch, pairs)
    # A word that often has كل after it takes it as an object.
    if after_before and after_before[0] > _CLEAR_ODDS * (after_before[1] + 1):
        return False
    kullama, ma = counts_of(batch, ["كلما", "ما"])
    is_preferred = with_kullama * ma > _CLEAR_ODDS * (with_ma + 1) * kullama
    return is_preferred or _is_complete_clause(batch, verb, endings)


@DoubtIf
def _all_that(batch: Batch, token: int) -> bool:
    return batch.words[token + 1] in _NEVER_AFTER_KULLAMA


@DoubtIf
def _in_an_idiom(batch: Batch, token: int) -> bool:
    """Some presses keep في ما apart, but hardly in فيما بعد."""
    following = batch.words[token + 2]
    return following in _AFTER_FIMA and not (following == "بعد" and batch.words[token + 3][:2] == "ال")


def _if_not_for(batch: Batch, token: int) -> bool | None:
    """لو لا is "if not" before a verb."""
    return None if is_verb(batch, token + 2, Stem.PRESENT) else is_word(batch, token + 2)


def joins() -> Iterator[Phrase]:
    yield Phrase("عن ما", "عما", rules.MERGED_NUN, _merged_nun)
    yield Phrase("من ما", "مما", rules.MERGED_NUN, _merged_nun)
    yield Phrase("عن من", "عمن", rules.MERGED_NUN, _before_a_verb)
    yield Phrase("في ما", "فيما", ONE_WORD, _in_an_idiom)
    yield Phrase("كل ما", "كلما", rules.KULLAMA, _whenever)
    yield Phrase("كلما", "كل ما", rules.KULLAMA, _all_that)
    yield Phrase("بين ما", "بينما", rules.JOINED_MA, _while)
    for word in "حين عند ريث كيف أين حيث طال".split():
        yield Phrase(f"{word} ما", f"{word}ما", rules.JOINED_MA, _conjunction)
    for word in ("قل", "رب"):
        yield Phrase(f"{word} ما", f"{word}ما", rules.JOINED_MA, _opening)
    yield Phrase("سي ما", "سيما", ONE_WORD)
    yield Phrase("لو لا", "لولا", ONE_WORD, _if_not_for)
    yield Phrase("ما ذا", "ماذا", ONE_WORD, DoubtIf(always), ("", "و", "ف", "ل", "ب"))
    yield Phrase("آن ذاك", "آنذاك", ONE_WORD)
    for word in "حين يوم وقت عند بعد".split():
        yield Phrase(f"{word} ئذ", f"{word}ئذ", ONE_WORD)
    yield Phrase("حين إذ,حين إذن", "حينئذ", ONE_WORD, DoubtIf(always))
    for relative in ("الذي", "التي"):
        yield Phrase(f"م{relative},ما{relative}", f"ما {relative}", SEPARATE_WORDS)
    for pronoun in ("هو", "هي"):
        yield Phrase(f"ما{pronoun}", f"ما {pronoun}", SEPARATE_WORDS, prefixes=("", "و", "ف", "ل", "ب"))
