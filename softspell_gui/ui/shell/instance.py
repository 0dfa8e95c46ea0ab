"""One editor for each user and screen: a second start hands its files to the first, and ends.

The channel is a socket in the user's private data folder, or on Windows a pipe that only they may open.
Where that folder's path is too long for a socket, it holds a link to one in a private temporary folder.
"""

import hashlib
import json
import os
import platform
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QLockFile, QObject, Signal

from softspell_gui.errors import SoftspellError
from softspell_gui.profile.folder import data_folder, make_private_folder

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

# How long a second start waits for the first, which may itself be starting, before it opens its own window.
PATIENCE_S = 5.0
_LONGEST_REQUEST = 1 << 20
_RECEIPT = b"\n"
_LONGEST_SOCKET_PATH = 103  # bytes, on macOS


class Instance(QObject):
    # A list of Paths, which may be empty. It comes from the socket's own signal: open no dialog in the slot.
    requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        folder = data_folder()
        screen = (
            folder,
            platform.node(),
            *map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME")),
        )
        name = "editor-" + hashlib.sha256(ascii(screen).encode()).hexdigest()[:12]
        self.address = f"softspell-{name}" if sys.platform == "win32" else str(folder / name)
        self._lock = QLockFile(str(folder / f"{name}.lock"))
        self._lock.setStaleLockTime(0)  # A lock is stale when its process is dead, however old it is.
        self._server: QLocalServer | None = None
        self._leftovers = ExitStack()

    def hand_over(self, paths: list[Path]) -> bool:
        """Give the paths to the running editor. Return False if there is none, and this is now the one."""
        with suppress(SoftspellError):
            make_private_folder(data_folder())
        deadline = time.monotonic() + PATIENCE_S
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if self._send(paths):
                return True
            if time.monotonic() > deadline:
                break
            time.sleep(0.05)
        return False

    def listen(self) -> None:
        """Take the files of later starts, if this is the first."""
        if not self._lock.isLocked():
            return
        # Imported here, so that the first underline does not wait for it.
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        with suppress(OSError):
            if self._server.listen(self._cleared_address()):
                return
        self.close()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._leftovers.close()
        self._lock.unlock()

    def _cleared_address(self) -> str:
        if sys.platform == "win32":
            return self.address
        path = Path(self.address)
        path.unlink(missing_ok=True)
        if len(os.fsencode(path)) <= _LONGEST_SOCKET_PATH:
            return self.address
        from tempfile import TemporaryDirectory

        path.symlink_to(
            Path(self._leftovers.enter_context(TemporaryDirectory(prefix="softspell-")), "editor")
        )
        self._leftovers.callback(path.unlink, missing_ok=True)
        return str(path.readlink())

    def _send(self, paths: list[Path]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket, wait = QLocalSocket(), int(PATIENCE_S * 1000)
        path = Path(self.address)
        socket.connectToServer(str(path.readlink()) if path.is_symlink() else self.address)
        if not socket.waitForConnected(wait):
            return False
        socket.write(json.dumps([str(path.absolute()) for path in paths]).encode() + b"\n")
        socket.waitForBytesWritten(wait)
        return bool(socket.bytesAvailable()) or socket.waitForReadyRead(wait)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.setReadBufferSize(_LONGEST_REQUEST)
            socket.readyRead.connect(self._on_ready)
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _on_ready(self) -> None:
        self._read(cast("QLocalSocket", self.sender()))

    def _read(self, socket: "QLocalSocket") -> None:
        if not socket.canReadLine():
            return
        try:
            paths = [Path(name) for name in json.loads(bytes(socket.readLine().data()))]
        except (ValueError, TypeError):
            socket.abort()
            return
        socket.write(_RECEIPT)
        socket.flush()
        self.requested.emit(paths)
