"""The options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from softspell_gui.documents import DocumentError, Format
from softspell_gui.documents.io.encoding import codec_name
from softspell_gui.engine.finding import ALL, SOFT, SPELLING, Category
from softspell_gui.messages import LANGUAGES

_KINDS = {"soft": SOFT, "spelling": SPELLING, "all": ALL} | {
    category.value: frozenset({category}) for category in Category
}


def add_inputs(parser: ArgumentParser) -> None:
    """Add what `Inputs` reads: the files, and how to read and check them."""
    add_files(parser)
    add_checking(parser)


def add_checking(parser: ArgumentParser) -> None:
    add_only(parser)
    add_model(parser)


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=path_argument,
        metavar="PATH",
        help="a file, a folder, or - (the default) for standard input",
    )
    parser.add_argument(
        "--type", choices=[kind.value for kind in Format], help="the kind of input, in place of its suffix"
    )
    parser.add_argument(
        "-j", "--jobs", type=_count, metavar="N", help="use at most N cores; by default, large inputs use all"
    )
    add_encoding(parser)
    add_display(parser)
    add_language(parser)


def add_only(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--only", type=_categories, default=ALL, metavar="KINDS", help=f"a comma list of: {', '.join(_KINDS)}"
    )


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", type=path_argument, metavar="DIR", help="a model folder, in place of the shipped one"
    )


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, help="the encoding of text files, such as cp1256")


def add_display(parser: ArgumentParser) -> None:
    parser.add_argument("--display", action="store_true", help="shape Arabic for a terminal that cannot")


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", choices=LANGUAGES, default="en", help="the language of explanations and errors"
    )


def path_argument(name: str) -> Path:
    # An unset shell variable must not come to mean the whole current folder.
    if not name:
        raise ArgumentTypeError("the name is empty")
    return Path(name)


def _categories(kinds: str) -> frozenset[Category]:
    try:
        return frozenset().union(*(_KINDS[kind.strip().lower()] for kind in kinds.split(",")))
    except KeyError as error:
        raise ArgumentTypeError(f"unknown kind {error}, choose from {', '.join(_KINDS)}") from error


def _count(digits: str) -> int:
    if not digits.isdecimal() or not int(digits):
        raise ArgumentTypeError(f"{digits!r} is no number from 1 up")
    return int(digits)


def _encoding(name: str) -> str:
    try:
        return codec_name(name)
    except DocumentError as error:
        raise ArgumentTypeError(str(error)) from error
