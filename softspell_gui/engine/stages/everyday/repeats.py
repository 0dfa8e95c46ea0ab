"""A word that was typed twice: ذهبنا إلى إلى السوق.

Arabic repeats many a word on purpose: صفا صفا, كلمة كلمة, الله الله, محمد محمد. Even a particle may be named
after its like, as in اعلم أن أن تنصب, so a repetition can always be right as written.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.morphology import VERB
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.stages.context import (
    PREPOSITIONS,
    is_definite,
    is_word,
    pair_counts,
    paragraph_of,
    parses_of,
)
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages.everyday import MERGED_NUN, REPEATED

_PARTICLES = PREPOSITIONS | frozenset(
    """أن أنه أنها إن إنه إنها لأن لأنه لأنها لكن لكي كي لم لن قد لقد سوف أو حتى إذا عند عندما منذ خلال
    لدى التي الذي الذين كما حيث بل هذا هذه ذلك تلك هؤلاء بعد قبل غير بعض حول نحو ضد ثم كان كانت""".split()
)
# After these, من من is "which of": لا أدري من من الطلاب حضر.
_ASKING = ("عرف", "علم", "دري", "سأل", "كل", "إلا", "حدد", "قرر", "رى")
# A word is repeated on purpose if the corpus has it twice, or after بن, in more than this share of its uses.
_MOST_ACCIDENTAL_SHARE = 0.001


def _deletion(batch: Batch, first: int, kept: int) -> Candidate:
    """Keep the tokens from `first` to `kept`, and drop their repetition."""
    segmented, last = batch.segmented, 2 * kept - first + 1
    text = " ".join(
        word if (word := batch.words[token]) in _PARTICLES else batch.likeliest[token]
        for token in range(first, kept + 1)
    )
    span = None
    if segmented.ends[kept] - segmented.starts[first] != len(text):
        # The diacritics of the repetition go with it.
        span = int(segmented.starts[first]), int(segmented.ends[last])
        text = segmented.text[span[0] : segmented.ends[kept]]
    return Candidate(first, last, text, None, REPEATED, Category.GRAMMAR, Cue.ALLOWS, span=span)


def _min_min(batch: Batch, token: int) -> Candidate | None:
    """Tell a slip from مِن مَن, which is written ممن, and from مَن مِن, which is right."""
    before, following = batch.words[token - 1], batch.words[token + 2]
    if not (before.isalpha() and following.isalpha()):
        return None
    is_noun = is_definite(following) or any(not parse.kinds & VERB for parse in parses_of(batch, token + 2))
    after_mimman, after_min = pair_counts(batch, [("ممن", following), ("من", following)])
    if not is_noun or after_mimman > after_min / 100 + 1:
        return Candidate(token, token + 1, "ممن", rule=MERGED_NUN, cue=Cue.ALLOWS)
    is_question = Sign.QUESTION in batch.tokens.first_codes[token : paragraph_of(batch, token).stop]
    is_which_of = is_question or following.startswith("بين") or before.endswith(_ASKING)
    return None if is_which_of else _deletion(batch, token, token)


def _is_meant(batch: Batch, token: int, word: str) -> bool:
    """Tell emphasis, a name, and "one by one": جدا جدا, النار النار, محمد محمد, صفا صفا."""
    goes_on = is_word(batch, token + 2) and batch.words[token + 2] != "يا"
    is_adverb = word.endswith("ا") and not word.endswith(("وا", "نا", "ها"))
    if len(word) < 3 or is_adverb or not goes_on or batch.is_dialect[token]:
        return True
    return (
        max(pair_counts(batch, [(word, word), ("بن", word)]))
        >= _MOST_ACCIDENTAL_SHARE * batch.skeletons.counts[token]
    )


def _repeated_word(batch: Batch, token: int) -> Candidate | None:
    words = {*batch.words[token : token + 2], *batch.likeliest[token : token + 2]}
    if words == {"من"}:
        return _min_min(batch, token)
    # Other vowels make another word, as other letters do: مِن مَن, على علي.
    first, second = map(batch.segmented.written, (token, token + 1))
    if first != second and first != batch.likeliest[token + 1]:
        return None
    is_slip = words & _PARTICLES or not _is_meant(batch, token, batch.likeliest[token])
    return _deletion(batch, token, token) if is_slip else None


def _across_lines(batch: Batch, token: int) -> Candidate | None:
    """A particle that ends one line and opens the next. The second goes, and the line break stays."""
    segmented, second = batch.segmented, token + 1
    is_wrapped = "\r" in segmented.text[segmented.ends[token] : segmented.starts[second]]
    is_particle = batch.words[token] == batch.words[second] and batch.words[token] in _PARTICLES
    if not (is_wrapped and is_particle and batch.adjoins_next[second] and is_word(batch, second + 1)):
        return None
    span, kept = (
        (int(segmented.starts[second]), int(segmented.ends[second + 1])),
        segmented.written(second + 1),
    )
    return Candidate(second, second + 1, kept, None, REPEATED, Category.GRAMMAR, Cue.ALLOWS, span=span)


def _propose(batch: Batch) -> Iterator[Candidate]:
    keys, words = batch.slotted.skeleton_keys, batch.words
    joins = batch.adjoins_next & batch.is_checked
    for token in np.flatnonzero(batch.is_checked[:-1] & (keys[:-1] == keys[1:])).tolist():
        is_chant = keys[token] in (keys[token - 1], keys[token + 2])
        if not is_chant and (found := (_repeated_word if joins[token] else _across_lines)(batch, token)):
            yield found
    # A preposition and its noun, twice: في البيت في البيت.
    for token in np.flatnonzero((keys[:-3] == keys[2:-1]) & (keys[1:-2] == keys[3:])).tolist():
        is_twice = joins[token : token + 3].all() and words[token : token + 2] == words[token + 2 : token + 4]
        if is_twice and words[token] in PREPOSITIONS:
            yield _deletion(batch, token, token + 1)


REPEATED_WORDS = JudgedStage("repeats", {Category.GRAMMAR, Category.SPACING}, _propose)
