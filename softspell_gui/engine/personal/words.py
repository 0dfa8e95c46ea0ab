"""What the user's own words change: the graph that the stages read, and which proposals stand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from softspell_gui.engine.graph.word_graph import arc_levels, word_levels
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.personal.dictionary import Dictionary
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT, Keys
from softspell_gui.engine.text.hashing import BucketTable, combine
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import find_slots, unpack
from softspell_gui.engine.text.tokens import Tokens

# A word in the user's own text says more about what they write than many in the corpus.
_PERSONAL_WEIGHT = 40
_PERSONAL_ARC_WEIGHT = 3


@dataclass(frozen=True, slots=True)
class PersonalWords:
    dictionary: Dictionary
    # The learned words that the graph hardly knew.
    accepted: frozenset[str] = frozenset()

    def weigh(self, proposal: Proposal, segmented: Segmented) -> Proposal | None:
        """Return the proposal as the user's words leave it, or None if they overrule it."""
        if not (self.dictionary or self.accepted) or proposal.prefix or proposal.span:
            return proposal
        words = (segmented.tokens.word(token) for token in {proposal.first, proposal.last})
        return None if any(word in self.accepted or word in self.dictionary for word in words) else proposal


def personalise(
    model: Model, dictionary: Iterable[str], learned: PersonalGraph | None
) -> tuple[Model, PersonalWords]:
    """Return the model with the learned words in its graph, and the words that the filter asks."""
    if not learned or not learned.words:
        return model, PersonalWords(Dictionary(dictionary))
    words, graph = list(learned.words), model.language.graph
    slotted = find_slots(Tokens.from_words(words))
    keys, patterns = slotted.skeleton_keys, slotted.patterns
    levels = word_levels(np.array(list(learned.words.values())) * _PERSONAL_WEIGHT)
    usual_patterns, usual_levels = (column[:, 0] for column in graph.spellings(keys, 1))
    is_rare = usual_levels < word_levels(np.array(_PERSONAL_WEIGHT))
    # A spelling that the corpus outvotes may be a mistake that went unnoticed.
    rises = (levels > usual_levels) & (is_rare | (patterns == usual_patterns))
    rises &= unpack(patterns).max(axis=1) < WRITABLE_COUNT
    graph = graph.extended(keys[rises], patterns[rises], levels[rises], _personal_arcs(learned, keys))
    model = replace(
        model, language=replace(model.language, graph=graph), channel=model.channel.knowing(slotted.tokens)
    )
    accepted = frozenset(words[index] for index in np.flatnonzero(is_rare))
    return model, PersonalWords(Dictionary(dictionary), accepted)


def _personal_arcs(learned: PersonalGraph, skeleton_keys: Keys) -> BucketTable:
    number = {word: index for index, word in enumerate(learned.words)}
    pairs = [(number[a], number[b], n) for (a, b), n in learned.pairs.items() if a in number and b in number]
    lefts, rights, counts = np.array(pairs, dtype=np.intp).reshape(-1, 3).T
    keys, groups = np.unique(combine(skeleton_keys[lefts], skeleton_keys[rights]), return_inverse=True)
    return BucketTable.build(
        keys, arc_levels(np.bincount(groups, counts) * _PERSONAL_ARC_WEIGHT), 3 * len(keys)
    )
