"""Words a match anew, so that what replaces a word agrees with it: والملفتة becomes واللافتة.

A rewriting is a row of items. The first takes the particles that the match opens with. An item that
inflects takes the cell, the article and the pronoun of the matched word that it stands for: the first
such item those of the first such word, and so on.
"""

from collections.abc import Sequence
from itertools import islice, takewhile

from softspell_gui.engine.arabic.affixes import ARTICLE, ARTICLES, PREPOSITIONS, with_prefix
from softspell_gui.engine.arabic.inflection import before_pronoun
from softspell_gui.engine.matching.classes import is_definite
from softspell_gui.engine.matching.matcher import Text
from softspell_gui.engine.matching.patterns import Binding, Kind, Pronoun, Term
from softspell_gui.engine.text.patterns import lazy_pattern

NOTHING = "-"
_MERGING = ("من", "عن", "في", "على", "إلى")
_REACH = 4  # words
_TANWIN = lazy_pattern("(?:\u064bا|[اة]\u064b)$")

# $2 is the second element as it stands, and #2 the same without its prefix. Letters may touch either.
_REFERENCE = lazy_pattern(r"([^$#]*)([$#])(\d)(.*)")


def _inflects(term: Term | None) -> bool:
    return bool(
        term
        and (term.kind in (Kind.NOUN, Kind.VERB) or term.takes_particles or term.pronoun is not Pronoun.NEVER)
    )


def with_pronoun(word: str, pronoun: str) -> str:
    bound = before_pronoun(word) if pronoun else word
    # A preposition shares its last letter with the pronoun: عنا, علي.
    return bound + (pronoun.removeprefix(bound[-1]) if word in _MERGING else pronoun)


def inflected(term: Term, like: Binding, is_jussive: bool = False) -> str | None:
    """Return a term in the cell of a matched word and with its pronoun, if it has that cell."""
    form = term.form(like.cell, is_jussive)
    if form and like.pronoun and term.kind is not Kind.WORD:
        return before_pronoun(form) + like.pronoun
    return form and with_pronoun(form, like.pronoun * (term.pronoun is not Pronoun.NEVER))


def _has_own_phrase(preposition: str, phrase: Binding, text: Text) -> bool:
    """Tell whether the wanted preposition comes soon after, as in يحتاج لبناء الجسر إلى سنة."""
    following = takewhile(str.isalpha, text.words[phrase.last + 1 : phrase.last + 1 + _REACH])
    if preposition in PREPOSITIONS:
        return any(text.classes.opens_with(word, preposition) for word in islice(following, 2))
    return preposition in following


def _governed(preposition: str, phrase: Binding, words: list[str], text: Text) -> None:
    """Add the object of a phrase to the words, after another preposition or none."""
    host = text.written(phrase.last) if phrase.first < phrase.last else phrase.host
    if phrase.pronoun and not preposition:
        words[-1] = before_pronoun(words[-1]) + ("ني" if phrase.pronoun == "ي" else phrase.pronoun)
    elif phrase.pronoun:
        words.append(with_pronoun(preposition, phrase.pronoun))
    elif preposition in PREPOSITIONS:
        words.append(with_prefix(preposition, host))
    elif preposition:
        words += [preposition, host]
    else:
        # An object without an owner shows its tanwin.
        following, classes = text.words[phrase.last + 1], text.classes
        is_owner = is_definite(following) or classes.has(following, "this") or classes.has(following, "owned")
        is_alone = classes.has(phrase.host, "indef") and not is_owner and not classes.has(following, "indef")
        words.append(phrase.host + "ا" if is_alone and classes.takes_alef(phrase.host) else host)


def rewritten(items: Sequence[str], bindings: Sequence[Binding | None], text: Text) -> list[str] | None:
    """Return the words that replace a match, or None if one of them has no form that agrees."""
    taken = [each for each in bindings if each]
    models = [each for each in taken if _inflects(each.term)]
    opening = taken[0].prefix if taken[0].term and taken[0].term.kind is not Kind.SHAPE else ""
    words: list[str] = []
    for item in items:
        prefix, start = "" if words else opening, len(words)
        if item.endswith(":"):
            # Only a verb inside the match could take the pronoun.
            if _has_own_phrase(item[:-1], taken[-1], text) or (
                item == ":" and taken[-1].pronoun and not words
            ):
                return None
            _governed(item[:-1], taken[-1], words, text)
        elif reference := _REFERENCE.fullmatch(item):
            before, sign, number, after = reference.groups()
            if not (source := bindings[int(number) - 1]):
                continue
            if sign == "$":
                words += map(text.written, range(source.first, source.last + 1))
                prefix *= source is not taken[0]
            else:
                words.append(source.host + source.pronoun)
            words[start] = with_prefix(before, words[start]) + after
        elif _inflects(term := Term.read(item)):
            model = models.pop(0) if len(models) > 1 else models[0]
            if not (word := inflected(term, model, text.takes_jussive(model.first))):
                return None
            words.append(with_prefix(ARTICLE, word) if model.prefix.endswith(ARTICLES) else word)
        elif item != NOTHING:
            words.append(item)
        if len(words) > start:
            words[start] = with_prefix(prefix, words[start])
    return words


def with_tanwin_of(typed: str, word: str) -> str:
    """Give a new word the tanwin that the old one was typed with: ملفتاً, لافتاً."""
    tanwin = _TANWIN.search(typed)
    return (
        word[:-1] + tanwin[0]
        if tanwin and word[-1] in "اة" and word[-1] in tanwin[0] and word.isalpha()
        else word
    )
