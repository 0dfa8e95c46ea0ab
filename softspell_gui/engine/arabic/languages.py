"""Tells Arabic from the other languages in its script: Persian, Urdu, Pashto, Kurdish, Uyghur and Sindhi.

They share many words, so each word only casts a vote. المدرسة votes for Arabic by its article and its ة;
می‌رود votes against by its ی and its half space. Arabic typed on a Persian keyboard wins on its articles.
"""

import re
from functools import lru_cache

import numpy as np

from softspell_gui.engine.arabic.affixes import ARTICLES, CONJUNCTION, any_of
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented

# Letters that Arabic borrows for names, and the shapes that a Persian or Urdu keyboard gives its own.
_BORROWED = "پچژگڤڨڭ"
_SHAPES = "یکھۃ"
_OTHER_LETTER = "[\u063b-\u063f\u0672-\u06d3\u06d5\u06ee\u06ef\u06fa-\u06ff\u0750-\u077f]"
# What another encoding leaves between the letters when it is read as Windows-1256.
_MOJIBAKE = "[¡-©¯-±´¶¸¼-ÖØ-öø-ÿŒœƒˆ‚„†‡‰]"
_GARBLED = lazy_pattern(f"{_MOJIBAKE}(?:(?=[\u0621-\u0652])|(?<=[\u0621-\u0652].))")
# A half space, Urdu's heh, Persian's hamza on a heh, and the seat that opens a Kurdish or Uyghur word.
_OTHER_SPELLING = "\u200c(?=\\w)|ہ|\u0654(?<=ه.)|ئ(?<![\\w\u064b-\u0652].)(?=[او])"
# Uyghur writes ى inside words.
_INNER_MAKSURA = lazy_pattern("ى(?=[ء-ي])")
_SUSPICIOUS = lazy_pattern(
    f"[\u200c\u0654ئى{_OTHER_LETTER[1:-1]}{_MOJIBAKE[1:-1]}]"
    "(?:(?<![ئى])|(?<=ى)(?=[ء-ي])|(?<![ء-\u0652].)(?<=ئ))"
)

# The function words of those languages, less the ones that are common in Arabic. Older Persian text has
# Arabic letters only, and is told by these alone.
_FOREIGN_WORDS = frozenset(
    """از را كه براي است شده نشده شود نشود ميشود هست نيست هستم هستند بود بودم بودند بايد نبايد خود يك كرد كرده
    كردم كردن كردند كنيد كنيم شما دارد دارم دارند ندارد ندارم باشد شدن نمي خواهد آيا امروز ديروز هنوز همان
    همين آنجا اينجا شد اور ته دغه""".split()
)
_WEAK_FOREIGN_WORDS = frozenset("اين هاي در به با مي تا بر يا آن ها كي روي همه كند د له دي نه".split())
_ARABIC_WORDS = frozenset(
    """في فى على إلى الى عن مع هذا هذه ذلك تلك كان كانت قد لقد لم لن لا ليس هل كيف ماذا لماذا حتى ثم إذا اذا
    كما لكن ولكن لأن فيه فيها عليه عليك عليكم لكم لك أنا أن إن أو نحن هي يمكن يكون""".split()
)
_ARABIC_FORM = lazy_pattern(f"^{CONJUNCTION}?{any_of(ARTICLES)}...|..ة$|^[وفبل]?[أإ]..")

_FOR_ARABIC = 2.0
_BY_OTHER_LETTER = -4.0
_BY_FUNCTION_WORD = -2.0
_BY_BORROWED_LETTER = -1.0
_BY_SHAPE = -0.6
_BY_WEAK_SIGN = -0.3
# One weak sign alone may be a typo.
_LEAST_FOR_ARABIC = -0.5
# A passage goes against its paragraph from this many votes: a Persian verse in an Arabic essay.
_DECISIVE = 4.0


@lru_cache(maxsize=1 << 10)
def _vote(word: str, typed: str) -> float:
    """Return a word's vote for Arabic, given its plain letters and how it was typed."""
    letters = set(re.findall(_OTHER_LETTER, typed))
    if letters.difference(_BORROWED, _SHAPES, "ہ"):
        return _BY_OTHER_LETTER
    if word in _FOREIGN_WORDS or re.search(_OTHER_SPELLING, typed):
        return _BY_FUNCTION_WORD
    if word in _ARABIC_WORDS:
        return _FOR_ARABIC
    if _ARABIC_FORM.search(word):
        # Persian has words that only seem to have the article: الکترونیکی, بالایی.
        return _FOR_ARABIC / 2 if letters else _FOR_ARABIC
    if letters:
        return _BY_SHAPE if letters.isdisjoint(_BORROWED) else _BY_BORROWED_LETTER
    return _BY_WEAK_SIGN * ((word in _WEAK_FOREIGN_WORDS) + len(_INNER_MAKSURA.findall(word)))


def foreign_tokens(segmented: Segmented) -> Flags | bool:
    """Flag the tokens of the paragraphs and passages that are not Arabic."""
    tokens, text, words = segmented.tokens, segmented.text, segmented.words
    if not _SUSPICIOUS.search(text) and _FOREIGN_WORDS.isdisjoint(words):
        return False
    paragraphs = segmented.paragraphs
    is_sign = np.fromiter(map(_FOREIGN_WORDS.__contains__, words), bool, len(words))
    is_sign[segmented.tokens_with(_SUSPICIOUS)] = True
    votes = np.zeros(len(tokens), dtype=np.float32)
    voters = np.flatnonzero(tokens.is_word & (paragraphs.total(is_sign) > 0)).tolist()
    votes[voters] = [_vote(words[token], segmented.written(token)) for token in voters]
    votes[segmented.tokens_with(_GARBLED)] = _BY_FUNCTION_WORD
    in_passage = segmented.passages.total(votes)
    return np.where(
        paragraphs.total(votes) < _LEAST_FOR_ARABIC, in_passage < _DECISIVE, in_passage <= -_DECISIVE
    )
