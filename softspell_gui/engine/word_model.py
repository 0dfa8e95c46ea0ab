"""A model of the shipped kind: the word network and the graph, with the stages that build on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.alphabet import WRITABLE_COUNT, Flags
from softspell_gui.engine.channel import Channel
from softspell_gui.engine.habits import joined_god_willing, stretched_words, written_long_as
from softspell_gui.engine.hashing import BucketTable, combine
from softspell_gui.engine.language_model import LanguageModel
from softspell_gui.engine.model import Manifest, Thresholds
from softspell_gui.engine.personal_graph import PersonalGraph
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.readings import list_readings
from softspell_gui.engine.slots import Slotted, find_slots, unpack
from softspell_gui.engine.tokens import Tokens
from softspell_gui.engine.typos import Ranker, find_suspects, typo_proposals
from softspell_gui.engine.word_graph import WordGraph, arc_levels, word_levels
from softspell_gui.engine.word_network import Reading, WordNetwork

# A word in the user's own text says more about what they write than many in the corpus.
_PERSONAL_WEIGHT = 40
_PERSONAL_ARC_WEIGHT = 3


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
        words = list(learned.words)
        slotted, graph = find_slots(Tokens.from_words(words)), self.language.graph
        keys, levels = (
            slotted.skeleton_keys,
            word_levels(np.array(list(learned.words.values())) * _PERSONAL_WEIGHT),
        )
        # A spelling that the corpus outvotes may be a mistake that went unnoticed.
        patterns, known_levels = (column[:, 0] for column in graph.spellings(keys, 1))
        is_new = (levels > known_levels) & (
            (known_levels < word_levels(np.array(_PERSONAL_WEIGHT))) | (patterns == slotted.patterns)
        )
        new = np.flatnonzero(is_new & (unpack(slotted.patterns).max(axis=1) < WRITABLE_COUNT))

        number = {word: index for index, word in enumerate(words)}
        pairs = [
            (number[a], number[b], n) for (a, b), n in learned.pairs.items() if a in number and b in number
        ]
        lefts, rights, counts = np.array(pairs, dtype=np.intp).reshape(-1, 3).T
        arc_keys, groups = np.unique(combine(keys[lefts], keys[rights]), return_inverse=True)
        arcs = BucketTable.build(
            arc_keys, arc_levels(np.bincount(groups, counts) * _PERSONAL_ARC_WEIGHT), 3 * len(arc_keys)
        )
        graph = graph.extended(keys[new], slotted.patterns[new], levels[new], arcs)
        rare = np.flatnonzero(is_new & (known_levels < word_levels(np.array(_PERSONAL_WEIGHT))))
        return replace(
            self,
            language=replace(self.language, graph=graph),
            channel=self.channel.knowing(slotted.tokens),
            accepted=frozenset(words[index] for index in rare),
        )

    def slips(
        self, slotted: Slotted, reading: Reading, open_tokens: Flags, adjoins: Flags, thresholds: Thresholds
    ) -> Iterator[Proposal]:
        """Yield proposals for typos and spacing. Of two for one word, the later is the surer."""
        suspects, joinable = find_suspects(slotted.tokens, reading, open_tokens, adjoins)
        if len(suspects):
            readings = list_readings(
                slotted, reading, suspects, joinable, self.network, self.language, self.channel
            )
            yield from typo_proposals(
                readings, self.ranker.chances(readings), reading.encoded.is_unknown, thresholds
            )
        yield from written_long_as(slotted, open_tokens)
        yield from joined_god_willing(slotted, open_tokens)
        yield from stretched_words(slotted, open_tokens, self.language, self.channel.respellings)
