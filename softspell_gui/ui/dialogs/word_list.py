"""What the dialogs for the dictionary and the house style share: a stored list to edit, import and export."""

from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from softspell_gui.errors import SoftspellError
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.widgets import announced, button, plain_label
from softspell_gui.ui.dialogs.word_table import Row, WordTable
from softspell_gui.ui.files.choosing import choose_files, choose_target, every_file

translate = QCoreApplication.translate


class WordListDialog(QDialog):
    """`store` is the module that keeps the list, with `remove`, `import_file` and `export_file`."""

    store: ModuleType
    export_name: str

    def __init__(
        self, parent: QWidget, title: str, about: str, headings: list[str], prompts: list[str]
    ) -> None:
        """A column without a prompt holds ticks."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.table = WordTable(title, headings, editable=True)
        self.table.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if len(headings) == 1 else self.layoutDirection()
        )
        # Queued, because the table is refilled and its cell editor must have closed first.
        self.table.content.edited.connect(self._on_edit, Qt.ConnectionType.QueuedConnection)
        self.fields = [announced(QLineEdit(placeholderText=prompt), prompt) for prompt in prompts]
        self.fields[0].textChanged.connect(self.table.search)
        self.ticks = [QCheckBox(heading) for heading in headings[len(prompts) :]]
        self.status = plain_label(wrap=True)
        self._lay_out(about)
        self._change(lambda: None)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def add(self, row: Row) -> object:
        raise NotImplementedError

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
            rows = self.rows()
        except SoftspellError as error:
            self.status.setText(
                translate("WordListDialog", "That could not be done.") + " " + describe(error)
            )
        else:
            self.table.fill(rows)
            self.status.setText(
                translate("WordListDialog", "Entries: {count}").format(count=f"{len(rows):,}")
            )

    def _add_typed(self) -> None:
        if empty := next((field for field in self.fields[:2] if not field.text().strip()), None):
            empty.setFocus()
            return
        self.add([*(field.text() for field in self.fields), *(tick.isChecked() for tick in self.ticks)])
        for field in self.fields:
            field.clear()
        self.fields[0].setFocus()

    def _on_edit(self, old: Row, new: Row) -> None:
        def swap() -> None:
            # Adding first refuses a bad entry before anything is lost. The last step undoes the removal
            # where both are stored alike.
            self.add(new)
            self.store.remove(old[:1])
            self.add(new)

        if list(new) != list(old):
            self._change(swap)

    def _remove(self) -> None:
        self._change(lambda: self.store.remove(self.table.selected()))

    def _import(self) -> None:
        paths = choose_files(self, translate("WordListDialog", "Import"), [every_file()])
        self._change(lambda: [self.store.import_file(path) for path in paths])

    def _export(self) -> None:
        if path := choose_target(
            self, translate("WordListDialog", "Export"), Path(self.export_name), [every_file()]
        ):
            self._change(lambda: self.store.export_file(path))

    def _lay_out(self, about: str) -> None:
        add = button(translate("WordListDialog", "Add"), lambda: self._change(self._add_typed))
        add.setDefault(True)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        for widget in (*self.fields, *self.ticks, add):
            top.addWidget(widget)
        bottom.addWidget(button(translate("WordListDialog", "Remove"), self._remove))
        bottom.addWidget(button(translate("WordListDialog", "Import…"), self._import))
        bottom.addWidget(button(translate("WordListDialog", "Export…"), self._export))
        bottom.addStretch()
        bottom.addWidget(button(translate("WordListDialog", "Close"), self.accept))
        column = QVBoxLayout(self)
        column.addWidget(plain_label(about, name="hint", wrap=True))
        column.addLayout(top)
        column.addWidget(self.table)
        column.addWidget(self.status)
        column.addLayout(bottom)
        self.fields[0].setFocus()
