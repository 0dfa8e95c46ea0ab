"""The light and dark looks: colours, style sheet and icons."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from softspell_gui import ASSETS
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.profile.settings import Theme


class Look(StrEnum):
    """How a finding is marked. The categories share five looks, each with its own colour and line."""

    MISTAKE = "mistake"
    DOUBT = "doubt"
    GRAMMAR = "grammar"
    UNKNOWN = "unknown"
    STYLE = "style"


_LOOKS = {
    Category.GRAMMAR: Look.GRAMMAR,
    Category.UNKNOWN: Look.UNKNOWN,
    Category.PUNCTUATION: Look.STYLE,
    Category.HOUSE_STYLE: Look.STYLE,
    Category.USAGE: Look.STYLE,
    Category.CONSISTENCY: Look.STYLE,
}


def look_of(finding: Finding) -> Look:
    return _LOOKS.get(finding.category) or (Look.MISTAKE if finding.certain else Look.DOUBT)


@dataclass(frozen=True, slots=True)
class Colours:
    page: str
    chrome: str
    raised: str
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    accent_wash: str
    selection: str
    mistake: str
    doubt: str
    grammar: str
    unknown: str
    style: str
    removed: str
    removed_wash: str
    added: str
    added_wash: str
    match: str
    notice: str

    def of(self, look: Look) -> QColor:
        return QColor(getattr(self, look))


LIGHT = Colours(
    page="#ffffff",
    chrome="#f5f6f7",
    raised="#ffffff",
    hover="#e8ebed",
    border="#d9dde1",
    text="#1c2126",
    muted="#5d6771",
    disabled="#a6aeb5",
    accent="#0b7a6b",
    on_accent="#ffffff",
    accent_wash="#e1f2ee",
    selection="#c5e4f3",
    mistake="#d42f2f",
    doubt="#2563d9",
    grammar="#8546c9",
    unknown="#66717c",
    style="#a86400",
    removed="#b01c1c",
    removed_wash="#fce4e4",
    added="#005c4f",
    added_wash="#cfeee6",
    match="#f5b800",
    notice="#fff4d4",
)
DARK = Colours(
    page="#1b1e22",
    chrome="#23272c",
    raised="#2b3036",
    hover="#373d44",
    border="#3e454d",
    text="#e7eaed",
    muted="#a0aab4",
    disabled="#656e77",
    accent="#4fd1b9",
    on_accent="#0d1f1c",
    accent_wash="#22423f",
    selection="#2c4f69",
    mistake="#ff7b74",
    doubt="#7fb0ff",
    grammar="#c4a0f7",
    unknown="#a0aab4",
    style="#e6b455",
    removed="#ffe9e7",
    removed_wash="#632c2a",
    added="#ffffff",
    added_wash="#125a50",
    match="#d9a400",
    notice="#463b1a",
)
_SCHEMES = {
    Theme.SYSTEM: Qt.ColorScheme.Unknown,
    Theme.LIGHT: Qt.ColorScheme.Light,
    Theme.DARK: Qt.ColorScheme.Dark,
}
_ARABIC_FAMILY = "Noto Sans Arabic"
_applied: Colours | None = None


def colours() -> Colours:
    return _applied or LIGHT


def apply_theme(app: QApplication, theme: Theme) -> None:
    global _applied
    app.styleHints().setColorScheme(_SCHEMES[theme])  # for title bars and native dialogs
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme is Theme.DARK or (theme is Theme.SYSTEM and system_is_dark) else LIGHT
    if chosen is _applied:
        return
    if _applied is None:
        app.setStyle("Fusion")  # the one style that obeys a palette on every system
        app.setFont(_interface_font(app.font()))
    _applied = chosen
    app.setPalette(_palette(chosen))
    sheet = Template((ASSETS / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen), icons=(ASSETS / "icons").as_posix()))


def icon(name: str) -> QIcon:
    """Return a line icon in the colour of the theme."""
    return _icon(name, colours())


@cache
def _icon(name: str, theme: Colours) -> QIcon:
    drawing, made = (ASSETS / "icons" / f"{name}.svg").read_bytes(), QIcon()
    # Qt's own way of greying an icon makes it brighter on a dark ground.
    for mode, colour in ((QIcon.Mode.Normal, theme.muted), (QIcon.Mode.Disabled, theme.disabled)):
        pixmap = QPixmap()
        pixmap.loadFromData(QByteArray(drawing.replace(b"currentColor", colour.encode())))
        made.addPixmap(pixmap, mode)
    return made


def _interface_font(system: QFont) -> QFont:
    """Return the system's font, large enough to tell dots apart, and with a good Arabic face behind it."""
    font = QFont(system)
    font.setPointSizeF(max(system.pointSizeF(), 10))
    if QFontDatabase.hasFamily(_ARABIC_FAMILY):
        font.setFamilies([QFontInfo(system).family(), _ARABIC_FAMILY])
    return font


def _palette(theme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.raised), QColor(theme.chrome))
    texts = (role.Text, role.WindowText, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for roles, colour in (
        (texts, theme.text),
        ((role.Base,), theme.page),
        ((role.AlternateBase,), theme.chrome),
        ((role.ToolTipBase,), theme.raised),
        ((role.Highlight,), theme.selection),
        ((role.Accent, role.Link), theme.accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette
