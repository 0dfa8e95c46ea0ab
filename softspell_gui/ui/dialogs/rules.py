"""Lists the rules that the writer has switched off, to switch them on again."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from softspell_gui.profile import rules
from softspell_gui.ui.common.language import worded
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import button, plain_label
from softspell_gui.ui.dialogs.word_table import WordTable


class RulesDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Rules switched off"))
        self.resize(760, 420)
        self._preferences = preferences
        self.table = WordTable(self.windowTitle(), [self.tr("Rule"), self.tr("Explanation")])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(0, header.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)
        self.table.setWordWrap(True)
        self.table.verticalHeader().setSectionResizeMode(header.ResizeMode.ResizeToContents)
        self._switch = button(self.tr("Switch on"), self._switch_on)
        hint = self.tr("Any rule can be switched off from its card. That holds wherever Softspell checks.")
        buttons, column = QHBoxLayout(), QVBoxLayout(self)
        buttons.addWidget(self._switch)
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Close"), self.accept))
        column.addWidget(plain_label(hint, name="hint", wrap=True))
        column.addWidget(self.table)
        column.addLayout(buttons)
        self._fill()

    def _fill(self) -> None:
        explained = ((rule, rules.describe(rule)) for rule in self._preferences.now.rules_off)
        self.table.fill([(rule, worded(why) if why else "") for rule, why in explained])
        self.table.selectRow(0)
        self._switch.setEnabled(bool(self._preferences.now.rules_off))

    def _switch_on(self) -> None:
        self._preferences.switch_rules(self.table.selected(), on=True)
        self._fill()
