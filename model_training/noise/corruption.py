"""Injects soft mistakes as writers make them: each has habits, and keeps to them through a passage.

A writer who drops hamzas types الى and ان throughout. Without that habit, the same writer still has a lapse
now and then.
"""

import numpy as np

from model_training.corpus.habits import WEIGHTS, Habit, slot_places
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Indices
from softspell_gui.engine.text.slots import Slotted, pack

# For each habit: the share of careless writers who have it, the two parameters of the beta distribution of
# their rate, and the rate of anyone's lapses.
_HABITS = {
    Habit.DROPS_HAMZA: (0.85, 0.9, 0.45, 0.035),
    Habit.DROPS_INNER_HAMZA: (0.7, 0.7, 0.6, 0.025),
    Habit.HAMZA_ON_WASL: (0.45, 0.8, 2.2, 0.04),
    Habit.WRONG_ALEF: (0.4, 0.8, 5.0, 0.012),
    Habit.HEH_FOR_TEH: (0.6, 0.7, 1.2, 0.025),
    Habit.TEH_FOR_HEH: (0.2, 0.7, 3.5, 0.012),
    Habit.OPEN_TEH: (0.15, 0.7, 12.0, 0.003),
    Habit.DOTLESS_YEH: (0.15, 0.6, 0.6, 0.008),
    Habit.DOTTED_MAKSURA: (0.22, 0.6, 1.2, 0.02),
    Habit.ALEF_FOR_MAKSURA: (0.2, 0.7, 8.0, 0.008),
    Habit.DROPS_ALEF: (0.4, 0.8, 0.8, 0.05),
    Habit.ADDS_ALEF: (0.3, 0.8, 3.0, 0.08),
    Habit.WRONG_SEAT: (0.45, 0.9, 5.0, 0.06),
    Habit.DROPS_FINAL_HAMZA: (0.25, 0.7, 6.0, 0.003),
    Habit.RANDOM: (0.0, 1.0, 1.0, 0.0002),
}
_SHARES, _ALPHAS, _BETAS, _LAPSE_RATES = np.array([_HABITS[habit] for habit in Habit]).T
# Where the mistake makes another real word, these are commoner than a lapse.
_CONFUSIONS = {
    Habit.WRONG_ALEF: 0.05,
    Habit.WRONG_SEAT: 0.22,
    Habit.TEH_FOR_HEH: 0.025,
    Habit.OPEN_TEH: 0.012,
    Habit.ALEF_FOR_MAKSURA: 0.02,
    Habit.ADDS_ALEF: 0.15,
    Habit.DOTLESS_YEH: 0.015,
}
_CONFUSION_RATES = np.array([_CONFUSIONS.get(habit, _LAPSE_RATES[habit]) for habit in Habit])
_CLEAN, _CAREFUL, _CARELESS, _RANDOM = range(4)
_WRITER_SHARES = (0.17, 0.23, 0.53, 0.07)
# How prone one writer is to lapses, as a gamma distribution, and how much of that a careless one keeps.
_PRONENESS, _LAPSES_OF_THE_CARELESS = (2.0, 0.5), 0.4
_RANDOM_RATES = (0.1, 0.5)
# A writer whose rates add up to more than this is careless in other things too.
_CARELESS_TOTAL = 0.5
# A rival counts as a real word if it is no rarer than this, on the graph's scale: about 1 to 100.
_RIVAL_LEVELS, _LEAST_RIVAL_LEVEL = 66, 20
_MOST_WRONG_SPELLINGS = 14
_CHANCES = WEIGHTS.sum(axis=3)
_LIKELIEST = np.argsort(-WEIGHTS, axis=3, kind="stable")[..., :_MOST_WRONG_SPELLINGS]
_LIKELIEST_WEIGHTS = np.take_along_axis(WEIGHTS, _LIKELIEST, axis=3)


def draw_columns(weights: Floats, rng: np.random.Generator) -> Bytes:
    """Pick a column of each row, in proportion to its weight."""
    cumulative = weights.cumsum(axis=1)
    return (cumulative < rng.random((len(weights), 1)) * cumulative[:, -1:]).sum(axis=1, dtype=np.uint8)


def draw_writers(rng: np.random.Generator, count: int) -> Floats:
    """Return each writer's rate for each habit."""
    kinds = rng.choice(len(_WRITER_SHARES), count, p=_WRITER_SHARES)[:, None]
    shape = (count, len(Habit))
    lapses = _LAPSE_RATES * rng.gamma(*_PRONENESS, (count, 1))
    has_habit = rng.random(shape) < _SHARES
    strengths = rng.beta(_ALPHAS, _BETAS, shape)
    habits = np.where(has_habit, strengths, 0)
    # Who drops the hamza inside a word drops it at the start too.
    habits[:, Habit.DROPS_INNER_HAMZA] *= habits[:, Habit.DROPS_HAMZA] ** 0.5
    rates = np.select(
        [kinds == _CAREFUL, kinds == _CARELESS],
        [lapses, np.maximum(habits, _LAPSES_OF_THE_CARELESS * lapses)],
    )
    rates[:, Habit.RANDOM] += (kinds[:, 0] == _RANDOM) * rng.uniform(*_RANDOM_RATES, count)
    return rates.astype(np.float32)


def is_careless(writers: Floats) -> Flags:
    return writers.sum(axis=1) > _CARELESS_TOTAL


def misspell(slotted: Slotted, writers: Floats, token_writers: Indices, rng: np.random.Generator) -> Bytes:
    """Return the spelling that each slot's writer gives it."""
    places, right = slot_places(slotted), slotted.slot_spellings
    hazards = (_CHANCES[places, right] * writers[token_writers[slotted.slot_tokens]]).cumsum(axis=1)
    draws = rng.random(len(right)) * np.maximum(hazards[:, -1], 1)
    wrong = np.flatnonzero(draws < hazards[:, -1])
    mistakes = places[wrong], right[wrong], (hazards[wrong] <= draws[wrong, None]).sum(axis=1)
    picks = draw_columns(_LIKELIEST_WEIGHTS[mistakes], rng)
    spellings = right.copy()
    spellings[wrong] = _LIKELIEST[*mistakes, picks]
    return spellings


def confuse(
    slotted: Slotted, spellings: Bytes, graph: WordGraph, strengths: Floats, rng: np.random.Generator
) -> Bytes:
    """Return the spellings with more mistakes of the kind that makes another real word, such as أن for إن.

    These look right to the writer and pass a dictionary, so even careful text has them.
    """
    count = len(slotted.tokens)
    rates = (strengths[:, None] * _CONFUSION_RATES).astype(np.float32)
    tried = misspell(slotted, rates, np.arange(count), rng)
    patterns = pack(tried, slotted.slot_tokens, slotted.slot_ranks, count)
    changed = np.flatnonzero(patterns != slotted.patterns)
    keys = slotted.skeleton_keys[changed]
    rival, meant = (graph.levels(keys, each[changed]).astype(int) for each in (patterns, slotted.patterns))
    is_real = np.zeros(count, dtype=bool)
    is_real[changed] = rival > np.maximum(meant - _RIVAL_LEVELS, _LEAST_RIVAL_LEVEL)
    return np.where(is_real[slotted.slot_tokens], tried, spellings)
