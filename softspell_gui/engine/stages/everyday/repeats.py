"""A word that was typed twice: ذهبنا إلى إلى السوق.

Arabic repeats many a word on purpose: صفا صفا, كلمة كلمة, الله الله, محمد محمد. So only a particle that
governs the next word is a sure mistake, and another word is a doubt only where no such use explains it.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import ARTICLES
from softspell_gui.engine.arabic.morphology import VERB
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import (
    counts_of,
    is_definite,
    is_verb,
    is_word,
    pair_counts,
    paragraph_of,
    parses_of,
)
from softspell_gui.engine.stages.guesses import by_rule
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages.everyday import MERGED_NUN, REPEATED

_SURE = frozenset(
    """في إلى عن مع أن أنه أنها إنه إنها لأن لأنه لأنها لكن لكي كي لن قد لقد سوف أو حتى إذا عند عندما
    منذ خلال لدى التي الذي الذين كما حيث بل""".split()
)
# These are also repeated for emphasis, or as two different words: أكل هذا هذا, لِمَ لَمْ تحضر, على علي.
_LIKELY = frozenset("على لم هذا هذه ذلك تلك هؤلاء بعد قبل غير بعض حول نحو ضد ثم كان كانت إن".split())
_EMPHATIC = frozenset("لا ما هو هي هم".split())
_OFTEN_MEANT = frozenset("لا نعم كلا بلى هو هي أنا أنت نحن هم الله بين ما يا آه".split())
# After these, من من is "which of": لا أدري من من الطلاب حضر.
_ASKING = ("عرف", "علم", "دري", "سأل", "كل", "إلا", "حدد", "قرر", "رى")
# A word is repeated on purpose if the corpus repeats it in more than this share of its uses.
_MOST_ACCIDENTAL_SHARE = 0.001
# A man's name has بن before it in this share of its uses.
_NAME_SHARE = 0.005
_LEAST_COUNT = 20


def _deletion(batch: Batch, first: int, kept: int, *, certain: bool) -> Proposal:
    """Keep the tokens from `first` to `kept`, and drop their repetition."""
    segmented, last = batch.segmented, 2 * kept - first + 1
    words = [
        word if (word := batch.words[token]) in _SURE | _LIKELY else batch.corrected(token)
        for token in range(first, kept + 1)
    ]
    if segmented.ends[kept] - segmented.starts[first] == len(text := " ".join(words)):
        return by_rule(first, last, Category.GRAMMAR, REPEATED, text, certain=certain)
    # The diacritics of the repetition go with it.
    span = int(segmented.starts[first]), int(segmented.ends[last])
    text = segmented.text[span[0] : segmented.ends[kept]]
    return by_rule(first, last, Category.GRAMMAR, REPEATED, text, certain=certain, span=span)


def _min_min(batch: Batch, token: int) -> Proposal | None:
    """Tell a slip from مِن مَن, which is written ممن, and from مَن مِن, which is right."""
    before, following = batch.words[token - 1], batch.words[token + 2]
    if not (before.isalpha() and following.isalpha()):
        return None
    is_noun = is_definite(following) or any(not parse.kinds & VERB for parse in parses_of(batch, token + 2))
    after_mimman, after_min, before_min = pair_counts(
        batch, [("ممن", following), ("من", following), (before, "من")]
    )
    if not is_noun or after_mimman > after_min / 100 + 1:
        return by_rule(token, token + 1, Category.SPACING, MERGED_NUN, "ممن", certain=False)
    is_question = Sign.QUESTION in batch.tokens.first_codes[token : paragraph_of(batch, token).stop]
    if is_question or following.startswith("بين") or before.endswith(_ASKING):
        return None
    return _deletion(batch, token, token, certain=before_min >= _LEAST_COUNT and after_min > 0)


def _may_be_meant(batch: Batch, token: int, word: str) -> bool:
    has_tanwin = "\u064b" in batch.segmented.written(token)
    if word in _OFTEN_MEANT or len(word) < 3 or has_tanwin or batch.is_dialect[token]:
        return True
    (count,), (repeated, after_ibn) = (
        counts_of(batch, [word]),
        pair_counts(batch, [(word, word), ("بن", word)]),
    )
    is_inside, goes_on = (
        is_word(batch, token - 1),
        is_word(batch, token + 2) and batch.words[token + 2] != "يا",
    )
    if word == "قال":
        return is_inside  # عن أنس قال قال رسول الله
    if count < _LEAST_COUNT or repeated > _MOST_ACCIDENTAL_SHARE * count or after_ibn > _NAME_SHARE * count:
        return True
    if word.startswith(ARTICLES):
        return not (is_inside or goes_on)  # النار النار!
    # An indefinite noun says "one by one": صفا صفا, الدماء نقطة نقطة.
    if word.endswith("ة") and is_definite(batch.words[token - 1]):
        return True
    return not goes_on or (word.endswith("ا") and not word.endswith(("وا", "نا", "ها")))


def _governs_next(batch: Batch, token: int) -> bool:
    """Tell a pronoun before its predicate, or a negation before its verb."""
    return is_definite(batch.words[token + 1]) if batch.words[token][0] == "ه" else is_verb(batch, token + 1)


def _repeated_word(batch: Batch, token: int) -> Proposal | None:
    word, following = batch.corrected(token), batch.words[token + 2]
    if word == "من":
        return _min_min(batch, token)
    if word != batch.corrected(token + 1) and not is_definite(following):
        return None  # على على, for على علي
    if word in _SURE:
        return _deletion(batch, token, token, certain=following.isalpha())
    # These are repeated for emphasis, but hardly in the middle of a clause: أنا لا لا أعرف.
    if word in _EMPHATIC and is_word(batch, token - 1) and _governs_next(batch, token + 1):
        return _deletion(batch, token, token, certain=False)
    if word in _LIKELY or not _may_be_meant(batch, token, word):
        return _deletion(batch, token, token, certain=False)
    return None


def _across_lines(batch: Batch, token: int) -> Proposal | None:
    """A particle that ends one line and opens the next. The second goes, and the line break stays."""
    segmented, second = batch.segmented, token + 1
    is_wrapped = "\r" in segmented.text[segmented.ends[token] : segmented.starts[second]]
    if not (
        is_wrapped
        and batch.words[token] in _SURE
        and batch.adjoins_next[second]
        and is_word(batch, second + 1)
    ):
        return None
    span, kept = (
        (int(segmented.starts[second]), int(segmented.ends[second + 1])),
        segmented.written(second + 1),
    )
    return by_rule(second, second + 1, Category.GRAMMAR, REPEATED, kept, certain=False, span=span)


def _propose(batch: Batch) -> Iterator[Proposal]:
    keys, words, written = batch.slotted.skeleton_keys, batch.words, batch.segmented.written
    joins = batch.adjoins_next & batch.is_checked
    for token in np.flatnonzero(batch.is_checked[:-1] & (keys[:-1] == keys[1:])).tolist():
        # Three in a row are a chant, and other vowels make another word: مِن مَن.
        is_chant = keys[token] in (keys[token - 1], keys[token + 2])
        find = _repeated_word if joins[token] else _across_lines
        if not is_chant and written(token) == written(token + 1) and (found := find(batch, token)):
            yield found
    # A preposition and its noun, twice: في البيت في البيت.
    for token in np.flatnonzero((keys[:-3] == keys[2:-1]) & (keys[1:-2] == keys[3:])).tolist():
        is_twice = joins[token : token + 3].all() and words[token : token + 2] == words[token + 2 : token + 4]
        if is_twice and words[token] != "أو" and (words[token] in _SURE or words[token] == "من"):
            yield _deletion(batch, token, token + 1, certain=False)


REPEATED_WORDS = Stage({Category.GRAMMAR, Category.SPACING}, _propose)
