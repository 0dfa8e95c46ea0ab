"""Puts a learner's mistakes into edited sentences: اللغة عربية, أريد أتعلم, يبحث على.

The texts that may teach the judge are by native writers, who seldom make them. Without these it would hide
such a doubt however sure the network is. No threshold and no figure rests on them.
"""

import random
import re
from collections.abc import Iterator, Sequence

from model_training.judge.injection import short_sentences
from model_training.judge.labels import Label, verdict_for
from model_training.judge.texts import Paragraph

# More would show more doubts, true and false alike.
_OF_EACH_KIND = 25
_INDEFINITE = "(?![وب]?ال|لل)"
# What comes before, the right words, and how they are typed.
_KINDS = (
    (r"ال\w{3,} ", r"ال(\w{3,})", r"\1"),
    ("(?:هذا|هذه|ذلك|تلك) ", r"ال(\w{3,})", r"\1"),
    ("(?:في|إلى|من|على) ", rf"{_INDEFINITE}(\w{{3,}}ة|م\w{{3,}})(?= ال)", r"ال\1"),
    (rf"{_INDEFINITE}\w{{3,}}ة ", rf"{_INDEFINITE}(\w{{3,}}ة)", r"ال\1"),
    ("", r"أن ([يتنأ]\w{3,})", r"\1"),
    (r"\w+ ", r"(?:في|من) (ال\w+)", r"\1"),
    (r"\w+ ", r"(?:على|إلى|عن) (ال\w+)", r"\1"),
    ("", "على", "عن"),
    ("", "على|إلى", "في"),
    ("", "عن|في|إلى|من", "على"),
    ("و?(?:أنا|نحن|[أإ]ن(?:ني|نا)) ", r"[أن](\w{3,})", r"ي\1"),
    (r"\w+(?:هم|ون|ين) ", r"(ي\w{3,})ون", r"\1"),
    (r"ال\w+ ", r"(ال\w{3,})(?:ون|ين)", r"\1"),
    ("(?:هؤلاء|ثلاثة?|أربعة?|خمسة?|عدة|بضعة?) ", r"(\w{3,})(?:ات|ون|ين)", r"\1"),
    ("", "(ثم|بل|أو)", r"و\1"),
    ("", "(إلى|على)", r"في \1"),
    ("", "(لم|قد|أن)", r"سوف \1"),
)


def misworded(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, int, Label]]:
    """Yield sentences with one such mistake each, its start and its label."""
    rng, sentences = random.Random(0), short_sentences(paragraphs)
    for before, right, template in _KINDS:
        pattern = re.compile(f"(?<![^ ]){before}(?P<right>{right})(?![ء-\u0652])")
        found = [(each, match) for each in sentences if (match := pattern.search(each.text))]
        for sentence, match in rng.sample(found, min(len(found), _OF_EACH_KIND)):
            (start, end), text = match.span("right"), sentence.text
            # The named group comes first, so the template's own is the second.
            typed = match.expand(template.replace(r"\1", r"\2"))
            label = Label(start + len(typed), 1, verdict_for(typed, match["right"]))
            yield sentence._replace(text=text[:start] + typed + text[end:]), start, label
