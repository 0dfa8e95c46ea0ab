"""Shortcuts under an Arabic keyboard layout.

Where no Latin layout is installed beside it, X11 and Wayland report Ctrl+S as Ctrl+س, which matches
nothing. Such a key press is sent again as the Latin letter on the same key.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

_PLAIN = zip("ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة٠", "QWERTYUIOPASDFGHJKLZXCVBNM0", strict=True)
_SHIFTED = zip("\u064e\u064b\u064f\u064cﻹإ؛\u0650\u064dﻷأـ،\u0652ﻵآ", "QWERTYPASGHJKXBN", strict=True)
_LATIN = {ord(arabic): ord(latin) for arabic, latin in (*_PLAIN, *_SHIFTED)}
# Shift makes ASCII signs of these keys, which must keep their meaning under other layouts.
_SIGNS = {ord(sign): ord(latin) for sign, latin in zip("~][", "ZDF", strict=True)}
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class LatinShortcuts(QObject):
    """Watches the window that has the focus. It sees only the keys that no shortcut has taken."""

    def __init__(self, parent: QObject, app: QApplication) -> None:
        super().__init__(parent)
        app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        modifiers = event.modifiers()
        # Both at once is AltGr on Windows, which types.
        if (modifiers & _COMMAND_KEYS) in (Qt.KeyboardModifier.NoModifier, _COMMAND_KEYS):
            return False
        latin = _LATIN.get(event.key())
        if latin is None and modifiers & Qt.KeyboardModifier.ShiftModifier:
            latin = _SIGNS.get(event.key())
        if latin is None:
            return False
        QApplication.sendEvent(watched, QKeyEvent(QEvent.Type.KeyPress, latin, modifiers))
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
