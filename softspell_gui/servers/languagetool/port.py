"""The server's address. Opening it needs no heavy import, so a taken port is reported at once."""

import errno
import os
import socket

from softspell_gui.errors import SoftspellError
from softspell_gui.messages.servers import CANNOT_LISTEN, PORT_TAKEN

HOST = "127.0.0.1"
# LanguageTool's own, which its browser add-on expects.
DEFAULT_PORT = 8081


def listen(port: int) -> socket.socket:
    """Open the port on loopback, or a free one for 0. Clients that come early wait there for the server."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = PORT_TAKEN if error.errno == errno.EADDRINUSE else CANNOT_LISTEN
        raise SoftspellError(cause.format(port=port, cause=os.strerror(error.errno or 0))) from error


def address_of(port: int) -> str:
    return f"http://{HOST}:{port}"
