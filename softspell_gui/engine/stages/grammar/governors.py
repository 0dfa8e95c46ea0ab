"""The particles that settle the next word's case or mood by themselves: لم يستطيع, مع المعلمون.

An edit that both such a particle and the network call for is as safe as a soft fix.
"""

import re

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTIONS
from softspell_gui.engine.arabic.vowels import FATHA, KASRA
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.prediction import GrammarSignals
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

_DEMANDS = {
    "لم": (Edit.DROP_NUN, Edit.SHORTEN_WEAK_VERB, Edit.SHORTEN_HOLLOW_VERB),
    "لن أن بأن كي لكي": (Edit.DROP_NUN,),
    "في من إلى على عن مع بين عند لدى": (Edit.PLURAL_OBLIQUE, Edit.DUAL_OBLIQUE, Edit.FIVE_NOUNS_GENITIVE),
    "اللهم": (Edit.SHORTEN_IMPERATIVE,),
}
_GOVERNORS = {
    conjunction + particle: edits
    for particles, edits in _DEMANDS.items()
    for particle in particles.split()
    for conjunction in ("", *CONJUNCTIONS)
}
_KEYS = np.sort(find_slots(Tokens.from_words(_GOVERNORS)).skeleton_keys)
_GOVERNED = sorted({edit for edits in _DEMANDS.values() for edit in edits})
# لم تأتي is right of a woman who is addressed, and a name such as أبو ظبي often keeps one form.
# أقام is a past tense too, so the لم before it may be "why".
_MAY_BE_RIGHT = re.compile("ت.*ي(?:ه|ها|هم|ني|نا)?|[أا][بخ][وا]|ذا|[أا].ا.")
_VOWELLED_WHY_OR_WHO = re.compile(f"ل{KASRA}م|لم{FATHA}|م{FATHA}ن")


def _may_be_a_question_word(batch: Batch, token: int) -> bool:
    """Tell whether a لم may be "why", or a من "who", by its vowels, its place or its sentence's last mark."""
    is_opening_who = batch.words[token].endswith("من") and not batch.words[token - 1].isalpha()
    if is_opening_who or _VOWELLED_WHY_OR_WHO.search(batch.segmented.written(token)):
        return True
    signs = batch.tokens.first_codes[token:]
    ends = signs[(signs >= Sign.BOUNDARY) & (signs <= Sign.QUESTION)]
    return bool(ends[0] == Sign.QUESTION)


def governed_edits(batch: Batch, signals: GrammarSignals) -> set[tuple[int, Edit]]:
    """Return the edits that words can take, and that the particles before them demand."""
    keys = batch.slotted.skeleton_keys[:-1]
    follows = _KEYS.take(_KEYS.searchsorted(keys), mode="clip") == keys
    tokens = np.flatnonzero(follows & batch.adjoins_next[:-1] & batch.is_checked[1:]) + 1
    rows, columns = np.nonzero(signals.possible_edits(tokens)[:, _GOVERNED])
    found = set()
    for token, edit in zip(tokens[rows].tolist(), (_GOVERNED[column] for column in columns), strict=True):
        particle, word = batch.corrected(token - 1), batch.words[token]
        if edit not in _GOVERNORS.get(particle, ()):
            continue
        is_open = edit is not Edit.SHORTEN_IMPERATIVE and _MAY_BE_RIGHT.fullmatch(word)
        if not is_open and not (
            particle.endswith(("لم", "من")) and _may_be_a_question_word(batch, token - 1)
        ):
            found.add((token, edit))
    return found
