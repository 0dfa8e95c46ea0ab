"""Finds where patterns match a run of tokens.

Each pattern is filed under the forms of one of its words, its anchor. Most words of a text are no anchor, and
cost one look-up. At an anchor, the elements are tried outwards from it, and a gap takes as little as it can.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from softspell_gui.engine.arabic.affixes import (
    ARTICLE,
    ARTICLES,
    CONJUNCTIONS,
    FUTURE,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
)
from softspell_gui.engine.arabic.inflection import JUSSIVE, MAIN_CELLS, before_pronoun, is_present
from softspell_gui.engine.arabic.morphology import clitic_cuts, prefixed
from softspell_gui.engine.matching.classes import SENTENCE_ENDS, WordClasses, is_function_word
from softspell_gui.engine.matching.patterns import Binding, Element, Kind, Pattern, Pronoun, Term

Entry = TypeVar("Entry")
_WORDS_REMEMBERED = 1 << 16
_NOMINAL_PARTICLES = ("أن", "ما", "الذي", "التي", "الذين")
_BEFORE_JUSSIVE = ("لم", "ولم", "فلم", "ألم")
_BEFORE_PRESENT = (FUTURE, "ل")


@dataclass(frozen=True)
class Text:
    """Tokens between two boundaries, as they are compared. `written` gives one as a rewriting copies it."""

    words: Sequence[str]
    # A second way to read some of the tokens.
    others: Mapping[int, str]
    written: Callable[[int], str]
    classes: WordClasses

    def readings(self, token: int) -> tuple[str, ...]:
        return (self.words[token], self.others[token]) if token in self.others else (self.words[token],)

    def takes_jussive(self, token: int) -> bool:
        return self.words[token - 1] in _BEFORE_JUSSIVE


class Match(NamedTuple, Generic[Entry]):
    """`bindings` has one for each element that is to be rewritten, or None for one that took no token."""

    entry: Entry
    first: int
    last: int
    bindings: tuple[Binding | None, ...]


def _allows(term: Term, prefix: str, pronoun: str, cell: str, is_head: bool) -> bool:
    """Tell whether a term can have these clitics. Only a pattern's first word has a conjunction unasked."""
    if pronoun and (prefix.endswith(ARTICLES) or pronoun == ("ني" if term.kind is Kind.NOUN else None)):
        return False
    own = prefix[1:] if prefix.startswith(CONJUNCTIONS) and (is_head or term.takes_particles) else prefix
    if term.kind is Kind.VERB:
        return (not own or (own in _BEFORE_PRESENT and is_present(cell))) and pronoun != "ي"
    if term.takes_particles or (term.kind is Kind.NOUN and is_head):
        return own != FUTURE
    return not own or (term.kind is Kind.NOUN and own == ARTICLE)


def _read(term: Term, word: str, is_head: bool, classes: WordClasses) -> tuple[str, str, str, str] | None:
    """Return the prefix, host, pronoun and cell as which a word is this term."""
    if term.kind is Kind.CLASS:
        return ("", word, "", "") if classes.has(word, term.text) else None
    if term.kind is Kind.SHAPE:
        start, _, end = term.text.partition("*")
        fits = len(word) > len(start + end) + 1 and word.startswith(start) and word.endswith(end)
        return (start, word[len(start) : len(word) - len(end)], "", "") if fits else None
    for prefix, host, pronoun in clitic_cuts(word):
        cell = (term.bound_cells if pronoun else term.cells).get(host)
        if cell is not None and _allows(term, prefix, pronoun, cell, is_head):
            is_sure = term.is_trusted or prefix.endswith(ARTICLES) or is_function_word(host)
            if is_sure or _is_likely(word, prefix, term, cell, classes):
                return prefix, host, pronoun, cell
    return None


def _is_likely(word: str, prefix: str, term: Term, cell: str, classes: WordClasses) -> bool:
    """A word that is far commoner than a term's main forms is another word: مشينا is no form of مشين."""
    if prefix.startswith(CONJUNCTIONS):
        if classes.takes_conjunction(word) and not classes.is_cut_at(word, word[1:]):
            return False
        word = word[1:]
    if term.pronoun is Pronoun.ALWAYS:
        return True
    if word == term.forms[cell] and (
        cell in MAIN_CELLS or (term.kind is Kind.NOUN and classes.has(word, "noun"))
    ):
        return True
    return any(classes.is_cut_at(word, term.forms[main]) for main in MAIN_CELLS if main in term.forms)


def _chosen(element: Element, word: str, token: int, is_head: bool, text: Text) -> Binding | None:
    for first, *others in element.choices:
        read = _read(first, word, is_head, text.classes)
        if read and all(_read(term, word, is_head, text.classes) for term in others):
            prefix, host, pronoun, cell = read
            if not cell.endswith(JUSSIVE) or prefix.endswith("ل") or text.takes_jussive(token):
                return Binding(token, token, word, prefix, host, pronoun, first, cell)
    return None if element.choices else Binding(token, token, word, host=word)


def _accepts(element: Element, words: Sequence[str], token: int, is_head: bool, text: Text) -> Binding | None:
    for word in words:
        if found := _chosen(element, word, token, is_head, text):
            # What is barred of a verb is barred after its particles too.
            spellings = {word, found.host} if found.term and found.term.kind is Kind.VERB else {word}
            barred = (_read(term, each, True, text.classes) for term in element.barred for each in spellings)
            return None if any(barred) else found
    return None


def _phrase(element: Element, token: int, text: Text) -> Binding | None:
    """Take a preposition with its object: على الطاولة, عليها, بالطاولة or بها."""
    preposition, word = element.preposition, text.words[token]
    pronoun = word.removeprefix(before_pronoun(preposition))
    if pronoun != word and pronoun in POSSESSIVE_PRONOUNS:
        return None if element.choices else Binding(token, token, pronoun=pronoun)
    if preposition in PREPOSITIONS:
        rests = [rest for prefix, rest in prefixed(word) if prefix == preposition]
        if not (rests and text.classes.opens_with(word, preposition)):
            return None
        last, host = token, max(rests, key=text.classes.level)
    elif word == preposition and text.words[token + 1].isalpha():
        last, host = token + 1, text.words[token + 1]
    else:
        return None
    # Of the particles, only these stand for a noun.
    is_object = host in _NOMINAL_PARTICLES or not (is_function_word(host) or text.classes.is_verb(host))
    return (
        Binding(token, last, host=host)
        if is_object and _accepts(element, [host], last, False, text)
        else None
    )


def _spans_gap(gap: Element, token: int, text: Text) -> bool:
    """A near gap holds only the words of one phrase, and a far one anything short of the sentence's end."""
    word = text.words[token]
    if word in SENTENCE_ENDS:
        return False
    if gap.is_near_gap and (
        not word.isalpha()
        or is_function_word(word)
        or text.classes.opens_with(word, "و")
        or text.classes.is_verb(word)
    ):
        return False
    return not any(_read(term, word, True, text.classes) for term in gap.barred)


def _taken(pattern: Pattern, place: int, token: int, step: int, text: Text) -> Iterator[Binding | None]:
    """Yield each way in which an element takes tokens, starting at this one and going by `step`."""
    element = pattern.elements[place]
    if element.most:
        yield None
        for end in range(token, token + step * element.most, step):
            if not (0 <= end < len(text.words) and _spans_gap(element, end, text)):
                return
            yield Binding(min(token, end), max(token, end))
        return
    if 0 <= token < len(text.words):
        if element.preposition:
            found = _phrase(element, token, text)
        else:
            found = _accepts(element, text.readings(token), token, place == pattern.head, text)
        opens = not element.opens_clause or not text.words[token - 1].isalpha()
        if found and (opens or found.prefix.startswith(CONJUNCTIONS)):
            yield found
    if element.is_optional:
        yield None


def _outwards(pattern: Pattern, place: int, token: int, step: int, text: Text) -> list[Binding | None] | None:
    """Match the elements from this one to an end of the pattern."""
    if not 0 <= place < len(pattern.elements):
        return []
    for found in _taken(pattern, place, token, step, text):
        following = token if not found else found.last + 1 if step > 0 else found.first - 1
        if (rest := _outwards(pattern, place + step, following, step, text)) is not None:
            return [found, *rest]
    return None


def _has_landmarks(pattern: Pattern, token: int, text: Text) -> bool:
    """Tell quickly whether the pattern's other words may be near its anchor. Mostly they are not."""
    return all(
        any(
            not forms.isdisjoint(_hosts(word))
            for place in range(max(0, token + nearest), min(len(text.words), token + furthest + 1))
            for word in text.readings(place)
        )
        for nearest, furthest, forms in pattern.landmarks
    )


@lru_cache(_WORDS_REMEMBERED // 4)
def _hosts(word: str) -> tuple[str, ...]:
    """Return what a word may be without its clitics, and its first letter, which may be a preposition."""
    return word[:1], *(host for _, host, _ in clitic_cuts(word))


def _match(pattern: Pattern, entry: Entry, token: int, text: Text) -> Match[Entry] | None:
    """Match a pattern whose anchor is at this token."""
    if not _has_landmarks(pattern, token, text):
        return None
    after = _outwards(pattern, pattern.anchor, token, 1, text)
    if after is None or (before := _outwards(pattern, pattern.anchor - 1, token - 1, -1, text)) is None:
        return None
    bindings = (*reversed(before), *after)[pattern.span.start : pattern.span.stop]
    taken = [each for each in bindings if each]
    return Match(entry, taken[0].first, taken[-1].last, bindings)


class Matcher(Generic[Entry]):
    def __init__(self, patterns: Iterable[tuple[Pattern, Entry]]) -> None:
        self._patterns = list(patterns)
        self._by_form: dict[str, list[int]] = {}
        for number, (pattern, _) in enumerate(self._patterns):
            for form in pattern.elements[pattern.anchor].triggers:
                self._by_form.setdefault(form, []).append(number)
        self._anchored_at = lru_cache(_WORDS_REMEMBERED)(self._numbers)

    def _numbers(self, word: str) -> tuple[int, ...]:
        """Return the patterns whose anchor may be this word."""
        filed = self._by_form
        return tuple({each for _, host, _ in clitic_cuts(word) if host in filed for each in filed[host]})

    def matches(self, text: Text) -> list[Match[Entry]]:
        """Return every match, in the order of the text and then of the patterns."""
        anchored_at = self._anchored_at
        tokens = {token for token, word in enumerate(text.words) if anchored_at(word)}
        found = [
            (match.first, number, match)
            for token in tokens.union(text.others)
            for number in {each for word in text.readings(token) for each in anchored_at(word)}
            if (match := _match(*self._patterns[number], token, text))
        ]
        return [match for *_, match in sorted(found, key=lambda each: each[:2])]
