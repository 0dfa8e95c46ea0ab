"""Opens the dialogs. Each is imported when it is first needed, so that the window appears sooner."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFontDialog, QMenu, QVBoxLayout, QWidget

from softspell_gui.documents import Finder
from softspell_gui.engine.vowelling import Vowels
from softspell_gui.profile import decisions
from softspell_gui.profile.settings import FONT_SIZES
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import ask, busy, reporting, run_dialog, tell
from softspell_gui.ui.files.workspace import Workspace
from softspell_gui.ui.programs.switch import ServerSwitch

if TYPE_CHECKING:
    from softspell_gui.ui.dialogs.rewriting import FinderOf


class Tools(QObject):
    said = Signal(str)

    def __init__(
        self, window: QWidget, workspace: Workspace, preferences: Preferences, worker: Worker
    ) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._preferences = preferences
        self._worker = worker
        self.server = ServerSwitch(preferences, worker.model)

    def edit_dictionary(self) -> None:
        from softspell_gui.ui.dialogs.dictionary import DictionaryDialog

        self._edit_words(DictionaryDialog(self._window))

    def edit_house_style(self) -> None:
        from softspell_gui.ui.dialogs.house_style import HouseStyleDialog

        self._edit_words(
            HouseStyleDialog(self._window, self._workspace.tab.editor.textCursor().selectedText())
        )

    def list_rules(self) -> None:
        from softspell_gui.ui.dialogs.rules import RulesDialog

        run_dialog(RulesDialog(self._window, self._preferences))

    def learn(self) -> None:
        from softspell_gui.ui.dialogs.learning import LearningDialog

        self._edit_words(LearningDialog(self._window, self._worker))

    def forget_decisions(self) -> None:
        question = self.tr("Forget what you rejected and ignored in every file?")
        if ask(self._window, question, self.tr("Those suggestions will come back."), self.tr("Forget")):
            with reporting(self._window, self.tr("That could not be done.")):
                decisions.forget_all()
                for tab in self._workspace.tabs():
                    tab.proofreader.start_over()

    def correct_files(self) -> None:
        from softspell_gui.ui.dialogs.correct_files import CorrectFilesDialog

        run_dialog(CorrectFilesDialog(self._window, self._worker, self._preferences.paper_font()))

    def punctuate(self) -> None:
        def punctuator(_: object) -> Finder:
            from softspell_gui.engine.punctuator import Punctuator

            return Punctuator(self._worker.model)

        self._rewrite(self.tr("Add punctuation"), punctuator, preview=True)

    def vowel(self, wanted: Vowels) -> None:
        def voweller(_: object) -> Finder:
            from softspell_gui.engine.vowelling.voweller import Voweller

            return Voweller(wanted, review=True)

        self._rewrite(self.tr("Vowel marks"), voweller, preview=False)

    def export_report(self, suffix: str) -> None:
        from softspell_gui.ui.review.report import export_report

        export_report(self._workspace.tab, self._preferences, suffix)

    def review_clipboard(self) -> None:
        from softspell_gui.ui.programs.clipboard import ClipboardWindow

        ClipboardWindow(self._window, self._preferences, self._worker).show()

    def connect_programs(self) -> None:
        from softspell_gui.ui.programs.dialog import ProgramsDialog

        run_dialog(ProgramsDialog(self._window, self._preferences, self.server))

    def choose_font(self) -> None:
        dialog = QFontDialog(self._preferences.paper_font(), self._window)
        if run_dialog(dialog):
            font = dialog.selectedFont()
            size = min(max(font.pointSize(), FONT_SIZES[0]), FONT_SIZES[-1])
            self._preferences.change(font_family=font.family(), font_size=size, zoom=0)

    def list_shortcuts(self, menus: list[QMenu]) -> None:
        from softspell_gui.ui.dialogs.word_table import WordTable

        dialog = QDialog(self._window)
        dialog.setWindowTitle(self.tr("Keyboard shortcuts"))
        dialog.resize(480, 600)
        table = WordTable(dialog.windowTitle(), [self.tr("Command"), self.tr("Keys")])
        table.setColumnWidth(1, 170)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keyed = (action for menu in menus for action in menu.actions() if action.shortcuts())
        native = QKeySequence.SequenceFormat.NativeText
        table.fill(
            [(action.text().removesuffix("…"), action.shortcut().toString(native)) for action in keyed]
        )
        QVBoxLayout(dialog).addWidget(table)
        run_dialog(dialog)

    def add_to_applications(self) -> None:
        from softspell_gui.ui.shell.desktop_entry import install_desktop_entry

        with reporting(self._window, self.tr("That could not be done.")):
            install_desktop_entry()
            tell(self._window, self.tr("Softspell is now in the applications menu."), "")

    def about(self) -> None:
        from importlib.metadata import version  # slow to import, and rarely needed

        detail = self.tr("Corrects Arabic spelling in context. Your text never leaves this computer.")
        tell(self._window, f"Softspell {version('softspell')}", detail)

    def _rewrite(self, title: str, finder_of: "FinderOf", *, preview: bool) -> None:
        from softspell_gui.ui.dialogs.rewriting import RewriteDialog, unsure_afterwards

        tab = self._workspace.tab
        if tab.proofreader.doubts_only or tab.proofreader.scheduler.is_nonsense:
            self.said.emit(self.tr("This file is not read as text, so it is left alone."))
            return
        dialog = RewriteDialog(tab, self._worker, title, finder_of, preview=preview)
        if not run_dialog(dialog):
            return
        changes = dialog.chosen()
        unsure = list(unsure_afterwards(changes))
        with busy(), tab.editor.keeping_selection():
            count = tab.proofreader.rewrite(changes, unsure)
        outcome = self.tr("Changes made: {count}.") if count else self.tr("There was nothing to change.")
        if unsure:
            outcome += " " + self.tr("Unsure words, underlined for review: {unsure}.")
        self.said.emit(outcome.format(count=f"{count:,}", unsure=f"{len(unsure):,}"))

    def _edit_words(self, dialog: QDialog) -> None:
        run_dialog(dialog)
        self._worker.follow_stored_words()
