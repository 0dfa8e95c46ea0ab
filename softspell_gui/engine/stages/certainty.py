"""Decides whether a network's fix is a mistake, which `correct` applies, or only a doubt.

The networks learned from text in which most writers err, and a wrong fix costs far more than a missed one. So
a fix needs higher odds against the written word for each reason to believe that word. الهاش among faultless
words is likelier a term than a slip for الهامش; after الى and المدرسه it is the other way round.
"""

from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION
from softspell_gui.engine.arabic.morphology import are_inflections
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.stages.context import may_be_a_command
from softspell_gui.engine.text.passages import quoted_tokens
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages import Rule
from softspell_gui.messages import spelling as rules

# Levels of the graph, on which ten more is twice as common. The corpus has a word of level 100 1,000 times.
_RARE, _REAL, _COMMON, _VERY_COMMON = 20, 45, 80, 120

# Each so many words without another mistake add one to the odds that a soft fix needs, up to the most.
_CLEAN_WORDS_PER_ODDS = 24
_MOST_CAUTION = 5
# In a paragraph without other mistakes, a soft fix needs so many times the odds, by its reason for doubt.
_TWO_RARE_SPELLINGS = 8  # إرنو or أرنو
_TWO_KNOWN_SPELLINGS = 1  # the corpus has the name سهى, and سها is not common
_BESIDE_A_NAME = 30  # لامين before يامال
_MAY_BE_A_PRONOUN = 10  # شاحنه, "his charger"
_DELIBERATE_HAMZA = 10  # أبناؤه and آمن take an effort to type
_RARE_CONFUSION = 60  # few write ى for the alef of لما
_MAY_BE_AN_IMPERATIVE = 15  # اجمع and انتظر
_PARTICLE_IN_A_NAME = 150  # فان before بيرسي
# Even a careless writer hardly ever means إلى by إلا, so this one fades slowly.
_COMMON_WORD_IN_ALEF = 100
_MISTAKES_THAT_UNDO_IT = 8
_PMI_OF_A_NAME = 3.2
# The article, and the prefixes of a present tense.
_OPENINGS_OF_NO_NAME = ("ال", "ي", "ت")
# A fix that is this likely, of a spelling that is no word, shows the writer to be careless.
_SURE = 0.95
# A word that is this unlikely to have soft mistakes alone is left to the typo stage.
_LIKELY_TYPO = 0.5
_OPENING_LA = lazy_pattern(f"{CONJUNCTION}?لا")
# How many times as likely as the other fixes one must be, in a paragraph without other mistakes.
_CLEAR_LEAD = 1.5
# No reason outweighs a written word that is less likely than this.
_HOPELESS = 1 / 400

# The probability that a typo fix needs in a paragraph without other mistakes, and in one full of them.
_ANY_TYPO = (0.96, 0.82)
_FAMILIAR_TYPO = (0.75, 0.65)
_REAL_WORD_TYPO = (0.995, 0.94)
_FAMILIAR_RULES = frozenset(
    {
        rules.SIMILAR_SOUNDS,
        rules.MEDIAL_ON_WAW,
        rules.MEDIAL_ON_YEH,
        rules.SOLAR_LAM,
        rules.MAKSURA_ONLY_FINAL,
    }
)
# Writers leave out the space after these by habit: لايمكن.
_JOINED_PARTICLE = lazy_pattern(f"{CONJUNCTION}?(?:لا|ما|يا) ")
_SHORT_WORD = 3
# So many words of one or two letters in a row, some of them rare, are a list of letters.
_LIST_LENGTH = 4


class Fix(NamedTuple):
    """A word's likeliest other spelling, with its probability and that of the word as written."""

    token: int
    spelling: str
    probability: float
    as_written: float


def _is_in_a_list_of_letters(batch: Batch, token: int) -> bool:
    words = batch.words
    if len(words[token]) > 2:
        return False
    first = last = token
    while len(words[first - 1]) <= 2 and words[first - 1].isalpha():
        first -= 1
    while len(words[last + 1]) <= 2 and words[last + 1].isalpha():
        last += 1
    return last - first + 1 >= _LIST_LENGTH and int((batch.levels[first : last + 1] < _REAL).sum()) > 1


class _Counts(NamedTuple):
    """The graph's levels for a word as written, for its fix, and for its neighbours in any spelling."""

    written: int
    suggested: int
    previous: int
    following: int


def _counts(batch: Batch, fixes: list[Fix]) -> list[_Counts]:
    graph, slotted = batch.model.language.graph, batch.slotted
    tokens = np.array([fix.token for fix in fixes])
    keys = slotted.skeleton_keys
    suggested = graph.levels(
        keys[tokens], find_slots(Tokens.from_words(fix.spelling for fix in fixes)).patterns
    )
    sides = np.concatenate([tokens - 1, tokens + 1])
    neighbours = np.where(batch.tokens.is_word[sides], graph.spellings(keys[sides], 1)[1][:, 0], _COMMON)
    columns = (
        graph.levels(keys[tokens], slotted.patterns[tokens]),
        suggested,
        *neighbours.reshape(2, -1),
    )
    return list(map(_Counts, *(column.tolist() for column in columns)))


def _reasons_for_doubt(batch: Batch, fix: Fix, rule: Rule, counts: _Counts) -> int:
    """Return how many times the odds a soft fix needs, where nothing shows the writer to be careless."""
    word, spelling, next_word = batch.words[fix.token], fix.spelling, batch.words[fix.token + 1]
    written, suggested, previous, following = counts
    precedes_a_name = following < _COMMON and not next_word.startswith(_OPENINGS_OF_NO_NAME)
    drops_a_seat = any(seat in word and seat not in spelling for seat in ("اؤ", "آ"))
    reasons = (
        _TWO_RARE_SPELLINGS * (max(written, suggested) < _RARE)
        + _TWO_KNOWN_SPELLINGS * (written > 0 and suggested < _COMMON)
        + _BESIDE_A_NAME * (suggested < _COMMON and min(previous, following) < _RARE)
        + _PARTICLE_IN_A_NAME * (rule == rules.QAT_PARTICLE and written >= _REAL and precedes_a_name)
        + _MAY_BE_AN_IMPERATIVE * may_be_a_command(batch, fix.token, spelling)
        + _MAY_BE_A_PRONOUN * (word[-1] == "ه" and spelling == word[:-1] + "ة")
        + _DELIBERATE_HAMZA * (written >= _REAL and drops_a_seat)
        + _RARE_CONFUSION * (rule == rules.ALEF_OF_PARTICLE or (written >= _COMMON and word == spelling[:-1]))
    )
    return 0 if reasons and is_forbidden(word) else reasons


def _opens_a_known_name(batch: Batch, token: int) -> bool:
    """Tell فان in فان بيرسي from فإن: a particle is bound to no one noun, as part of a name is."""
    language, following = batch.model.language, batch.words[token + 1]
    if not following.isalpha() or following.startswith(_OPENINGS_OF_NO_NAME):
        return False
    pair = language.words(batch.slotted.skeleton_keys[token : token + 2])
    return bool(language.pmi(pair[np.array([0])], pair[np.array([1])])[0] > _PMI_OF_A_NAME)


def _is_written_on_purpose(batch: Batch, token: int, rule: Rule) -> bool:
    if batch.is_dialect[token]:
        # Even outside quotes, a dialect drops the hamza inside a word: رايك, تاكل.
        return bool(batch.is_quoted_dialect[token]) or (
            rule == rules.HAMZA_ABOVE and batch.words[token][0] != "ا"
        )
    return _is_in_a_list_of_letters(batch, token)


def certain_soft_fixes(batch: Batch, fixes: list[Fix], named: list[Rule]) -> list[bool]:
    """Tell for each fix, which breaks the rule beside it in `named`, whether it is certain."""
    is_mistake, paragraphs = batch.model.manifest.soft.is_mistake, batch.segmented.paragraphs
    tokens, all_counts = [fix.token for fix in fixes], _counts(batch, fixes)
    numbers = paragraphs.numbers[tokens]
    probabilities = np.array([fix.probability for fix in fixes])
    is_plain = np.array([each.written < _REAL for each in all_counts]) & (probabilities > _SURE)
    other_fixes, other_mistakes = (
        np.bincount(numbers, own)[numbers] - own for own in (probabilities, is_plain)
    )
    clean_words = paragraphs.word_counts[tokens] / (1 + other_fixes) ** 2
    cautions = 1 + np.minimum(clean_words / _CLEAN_WORDS_PER_ODDS, _MOST_CAUTION)

    signals = batch.prediction.typo_signals
    is_likely_typo = is_two_words = np.zeros(len(batch.tokens), dtype=bool)
    if signals:
        is_likely_typo = signals.faults[:, Fault.NONE] < _LIKELY_TYPO
        is_two_words = signals.faults[:, Fault.MERGED] > _LIKELY_TYPO

    def is_certain(fix: Fix, rule: Rule, counts: _Counts, caution: float, mistakes: float) -> bool:
        word = batch.words[fix.token]
        if _is_written_on_purpose(batch, fix.token, rule):
            return False
        is_real_particle = rule == rules.QAT_PARTICLE and counts.written >= _COMMON
        if is_real_particle and _opens_a_known_name(batch, fix.token):
            return False
        # The prefixes مَ and مُ make different words, and writers coin new ones that no corpus has: مأسسة.
        if not mistakes and "مأ" in word and fix.spelling == word.replace("مأ", "مؤ", 1):
            return False
        # بءنقها is hardly a rare بأنقها with the wrong seat, if the network takes it for a typo of بعنقها.
        if not mistakes and counts.suggested < _COMMON and is_likely_typo[fix.token]:
            return False
        # بكا is wrong, but it may be بكى as well as بكاء, and a wrong guess would hide the mistake.
        if not mistakes and fix.probability < _CLEAR_LEAD * (1 - fix.probability - fix.as_written):
            return False
        # لابد lacks a space, so it is no لأبد, though that is the only word that it could be.
        if is_two_words[fix.token] and _OPENING_LA.match(word):
            return False
        if fix.as_written > _HOPELESS:
            caution += _reasons_for_doubt(batch, fix, rule, counts) / (1 + mistakes) ** 2
            if counts.written >= _VERY_COMMON and word[-1] == "ا" and fix.spelling == word[:-1] + "ى":
                caution += _COMMON_WORD_IN_ALEF * max(0, 1 - mistakes / _MISTAKES_THAT_UNDO_IT)
        return is_mistake(fix.probability, fix.as_written * caution)

    return list(map(is_certain, fixes, named, all_counts, cautions.tolist(), other_mistakes.tolist()))


def is_certain_typo(batch: Batch, fix: Fix, rule: Rule, other_mistakes: int) -> bool:
    """`other_mistakes` counts the certain soft fixes in the rest of the paragraph."""
    token, word = fix.token, batch.words[fix.token]
    if not batch.model.manifest.typos.is_mistake(fix.probability, fix.as_written):
        return False
    if batch.is_quoted_dialect[token]:
        return False
    if (is_forbidden(word) and len(word) > 2) or _JOINED_PARTICLE.match(fix.spelling):
        return True
    if batch.is_dialect[token] or _is_in_a_list_of_letters(batch, token):
        return False
    # A word alone between quotes is mentioned as it is spelt.
    if (
        not batch.words[token - 1].isalpha()
        and not batch.words[token + 1].isalpha()
        and quoted_tokens(batch.tokens)[token]
    ):
        return False
    level = batch.levels[token]
    if rule in _FAMILIAR_RULES and level < _REAL:
        in_clean_text, in_careless_text = _FAMILIAR_TYPO
    elif level >= _REAL or len(word) <= _SHORT_WORD or (not other_mistakes and are_inflections([word])[0]):
        in_clean_text, in_careless_text = _REAL_WORD_TYPO
    else:
        in_clean_text, in_careless_text = _ANY_TYPO
    return fix.probability >= in_careless_text + (in_clean_text - in_careless_text) / (1 + other_mistakes)
