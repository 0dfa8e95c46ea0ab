"""A few paragraphs on their way through the stages, and what a stage is."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.evidence import Evidence
from softspell_gui.engine.finding import Category
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.proposal import Proposal, Verdict
from softspell_gui.engine.text.alphabet import Flags


@dataclass
class Batch(Evidence):
    personal: PersonalWords
    rules_off: Set[str]
    purist: bool
    # False if only certain fixes will be used.
    wants_doubts: bool
    # Candidates are needed only at these tokens. A costly stage may skip the others.
    focus: Flags
    # The certain fixes of the spelling pass, by first token, once that pass is over.
    fixes: dict[int, Proposal] = field(default_factory=dict)
    # What the judge made of each pass that is over, by first token.
    verdicts: dict[int, list[Verdict]] = field(default_factory=dict)

    def corrected(self, token: int) -> str:
        """Return a word as the spelling pass leaves it."""
        fix = self.fixes.get(token)
        return fix.spellings[0][0] if fix and fix.last == token and not fix.span else self.words[token]


class JudgedStage(NamedTuple):
    """A check of words. The judge knows it by its name, and weighs its candidates."""

    name: str
    categories: Set[Category]
    propose: Callable[[Batch], Iterable[Candidate]]


class Pass(NamedTuple):
    """Stages whose candidates compete for a place. Their order makes no difference."""

    stages: tuple[JudgedStage, ...]
    # The question that a label answers for this pass. "Is this word right?" says nothing of a mark after it.
    topic: str = "word"
    # Such a pass is skipped where only certain fixes are wanted.
    only_doubts: bool = False


class Stage(NamedTuple):
    """A check that needs no judge, since a convention or a list settles it. It runs after the passes."""

    categories: Set[Category]
    propose: Callable[[Batch], Iterable[Proposal]]
