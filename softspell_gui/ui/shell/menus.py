"""The menu bar and tool bar: every command, with its words, its keys and what it calls."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from softspell_gui.engine.finding import Category
from softspell_gui.engine.vowelling import Vowels
from softspell_gui.profile.settings import Direction, Language, Theme
from softspell_gui.ui.common.language import file_name, isolated
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.theme import icon
from softspell_gui.ui.common.widgets import Key, bind, menu_text
from softspell_gui.ui.files import handing_on, printing, saving
from softspell_gui.ui.files.source import ENCODINGS
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.review import wording
from softspell_gui.ui.review.desk import ReviewDesk
from softspell_gui.ui.shell.find_bar import FindBar
from softspell_gui.ui.shell.tools import Tools

# On a Mac, Command+H hides the window.
_REPLACE_KEYS = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"
_TOOLS = ("new", "open", "save", "|", "undo", "redo", "|", "find", " ", "previous", "next", "|", "panel")


class Parts(NamedTuple):
    """What the commands act on."""

    preferences: Preferences
    workspace: Workspace
    find_bar: FindBar
    desk: ReviewDesk
    tools: Tools


class Menus(QObject):
    """Built afresh when the language or the theme changes."""

    def __init__(self, window: QMainWindow, parts: Parts) -> None:
        super().__init__(window)
        self._window = window
        self._parts = parts
        self._preferences = parts.preferences
        self._ticks: dict[QAction, Callable[[], bool]] = {}
        self.actions = dict(parts.desk.actions)
        self._menus = [window.menuBar().addMenu(title) for title in self._titles()]
        fillers = (self._file, self._edit, self._review, self._view, self._help)
        for fill, menu in zip(fillers, self._menus, strict=True):
            fill(menu)
        self._tools = self._tool_bar()
        window.addToolBar(self._tools)

    def dismantle(self) -> None:
        self._window.menuBar().clear()
        self._window.removeToolBar(self._tools)
        for name in self.actions.keys() - self._parts.desk.actions.keys():
            self.actions[name].setShortcuts([])
        for part in (*self._menus, self._tools, self):
            part.deleteLater()

    def refresh(self) -> None:
        tab = self._parts.workspace.tab
        self.actions["track"].setVisible(tab.source.document.can_track_changes)
        self.actions["comments"].setVisible(tab.source.document.format.can_hold_comments)
        self._encodings.setEnabled(tab.source.path is not None and tab.source.document.encoding is not None)
        self._recent.setEnabled(bool(self._preferences.now.recent_files))
        for action, ticked in self._ticks.items():
            action.setChecked(ticked())

    def _titles(self) -> tuple[str, ...]:
        return self.tr("&File"), self.tr("&Edit"), self.tr("&Review"), self.tr("&View"), self.tr("&Help")

    def _file(self, menu: QMenu) -> None:
        tabs, add = self._parts.workspace, partial(self._add, menu)
        add("new", self.tr("New"), tabs.new, Key.New, "Ctrl+T")
        add("open", self.tr("Open…"), tabs.choose_and_open, Key.Open)
        self._recent = menu.addMenu(self.tr("Recent files"))
        self._recent.aboutToShow.connect(self._list_recent_files)
        self._encodings = menu.addMenu(self.tr("Reopen with encoding"))
        for codec, name in ENCODINGS.items():
            self._add(self._encodings, codec, name, partial(tabs.reopen, codec))
        menu.addSeparator()
        add("save", self.tr("Save"), lambda: saving.save(tabs.tab), Key.Save)
        add("save-as", self.tr("Save as…"), lambda: saving.save_as(tabs.tab), "Ctrl+Shift+S")
        track = add(
            "track",
            self.tr("Track changes"),
            lambda: tabs.tab.track_changes(not tabs.tab.source.track_changes),
        )
        self._tick(track, lambda: bool(tabs.tab.source.track_changes))
        add(
            "comments", self.tr("Save a copy with comments…"), lambda: handing_on.save_with_comments(tabs.tab)
        )
        add(
            "author",
            self.tr("Author's name…"),
            lambda: handing_on.choose_author(self._window, self._preferences),
        )
        report = menu.addMenu(self.tr("Export a report"))
        for suffix, text in (("html", self.tr("As a web page…")), ("pdf", self.tr("As PDF…"))):
            self._add(report, f"report-{suffix}", text, partial(self._parts.tools.export_report, suffix))
        add("pdf", self.tr("Export as PDF…"), lambda: printing.export_pdf(tabs.tab, self._preferences))
        add("print", self.tr("Print…"), lambda: printing.print_tab(tabs.tab, self._preferences), Key.Print)
        menu.addSeparator()
        add("correct-files", self.tr("Correct files…"), self._parts.tools.correct_files)
        menu.addSeparator()
        add("close", self.tr("Close"), lambda: tabs.close_tab(tabs.tab), "Ctrl+W", Key.Close)
        add("quit", self.tr("Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        bar, add = self._parts.find_bar, partial(self._add, menu)
        self._lend(menu, "undo", "redo")
        self._lend(menu, "cut", "copy", "paste", "select-all")
        add("find", self.tr("Find…"), partial(bar.summon, replacing=False), Key.Find)
        add("find-next", self.tr("Find next"), bar.go, Key.FindNext)
        add("find-previous", self.tr("Find previous"), partial(bar.go, backwards=True), Key.FindPrevious)
        add("replace", self.tr("Replace…"), partial(bar.summon, replacing=True), _REPLACE_KEYS)
        menu.addSeparator()
        add("punctuate", self.tr("Add punctuation…"), self._parts.tools.punctuate)
        vowels = menu.addMenu(self.tr("Vowel marks"))
        for wanted, text in (
            (Vowels.ALL, self.tr("Add all")),
            (Vowels.NO_ENDINGS, self.tr("Add without endings")),
            (Vowels.NEEDED, self.tr("Add only where needed")),
            (Vowels.NONE, self.tr("Remove all marks")),
        ):
            self._add(vowels, f"vowels-{wanted}", text, partial(self._parts.tools.vowel, wanted))

    def _review(self, menu: QMenu) -> None:
        tools, add = self._parts.tools, partial(self._add, menu)
        self._lend(menu, "next", "previous", "go-to-panel")
        self._lend(menu, "accept", "accept-like", "reject", "ignore", "add-word", "switch-off")
        menu.addAction(self.actions["accept-all"])
        add("start-over", self.tr("Bring back rejected suggestions"), self._parts.desk.reviewer.start_over)
        add("forget-decisions", self.tr("Forget the rejections in all files…"), tools.forget_decisions)
        menu.addSeparator()
        categories = menu.addMenu(self.tr("Categories"))
        for category in Category:
            switch = partial(self._preferences.toggle_category, category)
            action = self._add(categories, category, wording.category_name(category), switch)
            self._tick(action, partial(self._preferences.reports, category))
        categories.addSeparator()
        self._toggle(categories, "purist", self.tr("Strict usage"), "purist")
        self._add(categories, "rules", self.tr("Rules switched off…"), tools.list_rules)
        self._toggle(menu, "as-you-type", self.tr("Correct as I type"), "correct_as_you_type")
        add("dictionary", self.tr("My dictionary…"), tools.edit_dictionary)
        add("edit-house-style", self.tr("House style…"), tools.edit_house_style)
        add("learn", self.tr("Learn from my documents…"), tools.learn)
        menu.addSeparator()
        add("clipboard", self.tr("Review the clipboard"), tools.review_clipboard, "Ctrl+Shift+B")
        add("programs", self.tr("Use in other programs…"), tools.connect_programs)

    def _view(self, menu: QMenu) -> None:
        preferences, tabs, add = self._preferences, self._parts.workspace, partial(self._add, menu)
        self._toggle(menu, "panel", self.tr("Review panel"), "show_panel", "F9")
        menu.addSeparator()
        add("zoom-in", self.tr("Zoom in"), partial(preferences.zoom_by, 1), Key.ZoomIn, "Ctrl+=")
        add("zoom-out", self.tr("Zoom out"), partial(preferences.zoom_by, -1), Key.ZoomOut)
        add("zoom-reset", self.tr("Actual size"), partial(preferences.change, zoom=0), "Ctrl+0")
        add("font", self.tr("Font…"), self._parts.tools.choose_font)
        menu.addSeparator()
        directions = (self.tr("Right to left"), self.tr("Automatic"), self.tr("Left to right"))
        self._choice(menu.addMenu(self.tr("Direction")), "direction", Direction, directions)
        themes = (self.tr("As the system"), self.tr("Light"), self.tr("Dark"))
        self._choice(menu.addMenu(self.tr("Theme")), "theme", Theme, themes)
        languages = (self.tr("As the system"), "العربية", "English")
        self._choice(menu.addMenu(self.tr("Language")), "language", Language, languages)
        menu.addSeparator()
        add("next-tab", self.tr("Next tab"), partial(tabs.cycle, 1), "Ctrl+PgDown", Key.NextChild)
        add("previous-tab", self.tr("Previous tab"), partial(tabs.cycle, -1), "Ctrl+PgUp", Key.PreviousChild)

    def _help(self, menu: QMenu) -> None:
        tools = self._parts.tools
        self._add(
            menu, "keys", self.tr("Keyboard shortcuts"), lambda: tools.list_shortcuts(self._menus), "F1"
        )
        self._add(menu, "sample", self.tr("Open the sample"), self._parts.workspace.open_sample)
        if sys.platform == "linux":
            self._add(menu, "install", self.tr("Add to the applications menu"), tools.add_to_applications)
        self._add(menu, "about", self.tr("About Softspell"), tools.about).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add(self, menu: QMenu, name: str, text: str, act: Callable[[], object], *keys: Key | str) -> QAction:
        action = self.actions[name] = bind(menu.addAction(text), act, keys)
        action.setIconText(text.removesuffix("…"))
        return action

    def _lend(self, menu: QMenu, *names: str) -> None:
        """Add a group of the review's own commands."""
        menu.addActions([self.actions[name] for name in names])
        menu.addSeparator()

    def _tick(self, action: QAction, ticked: Callable[[], bool]) -> None:
        action.setCheckable(True)
        self._ticks[action] = ticked

    def _toggle(self, menu: QMenu, name: str, text: str, setting: str, *keys: str) -> None:
        def value() -> bool:
            return bool(getattr(self._preferences.now, setting))

        self._tick(
            self._add(menu, name, text, lambda: self._preferences.change(**{setting: not value()}), *keys),
            value,
        )

    def _choice(
        self, menu: QMenu, setting: str, values: type[Direction | Theme | Language], texts: tuple[str, ...]
    ) -> None:
        def holds(value: str) -> bool:
            return bool(getattr(self._preferences.now, setting) == value)

        group = QActionGroup(menu)
        for value, text in zip(values, texts, strict=True):
            choose = partial(self._preferences.change, **{setting: value})
            self._tick(
                group.addAction(self._add(menu, f"{setting}-{value}", text, choose)), partial(holds, value)
            )

    def _list_recent_files(self) -> None:
        self._recent.clear()
        for path in map(Path, self._preferences.now.recent_files):
            action = self._recent.addAction(
                menu_text(f"{file_name(path.name)}\t{isolated(path.parent.name)}")
            )
            action.triggered.connect(lambda _=False, path=path: self._parts.workspace.open(path))
        self._recent.addSeparator()
        self._recent.addAction(self.tr("Clear the list"), lambda: self._preferences.change(recent_files=()))

    def _tool_bar(self) -> QToolBar:
        bar = QToolBar(self.tr("Tools"), movable=False, iconSize=QSize(20, 20))
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        bar.toggleViewAction().setVisible(False)
        pictures = {"next": "down", "previous": "up"}
        if QGuiApplication.isRightToLeft():  # Back is to the right.
            pictures |= {"undo": "redo", "redo": "undo"}
        for name in _TOOLS:
            if name == "|":
                bar.addSeparator()
            elif name == " ":
                gap = QWidget()
                gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                bar.addWidget(gap)
            else:
                action = self.actions[name]
                action.setIcon(icon(pictures.get(name, name)))
                action.setIconVisibleInMenu(False)
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setToolTip(f"{action.iconText()} ({isolated(keys)})")
                bar.addAction(action)
        return bar
