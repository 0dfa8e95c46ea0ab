"""Waiting for the findings of a whole document, for what hands them on."""

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QProgressDialog

from softspell_gui.ui.common.widgets import run_dialog
from softspell_gui.ui.files.tab import DocumentTab

translate = QCoreApplication.translate

_LOOK_MS = 100


def is_checked(tab: DocumentTab) -> bool:
    """Wait until every line has all its findings. Return False if the writer cancels."""
    scheduler = tab.proofreader.scheduler
    if not scheduler.done:
        labels = translate("WholeCheck", "Checking the rest of the text…"), translate("WholeCheck", "Cancel")
        dialog = QProgressDialog(*labels, 0, 0, tab)
        watch = QTimer(dialog, interval=_LOOK_MS)
        watch.timeout.connect(lambda: scheduler.done and dialog.accept())
        watch.start()
        run_dialog(dialog)
    tab.proofreader.document_pass.finish()
    tab.proofreader.stop_typing()
    return scheduler.done
