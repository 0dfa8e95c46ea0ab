"""Handing a Word file on to its author: what is still open as comments, under the writer's name."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QInputDialog, QLineEdit, QWidget

from softspell_gui.documents import Revising, write_atomically
from softspell_gui.documents.remarks import comment_on
from softspell_gui.ui.common.language import interface_language
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import busy, reporting, run_dialog, tell
from softspell_gui.ui.files.choosing import choose_target
from softspell_gui.ui.files.saving import with_tracking_settled
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.whole_check import is_checked

translate = QCoreApplication.translate


def choose_author(parent: QWidget, preferences: Preferences) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(translate("HandingOn", "Author's name"))
    dialog.setLabelText(translate("HandingOn", "Your name on tracked changes and comments:"))
    dialog.setTextValue(preferences.now.author)
    for field in dialog.findChildren(QLineEdit):
        field.setPlaceholderText(Revising().signature)
    if run_dialog(dialog):
        preferences.change(author=dialog.textValue().strip())


def save_with_comments(tab: DocumentTab) -> None:
    """Save a copy in which each finding that is neither accepted nor rejected is a comment."""
    source = with_tracking_settled(tab, tab.source)
    if source is None or source.path is None or not is_checked(tab):
        return
    name = translate("HandingOn", "{name} with comments").format(name=source.path.stem)
    title = translate("HandingOn", "Save a copy with comments")
    path = choose_target(tab, title, source.path.with_name(f"{name}.docx"), ["Word (*.docx)"])
    if path is None:
        return
    if source.document.renamed(path) is None:
        tell(
            tab,
            translate("HandingOn", "Choose another name."),
            translate("HandingOn", "It must end in .docx."),
        )
        save_with_comments(tab)
        return
    comments = [
        comment_on(mark.finding, mark.line, mark.finding.start, interface_language())
        for mark in tab.editor.lines.marks()
    ]
    with reporting(tab, translate("HandingOn", "The copy could not be saved.")), busy():
        revising = Revising(source.track_changes, tab.author, comments)
        write_atomically(path, source.document.saved(tab.editor.lines.text(), revising))
