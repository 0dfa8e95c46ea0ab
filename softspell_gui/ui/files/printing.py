"""The text on paper or in a PDF, without its underlines."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QPdfWriter, QTextBlockFormat, QTextCursor, QTextDocument

from softspell_gui.documents import write_atomically
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import busy, reporting, run_dialog
from softspell_gui.ui.editor.lines import insert_verbatim
from softspell_gui.ui.files.choosing import choose_target
from softspell_gui.ui.files.tab import DocumentTab

translate = QCoreApplication.translate


def print_tab(tab: DocumentTab, preferences: Preferences) -> None:
    # Imported here, since it loads the system's printing libraries.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(tab.name)
    if run_dialog(QPrintDialog(printer, tab)):
        with busy():
            _pages(tab, preferences).print_(printer)


def export_pdf(tab: DocumentTab, preferences: Preferences) -> None:
    proposal = (tab.source.path or Path(tab.name)).with_suffix(".pdf")
    chosen = choose_target(tab, translate("Printing", "Export as PDF"), proposal, ["PDF (*.pdf)"])
    if chosen is None:
        return
    with reporting(tab, translate("Printing", "The PDF could not be saved.")), busy():
        write_atomically(chosen, pdf_of(_pages(tab, preferences), proposal.stem))


def pdf_of(pages: QTextDocument, title: str) -> bytes:
    # Into memory first: Qt would report no failure to write, and leave half a file.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Softspell")
    pages.print_(writer)
    return bytes(buffer.data().data())


def _pages(tab: DocumentTab, preferences: Preferences) -> QTextDocument:
    document = QTextDocument(undoRedoEnabled=False)
    document.setDefaultFont(preferences.paper_font())
    insert_verbatim(QTextCursor(document), tab.editor.lines.text())
    layout = tab.editor.paragraph_layout
    layout.structure.format_headings(document)
    cursor = QTextCursor(document)
    for number, line in enumerate(tab.editor.lines.all):
        style = QTextBlockFormat()
        style.setLayoutDirection(layout.direction_of(line))
        style.setTopMargin(layout.structure.space_above(number, document.defaultFont()))
        cursor.setBlockFormat(style)
        cursor.movePosition(QTextCursor.MoveOperation.NextBlock)
    return document
