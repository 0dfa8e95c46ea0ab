"""What went wrong, in the language of the interface where the cause is a known one."""

from PySide6.QtCore import QCoreApplication

from softspell_gui.documents import Cause, DocumentError
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.common.language import isolated

translate = QCoreApplication.translate


def describe(error: Exception) -> str:
    """Return the cause in plain words, if it is known, above the error's own line."""
    detail = str(error) if isinstance(error, SoftspellError) else f"{type(error).__name__}: {error}"
    cause = cause_of(error)
    return f"{cause}\n{isolated(detail)}" if cause else isolated(detail)


def cause_of(error: Exception) -> str | None:
    if not isinstance(error, DocumentError):
        return None
    return {
        Cause.MISSING: translate("Failures", "The file or its folder does not exist."),
        Cause.NO_PERMISSION: translate("Failures", "You do not have permission."),
        Cause.READ_ONLY: translate("Failures", "The file is read-only."),
        Cause.DISK_FULL: translate("Failures", "The disk is full."),
        Cause.TOO_LARGE: translate("Failures", "The file is too large."),
        Cause.BINARY: translate("Failures", "The file does not hold text."),
        Cause.OTHER_FORMAT: translate("Failures", "Save the file as .docx or as text, without a password."),
        Cause.WRONG_ENCODING: translate("Failures", "The file is damaged, or in another encoding."),
        Cause.UNENCODABLE: translate("Failures", "The file's encoding cannot hold this text."),
        Cause.DAMAGED: translate("Failures", "The file is damaged."),
        Cause.CHANGED: translate("Failures", "Another program has changed the file."),
    }.get(error.cause)
