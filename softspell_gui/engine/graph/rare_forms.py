"""Forms that the rules allow but that the corpus hardly has, so that a network takes them for mistakes.

أساءا looks like the mistake in مساءا. The graph tells them apart: أساء is a verb, since أساءت is common too.
"""

import numpy as np

from softspell_gui.engine.arabic.affixes import ARTICLES, CONJUNCTION, any_of
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import SPELLINGS, Indices, Slot
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.slots import Slotted

_IS_TELLING = np.isin(SPELLINGS, ["أا", "ءا", "اءا", "إ", "اأ", "اإ", "اآ"])
_DUAL = lazy_pattern(f"{CONJUNCTION}??([^وف].+[أء]|[وف].[أء])ا(ن?)")
_PRESENT = lazy_pattern("[سل]?[يت]..+أ")
_NEGATED_NOUN = lazy_pattern(f"{CONJUNCTION}?{any_of(ARTICLES)}لا[أإآ]...+")
# A past tense is at most this many levels commoner than its feminine: about twenty times.
_FEMININE_LEVELS = 45


def _is_past_tense(word: str, graph: WordGraph) -> bool:
    level, feminine = graph.levels_of([word, word + "ت"]).tolist()
    return feminine > max(0, level - _FEMININE_LEVELS)


def _is_right(word: str, graph: WordGraph) -> bool:
    if dual := _DUAL.fullmatch(word):
        singular, nun = dual.groups()
        if _PRESENT.fullmatch(singular) and graph.levels_of([singular])[0]:
            return True
        return not nun and _is_past_tense(singular, graph)
    if word.endswith("إ"):
        # An older school writes a noun's final hamza under its alef when it has a kasra: عن النبإ.
        noun = word[:-1] + "أ"
        on_alef, on_line = graph.levels_of([noun, word[:-1] + "اء"]).tolist()
        return (
            len(word) > 2
            and on_alef > on_line
            and not _PRESENT.fullmatch(noun)
            and not _is_past_tense(noun, graph)
        )
    return bool(_NEGATED_NOUN.fullmatch(word))


def rare_right_forms(slotted: Slotted, graph: WordGraph) -> Indices:
    """Return the tokens that are duals such as قرأا, end as النبإ does, or are negated as اللاإرادي is."""
    is_telling = _IS_TELLING.take(slotted.slot_spellings)
    # An إ is telling only at the end of its word.
    is_telling &= (slotted.slot_lengths > 1) | (
        slotted.skeletons.codes[slotted.slot_places] != Slot.RUN.value
    )
    tokens = slotted.slot_tokens[is_telling]
    return (
        tokens[[_is_right(slotted.tokens.word(token), graph) for token in tokens.tolist()]]
        if len(tokens)
        else tokens
    )
