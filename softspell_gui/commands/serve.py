"""`softspell serve`: answer LanguageTool's clients until interrupted."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from softspell_gui.commands.options import add_model
from softspell_gui.commands.terminal import Output, complain
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.servers.languagetool.port import DEFAULT_PORT, HOST, address_of, listen

_HIGHEST_PORT = 65535


def declare_serve(parser: ArgumentParser) -> None:
    parser.set_defaults(run=serve)
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port on {HOST}, in place of {DEFAULT_PORT}; 0 takes a free one",
    )
    add_model(parser)


def serve(options: Namespace) -> int:
    with listen(options.port) as listener:
        from softspell_gui.servers.languagetool import server

        checkers = LiveChecker(options.model, on_error=complain)
        checkers.current()
        Output().write(f"Listening on {address_of(listener.getsockname()[1])} until Ctrl+C\n")
        server.serve(listener, checkers)
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _HIGHEST_PORT):
        raise ArgumentTypeError(f"a port is a number from 0 to {_HIGHEST_PORT}")
    return int(text)
