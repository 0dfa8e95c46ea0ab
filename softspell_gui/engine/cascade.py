"""Runs a batch of windows through every stage, bottom-up, and turns the proposals into findings."""

from bisect import bisect_right
from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Self

from softspell_gui.engine.dictionary import Dictionary
from softspell_gui.engine.exempt import exempt_tokens
from softspell_gui.engine.finding import ALL, Category, Finding, Suggestion
from softspell_gui.engine.model import Manifest
from softspell_gui.engine.personal_graph import PersonalGraph
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.respell import respell
from softspell_gui.engine.segment import Segmented, segment
from softspell_gui.engine.slots import find_slots
from softspell_gui.engine.soft import rivals_of, soft_proposals
from softspell_gui.engine.windows import Window
from softspell_gui.engine.word_graph import WordGraph
from softspell_gui.engine.word_network import WordNetwork
from softspell_gui.errors import ModelError


@dataclass(frozen=True, slots=True)
class Cascade:
    manifest: Manifest
    network: WordNetwork
    graph: WordGraph
    categories: Set[Category] = ALL
    dictionary: Dictionary = Dictionary()

    @classmethod
    def load(cls, folder: Path) -> Self:
        manifest = Manifest.load(folder)
        try:
            return cls(manifest, WordNetwork(folder, manifest), WordGraph.load(folder))
        except Exception as error:  # onnxruntime's errors have no common base
            raise ModelError(f"{folder}: damaged model: {' '.join(str(error).split())[:200]}") from error

    def configured(self, categories: Set[Category], dictionary: Dictionary, learned: PersonalGraph | None) -> Self:
        return replace(self, categories=frozenset(categories), dictionary=dictionary)

    def propose(self, segmented: Segmented) -> list[Proposal]:
        slotted = find_slots(segmented.tokens)
        reading = self.network.read(slotted, self.graph)
        open_tokens = ~exempt_tokens(segmented)
        rivals = rivals_of(slotted, reading, open_tokens, self.manifest.soft.doubt)
        return list(soft_proposals(segmented, rivals, self.manifest.soft))

    def check(self, windows: list[Window]) -> list[list[Finding]]:
        """Return each window's findings, placed in the window's own text."""
        text = "\n" + "\n\n".join(window.text.replace("\n", " ") for window in windows) + "\n"
        firsts = list(accumulate((len(window.text) + 2 for window in windows), initial=1))
        segmented = segment(text)
        starts, ends = segmented.starts.tolist(), segmented.ends.tolist()
        findings: list[list[Finding]] = [[] for _ in windows]
        for first, last, category, spellings, certain in self.propose(segmented):
            index = bisect_right(firsts, starts[first]) - 1
            window, written = windows[index], text[starts[first] : ends[last]]
            start = starts[first] - firsts[index] + window.offset
            if category not in self.categories or not window.start <= start < window.end or segmented.tokens.word(first) in self.dictionary:
                continue
            suggestions = tuple(Suggestion(respell(written, spelling), chance) for spelling, chance in spellings)
            findings[index].append(Finding(start, start + len(written), written, category, suggestions, certain))
        return findings
