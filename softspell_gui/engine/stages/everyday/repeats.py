"""A word that was typed twice: ذهبنا إلى إلى السوق.

Arabic repeats many a word on purpose: صفا صفا, كلمة كلمة, الله الله, لا لا, محمد محمد. So only a particle that
governs the next word is a sure mistake, and another word is a doubt only where no such use explains it.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import ARTICLES
from softspell_gui.engine.arabic.morphology import VERB
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.stages.context import is_word, pair_counts, paragraph_of, parses_of
from softspell_gui.engine.stages.guesses import DOUBT_PROBABILITY
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.messages.everyday import MERGED_NUN, REPEATED

_PARTICLES = frozenset(
    """في إلى على عن مع أن إن أنه أنها إنه إنها لأن لأنه لأنها لكن لكي كي لم لن قد لقد سوف ثم أو حتى إذا عند عندما
    منذ خلال حول نحو لدى ضد التي الذي الذين هذا هذه ذلك تلك هؤلاء كما حيث بل بعد قبل غير بعض كانت""".split()
)
# These are also names, or are repeated for emphasis, in an idiom or as two different words.
_NOT_SURE = frozenset("على هذا هذه ذلك تلك هؤلاء بعد قبل غير بعض حول نحو ضد ثم كانت إذا لم لن إن".split())
_OFTEN_MEANT = frozenset("لا نعم كلا بلى هو هي أنا أنت نحن هم الله بين ما يا آه قال".split())
# A word that the corpus repeats in more than this share of its uses is repeated on purpose.
_MOST_ACCIDENTAL_SHARE = 0.001
_LEAST_COUNT = 20


def _min_min(batch: Batch, token: int) -> tuple[bool, bool] | None:
    """Tell مِن مَن and مَن مِن from a slip. Return whether the fix is certain, and whether it is ممن."""
    words, paragraph = batch.words, paragraph_of(batch, token)
    if not is_word(batch, token - 1) or words[token] != "من" or not is_word(batch, token + 2):
        return None
    following, parses = words[token + 2], parses_of(batch, token + 2)
    is_noun = following.startswith("ال") or any(not parse.kinds & VERB for parse in parses)
    with_mimman, with_min = pair_counts(batch, [("ممن", following), ("من", following)])
    if not is_noun or following in ("لا", "لم", "هو", "هم") or with_mimman > with_min / 100 + 1:
        return False, True
    asks = Sign.QUESTION in batch.tokens.first_codes[token : paragraph.stop]
    before = pair_counts(batch, [(words[token - 1], "من")])[0]
    asks = asks or words[token - 1].endswith(("عرف", "علم", "دري", "سأل", "كل", "إلا", "حدد", "قرر"))
    return None if asks else (before > 0 and with_min > 0 and not following.startswith("ال"), False)


def _verdict(batch: Batch, token: int) -> bool | None:
    word = batch.corrected(token + 1)
    if word in _PARTICLES:
        return is_word(batch, token + 2) and (
            word not in _NOT_SURE or word == "على" and batch.words[token] == batch.words[token + 1] == "على"
        )
    if word in _OFTEN_MEANT or len(word) < 3 or batch.is_dialect[token]:
        return None
    count = float(word_counts(batch.levels[[token + 1]])[0])
    if count < _LEAST_COUNT or pair_counts(batch, [(word, word)])[0] > _MOST_ACCIDENTAL_SHARE * count:
        return None
    is_inside = is_word(batch, token - 1)
    parses = parses_of(batch, token + 1)
    if word.startswith(ARTICLES):
        # A warning opens its sentence, and stands alone: النار النار!
        return False if is_inside or is_word(batch, token + 2) and batch.words[token + 2] != "يا" else None
    # An indefinite noun says "one by one" at the end of its clause, and an imperative is urged.
    if (
        word.endswith("ا")
        and not word.endswith(("وا", "نا", "ها"))
        or not is_word(batch, token + 2)
        and not any(parse.pronoun or parse.kinds & VERB for parse in parses)
    ):
        return None
    return False if is_inside or is_word(batch, token + 2) else None


def _deletion(batch: Batch, first: int, last: int, kept: int, *, certain: bool) -> Proposal:
    """Keep the tokens up to `kept`, and drop the rest."""
    segmented, text = batch.segmented, batch.segmented.text
    start = int(segmented.starts[first])
    words = [batch.corrected(token) for token in range(first, kept + 1)]
    probability = RULE_PROBABILITY if certain else DOUBT_PROBABILITY
    if words != batch.words[first : kept + 1]:
        return Proposal(
            first, last, Category.GRAMMAR, REPEATED, [(" ".join(words), probability)], certain, overrules=True
        )
    spellings, span = [(text[start : segmented.ends[kept]], probability)], (start, int(segmented.ends[last]))
    return Proposal(first, last, Category.GRAMMAR, REPEATED, spellings, certain, span=span)


def _propose(batch: Batch) -> Iterator[Proposal]:
    keys, words, written = batch.slotted.skeleton_keys, batch.words, batch.segmented.written
    joins = batch.adjoins_next & batch.is_checked
    for token in np.flatnonzero(joins[:-1] & (keys[:-1] == keys[1:])).tolist():
        # Three in a row are a chant, and other vowels make another word: مِن مَن.
        is_run = keys[token - 1] == keys[token] or keys[token + 2] == keys[token]
        if is_run or written(token) != written(token + 1):
            continue
        if words[token] == "من":
            if verdict := _min_min(batch, token):
                certain, is_mimman = verdict
                if is_mimman:
                    spellings = [("ممن", DOUBT_PROBABILITY), ("من", 1 - DOUBT_PROBABILITY)]
                    yield Proposal(token, token + 1, Category.SPACING, MERGED_NUN, spellings, certain=False)
                else:
                    yield _deletion(batch, token, token + 1, token, certain=certain)
        elif (certain := _verdict(batch, token)) is not None:
            yield _deletion(batch, token, token + 1, token, certain=certain)
    # Two words twice: في البيت في البيت.
    is_twice = joins[:-3] & joins[1:-2] & joins[2:-1] & (keys[:-3] == keys[2:-1]) & (keys[1:-2] == keys[3:])
    for token in np.flatnonzero(is_twice).tolist():
        if words[token : token + 2] == words[token + 2 : token + 4] and (
            words[token] in _PARTICLES or words[token] == "من"
        ):
            yield _deletion(batch, token, token + 3, token + 1, certain=False)


REPEATED_WORDS = Stage({Category.GRAMMAR, Category.SPACING}, _propose)
