"""Shows and edits the house style: the writer's own replacements."""

from PySide6.QtWidgets import QWidget

from softspell_gui.profile import house_style
from softspell_gui.profile.house_style import Replacement
from softspell_gui.ui.dialogs.word_list import WordListDialog, translate
from softspell_gui.ui.dialogs.word_table import Row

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
        inflects = translate("HouseStyleDialog", "All forms")
        super().__init__(parent, title, about, [*headings, inflects], headings)
        self.ticks[0].setToolTip(
            translate(
                "HouseStyleDialog", "An entry for هام then covers هامة, الهامين and its other forms too."
            )
        )
        self.resize(780, 520)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(header.ResizeMode.Stretch)
        header.setSectionResizeMode(len(headings), header.ResizeMode.ResizeToContents)
        if selected.strip() and len(selected) <= _LONGEST_PROPOSAL:
            self.fields[0].setText(" ".join(selected.split()))
            self.fields[1].setFocus()

    def rows(self) -> list[Replacement]:
        return house_style.replacements()

    def add(self, row: Row) -> int:
        return house_style.add([Replacement(*row)])
