"""The labels: places in the real text with their verdicts, and none of the text.

A line of `labels/SOURCE.tsv` is: line, start, end, topic, share, verdict. `share` is the chance that the
place had of being drawn, so each label stands for `1 / share` places. A verdict is "right", "dialect",
"wrong" where the reader could not tell what was meant, or the changes that put the place right, such as
"0:1:أ|4:5:ة". Those count in the place's letters without their diacritics.
"""

from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from model_training.judge.texts import SOURCES

FOLDER = Path(__file__).parent / "labels"
RIGHT, DIALECT, WRONG = "right", "dialect", "wrong"


class Place(NamedTuple):
    source: str
    line: int
    start: int
    topic: str


class Label(NamedTuple):
    end: int
    share: float
    verdict: str

    def corrected(self, written: str) -> str:
        """Return the right text for the place. It is `written` if the reader gave no other."""
        if self.verdict not in (RIGHT, DIALECT, WRONG):
            for change in reversed(self.verdict.split("|")):
                start, end, letters = change.split(":", 2)
                written = written[: int(start)] + letters.replace("_", " ") + written[int(end) :]
        return written


Labels = dict[Place, Label]


def verdict_for(written: str, right: str) -> str:
    changes = (
        f"{start}:{end}:{right[low:high].replace(' ', '_')}"
        for tag, start, end, low, high in SequenceMatcher(None, written, right).get_opcodes()
        if tag != "equal"
    )
    return "|".join(changes) or RIGHT


def _file(folder: Path, source: str) -> Path:
    return folder / f"{source.removeprefix('corpus/').replace('/', '-')}.tsv"


def load_labels(folder: Path = FOLDER) -> Labels:
    labels = {}
    for source in SOURCES:
        if (path := _file(folder, source.name)).exists():
            for row in path.read_text(encoding="utf-8").splitlines():
                line, start, end, topic, share, verdict = row.split("\t")
                labels[Place(source.name, int(line), int(start), topic)] = Label(
                    int(end), float(share), verdict
                )
    return labels


def save_labels(labels: Labels, folder: Path = FOLDER) -> None:
    for source in {place.source for place in labels}:
        rows = (
            f"{place.line}\t{place.start}\t{label.end}\t{place.topic}\t{label.share:.3g}\t{label.verdict}\n"
            for place, label in sorted(labels.items())
            if place.source == source
        )
        _file(folder, source).write_text("".join(rows), encoding="utf-8")
