"""What its neighbours say of a real word that a habit may have made: a cue, or None if it is surely right."""

from softspell_gui.engine.arabic.affixes import CONJUNCTION, PRONOUN
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.stages.context import is_word, without_conjunction, words_before
from softspell_gui.engine.text.patterns import lazy_pattern

_REACH = 40
# Some 16 uses in the corpus.
_LEVEL_IN_USE = 40
_BECAUSE = lazy_pattern(f"{CONJUNCTION}?لأنن?{PRONOUN}")
_BEFORE_A_VERB = frozenset("قد لقد لماذا ماذا متى إذا لو كلما عندما أنت أنتي أنك لأنك إنك هل أين كيف".split())
_WOMEN = ("ات", "هن", "نساء", "نسوة", "اللاتي", "اللواتي", "اللائي", "أنتن", "كن")
_FIRST_PERSON = frozenset("أنا لكني لكنني أني أنني إني إنني لأني لأنني لكن والله".split())


def verb_is_expected(batch: Batch, token: int) -> Cue | None:
    """لعبتي is "my toy", but hardly after قد."""
    return Cue.SILENT if without_conjunction(batch.likeliest[token - 1]) in _BEFORE_A_VERB else None


def no_women_act(batch: Batch, token: int) -> Cue | None:
    """شكرن is "they thanked", once women have been named."""
    named = [word.endswith(_WOMEN) for word in words_before(batch, token, _REACH)]
    return None if any(named[-1:]) else Cue.ALLOWS if any(named) else Cue.SILENT


def has_no_owner(batch: Batch, token: int) -> Cue | None:
    """وكالتا is a dual before its owner, and قطعتا a verb of two women."""
    is_in_use = batch.levels[token] >= _LEVEL_IN_USE
    if is_word(batch, token + 1):
        return None if is_in_use else Cue.ALLOWS
    return Cue.ALLOWS if is_in_use else Cue.SILENT


def negation_is_expected(batch: Batch, token: int) -> Cue | None:
    """لأعرف gives the purpose of an earlier verb, so it neither opens a sentence nor follows أنا."""
    if _BECAUSE.fullmatch(batch.likeliest[token]):
        return None
    # That speaks against لأعرف, and not against ل before a noun with wasl, as in لابن.
    if batch.levels[token] and batch.likeliest[token] == batch.words[token]:
        return Cue.ALLOWS
    before = batch.likeliest[token - 1]
    is_first = not before.isalpha() or not _FIRST_PERSON.isdisjoint((before, without_conjunction(before)))
    return Cue.FORBIDS if is_first else Cue.SILENT
