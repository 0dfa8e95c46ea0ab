"""The particles that settle the next word's case or mood by themselves: لم يستطيع, مع المعلمون.

Other forms can be right wherever they stand, as لا تبكي is of a woman. Both kinds are cues for the judge.
"""

import re

from softspell_gui.engine.arabic.affixes import OBJECT_PRONOUNS, any_of
from softspell_gui.engine.arabic.morphology import Stem, possible_parses
from softspell_gui.engine.arabic.vowels import FATHA, KASRA
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.stages.context import may_be_a_dual_in_construct, pair_counts, without_conjunction
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.patterns import lazy_pattern

_DEMANDS = {
    "لم": (Edit.DROP_NUN, Edit.SHORTEN_WEAK_VERB, Edit.SHORTEN_HOLLOW_VERB),
    "لن أن بأن كي لكي": (Edit.DROP_NUN,),
    "في من إلى على عن مع بين عند لدى": (Edit.PLURAL_OBLIQUE, Edit.DUAL_OBLIQUE, Edit.FIVE_NOUNS_GENITIVE),
    "إن أن لكن لأن كأن ليت لعل": (Edit.PLURAL_OBLIQUE, Edit.DUAL_OBLIQUE, Edit.FIVE_NOUNS_ACCUSATIVE),
    "اللهم": (Edit.SHORTEN_IMPERATIVE,),
}
_GOVERNED = {
    (particle, edit)
    for particles, edits in _DEMANDS.items()
    for particle in particles.split()
    for edit in edits
}
_A_NAME = lazy_pattern("[وف]?[بل]?(?:[أا]ب[واي]|ذ[واي])")
_WAW_AND_OBJECT = lazy_pattern(f"([وف]?ل?[يت].*و){any_of(OBJECT_PRONOUNS)}")
_MAY_BE_RIGHT = {
    # To a woman: لم تأتي, صلي.
    Edit.SHORTEN_WEAK_VERB: lazy_pattern("[وف]?ل?ت.*[يى](?:ه|ها|هم|ني|نا)?"),
    Edit.SHORTEN_IMPERATIVE: lazy_pattern(".*"),
    # أقام is a past tense too, so the لم before it may be "why".
    Edit.SHORTEN_HOLLOW_VERB: lazy_pattern("[أا].ا."),
    # A name such as أبو ظبي often keeps one form.
    **dict.fromkeys(
        (Edit.FIVE_NOUNS_NOMINATIVE, Edit.FIVE_NOUNS_ACCUSATIVE, Edit.FIVE_NOUNS_GENITIVE), _A_NAME
    ),
}
_SLIPS_IN_EDITED_TEXT = 0.01
_VOWELLED_WHY_OR_WHO = re.compile(f"ل{KASRA}م|لم{FATHA}|م{FATHA}ن")


def _may_be_a_question_word(batch: Batch, token: int) -> bool:
    """Tell whether a لم may be "why", or a من "who", by its vowels, its place or its sentence's last mark."""
    is_opening_who = batch.words[token].endswith("من") and not batch.words[token - 1].isalpha()
    if is_opening_who or _VOWELLED_WHY_OR_WHO.search(batch.segmented.written(token)):
        return True
    signs = batch.tokens.first_codes[token:]
    ends = signs[(signs >= Sign.BOUNDARY) & (signs <= Sign.QUESTION)]
    return bool(ends[0] == Sign.QUESTION)


def _may_be_said_of_women(batch: Batch, word: str) -> bool:
    """The ن of يدعون stays when women are meant. Such a verb is commoner as يدعو than as يدعون."""
    if not word.endswith("ون"):
        return False
    singular, plural = batch.model.language.graph.counts([word[:-1], word]).tolist()
    return singular > plural


def _may_be_a_sound_verb(batch: Batch, word: str) -> bool:
    """The هن of أراهن may be the verb's own, and no pronoun. A plural shows that: يراهنون, "they bet"."""
    if word[-1] in "اويى":
        return False
    plurals = [
        f"ي{each.stem}ون"
        for each in possible_parses([word])[0]
        if each.kinds == Stem.PRESENT and not each.ending + each.pronoun
    ]
    return bool(plurals) and bool(batch.model.language.graph.levels_of(plurals).any())


def _may_be_doubled(batch: Batch, word: str) -> bool:
    """لم يفوت is right of فوّت. Edited text then has it beside لم يفت more often than a slip would be."""
    if word[-2] not in "وي":
        return False
    long, short = pair_counts(batch, [("لم", word), ("لم", word[:-2] + word[-1])])
    return long > _SLIPS_IN_EDITED_TEXT * short + 2


def has_plural_waw(batch: Batch, word: str) -> bool:
    """Tell يجدوها, "they find it", from يرجوها, by which is commoner: يجدوا or يجدو."""
    if not (match := _WAW_AND_OBJECT.fullmatch(word)):
        return False
    singular, plural = batch.model.language.graph.counts([match[1], match[1] + "ا"]).tolist()
    return plural >= singular


def cue_for(batch: Batch, token: int, edit: Edit) -> Cue:
    particle, word = without_conjunction(batch.corrected(token - 1)), batch.corrected(token)
    is_governed = (particle, edit) in _GOVERNED and batch.adjoins_next[token - 1]
    if particle != "اللهم" and edit in _MAY_BE_RIGHT and _MAY_BE_RIGHT[edit].fullmatch(word):
        return Cue.ALLOWS
    if edit is Edit.DROP_NUN and _may_be_said_of_women(batch, word):
        return Cue.ALLOWS
    if edit is Edit.DROP_ALEF and may_be_a_dual_in_construct(batch, token):
        return Cue.ALLOWS
    # لم يدعوني is right of several.
    if edit is Edit.SHORTEN_WEAK_VERB and (
        _WAW_AND_OBJECT.fullmatch(word) or _may_be_a_sound_verb(batch, word)
    ):
        return Cue.ALLOWS
    if edit is Edit.SHORTEN_HOLLOW_VERB and not batch.is_careless[token] and _may_be_doubled(batch, word):
        return Cue.ALLOWS
    if is_governed and particle in ("لم", "من") and _may_be_a_question_word(batch, token - 1):
        return Cue.ALLOWS
    return Cue.FORBIDS if is_governed else Cue.SILENT
