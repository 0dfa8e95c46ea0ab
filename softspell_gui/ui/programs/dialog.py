"""The switch that runs the server, and the steps that connect each program."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from softspell_gui.servers.languagetool.port import address_of
from softspell_gui.ui.common.language import interface_language, isolated
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import announced, button, plain_label
from softspell_gui.ui.programs.steps import steps_for
from softspell_gui.ui.programs.switch import ServerSwitch


class ProgramsDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, switch: ServerSwitch) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Use in other programs"))
        self.resize(780, 480)
        self._switch = switch
        self._language = interface_language()
        self.box = QCheckBox(self.tr("Check text for other programs while Softspell is open"))
        self.box.setChecked(preferences.now.serve)
        self.box.toggled.connect(lambda ticked: preferences.change(serve=ticked))
        self.status = plain_label(name="hint", wrap=True)
        self.programs = announced(QListWidget(), self.tr("Programs"))
        self.programs.addItems([steps.program.in_language(self._language) for steps in steps_for("")])
        for row in range(self.programs.count()):
            self.programs.item(row).setSizeHint(QSize(0, 2 * self.fontMetrics().height()))
        self.programs.setCurrentRow(0)
        self.programs.currentRowChanged.connect(self._refresh)
        self.steps = plain_label(wrap=True)
        self.to_copy = announced(QPlainTextEdit(readOnly=True, tabChangesFocus=True), self.tr("What to copy"))
        self.to_copy.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.to_copy.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        switch.changed.connect(self._refresh)
        self._lay_out()
        self._refresh()
        # Whatever had taken the port may have closed since.
        if switch.failure:
            switch.follow_setting()

    def _refresh(self) -> None:
        address = address_of(self._switch.port)
        if self._switch.is_running:
            state = self.tr("Running at {address}, for this computer only.").format(address=isolated(address))
        else:
            state = self._switch.failure or self.tr("Not running.")
        self.status.setText(state)
        steps = steps_for(address)[self.programs.currentRow()]
        lines = steps.text.in_language(self._language).splitlines()
        # Without a right-to-left mark, a full stop after a Latin name would stand at the name's right.
        end = "\u200f" if self._language == "ar" else ""
        self.steps.setText("\n\n".join(f"{number}. {line}{end}" for number, line in enumerate(lines, 1)))
        self.to_copy.setPlainText(steps.to_copy)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.to_copy.toPlainText())

    def _lay_out(self) -> None:
        buttons = QHBoxLayout()
        buttons.addWidget(button(self.tr("Copy"), self._copy))
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Close"), self.accept))
        details = QVBoxLayout()
        details.setSpacing(12)
        details.addWidget(self.steps)
        details.addWidget(self.to_copy, 1)
        details.addLayout(buttons)
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(self.programs, 2)
        row.addLayout(details, 5)
        column = QVBoxLayout(self)
        column.addWidget(self.box)
        column.addWidget(self.status)
        column.addSpacing(8)
        column.addLayout(row, 1)
