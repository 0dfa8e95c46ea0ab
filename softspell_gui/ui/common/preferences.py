"""The settings in force in a window, which announce their changes and store them."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFont, QFontDatabase

from softspell_gui.engine.finding import ALL, Category, Finding
from softspell_gui.errors import SoftspellError
from softspell_gui.profile import settings
from softspell_gui.profile.settings import FONT_SIZES, Settings
from softspell_gui.ui.common.failures import describe

# A book face with clear dots and room for vowel marks, on Linux, macOS and Windows in turn.
_TEXT_FAMILIES = ("Noto Naskh Arabic", "Geeza Pro", "Segoe UI")
_MOST_RECENT_FILES = 10
# The settings that decide what is reported.
SWITCHES = frozenset({"switched_off", "rules_off", "rules_on", "purist"})


class Preferences(QObject):
    changed = Signal(object)  # the names of the settings that changed
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.load_error: str | None = None
        try:
            self.now = settings.load()
        except SoftspellError as error:
            self.now = Settings()
            self.load_error = describe(error)
        self._stored = self.now

    def change(self, **changes: Any) -> None:
        changes = {name: value for name, value in changes.items() if getattr(self.now, name) != value}
        if not changes:
            return
        self.now = replace(self.now, **changes)
        # First, since the checker reads the switches of rules from the file.
        try:
            settings.update(**changes)
            self._stored = replace(self._stored, **changes)
        except SoftspellError as error:
            self.failed.emit(describe(error))
        self.changed.emit(set(changes))

    def follow_stored(self) -> None:
        """Take over the switches that a command or a server has changed."""
        try:
            earlier, self._stored = self._stored, settings.load()
        except SoftspellError:  # The next change reports it.
            return
        if names := {name for name in SWITCHES if getattr(self._stored, name) != getattr(earlier, name)}:
            self.now = replace(self.now, **{name: getattr(self._stored, name) for name in names})
            self.changed.emit(names)

    @property
    def categories(self) -> frozenset[Category]:
        return ALL - set(self.now.switched_off)

    def reports(self, category: Category) -> bool:
        return category not in self.now.switched_off

    def hides(self, finding: Finding) -> bool:
        return not self.reports(finding.category) or finding.rule in self.now.rules_off

    def switch_rules(self, rules: Iterable[str], *, on: bool) -> None:
        off, named = set(self.now.rules_off), set(map(str, rules))
        self.change(rules_off=tuple(sorted(off - named if on else off | named)))

    def toggle_category(self, category: Category) -> None:
        self.change(switched_off=tuple(sorted({*self.now.switched_off} ^ {category})))

    def paper_font(self) -> QFont:
        installed = filter(QFontDatabase.hasFamily, (self.now.font_family, *_TEXT_FAMILIES))
        font = QFont(next(installed, QFont().family()))
        font.setPointSize(self.now.font_size)
        return font

    def screen_font(self) -> QFont:
        font = self.paper_font()
        font.setPointSize(self._zoomed_size(0))
        return font

    def zoom_by(self, steps: int) -> None:
        self.change(zoom=self._zoomed_size(2 * steps) - self.now.font_size)

    def remember(self, path: Path) -> None:
        recent = dict.fromkeys((str(path), *self.now.recent_files))
        self.change(recent_files=tuple(recent)[:_MOST_RECENT_FILES])

    def _zoomed_size(self, more: int) -> int:
        return min(max(self.now.font_size + self.now.zoom + more, FONT_SIZES[0]), FONT_SIZES[-1])
