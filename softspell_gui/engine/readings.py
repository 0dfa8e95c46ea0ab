"""Lists the ways to read a suspect word, each with the evidence that the ranker weighs.

A reading keeps the word, undoes one slip, cuts the word in two, or joins it to the next.
"""

from dataclasses import dataclass

import numpy as np

from softspell_gui.engine.alphabet import Floats, Indices
from softspell_gui.engine.channel import Channel
from softspell_gui.engine.language_model import LanguageModel, log_count
from softspell_gui.engine.slots import Slotted, find_slots
from softspell_gui.engine.tokens import Tokens, offsets_of, spread
from softspell_gui.engine.word_network import Fault, Reading, WordNetwork

FEATURES = 26
# Only this many readings of a suspect, the best by the graph, are worth the network's opinion.
_SHORTLIST = 12


@dataclass(frozen=True, slots=True)
class Readings:
    """Readings in order of their token. One that cuts a word has two parts; any other has the same twice."""

    tokens: Indices
    faults: Indices
    parts: Tokens
    first_parts: Indices
    last_parts: Indices
    features: Floats

    def spellings(self, chosen: Indices) -> list[str]:
        firsts, lasts = (
            self.parts.take(parts[chosen]).words() for parts in (self.first_parts, self.last_parts)
        )
        is_cut = (self.faults[chosen] == Fault.MERGED).tolist()
        return [
            f"{first} {last}" if cut else first
            for first, last, cut in zip(firsts, lasts, is_cut, strict=True)
        ]


def _stretches(tokens: Tokens, starts: Indices, ends: Indices) -> Tokens:
    return Tokens(tokens.codes[spread(starts, ends - starts)], offsets_of(ends - starts))


def _firsts_of_groups(*keys: np.ndarray[tuple[int, ...], np.dtype[np.generic]]) -> Indices:
    changes = np.zeros(len(keys[0]), dtype=bool)
    changes[:1] = True
    for key in keys:
        changes[1:] |= key[1:] != key[:-1]
    return np.flatnonzero(changes)


def list_readings(
    slotted: Slotted,
    reading: Reading,
    suspects: Indices,
    joinable: Indices,
    network: WordNetwork,
    model: LanguageModel,
    channel: Channel,
) -> Readings:
    text, keys = slotted.tokens, slotted.skeleton_keys
    written = text.take(suspects)
    meant, mistyped, slip_logs = channel.sources(written)
    starts, ends = text.offsets[suspects], text.offsets[suspects + 1]
    cuts = spread(starts + 1, written.lengths - 1)
    merged = np.repeat(np.arange(len(suspects)), written.lengths - 1)
    groups = [
        (Fault.NONE, suspects, written),
        (Fault.TYPO, suspects[mistyped], meant),
        (Fault.SPLIT, joinable, _stretches(text, text.offsets[joinable], text.offsets[joinable + 2])),
        (Fault.MERGED, suspects[merged], _stretches(text, starts[merged], cuts)),
    ]
    tokens = np.concatenate([group[1] for group in groups])
    faults = np.repeat([group[0] for group in groups], [len(group[1]) for group in groups])
    parts = find_slots(Tokens.joined([*(group[2] for group in groups), _stretches(text, cuts, ends[merged])]))
    slips = np.zeros(len(tokens), dtype=np.float32)
    slips[faults == Fault.TYPO] = slip_logs

    # Keep the readings whose words are known, and are not the written word again.
    is_cut = faults == Fault.MERGED
    firsts = np.arange(len(tokens))
    lasts = firsts + is_cut * len(cuts)
    words = model.words(parts.skeleton_keys)
    known = (words.counts[firsts] > 0) & (words.counts[lasts] > 0) & (words.keys[firsts] != keys[tokens])
    kept = np.flatnonzero(known | (faults == Fault.NONE))
    tokens, faults, slips, is_cut = tokens[kept], faults[kept], slips[kept], is_cut[kept]
    used = np.concatenate([firsts[kept], lasts[kept][is_cut]])
    parts, words = find_slots(parts.tokens.take(used)), words[used]
    firsts = np.arange(len(kept))
    lasts = np.where(is_cut, len(kept) + np.cumsum(is_cut) - 1, firsts)

    before, after = tokens - 1, tokens + 1 + (faults == Fault.SPLIT)
    around, places = np.unique(np.concatenate([before, after, tokens + 1]), return_inverse=True)
    left, right, following = (model.words(keys[around])[each] for each in places.reshape(3, -1))
    left_keys = np.concatenate([left.keys, words.keys[firsts[is_cut]]])
    right_keys = np.concatenate([np.where(is_cut, words.keys[lasts], right.keys), right.keys[is_cut]])
    spelt = model.spell(parts, left_keys, right_keys, channel.respellings)
    counts = log_count(spelt.counts)
    costs = spelt.costs[firsts] + spelt.costs[lasts] * is_cut
    inner = model.attraction(words[firsts], words[lasts]) * is_cut
    leftward, rightward = model.attraction(left, words[firsts]), model.attraction(words[lasts], right)
    commonness = counts[firsts] + (counts[lasts] + inner - np.log(model.token_count)) * is_cut

    # Several slips may lead to one word. The likeliest speaks for it.
    rough = np.where(faults == Fault.NONE, np.inf, slips + costs + commonness + leftward + rightward)
    order = np.lexsort((-rough, words.keys[firsts], faults, tokens))
    order = order[_firsts_of_groups(tokens[order], faults[order], words.keys[firsts][order])]
    order = order[np.lexsort((-rough[order], tokens[order]))]
    group_starts = _firsts_of_groups(tokens[order])
    owners = np.repeat(np.arange(len(group_starts)), np.diff(group_starts, append=len(order)))
    shortlisted = np.arange(len(order)) - group_starts[owners] <= _SHORTLIST
    order, as_written = order[shortlisted], order[group_starts][owners[shortlisted]]

    gaps, gap_numbers = np.unique(
        np.tile(before[order] * 2 + (faults[order] == Fault.SPLIT), 2), return_inverse=True
    )
    fillers = find_slots(parts.tokens.take(np.concatenate([firsts[order], lasts[order]])))
    fits = np.zeros((2, len(tokens)), dtype=np.float32)
    fits[:, order] = network.fit(reading, gaps // 2, gaps // 2 + 2 + gaps % 2, fillers, gap_numbers).reshape(
        2, -1
    )

    fault_logs = np.log(reading.faults[tokens] + np.float32(1e-6))
    measures = [commonness, leftward, rightward, fits[0], costs]
    columns = [
        *(faults == fault for fault in Fault),
        *(measure / 4 for measure in measures),
        slips / 4,
        fault_logs[np.arange(len(tokens)), faults] / 4,
        inner / 4,
        fits[1] * is_cut / 4,
        np.minimum(parts.tokens.lengths[firsts], parts.tokens.lengths[lasts]) / 4,
        log_count(following.counts) * (faults == Fault.SPLIT) / 4,
    ]
    shared = [
        *(measure / 4 for measure in measures),
        fault_logs[:, Fault.NONE] / 4,
        reading.encoded.stem_levels[tokens] / 64,
        text.lengths[tokens] / 4,
        *(each[np.searchsorted(suspects, tokens)] / 8 for each in channel.oddness(written)),
        reading.encoded.is_unknown[tokens],
    ]
    features = np.column_stack([column[order] for column in columns] + [each[as_written] for each in shared])
    spellings = parts.with_patterns(spelt.patterns)
    return Readings(
        tokens[order], faults[order], spellings, firsts[order], lasts[order], features.astype(np.float32)
    )
