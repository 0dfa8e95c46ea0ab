"""Joins the engine's cases to their labels, and tells which options are right.

A fix is right if it is the right text, or a step towards it that leaves only an ending or a soft letter:
أثر for اثر is right where the sentence needs أثرا, since the grammar pass goes on from it. So is سبعة for
سبعه where it needs سبع.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from model_training.judge.injection import injected
from model_training.judge.labels import DIALECT, RIGHT, Label, Labels
from model_training.judge.miswording import misworded
from model_training.judge.survey import Case, Way, survey
from model_training.judge.texts import Paragraph
from softspell_gui.engine.finding import SOFT
from softspell_gui.engine.judge.weights import Weights
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.slots import skeleton_keys

_SENTENCE = re.compile(r"[^.؟?!\s][^.؟?!]*[.؟?!]*")
_SOFT_LETTERS = str.maketrans("أإآءؤئىة", "اااااايه")
_ENDING_LETTERS = "اوينةهتى"
_FEWEST_WORDS = 3


class View(Enum):
    """How a place was read, and what that counts for in training."""

    PARAGRAPH = 1.0
    # People also type single sentences. A place that is read both ways counts for little more than once.
    SENTENCE = 0.4
    INJECTED = 0.6


class Example(NamedTuple):
    """`is_right` has an item for each of the case's ways, and `is_best` flags the nearest of those."""

    case: Case
    share: float
    is_right: list[bool]
    is_best: list[bool]
    # Whether the place needs a change at all, or None for a dialect word.
    is_mistake: bool | None
    view: View


def _plain(text: str, topic: str) -> str:
    return text if topic == "vowels" else bare(text)


def _right_text(case: Case, label: Label, end: int) -> str:
    written, rest = case.written(case.place.start, label.end), case.written(label.end, end)
    return label.corrected(_plain(written, case.topic)) + _plain(rest, case.topic)


def _steps_left(case: Case, label: Label, way: Way) -> int | None:
    """Return how far a fix is from the right text, or None if it is no step towards it."""
    end = max(label.end, way.end)
    right, opening, rest = (
        _right_text(case, label, end),
        case.written(case.place.start, way.start),
        case.written(way.end, end),
    )
    before, after = (_plain(opening + text + rest, case.topic) for text in (way.before, way.text))
    left = distance(after, right)
    if way.prefix:
        # The word's own fix has its own label.
        return left if right.startswith(way.prefix) and right.count(" ") < before.count(" ") else None
    if after == before:
        return None
    is_inflection = (
        len({text.translate(_SOFT_LETTERS).rstrip(_ENDING_LETTERS) for text in (after, right)}) == 1
    )
    is_soft = way.category in SOFT
    if distance(before, after) + left > distance(before, right):
        # Which soft spelling is right is the very question, so there a near miss is wrong.
        return (
            left if is_soft and is_inflection and len({*skeleton_keys([after, right]).tolist()}) > 1 else None
        )
    is_respaced = after.replace(" ", "") == before.replace(" ", "")
    return left if is_soft or is_respaced or is_inflection else None


def example_of(case: Case, label: Label, view: View) -> Example:
    steps = [_steps_left(case, label, way) for way in case.ways]
    fewest = min((each for each in steps if each is not None), default=-1)
    way = case.ways[0]
    end = max(label.end, way.end)
    # The spelling pass may have mended all that was wrong.
    left = _plain(way.before + case.written(way.end, end), case.topic)
    is_mended = way.before != case.written(way.start, way.end) and left == _right_text(case, label, end)
    is_mistake = None if label.verdict == DIALECT else label.verdict != RIGHT and not is_mended
    return Example(
        case,
        label.share,
        [each is not None for each in steps],
        [each == fewest for each in steps],
        is_mistake,
        view,
    )


def _sentences(paragraph: Paragraph, starts: list[int]) -> Iterator[Paragraph]:
    for match in _SENTENCE.finditer(paragraph.text):
        is_labelled = any(match.start() <= start < match.end() for start in starts)
        if is_labelled and match[0] != paragraph.text.strip() and len(match[0].split()) >= _FEWEST_WORDS:
            yield paragraph._replace(text=match[0], offset=match.start())


def examples_of(
    model: Model, weights: Weights, paragraphs: Sequence[Paragraph], labels: Labels
) -> Iterator[Example]:
    starts: dict[tuple[str, int], list[int]] = {}
    for place in labels:
        starts.setdefault((place.source, place.line), []).append(place.start)
    whole = [each for each in paragraphs if (each.source.name, each.line) in starts]
    cut = [
        part
        for each in whole
        if each.teaches
        for part in _sentences(each, starts[each.source.name, each.line])
    ]
    for view, texts in ((View.PARAGRAPH, whole), (View.SENTENCE, cut)):
        for case in survey(model, weights, texts):
            if (label := labels.get(case.place)) and label.end <= case.paragraph.offset + len(
                case.paragraph.text
            ):
                yield example_of(case, label, view)
    edited = [each for each in paragraphs if each.teaches and not each.source.is_careless]
    for topic, spoil in (("word", injected), ("wording", misworded)):
        spoiled = {(sentence, start): label for sentence, start, label in spoil(edited)}
        for case in survey(model, weights, [sentence for sentence, _ in spoiled]):
            if case.topic == topic and (label := spoiled.get((case.paragraph, case.place.start))):
                yield example_of(case, label, View.INJECTED)
