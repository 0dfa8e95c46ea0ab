"""`softspell correct`: apply the certain fixes."""

from argparse import ArgumentParser, Namespace

from softspell_gui.commands.options import add_checking
from softspell_gui.commands.rewriting import add_rewriting, rewrite
from softspell_gui.documents import Finder
from softspell_gui.profile.personal import personal_checker


def declare_correct(parser: ArgumentParser) -> None:
    add_rewriting(parser)
    parser.add_argument("--comments", action="store_true", help="in Word files, add doubts as comments")
    add_checking(parser)
    parser.set_defaults(run=correct)


def correct(options: Namespace) -> int:
    def load() -> Finder:
        checker = personal_checker(options.model, options.only)
        return checker if options.comments else checker.without_doubts()

    return rewrite(options, load)
