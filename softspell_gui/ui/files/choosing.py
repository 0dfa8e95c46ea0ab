"""Asking which files to open, and where to save."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from softspell_gui.documents import SUFFIXES
from softspell_gui.ui.common.widgets import run_dialog

translate = QCoreApplication.translate


def every_file() -> str:
    return translate("Choosing", "All files") + " (*)"


def choose_documents(parent: QWidget, title: str, near: Path | None = None) -> list[Path]:
    patterns = " ".join([*(f"*{suffix}" for suffix in SUFFIXES), "strings.xml"])
    documents = translate("Choosing", "Documents") + f" ({patterns})"
    return choose_files(parent, title, [documents, every_file()], near)


def choose_files(parent: QWidget, title: str, filters: list[str], near: Path | None = None) -> list[Path]:
    dialog = QFileDialog(parent, title, str(near.parent) if near else "")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters(filters)
    return _chosen(dialog)


def choose_folder(parent: QWidget, title: str) -> list[Path]:
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _chosen(dialog)


def choose_target(parent: QWidget, title: str, proposal: Path, filters: list[str]) -> Path | None:
    """Return the path, which gets the proposal's suffix if it has none."""
    dialog = QFileDialog(parent, title, str(proposal.parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(filters)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.selectFile(proposal.name)
    return next(iter(_chosen(dialog)), None)


def _chosen(dialog: QFileDialog) -> list[Path]:
    return [Path(name) for name in dialog.selectedFiles()] if run_dialog(dialog) else []
