"""Runs tokens through every stage, bottom-up: soft mistakes, then typos and spacing, then rules."""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from softspell_gui.engine.arabic.exempt import exempt_tokens, loose_tokens
from softspell_gui.engine.finding import ALL, Category
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.weak_verbs import favour_upright_alef
from softspell_gui.engine.networks.word_model import WordModel
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.personal.dictionary import Dictionary
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.habits import detached_waws, join_waw
from softspell_gui.engine.stages.soft import Rivals, rivals_of, soft_proposals
from softspell_gui.engine.text.alphabet import Flags, letter_flags
from softspell_gui.engine.text.segment import PERSIAN_SHAPES, Segmented
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import ModelError

if TYPE_CHECKING:
    from softspell_gui.engine.networks.letter_network import LetterNetwork

_FAINT = 0.01
_IS_PREFIX = letter_flags("فبلك")
_PERSIAN_SHAPE = re.compile(f"[{''.join(PERSIAN_SHAPES)}]")


def _adjoining(segmented: Segmented) -> Flags:
    """Flag the tokens that one or two spaces part from the next. A wider gap is layout."""
    gap_starts, gap_ends = segmented.ends[:-1], segmented.starts[1:]
    edges = segmented.points.take([gap_starts, gap_ends - 1])
    is_space = ((edges == ord(" ")) | (edges == ord("\N{NO-BREAK SPACE}"))).all(axis=0)
    return np.append(is_space & (gap_ends - gap_starts <= 2), False)


def _merged(soft: Proposal | None, slip: Proposal) -> Proposal:
    """Choose between a word's soft fix and its other fixes, and offer both if they cover the same span."""
    if soft is None:
        return slip
    if slip.last != soft.last:
        return slip if slip.certain else soft
    intact = max(0.0, 1 - sum(chance for _, chance in slip.spellings))
    others = dict(slip.spellings)
    if soft.certain and not slip.certain:
        # A doubt about a typo does not hold back a sure soft fix.
        ceiling = min(1 - intact, soft.spellings[0][1] / 2)
        others = {text: chance * ceiling / max(1 - intact, 1e-9) for text, chance in others.items()}
        intact = 1 - ceiling
    for text, chance in soft.spellings:
        if chance * intact > _FAINT:
            others[text] = others.get(text, 0) + chance * intact
    ranked = sorted(others.items(), key=lambda spelling: -spelling[1])
    return (slip if ranked[0][0] == slip.spellings[0][0] else soft)._replace(spellings=ranked)


def _persian_letters(segmented: Segmented, open_tokens: Flags) -> Iterator[Proposal]:
    for token in set(segmented.tokens_with(_PERSIAN_SHAPE).tolist()):
        if open_tokens[token]:
            yield Proposal(token, token, Category.LETTERS, [(segmented.tokens.word(token), 0.99)], True)


def _disjoint(found: dict[int, Proposal]) -> list[Proposal]:
    """Put proposals in order. Of two that overlap the first stays, unless only the second is certain."""
    proposals: list[Proposal] = []
    for token in sorted(found):
        if not proposals or proposals[-1].last < token:
            proposals.append(found[token])
        elif found[token].certain and not proposals[-1].certain:
            proposals[-1] = found[token]
    return proposals


@dataclass(frozen=True, slots=True)
class Cascade:
    manifest: Manifest
    model: "WordModel | LetterNetwork"
    categories: Set[Category] = ALL
    dictionary: Dictionary | None = None

    @classmethod
    def load(cls, folder: Path) -> Self:
        manifest = Manifest.load(folder)
        try:
            if manifest.network == "letters":
                from softspell_gui.engine.networks.letter_network import LetterNetwork

                return cls(manifest, LetterNetwork(folder, manifest))
            return cls(manifest, WordModel.load(folder, manifest))
        except Exception as error:  # onnxruntime's errors have no common base
            raise ModelError(f"{folder}: damaged model: {' '.join(str(error).split())[:200]}") from error

    def configured(
        self, categories: Set[Category], dictionary: Dictionary, learned: PersonalGraph | None
    ) -> Self:
        model = self.model
        if learned and learned.words and isinstance(model, WordModel):
            model = model.having_learned(learned)
        return replace(self, model=model, categories=frozenset(categories), dictionary=dictionary or None)

    def _is_wanted(self, proposal: Proposal, segmented: Segmented) -> bool:
        accepted = self.model.accepted if isinstance(self.model, WordModel) else ()
        if self.dictionary or accepted:
            words = [segmented.tokens.word(token) for token in {proposal.first, proposal.last}]
            if any(word in accepted or (self.dictionary and word in self.dictionary) for word in words):
                return False
        return proposal.category in self.categories

    def start(self, segmented: Segmented, defer: Defer) -> Callable[[], list[Proposal]]:
        """Set the network going. The function returned gives proposals in order, none sharing a token."""
        model, doubt = self.model, self.manifest.soft.doubt
        open_tokens = ~exempt_tokens(segmented)
        if not isinstance(model, WordModel):
            rivals = defer(lambda: list(model.rivals(segmented.tokens, open_tokens, doubt)))
            return lambda: self._propose(segmented, open_tokens, rivals(), lambda _loose, _adjoins: ())
        slotted, graph = find_slots(segmented.tokens), model.language.graph
        analyse = model.network.start(slotted, graph, defer)

        def finish() -> list[Proposal]:
            analysis = favour_upright_alef(slotted, analyse(), graph)
            slips = partial(model.slips, slotted, analysis, thresholds=self.manifest.typos)
            return self._propose(
                segmented, open_tokens, rivals_of(slotted, analysis, open_tokens, doubt), slips
            )

        return finish

    def _propose(
        self,
        segmented: Segmented,
        open_tokens: Flags,
        rivals: Iterable[Rivals],
        slips: Callable[[Flags, Flags], Iterable[Proposal]],
    ) -> list[Proposal]:
        tokens = segmented.tokens
        soft = soft_proposals(segmented, rivals, self.manifest.soft)
        found = {proposal.first: proposal for proposal in soft if self._is_wanted(proposal, segmented)}

        if not self.categories.isdisjoint((Category.TYPO, Category.SPACING)):
            loose, adjoins = open_tokens & loose_tokens(segmented), _adjoining(segmented)
            waws = detached_waws(tokens, loose, adjoins)
            # A letter on its own names something, as in أ و ب, unless it is a prefix that came loose.
            loose &= (tokens.lengths > 1) | _IS_PREFIX[tokens.first_codes]
            for slip in slips(loose, adjoins):
                if self._is_wanted(slip, segmented):
                    found[slip.first] = _merged(found.get(slip.first), slip)
            if Category.SPACING in self.categories:
                for waw in waws.tolist():
                    found[waw] = join_waw(waw, tokens.word(waw + 1), found.get(waw + 1))

        if Category.LETTERS in self.categories:
            # Any other fix of such a word puts its letters right as well.
            for proposal in _persian_letters(segmented, open_tokens):
                if proposal.first not in found or not found[proposal.first].certain:
                    found[proposal.first] = proposal
        return _disjoint(found)
