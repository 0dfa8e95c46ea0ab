"""Check masked text, and give the findings back in terms of the file's own text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from softspell_gui.documents.finder import Finder
from softspell_gui.documents.formats import Format, syntax_of
from softspell_gui.documents.labels import sparing_labels
from softspell_gui.documents.markup.masks import LAYOUT, OBJECT, readable, without_seams
from softspell_gui.engine.finding import Finding
from softspell_gui.engine.text.paragraphs import paragraph_spans


class Prose(NamedTuple):
    """A stretch of a file's text, and the same stretch with its markup masked."""

    source: str
    masked: str
    format: Format = Format.TEXT


def paragraphs_of(text: Prose) -> list[tuple[int, Prose]]:
    """Return each paragraph after its offset. Its findings depend on nothing outside it."""
    source, masked, format = text
    return [
        (start, Prose(source[start:end], masked[start:end], format)) for start, end in paragraph_spans(masked)
    ]


def check_prose(checker: Finder, proses: Sequence[Prose]) -> list[list[Finding]]:
    """Return the findings of each piece as spans of its source.

    Their suggestions carry whatever markup stands inside the span.
    """
    texts = [readable(prose.masked) for prose in proses]
    return [
        list(sparing_labels(prose.masked, prose.format, in_source(prose, text, findings))) if findings else []
        for prose, text, findings in zip(proses, texts, checker.check_many(texts), strict=True)
    ]


def in_source(prose: Prose, text: str, findings: list[Finding]) -> Iterator[Finding]:
    """Move findings from the `text` that was checked to the source, less those that markup rules out."""
    if prose.format.is_container and (plain := without_seams(prose.masked)) != prose.masked:
        from softspell_gui.documents.seams import within_seams

        return within_seams(prose.masked, in_source(prose._replace(masked=plain), text, findings))
    syntax = syntax_of(prose.format)
    if text == prose.source and OBJECT not in text and syntax.mask_excerpt is None and syntax.escape is str:
        return (finding for finding in findings if not LAYOUT.search(finding.text))
    from softspell_gui.documents.markup.fitting import Fitter

    return Fitter(prose.source, prose.masked, syntax).fitted(findings)
