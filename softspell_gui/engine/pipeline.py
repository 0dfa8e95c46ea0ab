"""Runs a batch through the network, the stages, one filter and one resolver."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from itertools import chain

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.resolver import resolve
from softspell_gui.engine.stages import STAGES
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import find_slots


@dataclass(frozen=True, eq=False, repr=False)
class Pipeline:
    model: Model
    categories: Set[Category]
    personal: PersonalWords
    rules_off: Set[str] = frozenset()
    purist: bool = False
    wants_doubts: bool = True

    def is_on(self, category: Category, rule: str) -> bool:
        return category in self.categories and rule not in self.rules_off

    def start(self, segmented: Segmented, defer: Defer) -> Callable[[], list[Proposal]]:
        """Hand the network's work to `defer`, which may run it on another thread.

        The function returned waits for it, and gives the proposals in order and without overlap.
        """
        slotted, graph = find_slots(segmented.tokens), self.model.language.graph
        predict = self.model.network.start(
            slotted, graph, defer, wants_grammar=self.wants_doubts and Category.GRAMMAR in self.categories
        )
        is_exempt, is_unsure = verbatim_tokens(segmented)
        return lambda: self._run(
            Batch(
                segmented,
                slotted,
                is_exempt,
                self.model,
                predict(),
                self.personal,
                self.rules_off,
                self.purist,
                self.wants_doubts,
            ),
            is_unsure,
        )

    def _run(self, batch: Batch, is_unsure: Flags) -> list[Proposal]:
        for stage in STAGES:
            if not self.categories.isdisjoint(stage.categories):
                # A stage does not see its own proposals.
                for proposal in list(stage.propose(batch)):
                    batch.proposed.setdefault(proposal.first, []).append(proposal)
        proposals = resolve(self._filtered(batch), batch.segmented)
        if is_unsure.any():
            # What may be data or code is a doubt at most.
            proposals = [
                each._replace(certain=False) if is_unsure[each.first : each.last + 1].any() else each
                for each in proposals
            ]
        return proposals if self.wants_doubts else [each for each in proposals if each.certain]

    def _filtered(self, batch: Batch) -> Iterator[Proposal]:
        """Leave out what is switched off, what touches exempt text, and what the user's words overrule."""
        is_exempt = batch.is_exempt.tolist()
        # Only a proposal that brings its own text may touch a word that the stages cannot judge.
        is_closed = (batch.is_exempt | (batch.tokens.is_word & ~batch.is_checked)).tolist()
        for proposal in chain.from_iterable(batch.proposed.values()):
            if (
                self.is_on(proposal.category, proposal.rule)
                and not any((is_exempt if proposal.span else is_closed)[proposal.first : proposal.last + 1])
                and (kept := self.personal.weigh(proposal, batch.segmented))
            ):
                yield kept
