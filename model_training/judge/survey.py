"""Runs the engine over paragraphs, and notes each place that comes before the judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from model_training.judge.labels import Place
from model_training.judge.texts import Paragraph
from softspell_gui.engine.batch import Batch, Pass
from softspell_gui.engine.finding import ALL, Category
from softspell_gui.engine.judge.features import describe
from softspell_gui.engine.judge.options import Option
from softspell_gui.engine.judge.verdicts import Judge, standings
from softspell_gui.engine.judge.weights import Standing, Weights
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.pipeline import Pipeline
from softspell_gui.engine.proposal import Verdict
from softspell_gui.engine.text.segment import as_paragraphs, segment

_CHARACTERS_IN_A_BATCH = 16_000
_UNJUDGED = {Category.HOUSE_STYLE, Category.USAGE, Category.LETTERS, Category.UNKNOWN}


class Way(NamedTuple):
    """An option, placed in its line. `before` is what the spelling pass left between `start` and `end`."""

    start: int
    end: int
    text: str
    before: str
    prefix: str
    rule: str
    category: str
    standing: Standing
    features: dict[str, float]


class Case(NamedTuple):
    """The options for one place in one pass, and the probability that the judge gave the best."""

    paragraph: Paragraph
    topic: str
    ways: list[Way]
    probability: float
    rule: str

    @property
    def place(self) -> Place:
        return Place(self.paragraph.source.name, self.paragraph.line, self.ways[0].start, self.topic)

    def written(self, start: int, end: int) -> str:
        return self.paragraph.text[start - self.paragraph.offset : end - self.paragraph.offset]


@dataclass(frozen=True, eq=False, repr=False)
class _Clerk(Judge):
    """A judge that keeps a record of one batch."""

    paragraphs: Sequence[Paragraph] = ()
    cases: list[Case] = field(default_factory=list)

    def decide(self, batch: Batch, options: list[Option], of_pass: Pass) -> Iterator[Verdict]:
        verdicts, features = list(super().decide(batch, options, of_pass)), describe(batch, options)
        standing = standings(batch, options, features, of_pass).tolist()
        table = np.column_stack(list(features.columns.values())).tolist()
        openings = np.array(list(accumulate((len(each.text) + 2 for each in self.paragraphs), initial=1)))
        starts, ends = batch.segmented.starts.tolist(), batch.segmented.ends.tolist()
        groups = groupby(enumerate(options), key=lambda each: each[1].candidate.first)
        for (first, group), (proposal, _) in zip(groups, verdicts, strict=True):
            number = int(openings.searchsorted(starts[first], "right")) - 1
            shift, ways = self.paragraphs[number].offset - int(openings[number]), []
            for row, option in group:
                candidate = option.candidate
                start, end = candidate.span or (starts[first], ends[candidate.last])
                is_fixed = candidate.last == first and batch.corrected(first) != batch.words[first]
                before = batch.corrected(first) if is_fixed else batch.segmented.text[start:end]
                named = dict(zip(features.columns, table[row], strict=True)) | features.tags[row]
                ways.append(
                    Way(
                        start + shift,
                        end + shift,
                        candidate.text,
                        before,
                        candidate.prefix,
                        option.kind,
                        option.category,
                        Standing(standing[row]),
                        named,
                    )
                )
            if not batch.is_exempt[first] and (batch.is_checked[first] or proposal.span):
                self.cases.append(
                    Case(
                        self.paragraphs[number],
                        of_pass.topic,
                        ways,
                        proposal.spellings[0][1],
                        str(proposal.rule),
                    )
                )
        return iter(verdicts)


def survey(model: Model, weights: Weights, paragraphs: Sequence[Paragraph]) -> Iterator[Case]:
    pipeline = Pipeline(model, Judge(weights), ALL - _UNJUDGED, PersonalWords(model))
    sizes = accumulate(len(paragraph.text) for paragraph in paragraphs)
    for _, group in groupby(
        zip(sizes, paragraphs, strict=True), key=lambda each: each[0] // _CHARACTERS_IN_A_BATCH
    ):
        clerk = _Clerk(weights, [paragraph for _, paragraph in group])
        segmented = segment(as_paragraphs([paragraph.text for paragraph in clerk.paragraphs]))
        replace(pipeline, judge=clerk).start(segmented, in_place)()
        yield from clerk.cases
