"""Finds passages in a dialect, by the function words that no standard sentence has: مش, شو, ليش, واش.

A dialect has no rules of spelling to hold a writer to, so رايك is right in «وش رايك؟».
"""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.text.alphabet import Flags, Floats
from softspell_gui.engine.text.passages import Groups, quoted_tokens
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented

# Question words, negations, pronouns, demonstratives, adverbs and auxiliaries, from the Gulf to Morocco.
DIALECT_WORDS = frozenset(
    """ايش إيش شو وش وشو شنو شنهو شلون شلونك شلونكم اشلون ليش علاش كيفاش وقتاش واش شكون ازاي إزاي ازيك إزيك
    امتى إمتى ايمتى إيمتى وين وينك وينه وينكم فين منين قديش أديش قداش شقد شحال بشحال شخبارك
    مش مو موش مهوش ماهوش مافيش مفيش ماكو اكو أكو بلاش معلش معليش ماكاينش
    احنا إحنا نحنا انتو إنتو انتوا إنتوا اللي اللى ديال ديالي ديالك بتاع بتاعي بتاعك بتاعت بتاعة
    ده كده كدا هيك هيدا هيدي هاظ هذول هدول هذيك هديك هاذي هكي جذي
    دلوقتي دلوقت هلق هلأ هسا هسه هسع دحين دابا لسه لسا امبارح إمبارح مبارح النهارده النهاردة
    اوي أوي كتير وايد بزاف برشا شوي شوية شويه برضه برضو بردو عشان علشان عشانك منشان مشان
    عايز عايزة عايزه عايزين عاوز عاوزة عاوزه عاوزين بدي بدك بدنا بدكم بدهم ابغى أبغى بغيت
    كاين كاينة رح كويس كويسة منيح منيحة مزيان خوش يلا ايوه أيوه ايوة أيوة ايوا أيوا
    بيكم ليكي ليكم معاك معاكم معايا معاه معاها معانا وياك وياي وياه""".split()
)
# These are standard words or names too, so they only add to other signs.
_LIKELY_WORDS = """بس دي دا ايه إيه ليه زي هون عم راح خلاص مين تبي يبي بده بدها بدو خلي خليك خلينا اشي شي حدا
    هلا ليك ليا بيك بيه بيها ليها هاد هادا هادي هاي هذي توا هواية زعلان بكرة بكره بكرا حلو حلوة شفت شوف
    نروح تروح جاي غادي حنا كمان باش منو ماشي الحين كيفك تبغى يبغى نبغى مافي يالله أيش""".split()
_WEIGHTS = dict.fromkeys(_LIKELY_WORDS, 0.5) | dict.fromkeys(DIALECT_WORDS, 1.0)
_WEIGHTS |= {CONJUNCTIONS[0] + word: weight for word, weight in _WEIGHTS.items() if len(word) > 2}
# The ش of negation, as in ماعرفش, is a sign in a word of any root.
_NEGATED = lazy_pattern("ما?[يتنبهح][ء-ي]{3,}ش")
# One sign shows that a quotation is in dialect. Elsewhere it is a slip in standard prose.
_LEAST_WHEN_QUOTED, _LEAST = 1.0, 1.5
_MOST_WORDS_PER_SIGN = 14


class Dialect(NamedTuple):
    """By token: how surely it is a dialect's word, and whether its passage is in dialect, and quoted."""

    signs: Floats
    in_passage: Flags
    in_quotation: Flags


def find_dialect(segmented: Segmented) -> Dialect:
    tokens, words = segmented.tokens, segmented.words
    is_dialect = np.zeros(len(tokens), dtype=bool)
    distinct = set(words)
    weights = {word: _WEIGHTS[word] for word in distinct & _WEIGHTS.keys()}
    weights |= {word: 1.0 for word in distinct if word[-1] == "ش" and _NEGATED.fullmatch(word)}
    if not weights:
        return Dialect(is_dialect.astype(np.float32), is_dialect, is_dialect)
    signs = np.fromiter(map(weights.get, words, repeat(0.0)), np.float32, len(words))
    if signs.sum() < _LEAST_WHEN_QUOTED:
        return Dialect(signs, is_dialect, is_dialect)
    is_quoted, paragraphs = quoted_tokens(tokens), segmented.paragraphs
    # A quotation counts as a whole, however many sentences it has.
    quotations = Groups(np.cumsum(np.diff(is_quoted, prepend=False) | tokens.is_boundary), tokens.is_word)
    for groups, among, least in (
        (quotations, is_quoted, _LEAST_WHEN_QUOTED),
        (segmented.passages, ~is_quoted, _LEAST),
        (paragraphs, ~is_quoted, _LEAST),
    ):
        total = groups.total(signs * among)
        is_dialect |= among & (total >= least) & (groups.word_counts <= _MOST_WORDS_PER_SIGN * total)
    return Dialect(signs, is_dialect, is_dialect & is_quoted)
