"""A model of the shipped kind: the word network and the graph, with the stages that build on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.graph.word_graph import WordGraph, arc_levels, word_levels
from softspell_gui.engine.networks.folder import Manifest, Thresholds
from softspell_gui.engine.networks.word_network import Analysis, WordNetwork
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.habits import joined_god_willing, stretched_words, written_long_as
from softspell_gui.engine.stages.typos.ranking import Ranker, find_suspects, typo_proposals
from softspell_gui.engine.stages.typos.readings import list_readings
from softspell_gui.engine.text.alphabet import WRITABLE_COUNT, Flags, Keys
from softspell_gui.engine.text.hashing import BucketTable, combine
from softspell_gui.engine.text.slots import Slotted, find_slots, unpack
from softspell_gui.engine.text.tokens import Tokens

# A word in the user's own text says more about what they write than many in the corpus.
_PERSONAL_WEIGHT = 40
_PERSONAL_ARC_WEIGHT = 3


def _personal_arcs(learned: PersonalGraph, skeleton_keys: Keys) -> BucketTable:
    number = {word: index for index, word in enumerate(learned.words)}
    pairs = [(number[a], number[b], n) for (a, b), n in learned.pairs.items() if a in number and b in number]
    lefts, rights, counts = np.array(pairs, dtype=np.intp).reshape(-1, 3).T
    keys, groups = np.unique(combine(skeleton_keys[lefts], skeleton_keys[rights]), return_inverse=True)
    return BucketTable.build(
        keys, arc_levels(np.bincount(groups, counts) * _PERSONAL_ARC_WEIGHT), 3 * len(keys)
    )


@dataclass(frozen=True, slots=True)
class WordModel:
    network: WordNetwork
    language: LanguageModel
    channel: Channel
    ranker: Ranker
    # The learned words that the graph hardly knew.
    accepted: frozenset[str] = frozenset()

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> Self:
        language = LanguageModel(WordGraph.load(folder), manifest.settings["token_count"])
        return cls(WordNetwork(folder, manifest), language, Channel.load(folder), Ranker.load(folder))

    def having_learned(self, learned: PersonalGraph) -> Self:
        words, graph = list(learned.words), self.language.graph
        slotted = find_slots(Tokens.from_words(words))
        keys, patterns = slotted.skeleton_keys, slotted.patterns
        levels = word_levels(np.array(list(learned.words.values())) * _PERSONAL_WEIGHT)
        usual_patterns, usual_levels = (column[:, 0] for column in graph.spellings(keys, 1))
        is_rare = usual_levels < word_levels(np.array(_PERSONAL_WEIGHT))
        # A spelling that the corpus outvotes may be a mistake that went unnoticed.
        rises = (levels > usual_levels) & (is_rare | (patterns == usual_patterns))
        rises &= unpack(patterns).max(axis=1) < WRITABLE_COUNT
        graph = graph.extended(keys[rises], patterns[rises], levels[rises], _personal_arcs(learned, keys))
        return replace(
            self,
            language=replace(self.language, graph=graph),
            channel=self.channel.knowing(slotted.tokens),
            accepted=frozenset(words[index] for index in np.flatnonzero(is_rare)),
        )

    def slips(
        self, slotted: Slotted, analysis: Analysis, open_tokens: Flags, adjoins: Flags, thresholds: Thresholds
    ) -> Iterator[Proposal]:
        """Yield proposals for typos and spacing. Of two for one word, the later is the surer."""
        suspects, joinable = find_suspects(slotted.tokens, analysis, open_tokens, adjoins)
        if len(suspects):
            readings = list_readings(
                slotted, analysis, suspects, joinable, self.network, self.language, self.channel
            )
            yield from typo_proposals(
                readings, self.ranker.chances(readings), analysis.encoded.is_unknown, thresholds
            )
        yield from written_long_as(slotted, open_tokens)
        yield from joined_god_willing(slotted, open_tokens)
        yield from stretched_words(slotted, open_tokens, self.language, self.channel.respellings)
