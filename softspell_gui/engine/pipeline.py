"""Runs a batch through the network, the stages and their judge, one filter and one resolver."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass

import numpy as np

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.batch import Batch, JudgedStage, Pass, Stage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.judge.options import gather
from softspell_gui.engine.judge.verdicts import Judge
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.resolver import resolve
from softspell_gui.engine.stages import LATER_PASSES, SENTENCE_PASSES, SPELLING_PASS, STAGES
from softspell_gui.engine.text.alphabet import Flags
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import find_slots


@dataclass(frozen=True, eq=False, repr=False)
class Pipeline:
    model: Model
    judge: Judge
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
            slotted,
            graph,
            defer,
            wants_grammar=Category.GRAMMAR in self.categories,
            wants_sentences=any(map(self._runs, SENTENCE_PASSES)),
        )
        is_exempt, is_unsure = verbatim_tokens(segmented)
        settings = self.personal, self.rules_off, self.purist, self.wants_doubts, np.ones_like(is_exempt)
        return lambda: self._run(
            Batch(segmented, slotted, is_exempt, self.model, predict(), *settings), is_unsure
        )

    def _wants(self, stage: JudgedStage | Stage) -> bool:
        return not self.categories.isdisjoint(stage.categories)

    def _runs(self, of_pass: Pass) -> bool:
        return any(map(self._wants, of_pass.stages)) and (self.wants_doubts or not of_pass.only_doubts)

    def _run(self, batch: Batch, is_unsure: Flags) -> list[Proposal]:
        passes = list(filter(self._runs, LATER_PASSES))
        stages = list(filter(self._wants, STAGES))
        proposals = self._judged(batch, SPELLING_PASS, everywhere=bool(passes or stages))
        batch.fixes = {each.first: each for each in proposals if each.certain}
        for each in passes:
            proposals += self._judged(batch, each, everywhere=True)
        for stage in stages:
            proposals += stage.propose(batch)
        resolved = resolve(self._filtered(proposals, batch), batch.segmented)
        if is_unsure.any():
            # What may be data or code is a doubt at most.
            resolved = [
                each._replace(certain=False) if is_unsure[each.first : each.last + 1].any() else each
                for each in resolved
            ]
        return resolved if self.wants_doubts else [each for each in resolved if each.certain]

    def _judged(self, batch: Batch, of_pass: Pass, *, everywhere: bool) -> list[Proposal]:
        """Return the pass's mistakes and doubts.

        A stage that is switched off still competes, or another's worse fix would win in its place. It is
        spared the other places, unless something later reads the fixes `everywhere`.
        """
        proposed: dict[str, list[Candidate]] = {}
        for stage in of_pass.stages:
            if everywhere or self._wants(stage):
                proposed[stage.name] = list(stage.propose(batch))
        if others := [stage for stage in of_pass.stages if stage.name not in proposed]:
            batch.focus = np.zeros_like(batch.focus)
            batch.focus[[each.first for candidates in proposed.values() for each in candidates]] = True
            for stage in others if batch.focus.any() else ():
                proposed[stage.name] = [each for each in stage.propose(batch) if batch.focus[each.first]]
        if not (options := gather(batch, proposed)):
            return []
        verdicts = list(self.judge.decide(batch, options, of_pass))
        for verdict in verdicts:
            batch.verdicts.setdefault(verdict.proposal.first, []).append(verdict)
        return [proposal for proposal, is_shown in verdicts if is_shown]

    def _filtered(self, proposals: Iterable[Proposal], batch: Batch) -> Iterator[Proposal]:
        """Leave out what is switched off, what touches exempt text, and what the user's words overrule."""
        is_exempt = batch.is_exempt.tolist()
        # Only a proposal that brings its own text may touch a word that the stages cannot judge.
        is_closed = (batch.is_exempt | (batch.tokens.is_word & ~batch.is_checked)).tolist()
        for proposal in proposals:
            if (
                self.is_on(proposal.category, proposal.rule)
                and not any((is_exempt if proposal.span else is_closed)[proposal.first : proposal.last + 1])
                and (kept := self.personal.weigh(proposal, batch.segmented))
            ):
                yield kept
