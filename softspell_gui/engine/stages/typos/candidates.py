"""Lists the known words that a suspect word may stand for.

A candidate keeps the word, undoes one slip, cuts the word in two, or joins it to the next. For منالبيت
that gives itself, من البيت, منال بيت and a few more. Only those made of known words are kept.
"""

from typing import NamedTuple

import numpy as np

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.language_model import LanguageModel, Words
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens, spread

# The channel knows one keyboard. On a phone or in scanned text, any letter may stand for any other.
_ANY_SLIP = np.float32(-3)


class Candidates(NamedTuple):
    """Candidate `i` begins with `parts[i]` and ends with `parts[lasts[i]]`, which differ if it is cut."""

    tokens: Indices
    faults: Indices
    slips: Floats
    parts: Slotted
    words: Words
    lasts: Indices

    @property
    def firsts(self) -> Indices:
        return np.arange(len(self.tokens))

    @property
    def is_cut(self) -> Flags:
        return self.faults == Fault.MERGED.value

    @property
    def is_joined(self) -> Flags:
        return self.faults == Fault.SPLIT.value


def last_parts(is_cut: Flags) -> Indices:
    """Return where each last part is, when the second halves of those that are cut follow all first parts."""
    return np.where(is_cut, len(is_cut) + is_cut.cumsum() - 1, np.arange(len(is_cut)))


def list_candidates(
    slotted: Slotted, suspects: Indices, joinable: Indices, model: LanguageModel, channel: Channel
) -> Candidates:
    text = slotted.tokens
    written = text.take(suspects)
    meant, mistyped, slip_logs = channel.sources(written)
    cuts = spread(text.offsets[suspects] + 1, written.lengths - 1)
    merged = np.repeat(suspects, written.lengths - 1)
    owners = [suspects, suspects[mistyped], joinable, merged]
    tokens = np.concatenate(owners)
    faults = np.repeat([Fault.NONE, Fault.TYPO, Fault.SPLIT, Fault.MERGED], [len(each) for each in owners])
    joined = text.stretches(text.offsets[joinable], text.offsets[joinable + 2])
    halves = text.stretches(text.offsets[merged], cuts), text.stretches(cuts, text.offsets[merged + 1])
    parts = find_slots(Tokens.joined([written, meant, joined, *halves]))
    slips = np.zeros(len(tokens), dtype=np.float32)
    slips[faults == Fault.TYPO] = np.logaddexp(slip_logs, _ANY_SLIP)

    # A fix must be made of known words, and not be the written word again.
    firsts = np.arange(len(tokens))
    lasts = firsts + (faults == Fault.MERGED) * len(cuts)
    words = model.words(parts.skeleton_keys)
    is_known = (words.counts[firsts] > 0) & (words.counts[lasts] > 0)
    is_other = words.keys[firsts] != slotted.skeleton_keys[tokens]
    kept = np.flatnonzero((is_known & is_other) | (faults == Fault.NONE))
    is_cut = faults[kept] == Fault.MERGED
    used = np.concatenate([kept, lasts[kept[is_cut]]])
    return Candidates(
        tokens[kept], faults[kept], slips[kept], parts.take(used), words[used], last_parts(is_cut)
    )
