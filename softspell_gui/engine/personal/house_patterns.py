"""Turns the user's replacements into patterns.

Every entry matches its own words, after any particles. One that inflects gets more patterns, in which its
first word is a noun or a verb in any form.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from softspell_gui.engine.arabic.inflection import likely_presents
from softspell_gui.engine.matching.classes import WordClasses
from softspell_gui.engine.matching.matcher import Matcher
from softspell_gui.engine.matching.patterns import Element, Kind, Pattern, Pronoun, Term
from softspell_gui.engine.personal.house_style import Entry
from softspell_gui.engine.text.patterns import lazy_pattern

_PLAIN_WORD = lazy_pattern("[ء-غف-ي]{3,}")


class Wanted(NamedTuple):
    """`lemma` is the preferred first word, where it is to agree with the matched one."""

    entry: Entry
    lemma: Term | None = None


def _verb(past: str, classes: WordClasses) -> Term | None:
    present = max(likely_presents(past), key=classes.level)
    is_verb = classes.has(past, "maybe-past") and classes.level(present)
    return Term(Kind.VERB, f"{past}/{present}", Pronoun.OPTIONAL) if is_verb else None


def _lemmas(entry: Entry, classes: WordClasses) -> Iterator[tuple[Term, Term]]:
    """Yield the two first words as nouns, and as verbs, where they can be."""
    written, preferred = entry.written.typed[0], entry.preferred.keys[0]
    # Diacritics pick one of several words, and tell nothing of its other forms.
    if not (_PLAIN_WORD.fullmatch(written) and _PLAIN_WORD.fullmatch(preferred)):
        return
    old, new = _verb(written, classes), _verb(preferred, classes)
    if old and new:
        yield old, new
    if not (old and new and classes.is_verb(written)):
        pronoun = Pronoun.OPTIONAL if len(entry.written.keys) == 1 else Pronoun.NEVER
        yield Term(Kind.NOUN, written, pronoun), Term(Kind.NOUN, preferred, pronoun)


def _pattern(first: Term, others: Iterable[str]) -> Pattern:
    terms = (first, *(Term(Kind.WORD, key) for key in others))
    return Pattern(tuple(Element(((term,),)) for term in terms), range(len(terms)))


def house_matcher(entries: Iterable[Entry], classes: WordClasses) -> Matcher[Wanted]:
    patterns = []
    for entry in entries:
        first, *others = entry.written.keys
        exact = Term(Kind.WORD, first, takes_particles=True, is_trusted=True)
        patterns.append((_pattern(exact, others), Wanted(entry)))
        if entry.replacement.inflects:
            patterns += [(_pattern(old, others), Wanted(entry, new)) for old, new in _lemmas(entry, classes)]
    return Matcher(patterns)
