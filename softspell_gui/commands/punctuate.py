"""`softspell punctuate`: add the marks that a transcript or run-on text lacks."""

from argparse import ArgumentParser, Namespace

from softspell_gui.commands.options import add_model
from softspell_gui.commands.rewriting import add_rewriting, rewrite
from softspell_gui.documents import Finder


def declare_punctuate(parser: ArgumentParser) -> None:
    add_rewriting(parser)
    add_model(parser)
    parser.set_defaults(run=punctuate)


def punctuate(options: Namespace) -> int:
    def load() -> Finder:
        from softspell_gui.engine.punctuator import Punctuator

        return Punctuator(options.model)

    return rewrite(options, load)
