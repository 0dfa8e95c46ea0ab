"""One order of undo for edits, which Qt keeps, and for decisions that change no text."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextEdit


class _Step(NamedTuple):
    # How many of Qt's own commands came before it.
    depth: int
    undo: Callable[[], object]
    redo: Callable[[], object]


class History(QObject):
    """It also tells whether the text is modified, since it uses Qt's own flag to part the steps."""

    changed = Signal()
    modified_changed = Signal()

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self._document = editor.document()
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._depth = 0
        self._saved_depth: int | None = 0
        self.modified = False
        self._document.undoCommandAdded.connect(self._branch)

    @property
    def can_undo(self) -> bool:
        return bool(self._done) or self._document.isUndoAvailable()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) or self._document.isRedoAvailable()

    def record(self, undo: Callable[[], object], redo: Callable[[], object]) -> None:
        """Note a decision that has just been made."""
        self._document.clearUndoRedoStacks(QTextDocument.Stacks.RedoStack)
        self._done.append(_Step(self._depth, undo, redo))
        self._branch()
        self._end_step()

    def undo(self) -> None:
        if self._done and self._done[-1].depth == self._depth:
            self._undone.append(self._done.pop())
            self._undone[-1].undo()
        else:
            QPlainTextEdit.undo(self._editor)
        self._end_step()

    def redo(self) -> None:
        if self._undone and self._undone[-1].depth == self._depth:
            self._done.append(self._undone.pop())
            self._done[-1].redo()
        else:
            QPlainTextEdit.redo(self._editor)
        self._end_step()

    def clear(self) -> None:
        self._document.clearUndoRedoStacks()
        self._done.clear()
        self._undone.clear()
        self.mark_saved()

    def mark_saved(self) -> None:
        self._saved_depth = self._document.availableUndoSteps()
        self._end_step()

    def mark_unsaved(self) -> None:
        self._saved_depth = None
        self._announce()

    def _branch(self) -> None:
        """A new step takes the place of all that could be redone."""
        self._undone.clear()
        if self._saved_depth is not None and self._saved_depth > self._depth:
            self._saved_depth = None
        self._announce()

    def _end_step(self) -> None:
        # Qt would add the next typed letter to its last command, unless it takes the text for saved.
        self._document.setModified(False)
        self._announce()

    def _announce(self) -> None:
        self._depth = self._document.availableUndoSteps()
        if self.modified != (self._depth != self._saved_depth):
            self.modified = not self.modified
            self.modified_changed.emit()
        self.changed.emit()
