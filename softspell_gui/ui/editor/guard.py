"""Keeps edits within what a document allows: in an office file, within paragraphs and around objects."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor

from softspell_gui.documents import Document
from softspell_gui.ui.editor.lines import BLOCK_SEPARATOR

_Key, _Move = QKeySequence.StandardKey, QTextCursor.MoveOperation
# How far each key deletes when nothing is selected.
_DELETIONS = {
    _Key.Delete: _Move.NextCharacter,
    _Key.DeleteStartOfWord: _Move.PreviousWord,
    _Key.DeleteEndOfWord: _Move.NextWord,
    _Key.DeleteEndOfLine: _Move.NextBlock,
    _Key.DeleteCompleteLine: _Move.NextBlock,
}


def allows(document: Document, removed: str, added: str = "") -> bool:
    """Tell whether `added` can take the place of `removed`, as Qt's selections spell it."""
    if not document.has_fixed_paragraphs:
        return True
    # Even a swap of one object for another would move it.
    return BLOCK_SEPARATOR not in removed and document.allows(removed, "") and document.allows("", added)


def allows_key(document: Document, cursor: QTextCursor, event: QKeyEvent) -> bool:
    if not document.has_fixed_paragraphs:
        return True
    if event.matches(_Key.InsertParagraphSeparator):
        return False
    move = next((move for key, move in _DELETIONS.items() if event.matches(key)), None)
    if move is None and event.key() == Qt.Key.Key_Backspace:
        move = _Move.PreviousCharacter
    if move is not None and not cursor.hasSelection():
        cursor.movePosition(move, QTextCursor.MoveMode.KeepAnchor)
    typed = event.text() if _types(event) else ""
    if event.matches(_Key.InsertLineSeparator):
        typed = "\u2028"
    if move is None and not typed and not event.matches(_Key.Cut):
        return True
    return allows(document, cursor.selectedText(), typed)


def fitted(document: Document, pasted: str) -> str:
    """Return pasted text as one paragraph can hold it."""
    joined = " ".join(filter(None, pasted.splitlines()))
    refused = {character for character in set(joined) if not document.allows("", character)}
    return joined.translate(dict.fromkeys(map(ord, refused)))


def _types(event: QKeyEvent) -> bool:
    # Ctrl alone makes a command. With Alt it is AltGr on Windows, which types.
    commands = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    text = event.text()
    return (
        commands != Qt.KeyboardModifier.ControlModifier and (text >= " " or text == "\t") and text != "\x7f"
    )
