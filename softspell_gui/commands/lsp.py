"""`softspell lsp`: be a code editor's language server, on standard input and output."""

import signal
import sys
from argparse import ArgumentParser, Namespace

from softspell_gui.commands.options import add_model
from softspell_gui.errors import SoftspellError


def declare_lsp(parser: ArgumentParser) -> None:
    parser.set_defaults(run=serve_language)
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    add_model(parser)


def serve_language(options: Namespace) -> int:
    from softspell_gui.servers.lsp.server import serve

    if not (sys.stdin and sys.stdout):
        raise SoftspellError("standard input or output is closed")
    # Python's own handler would wait for the thread that is reading standard input.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The server closes its output as it ends, and Python's own must stay open.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
        return serve(options.model, sys.stdin.buffer, stdout)
