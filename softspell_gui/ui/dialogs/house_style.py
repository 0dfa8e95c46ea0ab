"""Shows and edits the house style: the writer's own replacements."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from softspell_gui.profile import house_style
from softspell_gui.profile.house_style import Replacement
from softspell_gui.ui.dialogs.word_list import WordListDialog, translate

_LONGEST_PROPOSAL = 100


class HouseStyleDialog(WordListDialog):
    store = house_style
    export_name = "house-style.csv"

    def __init__(self, parent: QWidget, selected: str = "") -> None:
        """`selected` is the text that a new entry would most likely replace."""
        headings = [
            translate("HouseStyleDialog", "Word or phrase"),
            translate("HouseStyleDialog", "Write instead"),
            translate("HouseStyleDialog", "Note (optional)"),
        ]
        title = translate("HouseStyleDialog", "House style")
        about = translate("HouseStyleDialog", "Your own replacements. They apply wherever Softspell checks.")
        super().__init__(parent, title, about, headings, headings)
        self.resize(720, 520)
        self.table.horizontalHeader().setSectionResizeMode(self.table.horizontalHeader().ResizeMode.Stretch)
        if selected.strip() and len(selected) <= _LONGEST_PROPOSAL:
            self.fields[0].setText(" ".join(selected.split()))
            self.fields[1].setFocus()

    def rows(self) -> list[Replacement]:
        return house_style.replacements()

    def add(self, row: Sequence[str]) -> int:
        return house_style.add([Replacement(*row)])
