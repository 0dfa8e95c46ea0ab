"""Shows and edits the personal dictionary."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from softspell_gui.errors import SoftspellError
from softspell_gui.profile import dictionary
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.widgets import announced, button, plain_label
from softspell_gui.ui.dialogs.word_table import WordTable
from softspell_gui.ui.files.choosing import choose_files, choose_target, every_file


class DictionaryDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("My dictionary"))
        self.resize(480, 520)
        self.table = WordTable(self.tr("Words"), [self.tr("Words")], editable=True)
        self.table.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        # Queued, because the table is refilled and its cell editor must have closed first.
        self.table.content.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        prompt = self.tr("Search, or type a word to add")
        self.entry = announced(QLineEdit(placeholderText=prompt, clearButtonEnabled=True), prompt)
        self.entry.textChanged.connect(self.table.search)
        self.status = plain_label(wrap=True)
        add = button(self.tr("Add"), self._add)
        add.setDefault(True)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.entry)
        top.addWidget(add)
        bottom.addWidget(button(self.tr("Remove"), self._remove))
        bottom.addWidget(button(self.tr("Import…"), self._import))
        bottom.addWidget(button(self.tr("Export…"), self._export))
        bottom.addStretch()
        bottom.addWidget(button(self.tr("Close"), self.accept))
        about = self.tr("These words are never flagged, with or without attached prefixes and pronouns.")
        column = QVBoxLayout(self)
        column.addWidget(plain_label(about, name="hint", wrap=True))
        column.addLayout(top)
        column.addWidget(self.table)
        column.addWidget(self.status)
        column.addLayout(bottom)
        self._change(lambda: None)

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
            words = dictionary.words()
        except SoftspellError as error:
            self.status.setText(self.tr("That could not be done.") + " " + describe(error))
        else:
            self.table.fill([(word,) for word in words])
            self.status.setText(self.tr("Words: {count}").format(count=f"{len(words):,}"))

    def _add(self) -> None:
        def add() -> None:
            dictionary.add(self.entry.text().split())
            self.entry.clear()

        self._change(add)

    def _remove(self) -> None:
        self._change(lambda: dictionary.remove(self.table.selected()))

    def _rename(self, old: str, new: str) -> None:
        if dictionary.bare(new) != old:
            self._change(lambda: (dictionary.add([new]), dictionary.remove([old])))

    def _import(self) -> None:
        paths = choose_files(self, self.tr("Import words"), [every_file()])
        self._change(lambda: [dictionary.import_file(path) for path in paths])

    def _export(self) -> None:
        if chosen := choose_target(self, self.tr("Export words"), Path("dictionary.txt"), [every_file()]):
            self._change(lambda: dictionary.export_file(chosen[0]))
