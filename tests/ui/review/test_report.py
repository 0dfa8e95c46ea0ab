import html
import re

from PySide6.QtGui import QTextDocument

TEXT = "ذهب الولد الى المدرسه <script>.\n\nثم عاد الى البيت."


def test_the_page_has_the_text_as_text_and_only_what_is_still_open(edit, dialogs, tmp_path):
    writer = edit(TEXT)
    kept, rejected, _ = writer.findings()
    writer.click("المدرسه")
    writer.press("Ctrl+R")
    dialogs.choose(tmp_path / "report.html")
    writer.command("report-html")
    page = (tmp_path / "report.html").read_text("utf-8")
    shown = html.unescape(re.sub("<[^>]*>", "", page))
    assert "<script>" in shown
    assert "<script>" not in page
    assert kept.message() in shown
    assert rejected.message() not in shown


def test_the_pdf_is_printed_from_the_same_report(edit, dialogs, tmp_path, monkeypatch):
    printed, real = [], QTextDocument.print_
    monkeypatch.setattr(
        QTextDocument, "print_", lambda *call: printed.append(call[0].toPlainText()) or real(*call)
    )
    writer = edit(TEXT)
    finding = writer.findings()[0]
    dialogs.choose(tmp_path / "report.pdf")
    writer.command("report-pdf")
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    assert finding.message() in printed[0]
