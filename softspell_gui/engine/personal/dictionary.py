"""The user's own words, each of which covers its forms with prefixes and pronouns."""

from collections.abc import Iterable

from softspell_gui.engine.arabic.affixes import POSSESSIVE_PRONOUNS, PREFIXES
from softspell_gui.engine.text.segment import segment


def _forms(word: str) -> list[str]:
    # Before a pronoun, ة opens to ت and ى stands up as ا.
    bound = word[:-1] + {"ة": "ت", "ى": "ا"}.get(word[-1], word[-1])
    forms = [word, *(bound + pronoun for pronoun in POSSESSIVE_PRONOUNS)]
    # ل before the article takes its alef: للجوال.
    return [*forms, "ل" + word[1:]] if word.startswith("ال") else forms


class Dictionary:
    def __init__(self, entries: Iterable[str] = ()) -> None:
        tokens = segment(" ".join(entries)).tokens
        words = (word for word, is_word in zip(tokens.words(), tokens.is_word, strict=True) if is_word)
        self._forms = frozenset(form for word in words for form in _forms(word))

    def __bool__(self) -> bool:
        return bool(self._forms)

    def __contains__(self, word: str) -> bool:
        return any(word.startswith(prefix) and word[len(prefix) :] in self._forms for prefix in PREFIXES)
