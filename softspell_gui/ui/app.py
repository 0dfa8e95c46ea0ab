"""Starts the editor."""

import builtins
import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from softspell_gui import ASSETS
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.shell.instance import Instance

if TYPE_CHECKING:
    from softspell_gui.ui.window import MainWindow

# What can wait does so until this long after the model's first answer, when the first page is underlined.
_FIRST_PAGE_MS = 300


class Application(QApplication):
    file_opened = Signal(object)  # a list of one Path

    def event(self, event: QEvent) -> bool:
        # This is how macOS hands over a file that was double-clicked, or dropped on the Dock.
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit([Path(event.file())])
            return True
        return super().event(event)


def run(paths: list[Path], model: Path | None) -> int:
    """Open the files in the editor, and return the exit status once its window is closed."""
    gc.disable()  # Imports make much that lasts, and little garbage.
    app = create_application()
    instance = Instance()
    # The running editor has its own model, and could not read this process's pipes.
    can_share = model is None and all(path.is_file() or not path.exists() for path in paths)
    if can_share and instance.hand_over(paths):
        return 0
    window = open_window(app, paths, model)
    instance.requested.connect(window.take_files)
    app.file_opened.connect(window.take_files)

    def finish_starting() -> None:
        for deferred in (instance.listen, window.tools.server.follow_setting, gc.enable):
            QTimer.singleShot(_FIRST_PAGE_MS, window, deferred)

    window.started.connect(finish_starting)
    try:
        return app.exec()
    finally:
        instance.close()
        window.tools.server.stop()
        window.worker.stop()


def create_application() -> Application:
    # Qt would abort, with advice to reinstall.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise SoftspellError("there is no display for the editor; `softspell correct` works without one")
    # Python's own handler cannot run while Qt waits for events. Unsaved text is in its recovery files.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # PySide reads the source of every imported module in search of `__feature__`, which nothing here uses.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    app = Application(sys.argv[:1])
    _keep_python_from_stalling_keys(app)
    app.setApplicationName("softspell")
    app.setApplicationDisplayName("Softspell")
    app.setDesktopFileName("softspell")
    app.setWindowIcon(QIcon(str(ASSETS / "softspell.svg")))
    return app


def open_window(app: QApplication, paths: list[Path], model: Path | None) -> "MainWindow":
    """Show the window while the model loads. The caller stops `window.worker` when it is done."""
    # Imported here, since a second start only hands its files over.
    from softspell_gui.ui.checking.worker import Worker
    from softspell_gui.ui.common.preferences import Preferences
    from softspell_gui.ui.window import MainWindow

    preferences = Preferences()
    worker = Worker(model)
    worker.follow(preferences)
    window = MainWindow(app, preferences, worker)
    worker.start()
    window.workspace.start(paths)
    window.show()
    return window


def _keep_python_from_stalling_keys(app: QApplication) -> None:
    # A key press takes the interpreter from the worker many times, and would wait 5 ms each time.
    sys.setswitchinterval(0.0002)
    # A full collection walks every finding of a book, so it is put off until the writer looks away.
    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
    app.applicationStateChanged.connect(
        lambda state: None if state == Qt.ApplicationState.ApplicationActive else gc.collect()
    )
