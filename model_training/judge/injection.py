"""Puts into edited sentences the mistakes that the labelled text has too few of: شكرن, الون, اإلعالم.

They teach the judge which of a place's options to prefer. No threshold and no figure rests on them.
"""

import random
import re
from collections.abc import Iterator, Sequence

from model_training.judge.labels import Label, verdict_for
from model_training.judge.texts import Paragraph
from softspell_gui.engine.text.characters import bare

_SENTENCE = re.compile(r"(?:[ء-\u0652]+،? ){3,14}[ء-\u0652]+[.؟!]")
_CARELESS = str.maketrans("أإآة", "اااه")
_OF_EACH_KIND = 50
# Right words, and how they are typed.
_KINDS = (
    (r"(\w{2,})(?:\u064bا|ا\u064b)", r"\1ن"),
    (r"(\w{2,})(?:\u064bا|ا\u064b)", "\\1\u064b"),
    (r"(\w{2,})ة\u064b", r"\1تن"),
    (r"(\w{2,})ة\u064b", r"\1تا"),
    (r"(\w{3,}ه)", r"\1و"),
    (r"(\w{2,}[نتر]ك)", r"\1ي"),
    (r"(ال\w{3,})ى", r"\1ة"),
    (r"(\w*)ي(\w+)", r"\1ى\2"),
    (r"([وب]?)الل(\w[^ه]\w*)", r"\1ال\2"),
    (r"(و?)لا أ(\w{3,})", r"\1لا\2"),
    (r"(و?)ما (ال\w+)", r"\1م\2"),
    (r"على (ال\w+)", r"ع\1"),
    (r"بال(\w{3,})", r"بل\1"),
    (r"(\w+)ؤو(\w+)", r"\1ؤ\2"),
    (r"(\w{4,})يين", r"\1ين"),
    (r"(\w*)ث(\w*)", r"\1ت\2"),
    (r"(\w*)ذ(\w*)", r"\1ز\2"),
    (r"(\w*)ظ(\w*)", r"\1ض\2"),
    (r"(\w*)ل([أإآ])(\w*)", r"\1\2ل\3"),
    (r"([وب]?ا)لا(\w+)", r"\1ال\2"),
    (r"(و?(?:كل|عند|بين|حين|رب|طال))ما", r"\1 ما"),
    (r"(و?)عما", r"\1عن ما"),
    (r"(في|إلى|على|من|عن|أن|مع|قد|التي|هذه)", r"\1 \1"),
    (r"(\w{3,})", r"\1 \1"),
    (r"(في \w{3,})", r"\1 \1"),
    (r"(ال|ب)(\w{4,})", r"\1 \2"),
)


def _typed(match: re.Match[str], template: str) -> str:
    typed = match.expand(template)
    # A PDF file reverses every lam-alef of a word.
    return re.sub("(?<=...)لا", "ال", typed) if re.search("[اأإآ][اأإآ]ل|ل[أإآ]ل", typed) else typed


def short_sentences(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    return [
        each._replace(text=sentence)
        for each in paragraphs
        for sentence in re.split("(?<=[.؟!]) ", each.text)
        if _SENTENCE.fullmatch(sentence)
    ]


def injected(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, int, Label]]:
    """Yield sentences with one such mistake each, its start and its label. Half have soft ones too."""
    rng, sentences = random.Random(0), short_sentences(paragraphs)
    for right, template in _KINDS:
        pattern = re.compile(f"(?<![^ ]){right}(?![ء-\u0652])")
        found = [(each, match) for each in sentences if (match := pattern.search(each.text))]
        for sentence, match in rng.sample(found, min(len(found), _OF_EACH_KIND)):
            before, typed, after = (
                sentence.text[: match.start()],
                _typed(match, template),
                sentence.text[match.end() :],
            )
            if rng.random() < 0.5:
                before, after = before.translate(_CARELESS), after.translate(_CARELESS)
            label = Label(len(before + typed), 1, verdict_for(bare(typed), bare(match[0])))
            yield sentence._replace(text=before + typed + after), len(before), label
