"""Runs the HTTP server on a thread of the editor, for as long as the setting is on."""

from concurrent.futures import Future
from pathlib import Path
from socket import socket
from threading import Thread

from PySide6.QtCore import QObject, Signal

from softspell_gui.errors import SoftspellError
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.servers.languagetool.port import DEFAULT_PORT, listen
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.preferences import Preferences


class ServerSwitch(QObject):
    changed = Signal()
    failed = Signal(str)
    _crashed = Signal(object)

    def __init__(self, preferences: Preferences, model: Path | None, port: int = DEFAULT_PORT) -> None:
        super().__init__()
        self.port = port
        # Why the server is not running although the setting is on.
        self.failure = ""
        self._preferences = preferences
        self._model = model
        self._running: tuple[Thread, Future[None]] | None = None
        self._crashed.connect(self._fail)
        preferences.changed.connect(self._on_preferences)

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def follow_setting(self) -> None:
        self.failure = ""
        if not self._preferences.now.serve:
            self.stop()
        elif not self.is_running:
            self._start()
        self.changed.emit()

    def stop(self) -> None:
        if self._running:
            (thread, until), self._running = self._running, None
            until.set_result(None)
            thread.join()

    def _on_preferences(self, changed: set[str]) -> None:
        if "serve" in changed:
            self.follow_setting()

    def _start(self) -> None:
        try:
            listener = listen(self.port)
        except SoftspellError as error:
            self._fail(error)
            return
        self.port = listener.getsockname()[1]
        until: Future[None] = Future()
        thread = Thread(target=self._serve, args=(listener, until), daemon=True)
        self._running = thread, until
        thread.start()

    def _serve(self, listener: socket, until: Future[None]) -> None:
        try:
            with listener:
                # Imported here, so that the window does not wait for it.
                from softspell_gui.servers.languagetool.server import serve

                serve(listener, LiveChecker(self._model), until)
        except Exception as error:  # Whatever breaks in the server, editing goes on.
            self._crashed.emit(error)

    def _fail(self, error: Exception) -> None:
        self.stop()
        self.failure = self.tr("Other programs cannot be served.") + " " + describe(error)
        self.failed.emit(self.failure)
        self.changed.emit()
