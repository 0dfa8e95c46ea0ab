"""The app's icon, for the systems that keep one inside a program."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

_SIZE = QSize(1024, 1024)


def draw(drawing: Path, folder: Path) -> str | None:
    """Return a picture, of which PyInstaller has Pillow make each size that the system wants."""
    if sys.platform == "linux":
        return None
    reader = QImageReader(str(drawing))
    reader.setScaledSize(_SIZE)
    picture = str(folder / "icon.png")
    if not reader.read().save(picture):
        raise SystemExit(f"{drawing} could not be drawn: {reader.errorString()}")
    return picture
