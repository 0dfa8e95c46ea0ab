"""`softspell vowel`: add vowel marks, or remove them."""

from argparse import ArgumentParser, Namespace

from softspell_gui.commands.rewriting import add_rewriting, rewrite
from softspell_gui.documents import Finder
from softspell_gui.engine.vowelling import Vowels

_CHOICES = {
    "--no-endings": (Vowels.NO_ENDINGS, "leave out the marks of case and mood"),
    "--needed": (Vowels.NEEDED, "mark only what a reader could misread, such as a passive"),
    "--remove": (Vowels.NONE, "take all vowel marks out"),
}


def declare_vowel(parser: ArgumentParser) -> None:
    choices = parser.add_mutually_exclusive_group()
    for option, (vowels, summary) in _CHOICES.items():
        choices.add_argument(option, dest="vowels", action="store_const", const=vowels, help=summary)
    add_rewriting(parser)
    parser.add_argument("--network", metavar="DIR", help="a folder that `softspell-train vowels` wrote")
    parser.set_defaults(run=vowel, vowels=Vowels.ALL)


def vowel(options: Namespace) -> int:
    def load() -> Finder:
        from softspell_gui.engine.vowelling.voweller import Voweller

        return Voweller(options.vowels, network=options.network)

    # Removing marks is quicker than sending the text to another process.
    options.jobs = 1 if options.vowels is Vowels.NONE else options.jobs
    return rewrite(options, load)
