"""Injects soft mistakes as writers make them: each has habits, and keeps to them through a passage."""

import numpy as np

from model_training.noise.mistakes import WEIGHTS, Habit, slot_places
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices
from softspell_gui.engine.text.slots import Slotted, pack

# For each habit: the share of careless writers who have it, the two parameters of the beta distribution of
# their rate, and the rate at which anyone slips.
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
_SHARES, _ALPHAS, _BETAS, _SLIP_RATES = np.array([_HABITS[habit] for habit in Habit]).T
_CONFUSION_RATES = _SLIP_RATES.copy()
_CONFUSION_RATES[[Habit.WRONG_ALEF, Habit.WRONG_SEAT, Habit.TEH_FOR_HEH]] = 0.05, 0.22, 0.025
_CONFUSION_RATES[[Habit.OPEN_TEH, Habit.ALEF_FOR_MAKSURA]] = 0.012, 0.02
_CONFUSION_RATES[[Habit.ADDS_ALEF, Habit.DOTLESS_YEH]] = 0.15, 0.015
_CLEAN, _CAREFUL, _CARELESS, _RANDOM = range(4)
_WRITER_SHARES = (0.17, 0.23, 0.53, 0.07)
# A rival counts as a real word if it is no rarer than this, on the graph's scale: about 1 to 100.
_RIVAL_LEVELS = 66
_CHANCES = WEIGHTS.sum(axis=3)
_LIKELIEST = np.argsort(-WEIGHTS, axis=3, kind="stable")[..., :14]
_LIKELIEST_WEIGHTS = np.take_along_axis(WEIGHTS, _LIKELIEST, axis=3)


def draw_columns(weights: Floats, rng: np.random.Generator) -> Bytes:
    """Pick a column of each row, in proportion to its weight."""
    cumulative = weights.cumsum(axis=1)
    return (cumulative < rng.random((len(weights), 1)) * cumulative[:, -1:]).sum(axis=1, dtype=np.uint8)


def draw_writers(rng: np.random.Generator, count: int) -> Floats:
    """Return each writer's rate for each habit."""
    kinds = rng.choice(len(_WRITER_SHARES), count, p=_WRITER_SHARES)[:, None]
    shape = (count, len(Habit))
    slips = _SLIP_RATES * rng.gamma(2.0, 0.5, (count, 1))
    has_habit = rng.random(shape) < _SHARES
    strengths = rng.beta(_ALPHAS, _BETAS, shape)
    habits = np.where(has_habit, strengths, 0)
    # Who drops the hamza inside a word drops it at the start too.
    habits[:, Habit.DROPS_INNER_HAMZA] *= habits[:, Habit.DROPS_HAMZA] ** 0.5
    rates = np.select([kinds == _CAREFUL, kinds == _CARELESS], [slips, np.maximum(habits, 0.4 * slips)])
    rates[:, Habit.RANDOM] += (kinds[:, 0] == _RANDOM) * rng.uniform(0.1, 0.5, count)
    return rates.astype(np.float32)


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
    is_real[changed] = rival > np.maximum(meant - _RIVAL_LEVELS, 20)
    return np.where(is_real[slotted.slot_tokens], tried, spellings)
