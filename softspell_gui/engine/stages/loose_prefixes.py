"""Attaches the article, or a particle of one letter, that stands apart: ال مدرسة, ب السيارة."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import ARTICLES, FUTURE, PREFIXES
from softspell_gui.engine.arabic.morphology import Parse, Stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import counts_of, is_definite, pair_counts, paragraph_of
from softspell_gui.engine.stages.guesses import by_rule
from softspell_gui.messages.everyday import ATTACHED_PARTICLE

_PREFIXES = frozenset({*PREFIXES, FUTURE} - {"", "و"})
_ALSO_WORDS = frozenset("بال وال فال كال ول وك فل فك وبال".split())
# After these a letter names something: الفقرة ب, فيتامين ك.
_LABELLED = frozenset(
    """حرف فقرة بند مادة ملحق جدول شكل نموذج قسم فئة مجموعة نقطة مستقيم خط ضلع زاوية مثلث فيتامين فصيلة
    خيار خطة نسخة رمز مبنى قاعة بوابة صف درجة فريق منتخب نوع كبد وبائي مخطوطة متغير محور أداة""".split()
)
_LEAST_COUNT, _SURE_COUNT = 3, 300


def _joined(prefix: str, word: str) -> str:
    if not (prefix.endswith("ل") and is_definite(word)):
        return prefix + word
    # The article comes once, and ل takes its alef: للبيت, and even its lam in للغة.
    return prefix + word[2 if prefix.endswith(ARTICLES) or word.startswith("الل") else 1 :]


def _is_label(batch: Batch, token: int) -> bool:
    """Tell a letter that names something, by the word before it or by other letters in its paragraph."""
    before = batch.words[token - 1]
    is_unit = batch.segmented.written(token - 1).isdigit()
    if is_unit or any(before.removeprefix(prefix) in _LABELLED for prefix in PREFIXES):
        return True
    words = map(batch.words.__getitem__, paragraph_of(batch, token))
    return any(len(word) == 1 and word.isalpha() and word not in _PREFIXES and word != "و" for word in words)


def _seen_between(batch: Batch, before: int, word: str, after: int) -> bool:
    pairs = [(batch.words[before], word), (word, batch.words[after])]
    pairs = [pair for pair in pairs if "".join(pair).isalpha()]
    return bool(pairs) and any(pair_counts(batch, pairs))


def _verdict(batch: Batch, token: int, joined: str, count: float, parses: list[Parse]) -> bool | None:
    """Return whether the prefix certainly belongs to the next word, or None if it does not."""
    prefix, following = batch.words[token], batch.words[token + 1]
    is_common = count >= _LEAST_COUNT
    if not is_common and not any(parse.prefix.startswith(prefix) for parse in parses):
        return None
    if prefix in _ALSO_WORDS:
        return None if not is_common or _seen_between(batch, token - 1, prefix, token + 1) else False
    if prefix == FUTURE and not any(parse.kinds == Stem.PRESENT for parse in parses):
        return None
    if len(prefix) > 1:
        # آل سعود
        return (
            None if prefix == "ال" and pair_counts(batch, [("آل", following)])[0] > count / 100 else is_common
        )
    if _is_label(batch, token):
        return None
    if prefix == "ف" and is_definite(following) and batch.words[token - 1].isalpha():
        # Inside a clause it is as often a clipped في, which the typo stage weighs.
        return (
            None
            if any(each.spellings[0][0] == "في" for each in batch.proposed.get(token, ()) if each.spellings)
            else False
        )
    return is_common and (
        count >= _SURE_COUNT or is_definite(following) or _seen_between(batch, token - 1, joined, token + 2)
    )


def _propose(batch: Batch) -> Iterator[Proposal]:
    words, segmented = batch.words, batch.segmented
    loose = [
        token
        for token, word in enumerate(words)
        if word in _PREFIXES
        and len(words[token + 1]) > 2
        and batch.adjoins_next[token]
        and batch.may_be_mistyped[token : token + 2].all()
        # In ص.ب it ends an abbreviation.
        and segmented.text[segmented.starts[token] - 1] not in "./-"
    ]
    if not loose:
        return
    joined = [_joined(words[token], batch.corrected(token + 1)) for token in loose]
    counts, parses = counts_of(batch, joined), possible_parses(joined)
    for token, word, count, own in zip(loose, joined, counts, parses, strict=True):
        if (certain := _verdict(batch, token, word, count, own)) is not None:
            yield by_rule(token, token + 1, Category.SPACING, ATTACHED_PARTICLE, word, certain=certain)


LOOSE_PREFIXES = Stage({Category.SPACING}, _propose)
