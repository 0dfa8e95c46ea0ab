"""The rule for the last alef of a three-letter verb: it stands upright if the root ends in waw.

The corpus often has عفى and دعى for عفا and دعا, so the network takes them for right. The graph shows
the root by the verb's present tense: يعفو, يدعو.
"""

import numpy as np

from softspell_gui.engine.graph.word_graph import WordGraph, word_counts
from softspell_gui.engine.text.alphabet import CODE, SPELLING_NUMBER, Floats, Keys, letter_flags
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens

_IS_CONJUNCTION = letter_flags("وف")
# Not more, since the same letters can be a doubled verb, as in عفّى.
_ODDS = 20
_CLEARLY_COMMONER = 2


def favour_upright_alef(slotted: Slotted, patterns: Keys, chances: Floats, graph: WordGraph) -> Floats:
    """Return the probabilities of the spellings in `patterns`, with less for such a verb written with ى."""
    tokens = slotted.tokens
    is_short = tokens.lengths - _IS_CONJUNCTION[tokens.first_codes] == 3
    usually_upright = patterns[:, 1] == SPELLING_NUMBER["ا"]
    verbs = np.flatnonzero(is_short & usually_upright & (slotted.patterns == SPELLING_NUMBER["ى"]))
    if not len(verbs):
        return chances
    roots = [codes[-3:-1] for codes in tokens.take(verbs).split()]
    forms = (bytes([CODE["ي"], *root, CODE[last]]) for root in roots for last in "وي")
    present = find_slots(Tokens.from_codes(forms))
    with_waw, with_yeh = word_counts(graph.levels(present.skeleton_keys, present.patterns)).reshape(-1, 2).T
    verbs = verbs[with_waw > _CLEARLY_COMMONER * (with_yeh + 1)]
    chances = chances.copy()
    lost = chances[verbs, 0] * np.float32(1 - 1 / _ODDS)
    chances[verbs, 0] -= lost
    chances[verbs] /= 1 - lost[:, None]
    return chances
