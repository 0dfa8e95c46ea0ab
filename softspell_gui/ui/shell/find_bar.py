"""Find and replace, in a bar under the text."""

import re

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QToolButton

from softspell_gui.ui.common.theme import icon
from softspell_gui.ui.common.widgets import busy, button, plain_label
from softspell_gui.ui.editor.lines import Span
from softspell_gui.ui.editor.search import Query, matches, nearest
from softspell_gui.ui.editor.text_edit import TextEdit

_COUNT_DELAY_MS = 150
_LONGEST_QUERY = 500


class FindBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("find")
        self.hide()
        self._editor: TextEdit | None = None
        self._pattern: re.Pattern[str] | None = None
        self._recount = QTimer(self, singleShot=True, interval=_COUNT_DELAY_MS)
        self._recount.timeout.connect(self._count)
        self.query = QLineEdit(maxLength=_LONGEST_QUERY)
        self.replacement = QLineEdit()
        self.result = plain_label(name="hint")
        self.result.setMinimumWidth(110)
        self.diacritics, self.tatweel = QCheckBox(), QCheckBox()
        self.diacritics.setChecked(True)
        self.tatweel.setChecked(True)
        self.hamza, self.whole_words = QCheckBox(), QCheckBox()
        self.replace_one, self.replace_all = button("", self._replace_one), button("", self._replace_all)
        self._tools = {name: QToolButton() for name in ("up", "down", "close")}
        self._tools["up"].clicked.connect(lambda: self.go(backwards=True))
        self._tools["down"].clicked.connect(lambda: self.go())
        self._tools["close"].clicked.connect(self.dismiss)
        self.query.textChanged.connect(self._on_query)
        for option in (self.diacritics, self.tatweel, self.hamza, self.whole_words):
            option.toggled.connect(self._on_query)
        self._lay_out()
        self._dress()

    def attach(self, editor: TextEdit) -> None:
        if editor is self._editor:
            return
        if self._editor:
            self._editor.highlight(None)
            self._editor.lines.edited.disconnect(self._count_soon)
        self._editor = editor
        editor.lines.edited.connect(self._count_soon)
        self._highlight()

    def summon(self, *, replacing: bool) -> None:
        for each in (self.replacement, self.replace_one, self.replace_all):
            each.setVisible(replacing)
        self.show()
        if (span := self._selected()) and self._editor and span.start < span.end:
            self.query.setText(self._editor.lines.all[span.line].text[span.start : span.end])
        self.query.setFocus()
        self.query.selectAll()
        self._highlight()

    def dismiss(self) -> None:
        self.hide()
        self._highlight()
        if self._editor:
            self._editor.setFocus()

    def go(self, *, backwards: bool = False, from_start: bool = False) -> None:
        if not (self._editor and self._pattern):
            if not self.isVisible():
                self.summon(replacing=False)
            return
        start, end = self._editor.selection()
        place = start if backwards or from_start else end
        if span := nearest(self._pattern, self._editor.lines.all, place, backwards=backwards):
            self._editor.select(span)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self._replace_one()
        else:
            self.go(backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self._dress()
        super().changeEvent(event)

    def _on_query(self) -> None:
        options = (self.diacritics, self.tatweel, self.hamza, self.whole_words)
        self._pattern = Query(self.query.text(), *(option.isChecked() for option in options)).pattern()
        self._highlight()
        self.go(from_start=True)

    def _highlight(self) -> None:
        if self._editor:
            self._editor.highlight(self._pattern if self.isVisible() else None)
            self.result.clear()
            self._count_soon()

    def _count_soon(self) -> None:
        if self.isVisible():
            self._recount.start()

    def _count(self) -> None:
        if self._editor and self._pattern:
            count = sum(len(self._pattern.findall(line.text)) for line in self._editor.lines.all)
            found = self.tr("Matches: {count}").format(count=f"{count:,}")
            self.result.setText(found if count else self.tr("No matches"))

    def _selected(self) -> Span | None:
        if not self._editor:
            return None
        start, end = self._editor.selection()
        return Span(start.line, start.column, end.column) if start.line == end.line else None

    def _replace_one(self) -> None:
        if not (self._editor and self._pattern):
            return
        if span := self._selected():
            match = self._pattern.match(self._editor.lines.all[span.line].text, span.start)
            if match and match.end() == span.end:
                self._editor.replace([(span, self.replacement.text())])
        self.go()

    def _replace_all(self) -> None:
        if self._editor and self._pattern:
            text = self.replacement.text()
            with busy():
                changes = [(span, text) for span in matches(self._pattern, self._editor.lines.all)]
                count = self._editor.replace(changes)
            self._recount.stop()
            self.result.setText(self.tr("Replaced: {count}").format(count=f"{count:,}"))

    def _dress(self) -> None:
        for field, name in ((self.query, self.tr("Find")), (self.replacement, self.tr("Replace with"))):
            field.setPlaceholderText(name)
            field.setAccessibleName(name)
        self.diacritics.setText(self.tr("Ignore diacritics"))
        self.tatweel.setText(self.tr("Ignore tatweel"))
        self.hamza.setText(self.tr("Ignore hamza forms"))
        self.whole_words.setText(self.tr("Whole words"))
        self.replace_one.setText(self.tr("Replace"))
        self.replace_all.setText(self.tr("Replace all"))
        names = (self.tr("Previous match"), self.tr("Next match"), self.tr("Close"))
        for (picture, tool), name in zip(self._tools.items(), names, strict=True):
            tool.setIcon(icon(picture))
            tool.setToolTip(name)
            tool.setAccessibleName(name)

    def _lay_out(self) -> None:
        finding, replacing, options = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for widget in (self._tools["up"], self._tools["down"], self.result):
            finding.addWidget(widget)
        finding.addStretch()
        finding.addWidget(self._tools["close"])
        replacing.addWidget(self.replace_one)
        replacing.addWidget(self.replace_all)
        replacing.addStretch()
        for option in (self.diacritics, self.tatweel, self.hamza, self.whole_words):
            options.addWidget(option)
        options.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 8, 8, 8)
        grid.addWidget(self.query, 0, 0)
        grid.addWidget(self.replacement, 1, 0)
        grid.addLayout(finding, 0, 1)
        grid.addLayout(replacing, 1, 1)
        grid.addLayout(options, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
