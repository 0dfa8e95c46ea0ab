"""The options of every command."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from softspell_gui.documents import DocumentError, Format
from softspell_gui.documents.io.encoding import codec_name
from softspell_gui.engine.finding import ALL, SOFT, SPELLING, Category
from softspell_gui.errors import SoftspellError

_KINDS = {"soft": SOFT, "spelling": SPELLING, "all": ALL} | {
    category.value: frozenset({category}) for category in Category
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SoftspellError(f"{message}; see `{self.prog} --help`")

    def read(self, arguments: Sequence[str], command: str | None) -> Namespace:
        # Options may stand between files, but the parser for that overlooks `--`.
        parse = self.parse_args if "--" in arguments else self.parse_intermixed_args
        return parse(arguments, Namespace(command=command))


class _ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("softspell", version("softspell"))
        parser.exit()


def parse(arguments: Sequence[str]) -> Namespace:
    """Read the options. Without a command's name, they are the editor's, and `command` is None."""
    place = next(
        (
            index
            for index, argument in enumerate(arguments)
            if not argument.startswith("--model") and (index == 0 or arguments[index - 1] != "--model")
        ),
        0,
    )
    command = arguments[place] if arguments and arguments[place] in _COMMANDS else None
    if command is None:
        return _editor().read(arguments, None)
    summary, add_options = _COMMANDS[command]
    parser = _Parser(prog=f"softspell {command}", description=summary)
    add_options(parser)
    return parser.read([*arguments[:place], *arguments[place + 1 :]], command)


def _editor() -> _Parser:
    parser = _Parser(
        prog="softspell",
        usage="softspell [FILE ...] [--model DIR]\n       softspell COMMAND [--help] ...",
        description="Correct Arabic spelling in context. Without a command, open the editor.",
        epilog="commands:\n"
        + "\n".join(f"  {name:<12} {summary}" for name, (summary, _) in _COMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("paths", nargs="*", type=_path, metavar="FILE", help="a file to open")
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    _add_model(parser)
    return parser


def _correct(parser: ArgumentParser) -> None:
    destination = parser.add_mutually_exclusive_group()
    destination.add_argument("-o", "--output", metavar="OUT", help="the file or folder to write to")
    destination.add_argument("-i", "--in-place", action="store_true", help="correct the files themselves")
    destination.add_argument("--diff", action="store_true", help="show the lines that would change")
    parser.add_argument(
        "--track-changes", action="store_true", help="in Word files, write fixes as revisions"
    )
    _add_checking(parser)


def _check(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["text", "json"], default="text", help="the form of the report")
    parser.epilog = "Exit status: 1 if a finding is certain, 2 on an error, else 0."
    _add_checking(parser)


def _learn(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=_path, metavar="PATH", help="a file or folder to learn from")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--list", action="store_true", help="list each word, its count and its first use")
    action.add_argument("--list-files", action="store_true", help="list the files learned from")
    action.add_argument("--forget", nargs="+", metavar="WORD", help="forget words")
    action.add_argument(
        "--forget-files", nargs="+", type=_path, metavar="PATH", help="forget files or folders"
    )
    action.add_argument("--forget-all", action="store_true", help="forget everything learned")
    _add_model(parser)
    _add_encoding(parser)
    _add_display(parser)


def _dictionary(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["list", "add", "remove", "import", "export"])
    parser.add_argument("items", nargs="*", metavar="ITEM", help="words, or the file to import or export")
    _add_display(parser)


_COMMANDS = {
    "correct": ("Write the corrected text, by default to standard output.", _correct),
    "check": ("List mistakes and doubts.", _check),
    "learn": ("Learn words from your own documents, list them or forget them.", _learn),
    "dictionary": ("List or edit the words that are never flagged.", _dictionary),
}


def _add_checking(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=_path,
        metavar="PATH",
        help="a file, a folder, or - (the default) for standard input",
    )
    parser.add_argument(
        "--only", type=_categories, default=ALL, metavar="KINDS", help=f"a comma list of: {', '.join(_KINDS)}"
    )
    parser.add_argument(
        "--type", choices=[kind.value for kind in Format], help="the kind of input, in place of its suffix"
    )
    _add_model(parser)
    _add_encoding(parser)
    _add_display(parser)


def _add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", type=_path, metavar="DIR", help="a model folder, in place of the shipped one"
    )


def _add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, help="the encoding of text files, such as cp1256")


def _add_display(parser: ArgumentParser) -> None:
    parser.add_argument("--display", action="store_true", help="shape Arabic for a terminal that cannot")


def _path(name: str) -> Path:
    # An unset shell variable must not come to mean the whole current folder.
    if not name:
        raise ArgumentTypeError("the name is empty")
    return Path(name)


def _categories(kinds: str) -> frozenset[Category]:
    try:
        return frozenset().union(*(_KINDS[kind.strip().lower()] for kind in kinds.split(",")))
    except KeyError as error:
        raise ArgumentTypeError(f"unknown kind {error}, choose from {', '.join(_KINDS)}") from error


def _encoding(name: str) -> str:
    try:
        return codec_name(name)
    except DocumentError as error:
        raise ArgumentTypeError(str(error)) from error
