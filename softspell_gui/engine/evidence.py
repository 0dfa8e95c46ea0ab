"""What is known of each word before any stage proposes. Each fact is worked out once, when first asked for.

Nothing here depends on what a stage finds, so no stage can change what another sees.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from softspell_gui.engine.arabic.dialect import Dialect, find_dialect
from softspell_gui.engine.arabic.exempt import may_be_mistyped, words_with_borrowed_letters
from softspell_gui.engine.graph.language_model import Words
from softspell_gui.engine.graph.rare_forms import rare_right_forms
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.prediction import Fault, Prediction, Rivals
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats, Sign, letter_flags
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens

_WIDEST_WORD_GAP = 2
# The network's other spellings of a word are looked at from this probability.
_LEAST_RIVAL = 0.08
# A word that the corpus has fewer times, in any spelling, may well be a foreign name.
_NAME_COUNT = 15
# A careless writer leaves these out, or their dots.
_TAKES_CARE = letter_flags("أإآة")
# What a writer is taken to have shown before the paragraph begins: so many words with care, and without.
_PRIOR_CAREFUL, _PRIOR_CARELESS = 1.5, 0.25
# What a mistake counts for that the network is nine tenths sure of.
PLAIN_MISTAKE = 0.9**3
# A writer has shown care below this carelessness: some four hamzas or ة, and no mistake.
CAREFUL = 0.05


@dataclass
class Evidence:
    """Each array has one item for each token.

    A paragraph has a boundary token at both ends, so every word has a token before it and after it.
    """

    segmented: Segmented
    slotted: Slotted
    # Quotations of the Quran, other languages and the like, which no proposal may touch.
    is_exempt: Flags
    model: Model
    prediction: Prediction

    @property
    def tokens(self) -> Tokens:
        return self.segmented.tokens

    @cached_property
    def words(self) -> list[str]:
        return self.segmented.words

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
    def adjoins_next(self) -> Flags:
        """Flag the tokens that one or two spaces part from the next. A wider gap is layout."""
        gap_starts, gap_ends = self.segmented.ends[:-1], self.segmented.starts[1:]
        edges = self.segmented.points.take([gap_starts, gap_ends - 1])
        is_space = ((edges == ord(" ")) | (edges == ord("\N{NO-BREAK SPACE}"))).all(axis=0)
        return np.append(is_space & (gap_ends - gap_starts <= _WIDEST_WORD_GAP), False)

    @cached_property
    def levels(self) -> Bytes:
        """How common each word is as it is spelt, on the graph's scale, on which 0 is unknown."""
        return self.model.language.graph.levels(self.slotted.skeleton_keys, self.slotted.patterns)

    @cached_property
    def skeletons(self) -> Words:
        """Each word's count in any soft spelling."""
        return self.model.language.words(self.slotted.skeleton_keys)

    @cached_property
    def rivals(self) -> dict[int, Rivals]:
        """The words for which the network has another soft spelling."""
        return {each.token: each for each in self.prediction.rivals(self.is_checked, _LEAST_RIVAL)}

    @cached_property
    def misspelling(self) -> Floats:
        """The network's probability that a word has a soft mistake."""
        chances = np.zeros(len(self.tokens), dtype=np.float32)
        chances[list(self.rivals)] = [1 - each.probability for each in self.rivals.values()]
        return chances

    @cached_property
    def likeliest(self) -> list[str]:
        """Each word in the soft spelling that the network likes best."""
        words = self.words.copy()
        for token, word, own, others in self.rivals.values():
            words[token] = max((word, own), *others, key=lambda each: each[1])[0]
        return words

    @cached_property
    def faults(self) -> Floats:
        """The network's probability that a word is a typo or has a wrong space."""
        signals = self.prediction.typo_signals
        if signals is None:
            return np.zeros(len(self.tokens), dtype=np.float32)
        return (1 - signals.faults[:, Fault.NONE]) * self.is_checked

    def elsewhere(self, values: Floats) -> Floats:
        """Return for each token the sum of the values in the rest of its paragraph."""
        return np.maximum(self.segmented.paragraphs.total(values) - values, 0)

    @cached_property
    def other_mistakes(self) -> Floats:
        """How many soft mistakes the rest of the paragraph has. An unsure one counts for little."""
        return self.elsewhere(self.misspelling**3)

    @cached_property
    def carelessness(self) -> Floats:
        """The share of the paragraph's other hamzas and ة that the writer got wrong, from 0 to 1."""
        has_chance = np.logical_or.reduceat(_TAKES_CARE.take(self.tokens.codes), self.tokens.offsets[:-1])
        careful = self.elsewhere(has_chance * (1 - self.misspelling)) + _PRIOR_CAREFUL
        careless = self.other_mistakes + _PRIOR_CARELESS
        return careless / (careful + careless)

    @cached_property
    def is_careless(self) -> Flags:
        """Flag the words whose writer has made a plain mistake elsewhere in the paragraph."""
        return self.other_mistakes >= PLAIN_MISTAKE

    @cached_property
    def is_beside_a_name(self) -> Flags:
        """Flag the words next to a rare one that is not taken for a typo: لامين in لامين يامال."""
        is_name = self.tokens.is_word & (self.skeletons.counts < _NAME_COUNT) & (self.faults < 0.5)
        return np.roll(is_name, 1) | np.roll(is_name, -1)

    @cached_property
    def is_mentioned(self) -> Flags:
        """Flag the words that stand alone in quotes or brackets, as one does that is being discussed."""
        codes = self.tokens.first_codes
        is_quote = codes == Sign.QUOTE
        return np.roll(is_quote | (codes == Sign.OPEN), 1) & np.roll(is_quote | (codes == Sign.CLOSE), -1)

    @cached_property
    def dialect(self) -> Dialect:
        return find_dialect(self.segmented)

    @property
    def is_dialect(self) -> Flags:
        return self.dialect.in_passage
