"""The catalogue of what Softspell tells a user, in English and Arabic. It needs no Qt.

Each module beside this one holds the sentences of one area: its rules, or its errors.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, Self

Language = Literal["ar", "en"]
LANGUAGES: tuple[Language, ...] = ("ar", "en")


class Message(NamedTuple):
    """One sentence in both languages. It may have `{fields}`."""

    en: str
    ar: str

    def in_language(self, language: Language) -> str:
        return self.ar if language == "ar" else self.en

    def format(self, **fields: object) -> "Message":
        """Fill in the fields. One that is itself a message is filled in in each language."""

        def filled(language: Language) -> str:
            return self.in_language(language).format_map(
                {
                    name: value.in_language(language) if isinstance(value, Message) else value
                    for name, value in fields.items()
                }
            )

        return Message(filled("en"), filled("ar"))


class Rule(str):
    """The stable id of a rule, such as "wasl-verb", which carries the rule's explanation."""

    message: Message

    def __new__(cls, id: str, en: str, ar: str) -> Self:
        rule = super().__new__(cls, id)
        rule.message = Message(en, ar)
        return rule

    def __reduce__(self) -> tuple[object, tuple[str, ...]]:
        return _shared_rule, (str(self), *self.message)

    def about(self, **fields: object) -> "Rule":
        """Return the rule with the fields of its explanation filled in."""
        return _shared_rule(str(self), *self.message.format(**fields))

    def along_with(self, other: "Rule") -> "Rule":
        """Return the rule for a word that breaks another too: the same id, with both explanations."""
        if other.message.en in self.message.en:
            return self
        return _shared_rule(str(self), *map(" ".join, zip(self.message, other.message, strict=True)))


@lru_cache(maxsize=1 << 11)
def _shared_rule(id: str, en: str, ar: str) -> Rule:
    """The findings of a long text would otherwise hold thousands of copies of each explanation."""
    return Rule(id, en, ar)
