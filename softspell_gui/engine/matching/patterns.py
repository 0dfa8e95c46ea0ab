"""What a pattern is, and the notation in which one is written. docs/usage.md describes it.

    كلما … [كلما] <past>

is four elements, of which the third is to be rewritten. An element takes a token if one of its terms does.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from softspell_gui.engine.arabic.inflection import JUSSIVE, Forms, before_pronoun, conjugated, declined

_GAPS = {"..": 4, "…": 40}


class Kind(Enum):
    WORD = auto()
    NOUN = auto()
    VERB = auto()
    SHAPE = auto()  # a beginning and an end, around a *
    CLASS = auto()


class Pronoun(Enum):
    NEVER = auto()
    OPTIONAL = auto()
    ALWAYS = auto()


@dataclass(frozen=True, eq=False)
class Term:
    """One thing that a token can be. In a rewriting, one thing to write."""

    kind: Kind
    text: str
    pronoun: Pronoun = Pronoun.NEVER
    # Whether it takes particles and the article wherever it stands.
    takes_particles: bool = False
    # Set where the caller judges whether a word that can be cut so really is: برق as ب and رق.
    is_trusted: bool = False

    @classmethod
    def read(cls, source: str) -> Self:
        text = source.removeprefix("_")
        takes_particles = text != source
        if text.startswith("<"):
            return cls(Kind.CLASS, text[1:-1])
        if "*" in text:
            return cls(Kind.SHAPE, text)
        text, plus, pronoun = text.partition("+")
        marked = Pronoun.ALWAYS if pronoun else Pronoun.OPTIONAL if plus else Pronoun.NEVER
        if text.startswith("~"):
            return cls(Kind.NOUN, text[1:], marked, takes_particles)
        return cls(Kind.VERB if "/" in text else Kind.WORD, text, marked, takes_particles)

    @cached_property
    def forms(self) -> Forms:
        if self.kind is Kind.NOUN:
            return declined(self.text)
        if self.kind is Kind.VERB:
            return conjugated(*self.text.split("/"))
        return {"": self.text} if self.kind is Kind.WORD else {}

    @cached_property
    def cells(self) -> dict[str, str]:
        """The cell of each form that stands without a pronoun. Of two that share a form, the first."""
        free = {} if self.pronoun is Pronoun.ALWAYS else self.forms
        return {form: cell for cell, form in reversed(free.items())}

    @cached_property
    def bound_cells(self) -> dict[str, str]:
        """The same for the forms that come before a pronoun, which no noun's ن of number does."""
        if self.pronoun is Pronoun.NEVER:
            return {}
        return {
            before_pronoun(form): cell
            for cell, form in reversed(self.forms.items())
            if not (self.kind is Kind.NOUN and cell.endswith("ن"))
        }

    def form(self, cell: str, is_jussive: bool) -> str | None:
        if self.kind is Kind.WORD:
            return self.text
        return (is_jussive and self.forms.get(cell + JUSSIVE)) or self.forms.get(cell)


@dataclass(frozen=True, eq=False)
class Element:
    """A token that is all the terms of one of the `choices`, if there are any, and is not `barred`."""

    choices: tuple[tuple[Term, ...], ...] = ()
    barred: tuple[Term, ...] = ()
    is_optional: bool = False
    opens_clause: bool = False
    # Set where the element is a preposition and its object, which the choices then describe.
    preposition: str = ""
    # Set where it is a gap of up to this many tokens.
    most: int = 0

    @classmethod
    def read(cls, source: str, sets: Mapping[str, str]) -> Self:
        def listed(names: str) -> list[str]:
            return [each for name in filter(None, names.split("|")) for each in expanded(name)]

        def expanded(name: str) -> list[str]:
            return listed(sets[name]) if name.startswith("@") else [name]

        wanted, _, unwanted = source.strip("^?").partition("!")
        preposition, colon, rest = wanted.partition(":")
        # The set @على: lists the adverbs, such as على الفور, that are no object of the word before them.
        adverbs = sets.get(f"@{preposition}:", "") if colon else ""
        barred = tuple(map(_term, listed(f"{unwanted}|{adverbs}")))
        if wanted in _GAPS:
            return cls(barred=barred, most=_GAPS[wanted])
        choices = tuple(tuple(map(_term, each.split("&"))) for each in listed(rest if colon else wanted))
        return cls(choices, barred, source.endswith("?"), source.startswith("^"), preposition * bool(colon))

    @property
    def is_near_gap(self) -> bool:
        return self.most == _GAPS[".."]

    @cached_property
    def triggers(self) -> list[str]:
        """The forms, one of which a token must have. There are none if it need not."""
        terms = [choice[0] for choice in self.choices]
        if self.is_optional or self.preposition or not all(term.forms for term in terms):
            return []
        return [form for term in terms for form in (*term.cells, *term.bound_cells)]


_terms: dict[str, Term] = {}


def _term(source: str) -> Term:
    """Return the one term for a notation, so that its forms are made once."""
    return _terms.get(source) or _terms.setdefault(source, Term.read(source))


@dataclass(frozen=True, eq=False)
class Pattern:
    """Elements in a row. Those in `span` are to be rewritten, and the others are their context."""

    elements: tuple[Element, ...]
    span: range
    # The first that names a word. Particles may be attached to it.
    head: int = 0

    @classmethod
    def read(cls, source: str, sets: Mapping[str, str]) -> Self:
        parts = source.split()
        start = next((place for place, part in enumerate(parts) if part.startswith("[")), 0)
        last = next((place for place, part in enumerate(parts) if part.endswith("]")), len(parts) - 1)
        elements = tuple(Element.read(part.strip("[]"), sets) for part in parts)
        head = next(place for place, each in enumerate(elements) if each.choices or each.preposition)
        return cls(elements, range(start, last + 1), head)

    @cached_property
    def anchor(self) -> int:
        """The element from which matching starts: the one whose words are longest, and so likely rarest."""
        lengths = []
        for element in self.elements:
            if element.preposition:
                break
            lengths.append(min(map(len, element.triggers), default=0))
        if not any(lengths):
            raise ValueError("a pattern needs a word or a lemma, before any prepositional phrase")
        return lengths.index(max(lengths))

    @cached_property
    def landmarks(self) -> list[tuple[int, int, frozenset[str]]]:
        """For each other element that names its words: how far from the anchor it can be, and its forms."""
        found = []
        for step, others in ((1, self.elements[self.anchor + 1 :]), (-1, self.elements[: self.anchor][::-1])):
            nearest = furthest = step
            for each in others:
                marks = (
                    [each.preposition, before_pronoun(each.preposition)]
                    if each.preposition
                    else each.triggers
                )
                if marks and not each.is_optional:
                    found.append((min(nearest, furthest), max(nearest, furthest), frozenset(marks)))
                nearest += step * (not (each.most or each.is_optional))
                furthest += step * (each.most or 1 + bool(each.preposition))
        return sorted(found, key=lambda landmark: landmark[1] - landmark[0])


class Binding(NamedTuple):
    """The tokens that an element took, and how their `word` is cut: `prefix`, `host` and `pronoun`."""

    first: int
    last: int
    word: str = ""
    prefix: str = ""
    host: str = ""
    pronoun: str = ""
    term: Term | None = None
    cell: str = ""
