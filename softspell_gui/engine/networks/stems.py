"""Guesses each word's stem by its commonest prefixes and suffixes: و|بال|اقتراح|ات.

The guess is a feature of the word network, so these affixes are part of a model's format.
"""

import numpy as np

from softspell_gui.engine.arabic.affixes import PREFIXES
from softspell_gui.engine.text.alphabet import CODE, CODE_COUNT, Bytes, Indices, Slot
from softspell_gui.engine.text.tokens import Tokens

# Written as skeletons: ا is any run of alefs, ى any tail, ة any teh, and W a waw with its tail.
_SUFFIXES = ["ة", "ى", "W", "ك", "هى", "نى", "هم", "هن", "كم", "همى", "ون", "ين", "ان", "اة", "ية", "ياة"]
_SUFFIXES += [teh + end for teh in ("ت", "ات") for end in ("ة", "ى", "ك", "هى", "نى", "هم", "كم", "همى")]
_UNIT = CODE | {"ا": Slot.RUN, "ى": Slot.TAIL, "ة": Slot.TEH, "W": Slot.WAW_TAIL}
_SHORTEST_STEM = 3
_LONGEST_AFFIX = 4
_DEPTHS = np.arange(_LONGEST_AFFIX)[:, None]


def _trie(affixes: list[str]) -> tuple[Indices, Indices]:
    """Return the next state by state plus unit, and the longest affix that was read on the way to each state.

    A unit that continues no affix leads to a dead end, one for each length, which keeps that length.
    """
    beginnings = sorted({affix[:end] for affix in affixes for end in range(len(affix) + 1)})
    lengths = [max((len(a) for a in affixes if each.startswith(a)), default=0) for each in beginnings]
    lengths += range(_LONGEST_AFFIX + 1)
    moves = np.repeat(len(beginnings) + np.array(lengths), CODE_COUNT).reshape(-1, CODE_COUNT)
    for state, beginning in enumerate(beginnings[1:], 1):
        moves[beginnings.index(beginning[:-1]), _UNIT[beginning[-1]]] = state
    return moves.ravel() * CODE_COUNT, np.repeat(lengths, CODE_COUNT)


_PREFIX_TRIE = _trie(list(PREFIXES))
_SUFFIX_TRIE = _trie([suffix[::-1] for suffix in _SUFFIXES])


def _longest(trie: tuple[Indices, Indices], units: Bytes, places: Indices, lengths: Indices) -> Indices:
    """Return the length of each word's affix, whose units are a column of `places`."""
    moves, affix_lengths = trie
    first, *others = units.take(places, mode="clip") * (lengths - _SHORTEST_STEM > _DEPTHS)
    states = moves.take(first)
    for unit in others:
        states = moves.take(states + unit)
    return affix_lengths.take(states)


def stem_spans(skeletons: Tokens) -> tuple[Indices, Indices]:
    """Return where each stem starts and ends among the units."""
    units, starts, ends = skeletons.codes, skeletons.offsets[:-1], skeletons.offsets[1:]
    starts = starts + _longest(_PREFIX_TRIE, units, starts + _DEPTHS, ends - starts)
    return starts, ends - _longest(_SUFFIX_TRIE, units, ends - 1 - _DEPTHS, ends - starts)
