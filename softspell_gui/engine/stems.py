"""Guesses each word's stem by its commonest prefixes and suffixes: و|بال|اقتراح|ات."""

import numpy as np

from softspell_gui.engine.alphabet import CODE, CODE_COUNT, Bytes, Indices, Slot
from softspell_gui.engine.tokens import Tokens

_CONJUNCTIONS = ("", "و", "ف")
PREFIXES = [c + p for c in _CONJUNCTIONS for p in ("", "ب", "ل", "ك", "ال", "بال", "كال", "لل")]
# Written as skeletons: ا is any run of alefs, ى any tail, ة any teh, and W a waw with its tail.
_SUFFIXES = ["ة", "ى", "W", "ك", "هى", "نى", "هم", "هن", "كم", "همى", "ون", "ين", "ان", "اة", "ية", "ياة"]
_SUFFIXES += [teh + end for teh in ("ت", "ات") for end in ("ة", "ى", "ك", "هى", "نى", "هم", "كم", "همى")]
_UNIT = CODE | {"ا": Slot.RUN, "ى": Slot.TAIL, "ة": Slot.TEH, "W": Slot.WAW_TAIL}
_SHORTEST_STEM = 3
_LONGEST_AFFIX = 4


def _trie(affixes: list[str]) -> tuple[Bytes, Bytes]:
    """Return the next state by state and unit, and the length of the affix that each state ends."""
    states = {"": 1} | {a[:end]: 0 for a in affixes for end in range(1, len(a) + 1)}
    states = {affix: state for state, affix in enumerate(states, 1)}
    moves = np.zeros((len(states) + 1, CODE_COUNT), dtype=np.uint8)
    lengths = np.zeros(len(states) + 1, dtype=np.uint8)
    for affix, state in states.items():
        if affix:
            moves[states[affix[:-1]], _UNIT[affix[-1]]] = state
        lengths[state] = len(affix) * (affix in affixes)
    return moves, lengths


_PREFIX_TRIE = _trie(PREFIXES)
_SUFFIX_TRIE = _trie([suffix[::-1] for suffix in _SUFFIXES])


def _longest(trie: tuple[Bytes, Bytes], units: Bytes, edges: Indices, step: int, room: Indices) -> Bytes:
    moves, lengths = trie
    states = np.ones(len(edges), dtype=np.uint8)
    longest = np.zeros_like(states)
    for depth in range(_LONGEST_AFFIX):
        unit = units.take(edges + step * depth, mode="clip")
        states = moves.take(states.astype(np.intp) * CODE_COUNT + unit) * (room > depth)
        longest = np.maximum(longest, lengths.take(states))
    return longest


def stem_spans(skeletons: Tokens) -> tuple[Indices, Indices]:
    """Return where each stem starts and ends among the units."""
    starts, ends = skeletons.offsets[:-1], skeletons.offsets[1:]
    starts = starts + _longest(_PREFIX_TRIE, skeletons.codes, starts, 1, ends - starts - _SHORTEST_STEM)
    return starts, ends - _longest(
        _SUFFIX_TRIE, skeletons.codes, ends - 1, -1, ends - starts - _SHORTEST_STEM
    )
