"""What the judge learned from labels on real text, with the thresholds that were fitted to them."""

import json
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Self

import numpy as np

from softspell_gui.engine.judge.features import Features
from softspell_gui.engine.judge.forest import Forest
from softspell_gui.engine.networks.folder import JUDGE
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.errors import ModelError
from softspell_gui.messages import models as messages

_FORMAT = 1


class Standing(IntEnum):
    """How far the text is believed as it is written, which sets what a certain fix needs."""

    MAY_BE_MEANT = 0  # لا تبكي from a writer without mistakes
    TRUSTED = 1  # a careful writer's word, or one among dialect
    SUSPECT = 2  # a careless writer's word, or one that a rule forbids


@dataclass(frozen=True)
class Thresholds:
    """The probabilities from which a place gets a doubt, and from which a fix is certain."""

    doubt: float
    # Where the paragraph has other mistakes.
    doubt_if_careless: float
    mistake_if_trusted: float
    mistake_if_suspect: float
    # For the rules that need more than those to be right nine times in ten.
    mistake_by_rule: dict[str, float]

    def doubt_for(self, is_careless: bool) -> float:
        return self.doubt_if_careless if is_careless else self.doubt

    def mistake_for(self, kind: str, standing: Standing) -> float:
        least = (inf, self.mistake_if_trusted, self.mistake_if_suspect)[standing]
        return max(least, self.mistake_by_rule.get(kind, 0))


@dataclass(frozen=True, eq=False, repr=False)
class Weights:
    """An option's score is a weighted sum of its features, which the trees then correct."""

    names: list[str]
    slopes: Floats
    forest: Forest
    thresholds: Thresholds

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def knows(self, stage: str) -> bool:
        """Tell whether a stage had labels."""
        return f"stage {stage}" in self._numbers

    def rows(self, features: Features) -> Floats:
        numbers = self._numbers
        rows = np.zeros((len(features.tags), len(numbers)), dtype=np.float32)
        for name, values in features.columns.items():
            if name in numbers:
                rows[:, numbers[name]] = values
        for row, tags in zip(rows, features.tags, strict=True):
            for name in tags.keys() & numbers.keys():
                row[numbers[name]] = tags[name]
        return rows

    def scores(self, rows: Floats) -> Floats:
        # Unlike a matrix product, einsum adds in the same order whatever the size of the batch.
        return np.einsum("nf,f->n", rows, self.slopes) + self.forest.scores(rows)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read a model's judge, or the shipped one if it has none."""
        path = folder / JUDGE if (folder / JUDGE).exists() else SHIPPED / JUDGE
        try:
            fields = json.loads(path.read_text(encoding="utf-8"))
            if fields["format"] > _FORMAT:
                raise ModelError(messages.TOO_NEW, path.parent)
            slopes, cuts, leaves = (
                np.array(fields[name], np.float32) for name in ("slopes", "cuts", "leaves")
            )
            forest = Forest(np.array(fields["columns"], np.intp), cuts, leaves)
            return cls(fields["names"], slopes, forest, Thresholds(**fields["thresholds"]))
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise ModelError(messages.UNREADABLE.format(name=JUDGE), path.parent) from error

    def save(self, folder: Path) -> None:
        arrays = {"slopes": self.slopes, "cuts": self.forest.cuts, "leaves": self.forest.leaves}
        fields = {
            "format": _FORMAT,
            "thresholds": vars(self.thresholds),
            "names": self.names,
            "columns": self.forest.columns.tolist(),
        } | {name: array.astype(float).round(5).tolist() for name, array in arrays.items()}
        lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items())
        (folder / JUDGE).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
