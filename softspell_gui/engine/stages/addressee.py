"""Tells whether a sentence speaks to a woman, of whom لا تبكي and امشي are right."""

from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.arabic.vowels import KASRA
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import pair_counts, without_conjunction
from softspell_gui.engine.text.patterns import lazy_pattern

_HER = lazy_pattern(f"(?:نْ?ت|..ك){KASRA}$")
_A_WOMAN = lazy_pattern("أيتها|عزيزتي|سيدتي|حبيبتي")
_FEMININE = lazy_pattern("..+(?:ة|تي|تاه)")


def _names_a_woman(batch: Batch, name: str) -> bool:
    """أمي and سعاد show no ending, but follow قالت more often than قال."""
    she, he = (
        sum(pair_counts(batch, [(verb, name) for verb in verbs]))
        for verbs in (("قالت", "فقالت", "كانت"), ("قال", "فقال", "كان"))
    )
    return she > he or (she == he and bool(_FEMININE.fullmatch(name)))


def addresses_a_woman(batch: Batch, token: int) -> bool:
    passages = batch.segmented.passages.numbers
    for other in range(*passages.searchsorted([passages[token], passages[token] + 1])):
        word = without_conjunction(batch.corrected(other))
        if _A_WOMAN.fullmatch(word) or _HER.search(batch.segmented.written(other)):
            return True
        if word == "يا" and (name := batch.corrected(other + 1)).isalpha() and _names_a_woman(batch, name):
            return True
    return False


def may_command_a_woman(batch: Batch, token: int) -> bool:
    """Tell whether a word's last ي may be that of a command to the woman who is addressed: صلي, نامي."""
    parses = possible_parses([batch.corrected(token)])[0]
    is_command = any(each.kinds == Stem.IMPERATIVE and each.ending + each.pronoun == "ي" for each in parses)
    return is_command and addresses_a_woman(batch, token)
