"""Particles that are written as one word: عن ما → عما, حين ما → حينما.

Before a ما that means "that which" they stay apart, so most of these may be right as written.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.morphology import Stem
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.stages.context import (
    PREPOSITIONS,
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
from softspell_gui.engine.stages.everyday.phrases import Phrase, allowed, where
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import ONE_WORD, SEPARATE_WORDS

# With these, ما opens a term of its own: ما بعد الحداثة.
_TERMS = frozenset("قبل بعد وراء فوق تحت دون بين".split())
_AFTER_FIMA = frozenset("بعد عدا مضى يلي سبق بينهم بينها بينهما بيننا بينكم يتعلق يخص إذا".split())
_NEVER_AFTER_KULLAMA = frozenset(
    "فيه فيها هو هي لديه لدي لديك لدينا لديهم عندي عنده عندك عليك هنالك في".split()
)
_PREPOSITIONS = PREPOSITIONS | frozenset("به له منه فيه عنه عليه لي لك".split())
_REACH = 25
# So many times likelier is clearly likelier.
_CLEAR_ODDS = 4


def _merged_nun(batch: Batch, token: int) -> Cue:
    """A ما that is being named, as in عن ما النافية, has a noun after it."""
    following = batch.words[token + 2]
    is_plain = following.isalpha() and following not in _TERMS and not following.startswith("ال")
    return Cue.FORBIDS if is_plain and batch.may_be_mistyped[token] else Cue.ALLOWS


@where
def _before_a_verb(batch: Batch, token: int) -> bool:
    return is_verb(batch, token + 2) or batch.words[token + 2] in ("لا", "لم", "هو")


@where
def _conjunction(batch: Batch, token: int) -> bool:
    """The verbs after عندما are not those of عند ما يخص, which the graph has after a plain ما."""
    verb = batch.words[token + 2]
    if verb in ("لا", "لم") or not is_verb(batch, token + 2):
        return verb in ("لا", "لم")
    joined = without_conjunction(batch.words[token]) + "ما"
    (with_joined, with_ma), (own, ma) = (
        pair_counts(batch, [(joined, verb), ("ما", verb)]),
        counts_of(batch, [joined, "ما"]),
    )
    return (with_joined + 1) * ma * _CLEAR_ODDS > with_ma * own


@where
def _opening(batch: Batch, token: int) -> bool:
    """قل ما is also "say what", before a verb in the second person."""
    is_bare = bool(batch.may_be_mistyped[token]) and not batch.words[token + 2].startswith(("ت", "شئت"))
    return is_bare and opens_clause(batch, token) and is_verb(batch, token + 2)


@where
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


@where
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


@where
def _all_that(batch: Batch, token: int) -> bool:
    return batch.words[token + 1] in _NEVER_AFTER_KULLAMA


@where
def _in_an_idiom(batch: Batch, token: int) -> bool:
    """Some presses keep في ما apart, but hardly in فيما بعد."""
    following = batch.words[token + 2]
    return following in _AFTER_FIMA and not (following == "بعد" and batch.words[token + 3][:2] == "ال")


def _if_not_for(batch: Batch, token: int) -> Cue | None:
    """لو لا is "if not" before a verb."""
    if is_verb(batch, token + 2, Stem.PRESENT):
        return None
    return Cue.FORBIDS if is_word(batch, token + 2) else Cue.ALLOWS


def joins() -> Iterator[Phrase]:
    merged, kullama, joined = rules.MERGED_NUN, rules.KULLAMA, rules.JOINED_MA
    yield Phrase("عن ما", "عما", merged, _merged_nun, "سألته _ جرى", "كتب _ بعد الحرب")
    yield Phrase("من ما", "مما", merged, _merged_nun, "تعجبت _ رأيت", "جاء _ وراء البحار")
    yield Phrase("عن من", "عمن", merged, _before_a_verb, "بحثت _ يساعدني", "سألت _ الجارة")
    yield Phrase("في ما", "فيما", ONE_WORD, _in_an_idiom, "سنتكلم _ بعد", "فكرت _ قلته")
    yield Phrase("كل ما", "كلما", kullama, _whenever, "_ ازداد المطر ارتفع النهر", "_ في البيت قديم")
    yield Phrase("كلما", "كل ما", kullama, _all_that, "باع _ لديه", "_ جاء فرحنا")
    yield Phrase("بين ما", "بينما", joined, _while, "_ كنت أقرأ رن الهاتف", "فرق _ قال وما فعل")
    for word in "حين عند ريث كيف أين حيث طال".split():
        yield Phrase(f"{word} ما", f"{word}ما", joined, _conjunction, "_ لم يحضر أحد", "_ النافية")
    for word in ("قل", "رب"):
        yield Phrase(f"{word} ما", f"{word}ما", joined, _opening, "_ يسافر أخي", "_ تريد")
    yield Phrase("سي ما", "سيما", ONE_WORD)
    yield Phrase("لو لا", "لولا", ONE_WORD, _if_not_for, "_ المطر لخرجنا", "أود _ يسافر")
    yield Phrase("ما ذا", "ماذا", ONE_WORD, allowed, prefixes=("", "و", "ف", "ل", "ب"))
    yield Phrase("آن ذاك", "آنذاك", ONE_WORD)
    for word in "حين يوم وقت عند بعد".split():
        yield Phrase(f"{word} ئذ", f"{word}ئذ", ONE_WORD)
    yield Phrase("حين إذ,حين إذن", "حينئذ", ONE_WORD, allowed)
    for relative in ("الذي", "التي"):
        yield Phrase(f"م{relative},ما{relative}", f"ما {relative}", SEPARATE_WORDS)
    for pronoun in ("هو", "هي"):
        yield Phrase(f"ما{pronoun}", f"ما {pronoun}", SEPARATE_WORDS, prefixes=("", "و", "ف", "ل", "ب"))
