"""The language of the interface."""

from pathlib import PurePath

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from softspell_gui import ASSETS, messages
from softspell_gui.profile.settings import Language


def apply_language(app: QApplication, language: Language) -> None:
    if language is Language.SYSTEM:
        preferred = (QLocale(name).language() for name in QLocale.system().uiLanguages())
        offered = (QLocale.Language.Arabic, QLocale.Language.English)
        arabic = next((each for each in preferred if each in offered), None) == QLocale.Language.Arabic
    else:
        arabic = language is Language.ARABIC
    installed = app.findChildren(QTranslator)
    if arabic == bool(installed):
        return
    for translator in installed:
        app.removeTranslator(translator)
        translator.setParent(None)
    if arabic:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_ar", qt_folder), ("softspell_ar", str(ASSETS / "translations"))):
            translator = QTranslator(app)
            translator.load(name, folder)
            app.installTranslator(translator)
    app.setLayoutDirection(Qt.LayoutDirection.RightToLeft if arabic else Qt.LayoutDirection.LeftToRight)


def interface_language() -> messages.Language:
    return "ar" if QApplication.isRightToLeft() else "en"


def file_name(name: str) -> str:
    """Fence off a file's name, with its extension at the right whatever the script of the rest."""
    if name.isascii():
        return isolated(name)
    suffix = PurePath(name).suffix
    return f"\u2066{isolated(name.removesuffix(suffix))}{suffix}\u2069"


def isolated(text: str) -> str:
    """Fence off a name or a word, so that its direction does not reorder the sentence around it."""
    return f"\u2068{text}\u2069"
