"""A few paragraphs on their way through the stages, and what a stage is."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.dialect import dialect_tokens
from softspell_gui.engine.arabic.exempt import may_be_mistyped, words_with_borrowed_letters
from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.rare_forms import rare_right_forms
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.prediction import Prediction
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.alphabet import Bytes, Flags
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens

_WIDEST_WORD_GAP = 2


@dataclass
class Batch:
    """Each array has one item for each token.

    A paragraph has a boundary token at both ends, so every word has a token before it and after it.
    """

    segmented: Segmented
    slotted: Slotted
    # Quotations of the Quran, other languages and the like, which no proposal may touch.
    is_exempt: Flags
    model: Model
    prediction: Prediction
    personal: PersonalWords
    rules_off: Set[str]
    purist: bool
    # False if only certain fixes will be used. A stage may then skip the work that can only lead to doubts.
    wants_doubts: bool
    # What the earlier stages have proposed, by first token.
    proposed: dict[int, list[Proposal]] = field(default_factory=dict)

    @property
    def tokens(self) -> Tokens:
        return self.segmented.tokens

    @cached_property
    def words(self) -> list[str]:
        return self.segmented.words

    @cached_property
    def levels(self) -> Bytes:
        """How common each word is as it is spelt, on the graph's scale, on which 0 is unknown."""
        return self.model.language.graph.levels(self.slotted.skeleton_keys, self.slotted.patterns)

    @cached_property
    def is_checked(self) -> Flags:
        """Flag the words whose spelling the stages can judge."""
        is_checked = self.tokens.is_word & ~self.is_exempt
        is_checked[words_with_borrowed_letters(self.tokens)] = False
        is_checked[rare_right_forms(self.slotted, self.model.language.graph)] = False
        return is_checked

    @cached_property
    def may_be_mistyped(self) -> Flags:
        return self.is_checked & may_be_mistyped(self.segmented)

    @cached_property
    def _dialect(self) -> tuple[Flags, Flags]:
        return dialect_tokens(self.segmented)

    @property
    def is_dialect(self) -> Flags:
        return self._dialect[0]

    @property
    def is_quoted_dialect(self) -> Flags:
        return self._dialect[1]

    @cached_property
    def adjoins_next(self) -> Flags:
        """Flag the tokens that one or two spaces part from the next. A wider gap is layout."""
        gap_starts, gap_ends = self.segmented.ends[:-1], self.segmented.starts[1:]
        edges = self.segmented.points.take([gap_starts, gap_ends - 1])
        is_space = ((edges == ord(" ")) | (edges == ord("\N{NO-BREAK SPACE}"))).all(axis=0)
        return np.append(is_space & (gap_ends - gap_starts <= _WIDEST_WORD_GAP), False)

    def corrected(self, token: int) -> str:
        """Return a word as the earlier stages' certain fixes leave it."""
        for proposal in reversed(self.proposed.get(token, ())):
            if proposal.certain and proposal.last == token and not proposal.span:
                return proposal.spellings[0][0]
            if proposal.overrules:
                break
        return self.words[token]


class Stage(NamedTuple):
    """A check. It runs if one of the categories that it can propose is wanted."""

    categories: Set[Category]
    propose: Callable[[Batch], Iterable[Proposal]]
