"""Reads each candidate between its neighbours, and gathers the evidence that the ranker weighs.

In «تعمل الحكةمة على», الحكومة and الحكمة are both one slip away. The graph says how common each is, and how
much more often than by chance it meets تعمل and على (their PMI). The network says how well it fills the gap.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.language_model import LanguageModel, log_count
from softspell_gui.engine.networks.prediction import Fault, TypoSignals
from softspell_gui.engine.stages.typos.candidates import Candidates, last_parts, list_candidates
from softspell_gui.engine.text.alphabet import Floats, Indices, Keys
from softspell_gui.engine.text.hashing import combine
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens

FEATURES = 26
# Only this many readings of a suspect, the best by the graph, are worth the network's opinion.
_SHORTLIST = 12


class Readings(NamedTuple):
    """Readings in order of their token. Reading `i` begins with `parts[i]`, and ends as a candidate does."""

    tokens: Indices
    faults: Indices
    parts: Tokens
    lasts: Indices
    features: Floats

    def spellings(self, chosen: Indices) -> list[str]:
        firsts, lasts = (self.parts.take(parts).words() for parts in (chosen, self.lasts[chosen]))
        is_cut = (self.faults[chosen] == Fault.MERGED).tolist()
        return [
            f"{first} {last}" if cut else first
            for first, last, cut in zip(firsts, lasts, is_cut, strict=True)
        ]


class _Measures(NamedTuple):
    """What the graph says of each candidate, in logarithms, and the spelling that it gives each part."""

    patterns: Keys
    commonness: Floats
    leftward: Floats
    rightward: Floats
    inward: Floats
    respelling: Floats
    next_commonness: Floats


def _measure(candidates: Candidates, keys: Keys, model: LanguageModel, channel: Channel) -> _Measures:
    tokens, firsts, lasts, is_cut = candidates.tokens, candidates.firsts, candidates.lasts, candidates.is_cut
    first, last = candidates.words[firsts], candidates.words[lasts]
    neighbours = np.concatenate([tokens - 1, tokens + 1 + candidates.is_joined, tokens + 1])
    distinct, places = np.unique(neighbours, return_inverse=True)
    around = model.words(keys[distinct])
    left, right, following = (around[each] for each in places.reshape(3, -1))
    left_keys = np.concatenate([left.keys, first.keys[is_cut]])
    right_keys = np.concatenate([np.where(is_cut, last.keys, right.keys), right.keys[is_cut]])
    spelt = model.spell(candidates.parts, left_keys, right_keys, channel.respellings)
    counts, inward = log_count(spelt.counts), model.pmi(first, last) * is_cut
    return _Measures(
        patterns=spelt.patterns,
        commonness=counts[firsts] + (counts[lasts] + inward - np.log(model.token_count)) * is_cut,
        leftward=model.pmi(left, first),
        rightward=model.pmi(last, right),
        inward=inward,
        respelling=spelt.costs[firsts] + spelt.costs[lasts] * is_cut,
        next_commonness=log_count(following.counts),
    )


def _group_starts(keys: NDArray[Any]) -> Indices:
    """Return where each run of equal keys begins."""
    return np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))


def _shortlist(candidates: Candidates, measures: _Measures) -> tuple[Indices, Indices]:
    """Return each token's best candidates, the word as written first, and for each that word's number."""
    tokens, faults, keys = candidates.tokens, candidates.faults, candidates.words.keys[candidates.firsts]
    rough = (
        candidates.slips + measures.respelling + measures.commonness + measures.leftward + measures.rightward
    )
    rough[faults == Fault.NONE] = np.inf
    # Several slips may lead to one word. The likeliest speaks for it.
    order = np.argsort(-rough, kind="stable")
    words = combine(keys, (tokens * len(Fault) + faults).astype(np.uint64))[order]
    by_word = words.argsort()
    order = order[np.sort(np.minimum.reduceat(by_word, _group_starts(words[by_word])))]
    # Small numbers are sorted stably in one sweep.
    order = order[tokens[order].astype(np.min_scalar_type(tokens.max())).argsort(kind="stable")]
    starts = _group_starts(tokens[order])
    starts = np.repeat(starts, np.diff(starts, append=len(order)))
    is_listed = np.arange(len(order)) - starts <= _SHORTLIST
    return order[is_listed], order[starts[is_listed]]


def _cloze_scores(
    candidates: Candidates, listed: Indices, parts: Slotted, signals: TypoSignals
) -> tuple[Floats, Floats]:
    """Return for each candidate how well its first part fills its gap, and its last if it is cut."""
    cut = listed[candidates.is_cut[listed]]
    owners = np.concatenate([listed, cut])
    # A gap is known by the token before it, and by whether it is two tokens wide.
    gap_keys = (candidates.tokens[owners] - 1) * 2 + candidates.is_joined[owners]
    gaps, gap_numbers = np.unique(gap_keys, return_inverse=True)
    before, is_wide = np.divmod(gaps, 2)
    scores = signals.cloze(before, before + 2 + is_wide, parts, gap_numbers)
    firsts, lasts = np.zeros((2, len(candidates.tokens)), dtype=np.float32)
    firsts[listed], lasts[cut] = scores[: len(listed)], scores[len(listed) :]
    return firsts, lasts


def _features(
    candidates: Candidates,
    measures: _Measures,
    cloze: tuple[Floats, Floats],
    signals: TypoSignals,
    oddness: list[Floats],
) -> tuple[Floats, Floats]:
    """Return what the ranker sees of each candidate, and what it sees of one that is the word as written.

    Each feature is scaled to a few units. Their order is part of a model's format.
    """
    tokens, faults, lengths = candidates.tokens, candidates.faults, candidates.parts.tokens.lengths
    fault_logs = np.log(signals.faults[tokens] + np.float32(1e-6))
    shared = [measures.commonness, measures.leftward, measures.rightward, cloze[0], measures.respelling]
    own = [
        *(faults == fault for fault in Fault),
        *(score / 4 for score in shared),
        candidates.slips / 4,
        fault_logs[candidates.firsts, faults] / 4,
        measures.inward / 4,
        cloze[1] / 4,
        np.minimum(lengths[candidates.firsts], lengths[candidates.lasts]) / 4,
        measures.next_commonness * candidates.is_joined / 4,
    ]
    as_written = [
        *(score / 4 for score in shared),
        fault_logs[:, Fault.NONE] / 4,
        signals.stem_levels[tokens] / 64,
        lengths[candidates.firsts] / 4,
        *(each / 8 for each in oddness),
        signals.is_unknown[tokens],
    ]
    return np.array(own, dtype=np.float32).T, np.array(as_written, dtype=np.float32).T


def list_readings(
    slotted: Slotted,
    signals: TypoSignals,
    suspects: Indices,
    joinable: Indices,
    model: LanguageModel,
    channel: Channel,
) -> Readings:
    """List each suspect's candidates, keep those that the graph likes best, and describe them."""
    candidates = list_candidates(slotted, suspects, joinable, model, channel)
    measures = _measure(candidates, slotted.skeleton_keys, model, channel)
    listed, as_written = _shortlist(candidates, measures)

    is_cut = candidates.is_cut[listed]
    used = np.concatenate([listed, candidates.lasts[listed[is_cut]]])
    parts = candidates.parts.take(used)
    cloze = _cloze_scores(candidates, listed, parts, signals)
    owners = np.searchsorted(suspects, candidates.tokens)
    oddness = [each[owners] for each in channel.oddness(slotted.tokens.take(suspects))]
    own, written = _features(candidates, measures, cloze, signals, oddness)

    features = np.concatenate([own[listed], written[as_written]], axis=1)
    spelt = parts.with_patterns(measures.patterns[used])
    return Readings(candidates.tokens[listed], candidates.faults[listed], spelt, last_parts(is_cut), features)
