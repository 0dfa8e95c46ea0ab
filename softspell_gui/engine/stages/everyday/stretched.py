"""A letter that was held down: جمييييل for جميل.

The corpus has such spellings too, so a rule finds them and not the network.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import RULE_PROBABILITY, Proposal
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.spelling import STRETCHED

_ONE_TOO_MANY_ODDS = 100
_STRETCH = lazy_pattern(r"(.)\1{2,}")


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
        # Three are likelier one too many than two: تتتطور, الحالييين.
        is_three = len(word) - shortened.tokens.lengths[1] == 1
        odds = spelt.counts * np.exp(spelt.costs) * (1, _ONE_TOO_MANY_ODDS if is_three else 1)
        best = int(np.argmax(odds))
        is_known = language.graph.levels(slotted.skeleton_keys[[token]], slotted.patterns[[token]])[0] > 0
        # تتتابع is a word, هههه is laughter, and ووودن is و before a name.
        is_meant = (
            len(set(word)) == 1
            or word.startswith("ووو")
            or (is_known and word.lstrip("وفس").startswith("تتت"))
        )
        if spelt.counts[best] > 0 and not is_meant and not batch.is_quoted_dialect[token]:
            spellings = [(shortened.with_patterns(spelt.patterns).word(best), RULE_PROBABILITY)]
            yield Proposal(token, token, Category.TYPO, STRETCHED, spellings, certain=True, overrules=True)


STRETCHED_LETTERS = Stage({Category.TYPO}, _stretched_letters)
