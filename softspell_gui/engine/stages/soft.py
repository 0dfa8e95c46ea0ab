"""Soft mistakes: turns the network's probabilities for each spelling of a word into proposals.

For الى the network may give إلى 0.98 and إلا 0.01. The rules of spelling strike out what cannot be written,
and the typed diacritics weigh the rest. `certainty.py` then parts mistakes from doubts.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from softspell_gui.engine.arabic.affixes import PRONOUN
from softspell_gui.engine.arabic.diagnosis import diagnose, hedged
from softspell_gui.engine.arabic.hamza import may_be_imperative
from softspell_gui.engine.arabic.spelling import are_variants, is_forbidden
from softspell_gui.engine.arabic.vowels import is_vowelled, marks_allow, marks_refute
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.stages.certainty import Fix, certain_soft_fixes
from softspell_gui.engine.stages.context import may_be_a_command
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import read_letters

# Who vowels a whole word has thought about its letters, so the odds move by this factor.
_DIACRITICS_ODDS = 30
_HEARD_VOWEL_ODDS = 8
# A final ي for ا takes two confusions at once. Injected noise has it, but real essays do not.
_YEH_FOR_ALEF = 0.5
# In a short line the network sees too little of the writer to suspect them, so less raises a doubt.
_SHORT_LINE_WORDS, _SHORT_LINE_FACTOR = 12, 0.6
# Nearly every command could be a statement, so that doubt takes more.
_DOUBT_OF_A_COMMAND = 0.4
_PLURAL_ON_YEH = lazy_pattern(f"(...+)ئو(?:ن?{PRONOUN}?|ا)")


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


def _weigh_diacritics(written: str, own: float, others: Spellings) -> tuple[float, Spellings]:
    """Drop the spellings that the typed diacritics rule out, and share out the probability again."""
    letters = read_letters(written)
    unlisted = max(0.0, 1 - own - sum(probability for _, probability in others))
    others = [(spelling, probability) for spelling, probability in others if marks_allow(letters, spelling)]
    if any(marks_refute(letters, spelling) for spelling, _ in others):
        own /= _DIACRITICS_ODDS
    elif is_vowelled(letters):
        own *= _DIACRITICS_ODDS
    total = max(own + unlisted + sum(probability for _, probability in others), 1e-9)
    return own / total, [(spelling, probability / total) for spelling, probability in others]


def _favour_imperative(word: str, others: Spellings) -> Spellings:
    """Who types إعرض hears the i of the imperative اعرض, and not the a of أعرض."""
    bare = "ا" + word[1:]
    if not may_be_imperative(bare):
        return others
    weighed = [(text, each * _HEARD_VOWEL_ODDS if text == bare else each) for text, each in others]
    scale = sum(each for _, each in others) / sum(each for _, each in weighed)
    return [(text, each * scale) for text, each in weighed]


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


def _propose(batch: Batch) -> Iterator[Proposal]:
    segmented, thresholds = batch.segmented, batch.model.manifest.soft
    typed_lengths = (segmented.ends - segmented.starts).tolist()
    words = batch.words
    least_in_a_line = thresholds.doubt * _SHORT_LINE_FACTOR
    is_line = (segmented.paragraphs.word_counts <= _SHORT_LINE_WORDS).tolist()
    fixes: list[Fix] = []
    all_spellings: list[Spellings] = []
    for token, word, own, others in batch.prediction.rivals(batch.is_checked, least_in_a_line):
        others = [other for other in others if _is_proposable(batch, word, other[0])]
        if others and typed_lengths[token] != len(word):
            own, others = _weigh_diacritics(segmented.written(token), own, others)
        if word[-1] == "ي":
            others = [(text, each * _YEH_FOR_ALEF if text[-1] == "ا" else each) for text, each in others]
        if len(others) > 1:
            others = _favour_imperative(word, others) if word[0] == "إ" else others
            others.sort(key=lambda other: -other[1])
        least = least_in_a_line if is_line[token] else thresholds.doubt
        if others and may_be_a_command(batch, token, others[0][0]):
            least = _DOUBT_OF_A_COMMAND
        if others and others[0][1] >= least:
            fixes.append(Fix(token, *others[0], own))
            all_spellings.append(others)
    if not fixes:
        return
    named = [diagnose(words[fix.token], fix.spelling, words[fix.token - 1]) for fix in fixes]
    verdicts = certain_soft_fixes(batch, fixes, named)
    for (token, spelling, *_), spellings, rule, certain in zip(
        fixes, all_spellings, named, verdicts, strict=True
    ):
        if category := soft_category(words[token], spelling):
            yield Proposal(
                token, token, category, rule if certain else hedged(rule, spelling), spellings, certain
            )


SOFT_MISTAKES = Stage(SOFT, _propose)
