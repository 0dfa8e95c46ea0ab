"""A page to hand on: a text with its findings marked, a chart by kind, and the rules that it breaks most."""

from collections.abc import Sequence

from softspell_gui.documents.prose import Prose
from softspell_gui.documents.report.page import page_of
from softspell_gui.documents.report.summary import Checked
from softspell_gui.engine.finding import Finding
from softspell_gui.messages import Language

__all__ = ["Checked", "page_of", "report_html"]


def report_html(
    title: str,
    prose: Prose,
    findings: Sequence[Finding],
    language: Language = "en",
    *,
    for_print: bool = False,
) -> str:
    """Return the page for one document. `for_print` keeps to what Qt's rich text can draw."""
    return page_of([Checked(title, prose, findings)], language, for_print=for_print)
