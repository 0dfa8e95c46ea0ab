"""What the user's own words change: the graph that the stages read, and which proposals stand.

An entry says that a word exists, which is news only where the model did not know it. After زمكان is added,
nothing is proposed for وزمكانها. The model knew علي all along, so in «وافق علي القرار» its fix stays,
though as a doubt. It knew سعيد too, and that entry says nothing on whether سعيده should be سعيدة.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.personal.dictionary import Dictionary, Form
from softspell_gui.engine.personal.entries import LONGEST_NAME, SortedEntries
from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.engine.personal.house_style import HouseStyle
from softspell_gui.engine.personal.learning import RareWords, having_learned, packed
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.characters import bare, with_arabic_shapes
from softspell_gui.engine.text.segment import Segmented

if TYPE_CHECKING:
    from softspell_gui.engine.matching.classes import WordClasses
    from softspell_gui.engine.matching.matcher import Matcher
    from softspell_gui.engine.personal.house_patterns import Wanted

# From this many uses in the corpus, the network has learned where a word fits.
_FAMILIAR_COUNT = 40
# Against the user's own word, a doubt is shown only where the fix is the likelier.
_LEAST_PROBABILITY = 0.5
_LATIN_WORD = chr(Sign.FOREIGN)
_NOT_ABOUT_WORDS = (Category.PUNCTUATION, Category.HOUSE_STYLE)
_ENTRIES_REMEMBERED = 1 << 13


class _Verdict(IntEnum):
    STANDS = 0
    DOUBT = 1
    OVERRULED = 2


class PersonalWords:
    """`model` is the given one with the learned words in its graph."""

    def __init__(
        self,
        model: Model,
        dictionary: Iterable[str] = (),
        learned: PersonalGraph | PackedGraph | None = None,
        replacements: Iterable[Replacement] = (),
    ) -> None:
        entries, listed = SortedEntries.of(dictionary), tuple(Replacement(*each) for each in replacements)
        graph = packed(learned) if isinstance(learned, PersonalGraph) else learned
        self._given = model, entries, graph, listed
        self.house_style = HouseStyle(listed)
        self._dictionary = Dictionary(entries, self.house_style.preferred)
        self.model, self._learned = model, RareWords()
        if graph and graph.words:
            self.model, self._learned = having_learned(model, graph)
        counts = model.language.graph.counts
        self._is_familiar = lru_cache(_ENTRIES_REMEMBERED)(
            lambda entry: with_arabic_shapes(entry) == entry and counts([entry])[0] >= _FAMILIAR_COUNT
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _make_once, self._given

    @cached_property
    def classes(self) -> "WordClasses":
        from softspell_gui.engine.matching.classes import WordClasses

        return WordClasses(self.model.language.graph)

    @cached_property
    def house_matcher(self) -> "Matcher[Wanted]":
        from softspell_gui.engine.personal.house_patterns import house_matcher

        return house_matcher(self.house_style.entries, self.classes)

    def knows(self, token: int, segmented: Segmented) -> bool:
        """Tell whether a word is learned, a form of an entry, or part of one of the user's names."""
        if not (self._dictionary or self._learned):
            return False
        word = segmented.tokens.word(token)
        return (
            word in self._learned
            or bool(self._dictionary.forms_of(word))
            or self._in_name(token, token, segmented)
        )

    def weigh(self, proposal: Proposal, segmented: Segmented) -> Proposal | None:
        """Return the proposal as the user's words leave it, or None if they overrule it."""
        if not (self._dictionary or self._learned) or proposal.category in _NOT_ABOUT_WORDS:
            return proposal
        match self._verdict(proposal, segmented):
            case _Verdict.STANDS:
                return proposal
            case _Verdict.DOUBT if proposal.spellings[0][1] >= _LEAST_PROBABILITY:
                return proposal._replace(certain=False)
        return None

    def _verdict(self, proposal: Proposal, segmented: Segmented) -> _Verdict:
        first, last, category = proposal.first, proposal.last, proposal.category
        if self._in_name(first, last, segmented):
            return _Verdict.DOUBT if category is Category.GRAMMAR else _Verdict.OVERRULED
        if category is Category.USAGE:
            # A word that the user lists, or that their house style prefers, is their usage.
            word = segmented.tokens.word(first)
            is_own = (
                first == last and self._dictionary.forms_of(word) and word not in proposal.spellings[0][0]
            )
            return _Verdict.OVERRULED if is_own else _Verdict.STANDS
        if category is Category.LETTERS:
            # The entry كتاب does not vouch for کتاب.
            is_entry = bool(self._dictionary.forms_of(bare(segmented.written(first))))
            return _Verdict.OVERRULED if is_entry else _Verdict.STANDS
        if proposal.span and segmented.tokens.word(first) == _LATIN_WORD:
            # It was taken for Arabic on the wrong keyboard layout.
            typed = segmented.text[slice(*proposal.span)]
            is_entry = any(map(self._dictionary.forms_of, (typed, *typed.split())))
            return _Verdict.OVERRULED if is_entry else _Verdict.STANDS
        if not proposal.spellings:
            return _Verdict.OVERRULED if self.knows(first, segmented) else _Verdict.STANDS
        words = [segmented.tokens.word(token) for token in range(first, last + 1)]
        fix = proposal.spellings[0][0]
        if self.house_style.undoes(words, fix):
            return _Verdict.OVERRULED
        if proposal.prefix:
            return _Verdict.STANDS
        if any(word in self._learned for word in words):
            return _Verdict.OVERRULED
        if first < last or category is Category.GRAMMAR:
            # That words exist says nothing of how they go together, unless the model did not know one.
            if not any(map(self._is_news, words)):
                return _Verdict.STANDS
            return _Verdict.DOUBT if category is Category.GRAMMAR else _Verdict.OVERRULED
        forms = self._dictionary.forms_of(words[0])
        return self._on_one_word(forms, fix, category) if forms else _Verdict.STANDS

    def _is_news(self, word: str) -> bool:
        forms = self._dictionary.forms_of(word)
        return bool(forms) and not any(self._is_familiar(form.entry) for form in forms)

    def _on_one_word(self, forms: list[Form], fix: str, category: Category) -> _Verdict:
        if category is Category.UNKNOWN or " " in fix:
            return _Verdict.OVERRULED
        entries = {form.entry for form in forms}
        # Whether the user lists the fix as well, and so has two real words.
        has_both = any(form.entry not in entries for form in self._dictionary.forms_of(fix))
        # A form that no entry spells out gives way to a familiar word that one does.
        if has_both and all(form.suffix for form in forms) and self._is_familiar(fix):
            return _Verdict.STANDS
        if vouching := [form for form in forms if category not in SOFT or fix.endswith(form.suffix)]:
            is_familiar = any(self._is_familiar(form.entry) for form in vouching)
            return _Verdict.DOUBT if is_familiar or has_both else _Verdict.OVERRULED
        # The fix is to the ending, which no entry vouches for.
        if any(map(self._is_familiar, entries)):
            return _Verdict.STANDS
        return _Verdict.DOUBT if has_both or self._is_familiar(fix) else _Verdict.OVERRULED

    def _in_name(self, first: int, last: int, segmented: Segmented) -> bool:
        """Tell whether these tokens lie inside one of the user's names of several words."""
        if not self._dictionary.has_names:
            return False
        start, tokens = max(0, last + 1 - LONGEST_NAME), segmented.tokens
        words = [tokens.word(token) for token in range(start, min(first + LONGEST_NAME, len(tokens)))]
        return any(
            start + opening + length >= last and tuple(words[opening + 1 : opening + 1 + length]) in rests
            for opening in range(first - start + 1)
            for length, rests in self._dictionary.names_from(words[opening]).items()
        )


@lru_cache(maxsize=2)
def _make_once(*given: Any) -> PersonalWords:
    """A pool of processes unpickles the same words with each of its tasks."""
    return PersonalWords(*given)
