"""What went wrong, in the language of the interface."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from softspell_gui.documents.errors import Cause, DocumentError, system_message
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.common.language import (
    directed,
    file_name,
    isolated,
    worded,
)

translate = QCoreApplication.translate


def cause_of(error: Exception) -> str:
    # The catalogue's sentences for these two name options of the command line.
    if isinstance(error, DocumentError) and error.cause is Cause.WRONG_ENCODING:
        return translate("Failures", "is damaged, or in another encoding")
    if isinstance(error, DocumentError) and error.cause is Cause.CODE:
        return translate("Failures", "is data or code, and is left alone")
    if isinstance(error, SoftspellError | OSError):
        message = error.message if isinstance(error, SoftspellError) else system_message(error)
        return worded(message)
    detail = isolated(f"{type(error).__name__}: {error}")
    return translate("Failures", "Unexpected error: {detail}").format(detail=detail)


def describe(error: Exception) -> str:
    """Return the cause, after the file that it is about."""
    if not (isinstance(error, SoftspellError) and error.file):
        return cause_of(error)
    # The writer knows where a document is, but not where the settings are.
    name = file_name(Path(error.file).name) if isinstance(error, DocumentError) else isolated(str(error.file))
    return directed(f"{name}: {cause_of(error)}")
