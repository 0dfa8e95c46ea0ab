"""Long sounds written out: لاكن for لكن, and جمييييل for جميل.

The corpus has such spellings too, so rules find them and not the network.
"""

import re
from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.affixes import PREFIXES_WITHOUT_ARTICLE, PRONOUNS
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.slots import find_slots, skeleton_keys
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.spelling import STRETCHED, UNWRITTEN_ALEF

# The few words whose long a is spoken and never written, with a bar in its place.
_WORDS = ["ه|ذا", "ه|ذه", "ه|ذان", "ه|ذين", "ه|كذا", "ه|ؤلاء", "ذ|لك", "أول|ئك"]
_WORDS += ["ل|كن" + pronoun for pronoun in ("", *PRONOUNS)]
_FORMS = [prefix + word for prefix in PREFIXES_WITHOUT_ARTICLE for word in _WORDS]
_KEYS_WITH_ALEF = skeleton_keys(form.replace("|", "ا") for form in _FORMS)
_BY_KEY = np.argsort(_KEYS_WITH_ALEF)
_STRETCH = re.compile(r"(.)\1{2,}")


def _unwritten_alefs(batch: Batch) -> Iterator[Proposal]:
    keys = batch.slotted.skeleton_keys
    forms = _BY_KEY.take(np.searchsorted(_KEYS_WITH_ALEF, keys, sorter=_BY_KEY), mode="clip")
    for token in np.flatnonzero(batch.may_be_mistyped & (_KEYS_WITH_ALEF[forms] == keys)).tolist():
        form = _FORMS[forms[token]]
        # With a hamza it is another word: لأكن.
        if batch.words[token][form.index("|")] == "ا":
            spellings = [(form.replace("|", ""), RULE_PROBABILITY)]
            yield Proposal(token, token, Category.TYPO, UNWRITTEN_ALEF, spellings, certain=True)


def _stretched_letters(batch: Batch) -> Iterator[Proposal]:
    """Shorten a letter that was held down to one or two, if that gives a known word."""
    slotted, tokens, codes = batch.slotted, batch.tokens, batch.tokens.codes
    language = batch.model.language
    triples = np.flatnonzero((codes[:-2] == codes[1:-1]) & (codes[:-2] == codes[2:]))
    owners = tokens.owners(triples)
    is_in_one_word = triples + 3 <= tokens.offsets[owners + 1]
    for token in set(owners[batch.may_be_mistyped[owners] & is_in_one_word].tolist()):
        word = batch.words[token]
        shortened = find_slots(Tokens.from_words(_STRETCH.sub(repeat, word) for repeat in (r"\1", r"\1\1")))
        left_keys, right_keys = (slotted.skeleton_keys[[token + side] * 2] for side in (-1, 1))
        spelt = language.spell(shortened, left_keys, right_keys, batch.model.channel.respellings)
        best = int(np.argmax(spelt.counts * np.exp(spelt.costs)))
        is_known = language.graph.levels(slotted.skeleton_keys[[token]], slotted.patterns[[token]])[0] > 0
        # تتتابع is a word, and هههه is laughter.
        is_meant = len(set(word)) == 1 or (is_known and word.lstrip("وفس").startswith("تتت"))
        if spelt.counts[best] > 0 and not is_meant:
            spellings = [(shortened.with_patterns(spelt.patterns).word(best), RULE_PROBABILITY)]
            yield Proposal(token, token, Category.TYPO, STRETCHED, spellings, certain=True)


UNWRITTEN_ALEFS = Stage({Category.TYPO}, _unwritten_alefs)
STRETCHED_LETTERS = Stage({Category.TYPO}, _stretched_letters)
