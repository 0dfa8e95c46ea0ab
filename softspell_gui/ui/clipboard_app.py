"""Starts the clipboard's window on its own, without the editor."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from softspell_gui.ui.app import create_application
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.language import apply_language
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.theme import apply_theme
from softspell_gui.ui.programs.clipboard import ClipboardWindow
from softspell_gui.ui.shell.keyboard import LatinShortcuts


def run(model: Path | None) -> int:
    app = create_application()
    preferences = Preferences()
    apply_language(app, preferences.now.language)
    apply_theme(app, preferences.now.theme)
    worker = Worker(model)
    worker.follow(preferences)
    window = ClipboardWindow(None, preferences, worker)
    LatinShortcuts(window, app)

    def quit_unless_needed() -> None:
        """On Linux the clipboard is served by the program that filled it, until another fills it."""
        if not (app.platformName().startswith(("xcb", "wayland")) and app.clipboard().ownsClipboard()):
            app.quit()

    def on_closed() -> None:
        app.clipboard().dataChanged.connect(quit_unless_needed, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, quit_unless_needed)

    app.setQuitOnLastWindowClosed(False)
    window.closed.connect(on_closed)
    worker.start()
    window.show()
    window.activateWindow()
    try:
        return app.exec()
    finally:
        worker.stop()
