"""Particles that are written as one word with their neighbour: عن ما → عما, and ال مدرسة → المدرسة."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import ARTICLES, FUTURE, PREFIXES
from softspell_gui.engine.arabic.morphology import VERB, Stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.stages.context import (
    counts_of,
    is_word,
    pair_counts,
    paragraph_of,
    parses_of,
)
from softspell_gui.engine.stages.everyday.phrases import Phrase, perhaps, phrase_stage
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import ONE_WORD, SEPARATE_WORDS

# With these, ما opens a term of its own: ما بعد الحداثة.
_TERMS = frozenset("قبل بعد وراء فوق تحت دون بين".split())
_NEVER_AFTER_KULLAMA = frozenset(
    "في فيه فيها هو هي لديه لدي لديك لدينا لديهم عندي عنده عندك عليك عليه هنالك هناك".split()
)
_LOOSE_PREFIXES = frozenset(PREFIXES) - {"", "و"} | {FUTURE}
# After these a letter names something: الفقرة ب, فيتامين ك.
_LABELLED = frozenset(
    """حرف فقرة بند مادة ملحق جدول شكل نموذج قسم فئة مجموعة نقطة مستقيم خط ضلع زاوية مثلث فيتامين فصيلة
    خيار خطة نسخة رمز مبنى قاعة بوابة صف درجة فريق منتخب نوع كبد وبائي مخطوطة متغير محور أداة""".split()
)
_LEAST_JOINED_COUNT = 3
_REACH = 25


def _is_verb(batch: Batch, token: int, kinds: int = VERB) -> bool:
    return any(parse.kinds & kinds for parse in parses_of(batch, token))


def _opens_clause(batch: Batch, token: int) -> bool:
    return not is_word(batch, token - 1) or batch.words[token].startswith(("و", "ف"))


def _merged_nun(batch: Batch, token: int) -> bool | None:
    if not is_word(batch, token + 2):
        return False
    # With a damma it is another word, as in مَنّ or مَن ما.
    return batch.words[token + 2] not in _TERMS and batch.may_be_mistyped[token].item()


def _before_a_verb(batch: Batch, token: int) -> bool | None:
    """عن من is عمن where من means "who"."""
    return False if _is_verb(batch, token + 2) or batch.words[token + 2] in ("لا", "لم", "هو") else None


def _conjunction(batch: Batch, token: int) -> bool | None:
    """حين ما and عند ما before a verb are all but always conjunctions, yet the ما may be a relative."""
    return False if _is_verb(batch, token + 2) else None


def _while(batch: Batch, token: int) -> bool | None:
    """بين ما is right where a second party follows: بين ما يقول وما يفعل."""
    paragraph, words = paragraph_of(batch, token), batch.words
    before, after = (
        words[max(paragraph.start, token - _REACH) : token],
        words[token + 2 : paragraph.stop][:_REACH],
    )
    if any("بين" in word for word in before) or "وما" in after or "وبين" in after or words[token - 1] == "من":
        return None
    return False if _opens_clause(batch, token) or words[token + 2].startswith("كان") else None


def _whenever(batch: Batch, token: int) -> bool | None:
    """كلما takes a past tense, and the graph knows which verbs prefer it to a plain ما."""
    verb = token + 2
    if not any(parse.kinds == Stem.PAST and not parse.prefix for parse in parses_of(batch, verb)):
        return None
    word = batch.words[verb]
    with_kullama, with_ma, after_kull, before_kullama = pair_counts(
        batch, [("كلما", word), ("ما", word), ("كل", "ما"), ("كلما", word)]
    )
    kullama, ma = counts_of(batch, ["كلما", "ما"])
    return False if with_kullama / kullama > _KULLAMA_ODDS * (with_ma + 1) / ma else None


_KULLAMA_ODDS = 4


def _all_that(batch: Batch, token: int) -> bool | None:
    return False if batch.words[token + 1] in _NEVER_AFTER_KULLAMA else None


def _opening(batch: Batch, token: int) -> bool | None:
    is_bare = batch.may_be_mistyped[token] and batch.words[token + 2][0] != "ت"
    return False if is_bare and _opens_clause(batch, token) and _is_verb(batch, token + 2) else None


def _if_not_for(batch: Batch, token: int) -> bool | None:
    """لو لا is "if not" before a verb."""
    return None if batch.words[token + 2][0] in "يتن" and _is_verb(batch, token + 2, Stem.PRESENT) else True


def _phrases() -> Iterator[Phrase]:
    yield Phrase("عن ما", "عما", rules.MERGED_NUN, _merged_nun)
    yield Phrase("من ما", "مما", rules.MERGED_NUN, _merged_nun)
    yield Phrase("عن من", "عمن", rules.MERGED_NUN, _before_a_verb)
    yield Phrase("كل ما", "كلما", rules.KULLAMA, _whenever)
    yield Phrase("كلما", "كل ما", rules.KULLAMA, _all_that)
    yield Phrase("بين ما", "بينما", rules.JOINED_MA, _while)
    for word in "حين عند ريث كيف أين حيث طال كأن".split():
        yield Phrase(f"{word} ما", f"{word}ما", rules.JOINED_MA, _conjunction)
    for word in ("قل", "رب"):
        yield Phrase(f"{word} ما", f"{word}ما", rules.JOINED_MA, _opening)
    yield Phrase("سي ما", "سيما", rules.JOINED_MA)
    yield Phrase("لو لا", "لولا", ONE_WORD, _if_not_for)
    yield Phrase("ما ذا", "ماذا", ONE_WORD, perhaps, ("", "و", "ف", "ل", "ب"))
    yield Phrase("آن ذاك", "آنذاك", ONE_WORD)
    for word in "حين يوم وقت عند ساعة بعد".split():
        yield Phrase(f"{word} ئذ,{word} إذن", f"{word.replace('ة', 'ت')}ئذ", ONE_WORD, perhaps)
    yield Phrase("حين إذ", "حينئذ", ONE_WORD, perhaps)
    for relative in ("الذي", "التي"):
        yield Phrase(f"م{relative},ما{relative}", f"ما {relative}", SEPARATE_WORDS)
    for pronoun in ("هو", "هي"):
        yield Phrase(f"ما{pronoun}", f"ما {pronoun}", SEPARATE_WORDS, prefixes=("", "و", "ف", "ل", "ب"))


def _joined(prefix: str, word: str) -> str:
    if prefix.endswith("ل") and word.startswith("ال"):
        # The article comes once, and ل takes its alef.
        return prefix + word[2:] if prefix.endswith(ARTICLES) else prefix + word[1 + word.startswith("الل") :]
    return prefix + word


def _is_label(batch: Batch, token: int) -> bool:
    """Tell a letter that names something, by the word before it or by other letters in its paragraph."""
    before = batch.words[token - 1]
    if any(before.removeprefix(prefix) in _LABELLED for prefix in PREFIXES) or before.isdigit():
        return True
    others = (batch.words[other] for other in paragraph_of(batch, token) if other != token)
    return any(
        len(word) == 1 and word.isalpha() and word != "و" and word not in _LOOSE_PREFIXES for word in others
    )


def _loose_prefixes(batch: Batch) -> Iterator[Proposal]:
    words = batch.words
    loose = [
        token
        for token, word in enumerate(words)
        if word in _LOOSE_PREFIXES
        and batch.adjoins_next[token]
        and batch.may_be_mistyped[token : token + 2].all()
        and len(words[token + 1]) > 2
        and (
            token - 1 == paragraph_of(batch, token).start - 1
            or batch.segmented.text[batch.segmented.starts[token] - 1] in ' \u00a0\r(«"'
        )
    ]
    if not loose:
        return
    joined = [_joined(words[token], batch.corrected(token + 1)) for token in loose]
    for token, word, count, parses in zip(
        loose, joined, counts_of(batch, joined), possible_parses(joined), strict=True
    ):
        prefix = words[token]
        if count < _LEAST_JOINED_COUNT and not any(parse.prefix.startswith(prefix) for parse in parses):
            continue
        if prefix in _ALSO_WORDS or batch.corrected(token) == "آل" and _is_family(batch, token):
            continue
        if prefix == FUTURE and not any(parse.kinds == Stem.PRESENT for parse in parses):
            continue
        is_letter = len(prefix) == 1
        if is_letter and _is_label(batch, token):
            continue
        certain = count >= _LEAST_JOINED_COUNT and (not is_letter or _is_governed(batch, token, word))
        spellings = [(word, RULE_PROBABILITY if certain else DOUBT_PROBABILITY)]
        yield Proposal(
            token, token + 1, Category.SPACING, rules.ATTACHED_PARTICLE, spellings, certain, overrules=True
        )


_ALSO_WORDS = frozenset("بال وال فال كال وب ول وك فب فل فك وبال وكال".split())


def _is_family(batch: Batch, token: int) -> bool:
    return pair_counts(batch, [("آل", batch.words[token + 1])])[0] >= 2


def _is_governed(batch: Batch, token: int, joined: str) -> bool:
    """Tell whether the graph has the joined word beside a neighbour, or the letter stands before an article."""
    if batch.words[token + 1].startswith("ال"):
        return True
    before, after = (batch.words[each] for each in (token - 1, token + 2))
    pairs = [pair for pair in ((before, joined), (joined, after)) if all(map(str.isalpha, pair))]
    return bool(pairs) and any(pair_counts(batch, pairs))


JOINS = phrase_stage(_phrases)
LOOSE_PREFIXES = Stage({Category.SPACING}, _loose_prefixes)
