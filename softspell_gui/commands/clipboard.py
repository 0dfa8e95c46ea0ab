"""`softspell clipboard`: review the clipboard's text in a small window, and copy it back."""

from argparse import ArgumentParser, Namespace

from softspell_gui.commands.options import add_model


def declare_clipboard(parser: ArgumentParser) -> None:
    parser.set_defaults(run=review_clipboard)
    add_model(parser)


def review_clipboard(options: Namespace) -> int:
    from softspell_gui.ui.clipboard_app import run

    return run(options.model)
