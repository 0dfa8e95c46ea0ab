"""Shows and edits the personal dictionary."""

from PySide6.QtWidgets import QWidget

from softspell_gui.profile import dictionary
from softspell_gui.ui.dialogs.word_list import WordListDialog, translate
from softspell_gui.ui.dialogs.word_table import Row


class DictionaryDialog(WordListDialog):
    store = dictionary
    export_name = "dictionary.txt"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(
            parent,
            translate("DictionaryDialog", "My dictionary"),
            translate(
                "DictionaryDialog", "Words and names that exist, with or without prefixes and pronouns."
            ),
            [translate("DictionaryDialog", "Words")],
            [translate("DictionaryDialog", "Search, or type a word or a name to add")],
        )
        self.resize(480, 520)

    def rows(self) -> list[tuple[str]]:
        return [(word,) for word in dictionary.words()]

    def add(self, row: Row) -> int:
        return dictionary.add(row)
