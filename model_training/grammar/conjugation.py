"""Conjugates single words anew: ننتظر gives أنتظر and انتظر, بحثنا gives بحثي, and حذف gives احذف.

Each function takes a word without its conjunction, and returns "" if it has nothing to make of it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from model_training.grammar.analyser import IMPERATIVE, NOUN, PAST, PRESENT, Reading
from model_training.grammar.lexicon import Lexicon

_LEAST_CHANCE = 0.6
_SINGULAR = {"نحن": "أنا", "أننا": "أنني", "إننا": "إنني", "لأننا": "لأنني", "لكننا": "لكنني", "كنا": "كنت"}
_SINGULAR |= {"علينا": "علي", "إلينا": "إلي", "لدينا": "لدي", "منا": "مني", "عنا": "عني", "أنفسنا": "نفسي"}
_SINGULAR |= {"لنا": "لي", "بنا": "بي"}
_ADDRESSED = {"نحن": "أنت", "كنا": "كنت", "منا": "منك", "عنا": "عنك", "أنفسنا": "نفسك", "لنا": "لك"}
_ADDRESSED |= {word + "نا": word + "ك" for word in ("علي", "إلي", "لدي", "أن", "إن", "لأن", "لكن", "ب")}
_SECOND_PERSON = {"ه": "ك", "هم": "كم"}
_BOUND_PREPOSITIONS = ("ل", "ب", "مع", "من", "عن", "في", "إلي", "علي", "لدي", "عند")
# After أنه these verbs have no subject, and so no first person.
_IMPERSONAL = re.compile(
    "ي(?:جب|مكن|تم|وجد|نبغي|تعين|توجب|جوز|جري|حق|بدو|صح|ستحب|لزم|حتمل|كره|حرم|شترط|كفي|صعب|ستحيل|جدر|كون)"
)
# The patterns of verbal nouns, each with that of its imperative: استخدام, إرسال, بدء and حذف.
_VERBAL_NOUNS = [
    (re.compile("ا(...+)ا(.)"), r"ا\1\2"),
    (re.compile("إ(..)ا(.)"), r"أ\1\2"),
    (re.compile("(..)ء"), r"ا\1أ"),
    (re.compile("([^أإ]..)"), r"ا\1"),
]
_LEAST_VERB_COUNT = 10
# فضل is a verbal noun too, but who writes افضل means أفضل, which is far commoner than the verb يفضل.
_MOST_HAMZAS_PER_VERB = 2
_LEAST_WE_PER_I = 0.04
_CASELESS = ("", "FEM_SG", "FEM_PL")


class Word(NamedTuple):
    """A word with its likeliest reading, if that and the readings with its affixes are likely enough."""

    text: str
    reading: Reading | None
    lexicon: Lexicon

    @classmethod
    def read(cls, text: str, lexicon: Lexicon) -> "Word":
        readings = lexicon.readings.get(text)
        if not readings:
            return cls(text, None, lexicon)
        first = readings[0][0]
        alike = (
            odds for each, odds in readings if (each.prefix, each.suffix) == (first.prefix, first.suffix)
        )
        return cls(text, first if sum(alike) >= _LEAST_CHANCE else None, lexicon)

    @property
    def part_of_speech(self) -> str:
        return self.reading.stem.part_of_speech if self.reading else ""

    @property
    def pronoun(self) -> str:
        return self.reading.suffix.pronoun if self.reading else ""

    @property
    def person(self) -> str:
        """Return the letter that gives an active present tense its subject."""
        if self.reading is None or self.part_of_speech != PRESENT or self.reading.stem.is_passive:
            return ""
        return self.reading.prefix.text[-1:]

    @property
    def is_caseless_noun(self) -> bool:
        """Tell a noun that is written alike in the nominative and the genitive."""
        return (
            self.reading is not None
            and self.part_of_speech == NOUN
            and self.reading.suffix.ending in _CASELESS
            and self.reading.prefix.text in ("", "ال")
        )

    def with_person(self, text: str, person: str) -> str:
        length = len(self.reading.prefix.text) if self.reading else 1
        return text[: length - 1] + (person + text[length:]).replace("أأ", "آ")

    def with_me(self) -> str:
        """Return the word with "me" or "my" for its pronoun, unless that would change its last letter."""
        body = self.text.removesuffix(self.pronoun)
        if self.part_of_speech in (PRESENT, PAST, IMPERATIVE):
            return body + "ني"
        return self.text if body.endswith(("ء", "ؤ", "و", "ي")) else body + "ي"

    def if_known(self, text: str) -> str:
        return text if text in self.lexicon.counts else ""


Rewrite = Callable[[Word], str]


def we_to_i(word: Word) -> str:
    text, reading = word.text, word.reading
    if text in _SINGULAR or reading is None:
        return _SINGULAR.get(text, "")
    if word.pronoun == "نا":
        text = word.with_me()
    elif reading.suffix.ending == "1P" and not word.pronoun and text.endswith("نا"):
        text = text[:-2] + ("نت" if reading.stem.text.endswith("ن") else "ت")
    return word.with_person(text, "أ") if word.person == "ن" else text * (text != word.text)


def we_to_you(word: Word) -> str:
    if word.text in _ADDRESSED:
        return _ADDRESSED[word.text]
    text = word.text[:-2] + "ك" if word.pronoun == "نا" else word.text
    return word.with_person(text, "ت") if word.person == "ن" else text * (text != word.text)


def him_to_me(word: Word) -> str:
    return word.with_me() if word.pronoun == "ه" and word.part_of_speech == NOUN else ""


def _addressed(word: Word, text: str) -> str:
    """Turn "him" and "them" into "you", but not as the subject of أنه, with which a verb would agree."""
    for third, second in _SECOND_PERSON.items():
        is_object = word.pronoun == third and word.part_of_speech in (NOUN, PRESENT)
        if text.endswith(third) and (is_object or text.removesuffix(third) in _BOUND_PREPOSITIONS):
            return text.removesuffix(third) + second
    return ""


def him_to_you(word: Word) -> str:
    return _addressed(word, word.text)


def as_a_letter(word: Word) -> str:
    """Turn "we" into "I", who writes to "you": ننتظر ردهم gives أنتظر ردكم."""
    mine = we_to_i(word)
    return _addressed(word, mine or word.text) or mine


def my_verb(word: Word) -> str:
    """Return a present tense of "I" or "we" as one of "I"."""
    if word.person not in ("أ", "ن"):
        return ""
    # أكد can be read as "I toil", but then نكد would be common too.
    counts = word.lexicon.counts
    is_a_past = counts[word.with_person(word.text, "ن")] < _LEAST_WE_PER_I * counts[word.text]
    return "" if is_a_past else word.if_known(we_to_i(word) or word.text)


def my_opening_verb(word: Word) -> str:
    return my_verb(word) if word.text.startswith(word.person) else ""


def my_verb_to_you(word: Word) -> str:
    mine = my_opening_verb(word)
    return mine and (_addressed(word, mine) or mine)


def my_verb_for_his(word: Word) -> str:
    is_his = word.reading and word.text[0] == word.person == "ي" and not word.reading.suffix.ending
    if not is_his or word.pronoun or _IMPERSONAL.fullmatch(word.text):
        return ""
    return word.if_known(word.with_person(word.text, "أ"))


def your_verb(word: Word) -> str:
    return word.if_known(we_to_you(word)) if word.person == "ن" else ""


def _short_stem(word: Word, part_of_speech: str) -> str:
    """Return the jussive or the imperative stem for a verb of "we": of its active stems, the shortest."""
    if not word.reading or not word.text[0] == word.person == "ن" or word.pronoun:
        return ""
    stems = [
        stem.text
        for stem in word.lexicon.analyser.lemma_stems[word.reading.stem.lemma]
        if stem.part_of_speech == part_of_speech and stem.category.startswith(PRESENT) and not stem.is_passive
    ]
    return min(stems, key=len, default="")


def command_for_ours(word: Word) -> str:
    command = _short_stem(word, IMPERATIVE)
    return word.if_known(command) if len(command) > 1 else ""


def prayer_for_ours(word: Word) -> str:
    return command_for_ours(word) if word.text[-1] in "يىو" else ""


def jussive_for_ours(person: str) -> Rewrite:
    def rewrite(word: Word) -> str:
        stem = _short_stem(word, PRESENT)
        # Only a weak verb shows its mood.
        return word.if_known((person + stem).replace("أأ", "آ")) if 0 < len(stem) < len(word.text) - 1 else ""

    return rewrite


def command_for_verbal_noun(prefix: str) -> Rewrite:
    def rewrite(word: Word) -> str:
        if not word.text.startswith(prefix) or word.part_of_speech != NOUN or word.pronoun:
            return ""
        noun, counts = word.text.removeprefix(prefix), word.lexicon.counts
        forms = (match.expand(form) for pattern, form in _VERBAL_NOUNS if (match := pattern.fullmatch(noun)))
        command = next(forms, "")
        stems = word.lexicon.analyser.stems.get(command, ())
        if not any(stem.part_of_speech == IMPERATIVE for stem in stems):
            return ""
        verbs = counts["ي" + command[1:]]
        is_outdone = len(noun) == 3 and counts["أ" + command[1:]] > _MOST_HAMZAS_PER_VERB * verbs
        return command if verbs >= _LEAST_VERB_COUNT and not is_outdone else ""

    return rewrite


def his_noun(word: Word) -> str:
    """Return شاحنه for الشاحن or شاحنها, where the word could be taken for one in ة."""
    if not word.reading or word.part_of_speech != NOUN or word.reading.suffix.ending:
        return ""
    prefix, body = word.reading.prefix.text, word.text.removesuffix(word.pronoun)
    if prefix not in ("", "ال") or not (prefix or word.pronoun) or body[-1] in "ءؤئأاى":
        return ""
    body = body.removeprefix(prefix)
    return body + "ه" if body + "ة" in word.lexicon.counts else ""
