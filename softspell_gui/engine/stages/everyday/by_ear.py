"""Words spelt as they sound: شكرن for شكرا, رسالتكي for رسالتك, لاعرف for لا أعرف.

Habits make the guesses, morphology strikes out those that are not what the habit says, and the graph decides.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.morphology import has_sure_stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import counts_of
from softspell_gui.engine.stages.everyday.habits import Habit, habits_in, narrow_pattern
from softspell_gui.engine.stages.guesses import Guess, weigh
from softspell_gui.messages.everyday import TANWIN_ON_MARBUTA

# Every habit is tried on a word that the corpus has fewer times than the first, and the narrow ones up to
# the second.
_ODD_COUNT, _UNCOMMON_COUNT = 12, 300
# A guess is worth weighing if, by counts alone, it explains this share of the typed word's sightings.
_LEAST_ODDS = 0.03
_DOUBT, _MISTAKE = 0.5, 0.93
# A rarer word is no safe fix, since the typed one may be a name.
_LEAST_CERTAIN_COUNT, _LEAST_CERTAIN_COUNT_BY_SOUND = 5, 50


def _tried(batch: Batch) -> list[tuple[int, Guess, Habit]]:
    """Return the guesses that are common enough to be worth a closer look."""
    counts, words = word_counts(batch.levels), batch.words
    among = batch.may_be_mistyped & (batch.tokens.lengths > 2) & ~batch.is_dialect
    has_shape, tried = narrow_pattern().search, []
    uncommon = np.flatnonzero(among & (counts < _UNCOMMON_COUNT))
    for token, count in zip(uncommon.tolist(), counts[uncommon].tolist(), strict=True):
        is_odd = count < _ODD_COUNT or token in batch.proposed
        if is_odd or has_shape(words[token]):
            tried += [(token, count, *each) for each in habits_in(words[token], broad=is_odd)]
    if not tried:
        return []
    meant_counts = counts_of(batch, [guess.text.rpartition(" ")[2] for _, _, guess, _ in tried])
    return [
        (token, guess, habit)
        for (token, count, guess, habit), meant_count in zip(tried, meant_counts, strict=True)
        if meant_count * guess.rate > _LEAST_ODDS * count
    ]


def _is_condemned(batch: Batch, token: int) -> bool:
    """Tell whether the networks found the word likelier wrong than right."""
    return any(
        sum(each for _, each in proposal.spellings) > _DOUBT for proposal in batch.proposed.get(token, ())
    )


def _guesses(batch: Batch) -> dict[tuple[int, int], list[Guess]]:
    tried = _tried(batch)
    typed = [batch.words[token] for token, _, _ in tried]
    words = list({*typed, *(guess.text.rpartition(" ")[2] for _, guess, habit in tried if habit.needs)})
    parses = dict(zip(words, possible_parses(words), strict=True))
    guesses: dict[tuple[int, int], list[Guess]] = {}
    for word, (token, guess, habit) in zip(typed, tried, strict=True):
        if guess.rule is TANWIN_ON_MARBUTA and batch.words[token + 1].startswith("ال"):
            continue  # a dual before its genitive: وكالتا الأنباء
        is_real = has_sure_stem(parses[word]) and not _is_condemned(batch, token)
        rate = habit.real_word_rate if is_real else habit.rate
        if rate and (not habit.needs or any(map(habit.needs, parses[guess.text.rpartition(" ")[2]]))):
            guesses.setdefault((token, token), []).append(guess._replace(rate=rate))
    return guesses


def _propose(batch: Batch) -> Iterator[Proposal]:
    for weighed in weigh(batch, _guesses(batch)):
        best = weighed.readings[0]
        if best.probability >= _DOUBT:
            least = _LEAST_CERTAIN_COUNT if best.guess.rule else _LEAST_CERTAIN_COUNT_BY_SOUND
            certain = best.probability >= _MISTAKE and best.count >= least
            earlier = batch.corrected(weighed.first)
            yield weighed.proposal(batch, certain=certain or earlier == best.text)


BY_EAR = Stage({Category.TYPO, Category.SPACING}, _propose)
