"""Puts Softspell in the applications menu of a Linux desktop."""

import re
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths

from softspell_gui import ASSETS
from softspell_gui.documents import write_atomically


def install_desktop_entry() -> None:
    """Write the entry for this user with full paths, since a virtual environment is on no search path."""
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("%", "%%")
    # A frozen app is its own command.
    arguments = "" if getattr(sys, "frozen", False) else " -m softspell_gui"
    command = f'"{python}"{arguments}'.replace("\\", "\\\\")
    entry = (ASSETS / "softspell.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=softspell", f"Exec={command}")
    entry = entry.replace("Icon=softspell", f"Icon={ASSETS / 'softspell.svg'}")
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    QDir().mkpath(folder)  # If this fails, so does the writing, which names the cause.
    write_atomically(Path(folder, "softspell.desktop"), entry.encode(errors="surrogateescape"))
