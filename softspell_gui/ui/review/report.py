"""Exports the report of what is still to review, as a web page or a PDF."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QTextDocument

from softspell_gui.documents import Prose, write_atomically
from softspell_gui.documents.report import report_html
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.ui.common.language import interface_language
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.common.widgets import busy, reporting, sized
from softspell_gui.ui.files.choosing import choose_target
from softspell_gui.ui.files.printing import pdf_of
from softspell_gui.ui.files.tab import DocumentTab
from softspell_gui.ui.files.whole_check import is_checked

translate = QCoreApplication.translate

_POINTS = 11


def export_report(tab: DocumentTab, preferences: Preferences, suffix: str) -> None:
    """`suffix` is "html" or "pdf"."""
    if not is_checked(tab):
        return
    path = tab.source.path or Path(tab.name)
    name = translate("Report", "{name} report").format(name=path.stem)
    title = translate("Report", "Export a report")
    target = choose_target(tab, title, path.with_name(f"{name}.{suffix}"), [f"{suffix.upper()} (*.{suffix})"])
    if target is None:
        return
    with reporting(tab, translate("Report", "The report could not be saved.")), busy():
        document, text = tab.source.document, tab.editor.lines.text()
        prose = Prose(text, document.mask(text), document.format)
        page = report_html(tab.name, prose, _findings(tab), interface_language(), for_print=suffix == "pdf")
        if suffix == "pdf":
            pages = QTextDocument(undoRedoEnabled=False)
            pages.setDefaultFont(sized(preferences.paper_font(), _POINTS))
            pages.setHtml(page)
            write_atomically(target, pdf_of(pages, name))
        else:
            write_atomically(target, page.encode(errors="replace"))


def _findings(tab: DocumentTab) -> list[Finding]:
    findings, offset = [], 0
    for line in tab.editor.lines.all:
        findings += [shifted(finding, offset) for finding in line.findings]
        offset += len(line.text) + 1
    return findings
