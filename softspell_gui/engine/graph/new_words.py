"""What a word counts for that the graph has seldom or never seen: a name, a rare form, or gibberish."""

import numpy as np

from softspell_gui.engine.arabic.morphology import has_sure_stem, possible_parses
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.graph.slip_rates import SLIP_RATE
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.engine.text.tokens import Tokens

# The share of running words that are new to the graph: names, mostly.
_NEW_WORD_RATE = 0.004
# The share that are keys struck at random, which no guess should explain.
_GIBBERISH_RATE, _KEY_COUNT = 1e-6, 30.0
# What a word that the graph lacks counts for: at least, if it is an inflection, and at most.
_INFLECTION_COUNT, _MOST_NEW_COUNT = 0.1, 0.3
# The corpus has mistakes too, so sightings of what is no inflection count for less.
_STRAY_WEIGHT = 0.1


def believed_counts(words: list[str], counts: Floats, language: LanguageModel, channel: Channel) -> Floats:
    """Return the smoothed counts of words that the graph has so many times."""
    tokens = Tokens.from_words(words)
    is_stray = ~np.array(list(map(has_sure_stem, possible_parses(words)))) & (tokens.lengths > 2)
    counts = np.where(is_stray, counts * _STRAY_WEIGHT, counts + _INFLECTION_COUNT)
    as_new = language.token_count * _NEW_WORD_RATE * np.exp(-channel.oddness(tokens)[0])
    counts += np.minimum(as_new, _MOST_NEW_COUNT)
    counts += language.token_count * _GIBBERISH_RATE * _KEY_COUNT**-tokens.lengths
    return counts * np.where(list(map(is_forbidden, words)), SLIP_RATE, 1)
