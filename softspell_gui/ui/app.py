"""Starts the editor."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from softspell_gui import ASSETS
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.window import MainWindow


def run(paths: list[Path], model: Path | None) -> int:
    """Open the files in the editor, and return the exit status once its window is closed."""
    # Qt would abort, with advice to reinstall.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise SoftspellError("there is no display for the editor; `softspell correct` works without one")
    # Python's own handler cannot run while Qt waits for events. Unsaved text is in its recovery files.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = create_application()
    window = open_window(app, paths, model)
    try:
        return app.exec()
    finally:
        window.worker.stop()


def create_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    _keep_python_from_stalling_keys(app)
    app.setApplicationName("softspell")
    app.setApplicationDisplayName("Softspell")
    app.setDesktopFileName("softspell")
    app.setWindowIcon(QIcon(str(ASSETS / "softspell.svg")))
    return app


def open_window(app: QApplication, paths: list[Path], model: Path | None) -> MainWindow:
    """Show the window while the model loads. The caller stops `window.worker` when it is done."""
    preferences = Preferences()
    worker = Worker(model)
    worker.configure(preferences.categories)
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
