"""The language of the interface."""

import re
import unicodedata
from pathlib import PurePath

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from softspell_gui import ASSETS, messages
from softspell_gui.profile.settings import Language

# Latin words with the signs that cling to them, such as ".docx", "--type text" or "</i>".
_LATIN_PHRASE = re.compile(r"[-.$%&<{/\\*~`]*(?=[a-zA-Z])[ -~]*(?:[a-zA-Z0-9>})/`]|(?<=\w);)")
_ARABIC_PHRASE = re.compile("[\u0621-\u0670]+(?:[ ،]+[\u0621-\u0670]+)*")
_LETTER = re.compile(r"[^\W\d_]")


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


def with_latin_isolated(arabic: str) -> str:
    """Fence off each Latin phrase, whose leading and closing signs would otherwise change sides."""

    def fenced(phrase: re.Match[str]) -> str:
        text = phrase[0]
        # A bracket that the Arabic opened stays with the Arabic.
        end = text.rindex(")") if text.count(")") > text.count("(") else len(text)
        return f"\u2066{text[:end]}\u2069{text[end:]}"

    return _LATIN_PHRASE.sub(fenced, arabic)


def worded(message: messages.Message) -> str:
    """Return the message in the interface's language, with each phrase in the other script fenced off."""
    if QApplication.isRightToLeft():
        return directed(with_latin_isolated(message.ar))
    return directed(_ARABIC_PHRASE.sub(lambda phrase: isolated(phrase[0]), message.en))


def directed(text: str) -> str:
    """Keep a message in the interface's direction. Qt goes by the first letter, even one in an isolate."""
    first, is_arabic = _LETTER.search(text), QApplication.isRightToLeft()
    if first is None or (unicodedata.bidirectional(first[0]) != "L") == is_arabic:
        return text
    return ("\u200f" if is_arabic else "\u200e") + text
