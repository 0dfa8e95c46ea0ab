"""How much a word's surroundings raise or lower the odds of a habit, beyond what the graph's pairs show."""

from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import (
    counts_of,
    is_definite,
    is_word,
    without_conjunction,
    words_before,
)

_STRONG, _WEAK = 100.0, 10.0
_REACH, _DUAL_REACH = 40, 12
_DUALS = ("هما", "تان", "تين", "يه", "يها", "اه", "تا")
_BEFORE_A_VERB = frozenset(
    "قد لقد لماذا ماذا متى إذا اذا لو كلما عندما أنت انت أنتي انتي أنك لأنك إنك".split()
)
_QUESTIONS = frozenset("هل أين كيف ما كم".split())
_WOMEN = ("ات", "هن", "نساء", "نسوة", "اللاتي", "اللواتي", "اللائي", "أنتن", "كن")
_FIRST_PERSON = frozenset("أنا انا لكني لكنني أني أنني انني لأني لأنني لاني لانني لكن والله".split())
# A word's forms with ه and ها have at least this share of the uses of its form with ك.
_LEAST_THIRD_PERSON_SHARE = 0.05


def kaf_is_a_pronoun(batch: Batch, token: int) -> float:
    """The ك of أشكرك gives way to ه, and that of شارك does not."""
    base = batch.words[token][:-2]
    you, him, her = counts_of(batch, [base + pronoun for pronoun in ("ك", "ه", "ها")])
    return float(him + her >= _LEAST_THIRD_PERSON_SHARE * you)


def verb_is_expected(batch: Batch, token: int) -> float:
    """لعبتي is "my toy", but hardly after قد."""
    before = without_conjunction(batch.words[token - 1])
    return _STRONG / 3 if before in _BEFORE_A_VERB else _WEAK if before in _QUESTIONS else 1.0


def no_women_act(batch: Batch, token: int) -> float:
    """شكرن is "they thanked", once women have been named."""
    named = [word.endswith(_WOMEN) for word in words_before(batch, token, _REACH)]
    return 0.0 if any(named[-1:]) else 1 / _STRONG / _WEAK if any(named) else 1.0


def is_no_dual(batch: Batch, token: int) -> float:
    """وكالتا is a dual before its genitive, and قطعتا a verb after one."""
    follows_two = any(word.endswith(_DUALS) for word in words_before(batch, token, _DUAL_REACH))
    return 0.0 if is_definite(batch.words[token + 1]) else 1 / _STRONG if follows_two else 1.0


def negation_is_expected(batch: Batch, token: int) -> float:
    """لأعرف gives the purpose of an earlier verb, so it neither opens a sentence nor follows أنا."""
    before = batch.words[token - 1]
    if (
        not is_word(batch, token - 1)
        or before in _FIRST_PERSON
        or without_conjunction(before) in _FIRST_PERSON
    ):
        return _STRONG
    return 1 / _WEAK if any(word.endswith("ت") for word in words_before(batch, token, 5)) else 1.0


def is_no_plural_verb(batch: Batch, token: int) -> float:
    """تعبو is تعبوا, and not تعبه, where the network is sure of that."""
    return 0.0 if batch.corrected(token).endswith("وا") else 1.0
