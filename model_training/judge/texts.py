"""The real text that the labels point into, and the third of its documents that is set aside."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from model_training.corpus.reading import read_text

# The checker reads a longer paragraph in windows.
_LONGEST_PARAGRAPH = 2600


class Source(NamedTuple):
    """A file of the texts folder, of which one line in `stride` is read."""

    name: str
    is_careless: bool
    # A non-commercial licence lets a text measure the judge and set its thresholds, but not teach it.
    may_teach: bool = True
    stride: int = 1


SOURCES = (
    Source("real/comments", True),
    Source("real/product-reviews", True),
    Source("real/reviews", True),
    Source("real/students", True, may_teach=False, stride=3),
    Source("real/learners", True, may_teach=False, stride=3),
    Source("real/news", False, may_teach=False, stride=2),
    Source("corpus/dev/fiction", False),
    Source("corpus/dev/guides", False),
    Source("corpus/dev/interfaces", False),
    Source("corpus/dev/manuals", False),
    Source("corpus/dev/mixed", False),
    Source("corpus/dev/news", False),
    Source("corpus/dev/wikipedia", False),
    Source("corpus/dev/books", False, stride=3),
)


class Paragraph(NamedTuple):
    """`text` stands at `offset` in its line, which counts from 1."""

    source: Source
    line: int
    text: str
    is_set_aside: bool
    offset: int = 0

    @property
    def teaches(self) -> bool:
        return self.source.may_teach and not self.is_set_aside


def paragraphs_of(folder: Path) -> Iterator[Paragraph]:
    for source in SOURCES:
        document = 0
        for line, text in enumerate(read_text(folder / f"{source.name}.txt.bz2").split("\n"), 1):
            document += not text
            if 0 < len(text) <= _LONGEST_PARAGRAPH and line % source.stride == 0:
                yield Paragraph(source, line, text, document % 3 == 1)
