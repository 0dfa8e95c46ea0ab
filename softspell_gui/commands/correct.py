"""`softspell correct`: apply the certain fixes."""

from argparse import ArgumentParser, Namespace

from softspell_gui.commands.options import add_checking
from softspell_gui.commands.rewriting import add_rewriting, rewrite
from softspell_gui.profile.personal import personal_checker


def declare_correct(parser: ArgumentParser) -> None:
    add_rewriting(parser)
    add_checking(parser)
    parser.set_defaults(run=correct)


def correct(options: Namespace) -> int:
    return rewrite(options, lambda: personal_checker(options.model, options.only).without_doubts())
