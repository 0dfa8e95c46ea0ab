"""Soft mistakes: the network's other spellings of a word, less those that cannot be written.

For الى the network may give إلى 0.98 and إلا 0.01. The rules of spelling and the typed diacritics strike some
out, and the rest go to the judge.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from softspell_gui.engine.arabic.affixes import CONJUNCTION, PRONOUN
from softspell_gui.engine.arabic.diagnosis import common_start
from softspell_gui.engine.arabic.marking import FATHA, SHADDA
from softspell_gui.engine.arabic.morphology import VERB, may_be_imperative, possible_parses
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.arabic.vowels import SUKUN, is_vowelled, marks_allow, marks_refute
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.stages.addressee import may_command_a_woman
from softspell_gui.engine.stages.context import may_be_a_dual_in_construct
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import read_letters

_PLURAL_ON_YEH = lazy_pattern(f"(...+)ئو(?:ن?{PRONOUN}?|ا)")
_NOMINATIVE_ON_WAW = lazy_pattern(f"اؤ{PRONOUN}$")
_PARTICLE, _PMI_OF_A_NAME = lazy_pattern("[وف]?[بفك]ا[نم]"), 3.2
_BEYOND_DOUBT = 0.95
_VOWEL_OR_SHADDA = lazy_pattern(f"[{FATHA}-{SUKUN}]")
# "I", and the particles that take a present tense.
_BEFORE_NO_COMMAND = lazy_pattern(
    f"{CONJUNCTION}?(?:[أا]نا|[لب]?[أإا]نن?ي|لكنن?ي|كنت|لست|لا|لن|لم|سوف|ل?كي|[أا]ن)"
)


@lru_cache(maxsize=1 << 10)
def soft_category(written: str, spelling: str) -> Category | None:
    """Name a change by its first letter, or return None if the rules do not let it be proposed."""
    if is_forbidden(spelling):
        return None
    same = next(i for i, (old, new) in enumerate(zip_longest(written, spelling)) if old != new)
    ends = {written[same:], spelling[same:]}
    if ends in ({"", "ي"}, {"", "ى"}):
        return None  # قوي and قو are two words, though they share a skeleton
    if ends <= {"ة", "ه", "ت"}:
        return Category.TEH_MARBUTA
    if ends == {"", "ا"} and written[same - 1] == "و":
        return Category.WAW_ALEF
    return Category.ALEF_MAKSURA if ends <= {"ا", "ى", "ي"} else Category.HAMZA


def _is_proposable(batch: Batch, word: str, spelling: str) -> bool:
    """Tell whether the rules allow the spelling, and it is not just another school's."""
    if spelling == word or not soft_category(word, spelling):
        return False
    if not are_variants(word, spelling) or is_forbidden(word):
        return True
    # Schools differ on يلجؤون, from يلجأ. But after the kasra of اللاجئ, the plural keeps its yeh.
    plural = _PLURAL_ON_YEH.fullmatch(spelling)
    if not plural:
        return False
    on_yeh, on_alef = batch.model.language.graph.levels_of([plural[1] + "ئ", plural[1] + "أ"]).tolist()
    return on_yeh > on_alef


def _opens_a_name(batch: Batch, token: int) -> bool:
    """Tell فان in فان بيرسي from فإن: a particle is bound to no one noun, as part of a name is."""
    following = batch.words[token + 1]
    if not (_PARTICLE.fullmatch(batch.words[token]) and batch.levels[token] and following.isalpha()):
        return False
    pair = batch.skeletons[np.array([token])], batch.skeletons[np.array([token + 1])]
    # The article and the letters of a present tense open no such name.
    return not following.startswith(("ال", "ي", "ت")) and batch.model.language.pmi(*pair)[0] > _PMI_OF_A_NAME


def _is_a_dual_verb(word: str) -> bool:
    return any(each.kinds & VERB and each.ending in ("ا", "ان") for each in possible_parses([word])[0])


def _cue(batch: Batch, token: int, spelling: str) -> Cue:
    word = batch.words[token]
    # A writer marks an object that comes before its subject, since the order no longer shows it.
    if _NOMINATIVE_ON_WAW.search(word) and batch.segmented.written(token - 1).rstrip(SHADDA).endswith(FATHA):
        return Cue.ALLOWS
    if word[-1] == "ي" != spelling[-1] and may_command_a_woman(batch, token):
        return Cue.ALLOWS
    if spelling == word[:-1] and batch.levels[token] and may_be_a_dual_in_construct(batch, token):
        return Cue.ALLOWS
    # The madda of تبدآ and بدآه holds the alef of a dual.
    if word.count("آ") > spelling.count("آ") and not batch.is_careless[token] and _is_a_dual_verb(word):
        return Cue.ALLOWS
    # Only its meaning turns انتظر, "wait", into أنتظر, "I wait".
    if spelling != word.replace("ا", "أ", 1) or not may_be_imperative(word):
        return Cue.SILENT
    if _BEFORE_NO_COMMAND.fullmatch(batch.words[token - 1]):
        return Cue.FORBIDS
    # اكثر and اجمل have the form of a command too, but nobody gives it.
    is_in_use = batch.levels[token] or batch.misspelling[token] < _BEYOND_DOUBT
    return Cue.ALLOWS if is_in_use else Cue.SILENT


def _is_deliberate(batch: Batch, token: int, spelling: str) -> bool:
    """Who marks a real word has chosen it: بُدئت. Tanwin, and ا for أ, are typed from habit."""
    word = batch.words[token]
    if batch.is_careless[token] or not _VOWEL_OR_SHADDA.search(batch.segmented.written(token)):
        return False
    is_real = batch.levels[token] or possible_parses([word])[0]
    return bool(is_real) and not word[:-1].startswith("ا", len(common_start(word, spelling)))


def _propose(batch: Batch) -> Iterator[Candidate]:
    segmented, keys = batch.segmented, batch.slotted.skeleton_keys
    has_marks = (segmented.ends - segmented.starts != batch.tokens.lengths).tolist()
    is_repeated = (keys[:-1] == keys[1:]).tolist()
    # One analysis of all is far cheaper than one for each cue, and the judge needs it too.
    possible_parses([each.word for each in batch.rivals.values()])
    for token, word, _, others in batch.rivals.values():
        for spelling, probability in () if _opens_a_name(batch, token) else others:
            if not _is_proposable(batch, word, spelling):
                continue
            # The network has never seen a word typed twice, and reads إلى إلى as إلي إلى.
            if is_repeated[token] and spelling[-1] != batch.likeliest[token + 1][-1] == word[-1]:
                continue
            cue = _cue(batch, token, spelling)
            if has_marks[token]:
                letters = read_letters(segmented.written(token))
                if not marks_allow(letters, spelling):
                    continue
                # Who vowels a whole word has thought about its letters.
                cue = (
                    Cue.FORBIDS
                    if marks_refute(letters, spelling)
                    else Cue.ALLOWS
                    if is_vowelled(letters) or _is_deliberate(batch, token, spelling)
                    else cue
                )
            yield Candidate(
                token, token, spelling, probability, category=soft_category(word, spelling), cue=cue
            )


SOFT_MISTAKES = JudgedStage("soft", SOFT, _propose)
