"""`softspell report`: write a page of HTML with the text, its findings and the rules behind them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path

from softspell_gui.commands.inputs import Inputs
from softspell_gui.commands.options import add_inputs, path_argument
from softspell_gui.commands.terminal import ERROR_STATUS, Output
from softspell_gui.documents import Prose, Review, write_atomically
from softspell_gui.documents.report import Checked, page_of
from softspell_gui.engine.finding import shifted
from softspell_gui.errors import SoftspellError
from softspell_gui.messages.report import REPLACES_INPUT


def declare_report(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=path_argument,
        metavar="PAGE",
        help="the file to write, in place of standard output",
    )
    add_inputs(parser)
    parser.set_defaults(run=report)


def report(options: Namespace) -> int:
    inputs = Inputs(options)
    target = None if options.output in (Path("-"), Path("/dev/stdout")) else options.output
    for file in inputs.files:
        with suppress(OSError):
            if target and file.samefile(target):
                raise SoftspellError(REPLACES_INPUT, target)
    if inputs.is_stream:
        documents = [_checked("", inputs.reviews())]
    else:
        documents = [_checked(str(inputs.files[review.path]), [review]) for review in inputs.reviews()]
    if documents:
        page = page_of(documents, options.language).encode()
        if target:
            write_atomically(target, page)
        else:
            Output().write(page)
    return ERROR_STATUS if inputs.has_failed or not documents else 0


def _checked(title: str, reviews: Iterable[Review]) -> Checked:
    """Put the parts of a stream together. A file has one."""
    parts = list(reviews)
    document, text = parts[0].document, "".join(part.document.text for part in parts)
    found = (shifted(finding, part.start.offset) for part in parts for finding in part.findings)
    # A doubt of consistency, which comes last, takes the place of another on the same word.
    findings = {finding.start: finding for finding in found}.values()
    return Checked(
        title, Prose(text, document.mask(text), document.format), sorted(findings, key=attrgetter("start"))
    )
