"""Attaches the article, or a particle of one letter, that stands apart: و الكتاب, ال مدرسة, ب السيارة."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import FUTURE, PREFIXES, with_prefix
from softspell_gui.engine.arabic.morphology import Stem, possible_parses, prefixed
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.stages.context import counts_of, is_definite, pair_counts, paragraph_of
from softspell_gui.messages.everyday import ATTACHED_PARTICLE
from softspell_gui.messages.spelling import ATTACHED_WAW

_PREFIXES = frozenset({*PREFIXES, FUTURE} - {""})
_ALSO_WORDS = frozenset("بال وال فال كال ول وك فل فك وبال".split())
# After these a letter names something: الفقرة ب, فيتامين ك.
_LABELLED = frozenset(
    """حرف فقرة بند مادة ملحق جدول شكل نموذج قسم فئة مجموعة نقطة مستقيم خط ضلع زاوية مثلث فيتامين فصيلة خيار
    خطة نسخة رمز مبنى قاعة بوابة صف درجة فريق منتخب نوع كبد وبائي مخطوطة متغير محور أداة عطف فرع
    عمود""".split()
)


def _may_be_a_label(batch: Batch, token: int) -> bool:
    """Tell a letter that may name something, by the word before it or by other letters in its paragraph."""
    before, is_waw = batch.likeliest[token - 1], batch.words[token] == "و"
    follows_label = any(rest in _LABELLED for _, rest in prefixed(before))
    if is_waw:
        # A conjunction joins the noun before it to one like it, and not to a preposition or a verb.
        return (follows_label or before == "و") and not is_definite(batch.words[token + 1])
    if follows_label or batch.segmented.written(token - 1).isdigit():
        return True
    paragraph = paragraph_of(batch, token)
    # A line of verse may open with the end of a word that the line before began.
    if token == paragraph.start and not batch.is_careless[token]:
        return True
    words = map(batch.words.__getitem__, paragraph)
    return any(len(word) == 1 and word.isalpha() and word not in _PREFIXES for word in words)


def _cue(batch: Batch, token: int, joined: str) -> Cue | None:
    prefix, following = batch.words[token : token + 2]
    if joined.startswith("وو") and not counts_of(batch, [joined])[0]:
        return None  # the word has its و already
    if prefix != "و":
        (count,), (parses,) = counts_of(batch, [joined]), possible_parses([joined])
        if len(following) < 3 or not (count or any(parse.prefix.startswith(prefix) for parse in parses)):
            return None
        if prefix == FUTURE and not any(parse.kinds == Stem.PRESENT for parse in parses):
            return None
        if prefix == "ال" and pair_counts(batch, [("آل", following)])[0] > count / 100:
            return None  # آل سعود
        # Inside a clause, a ف is as often a clipped في.
        if prefix in _ALSO_WORDS or (prefix == "ف" and is_definite(following)):
            return Cue.ALLOWS
    # An article before another is being named: ال التعريف.
    is_named = (
        _may_be_a_label(batch, token) if len(prefix) == 1 else prefix == "ال" and is_definite(following)
    )
    return Cue.ALLOWS if is_named else Cue.FORBIDS


def _propose(batch: Batch) -> Iterator[Candidate]:
    words, segmented = batch.words, batch.segmented
    for token in [token for token, word in enumerate(words) if word in _PREFIXES]:
        # Between letters it is a letter itself, as in أ و ب, and in ص.ب it ends an abbreviation.
        is_loose = len(words[token + 1]) > 1 and batch.adjoins_next[token] and batch.focus[token]
        if not (is_loose and batch.may_be_mistyped[token : token + 2].all()):
            continue
        prefix = words[token]
        if prefix != "و" and segmented.text[segmented.starts[token] - 1] in "./-":
            continue
        joined = with_prefix(prefix, batch.likeliest[token + 1])
        if (cue := _cue(batch, token, joined)) is not None:
            rule = ATTACHED_WAW if prefix == "و" else ATTACHED_PARTICLE
            yield Candidate(token, token + 1, joined, None, rule, Category.SPACING, cue, prefix)


LOOSE_PREFIXES = JudgedStage("prefixes", {Category.SPACING}, _propose)
