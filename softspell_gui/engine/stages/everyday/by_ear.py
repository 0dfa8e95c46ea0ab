"""Words spelt as they sound: شكرن for شكرا, رسالتكي for رسالتك, لاعرف for لا أعرف.

Habits make guesses, morphology strikes out those that are not what the habit says, and the graph scores them.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.morphology import Parse, Stem, has_sure_stem, possible_parses
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.everyday.habits import Habit, habits_in, hides_a_habit, telling_endings
from softspell_gui.engine.stages.everyday.lam_alefs import swapped_lam_alefs
from softspell_gui.engine.stages.guesses import Guess, weigh
from softspell_gui.messages.everyday import TANWIN_NOT_NUN

# The corpus has these mistakes too, up to so many times: any, a suspect one, and one of telling shape.
_STRAY_COUNT, _SCARCE_COUNT, _UNCOMMON_COUNT = 1.5, 40, 300
# The network's probability of a mistake from which a known word is suspect.
_SUSPICION = 0.01
# One rate serves every habit that the context does not demand. The judge learns how far each differs from it.
_HABIT_RATE = 0.05


def _suspects(batch: Batch) -> tuple[list[int], list[int]]:
    """Return the tokens to try every habit on, and those to try only the telling ones on."""
    tokens, counts = batch.tokens, word_counts(batch.levels)
    lengths, ends = tokens.lengths, tokens.offsets[1:]
    among = batch.may_be_mistyped & (lengths > 2) & (lengths < LONGEST_WORD) & ~batch.is_dialect
    is_suspect = batch.faults + batch.misspelling > _SUSPICION
    is_odd = among & ((counts < _STRAY_COUNT) | (is_suspect & (counts < _SCARCE_COUNT)))
    has_ending = telling_endings()[tokens.codes[ends - 2], tokens.codes[ends - 1]]
    is_telling = among & ~is_odd & (counts < _UNCOMMON_COUNT) & (has_ending | is_suspect)
    # Most unknown words are soft mistakes in common words, which need no more thought.
    is_settled = ((batch.skeletons.counts >= _SCARCE_COUNT) & (batch.misspelling > 0.9)).tolist()
    odd = [
        each
        for each in np.flatnonzero(is_odd).tolist()
        if not is_settled[each] or hides_a_habit(batch.words[each])
    ]
    return odd, np.flatnonzero(is_telling).tolist()


def _tries(batch: Batch) -> list[tuple[int, str, Habit]]:
    """Return what the habits make of each suspect, where that is commoner than the word as typed."""
    odd, telling = _suspects(batch)
    found = [
        (token, *each)
        for tokens in (odd, telling)
        for token in filter(batch.focus.item, tokens)
        for each in habits_in(batch.words[token], every=tokens is odd)
    ]
    found += (each for each in swapped_lam_alefs(batch, odd) if batch.focus[each[0]])
    if not found:
        return []
    meant = np.array(counts_of(batch, [text.rpartition(" ")[2] for _, text, _ in found]))
    typed = word_counts(batch.levels[[token for token, _, _ in found]])
    return [found[index] for index in np.flatnonzero(meant > typed + 1).tolist()]


def _has_own_nun(parses: list[Parse]) -> bool:
    """Tell a noun such as بدن or كرهن, "like a pledge", from a verb such as فعلن, which ف|علن is not."""
    return any(
        each.kinds == Stem.MASCULINE and not (each.ending or each.pronoun or each.prefix == "ف")
        for each in parses
    )


def _cue(batch: Batch, token: int, habit: Habit, parses: list[Parse]) -> Cue | None:
    """`parses` are those of the typed word, as the network would spell it."""
    if not has_sure_stem(parses):
        return Cue.FORBIDS if habit.cue and habit.cue(batch, token) is Cue.FORBIDS else Cue.SILENT
    if habit.rule is TANWIN_NOT_NUN and batch.levels[token] and _has_own_nun(parses):
        return None
    if habit.cue:
        return habit.cue(batch, token)
    return Cue.SILENT if batch.faults[token] > _SUSPICION or not batch.levels[token] else None


def _propose(batch: Batch) -> Iterator[Candidate]:
    tries = _tries(batch)
    # The hamza of the word meant may have been left out too.
    last_words = [text.rpartition(" ")[2] for _, text, _ in tries]
    with_hamza = [word.replace("ا", "أ", 1) if "ا" in word[:2] else word for word in last_words]
    typed = [batch.likeliest[token] for token, _, _ in tries]
    guesses = [
        Guess(token, text, _HABIT_RATE, habit.rule, cue)
        for (token, text, habit), plain, marked, own in zip(
            tries, *map(possible_parses, (last_words, with_hamza, typed)), strict=True
        )
        if (not habit.needs or any(map(habit.needs, plain + marked)))
        and (cue := _cue(batch, token, habit, own)) is not None
    ]
    # A cue speaks of the typed word, so it favours no habit: لازال may be لا زال as well as لا أزال.
    ruled = {each.token for each in guesses if each.cue is Cue.FORBIDS}
    return weigh(
        batch, [each._replace(rate=1, cue=Cue.FORBIDS) if each.token in ruled else each for each in guesses]
    )


BY_EAR = JudgedStage("by ear", {Category.TYPO, Category.SPACING}, _propose)
