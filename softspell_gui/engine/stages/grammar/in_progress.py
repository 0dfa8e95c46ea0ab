"""Tells «جارٍ التحميل», "loading is under way", from «جاري الطيب», "my kind neighbour".

News writes the first with ي so often that the network cannot settle it. But it takes a verbal noun, and the
graph knows those as the words that follow تم.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.arabic.vowels import KASRATAN
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.grammar import DEFECTIVE_NOUN

FORMS = tuple(conjunction + "جاري" for conjunction in ("", *CONJUNCTIONS))
_KEYS, _IS_DONE = (find_slots(Tokens.from_words(words)).skeleton_keys for words in (FORMS, ("تم", "يتم")))
# The logarithm of how much more often than by chance the word must follow one of them.
_LEAST_PMI = 1.0


def under_way(batch: Batch) -> Iterator[Candidate]:
    keys, language = batch.slotted.skeleton_keys, batch.model.language
    for token in np.flatnonzero(np.isin(keys, _KEYS) & batch.is_checked).tolist():
        word, following = batch.words[token : token + 2]
        if word in FORMS and following.isalpha():
            forms = find_slots(Tokens.from_words([following, following.removeprefix("ال") or following]))
            nouns = language.words(forms.skeleton_keys)[np.array([0, 0, 1, 1])]
            if language.pmi(language.words(np.tile(_IS_DONE, 2)), nouns).max() >= _LEAST_PMI:
                yield Candidate(
                    token, token, word[:-1] + KASRATAN, None, DEFECTIVE_NOUN, Category.GRAMMAR, Cue.ALLOWS
                )
