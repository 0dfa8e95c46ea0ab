"""Choose the command, and read its options."""

from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

from softspell_gui import WORKER_OPTION
from softspell_gui.commands.options import add_model, path_argument
from softspell_gui.errors import SoftspellError

# Each command's summary, and the function that adds its options and sets `run` to what carries it out.
# Only the chosen command's module is imported, so no command slows the start of another.
COMMANDS = {
    "correct": ("Write the corrected text, by default to standard output.", "correct:declare_correct"),
    "check": ("List mistakes and doubts.", "check:declare_check"),
    "report": ("Write a page of HTML with the text, its findings and their rules.", "report:declare_report"),
    "punctuate": ("Add missing commas, stops and question marks.", "punctuate:declare_punctuate"),
    "vowel": ("Add vowel marks, or remove them.", "vowel:declare_vowel"),
    "learn": ("Learn words from your own documents, list them or forget them.", "words:declare_learn"),
    "dictionary": ("List or edit your own words and names.", "words:declare_dictionary"),
    "house-style": ("List or edit your own replacements.", "words:declare_house_style"),
    "rules": ("List the rules, or switch single ones off and on.", "words:declare_rules"),
    "decisions": ("Forget what you rejected or ignored in the editor.", "words:declare_decisions"),
    "serve": ("Check text for LibreOffice, browsers and other LanguageTool clients.", "serve:declare_serve"),
    "lsp": ("Check text for code editors, as a language server.", "lsp:declare_lsp"),
    "clipboard": ("Review the clipboard's text, and copy it back.", "clipboard:declare_clipboard"),
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SoftspellError(f"{message}; see `{self.prog} --help`")

    def read(self, arguments: Sequence[str]) -> Namespace:
        # Options may stand between files, but the parser for that overlooks `--`.
        parse = self.parse_args if "--" in arguments else self.parse_intermixed_args
        return parse(arguments)


class _ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("softspell", version("softspell"))
        parser.exit()


def parse(arguments: Sequence[str]) -> Namespace:
    """Read the options, whose `run` takes them and returns the exit status. The default is the editor."""
    if list(arguments) == [WORKER_OPTION]:
        return Namespace(run=_work)
    place = next(
        (
            index
            for index, argument in enumerate(arguments)
            if not argument.startswith("--model") and (index == 0 or arguments[index - 1] != "--model")
        ),
        0,
    )
    if not arguments or (command := arguments[place]) not in COMMANDS:
        return _editor().read(arguments)
    summary, declare = COMMANDS[command]
    parser = _Parser(prog=f"softspell {command}", description=summary)
    resolve_name(f"softspell_gui.commands.{declare}")(parser)
    return parser.read([*arguments[:place], *arguments[place + 1 :]])


def _editor() -> _Parser:
    parser = _Parser(
        prog="softspell",
        usage="softspell [FILE ...] [--model DIR]\n       softspell COMMAND [--help] ...",
        description="Correct Arabic spelling in context. Without a command, open the editor.",
        epilog="commands:\n"
        + "\n".join(f"  {name:<12} {summary}" for name, (summary, _) in COMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("paths", nargs="*", type=path_argument, metavar="FILE", help="a file to open")
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    add_model(parser)
    parser.set_defaults(run=_open_editor)
    return parser


def _work(_: Namespace) -> int:
    from softspell_gui.commands.inputs import collect_seldom
    from softspell_gui.documents.workers import work

    collect_seldom()
    work()
    return 0


def _open_editor(options: Namespace) -> int:
    from softspell_gui.ui.app import run

    return run(options.paths, options.model)
