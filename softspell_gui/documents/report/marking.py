"""A user's text as HTML, with its findings marked. All of it is escaped here."""

import html
import re
from collections.abc import Iterator

from softspell_gui.documents.formats import syntax_of
from softspell_gui.documents.markup.masks import OBJECT, readable
from softspell_gui.documents.prose import Prose
from softspell_gui.documents.remarks import advised
from softspell_gui.documents.report.summary import Checked
from softspell_gui.engine.finding import Finding
from softspell_gui.engine.text.paragraphs import LINE_BREAK, paragraph_spans
from softspell_gui.messages import Language

# Controls and halves of surrogates are not allowed in HTML, and an override could disguise a line.
_UNSHOWN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")
_ARABIC = re.compile("[\u0621-\u064a]")
_CONTEXT = 36


def escaped(text: str) -> str:
    return html.escape(_UNSHOWN.sub("", text))


def _shown(masked: str) -> str:
    """Return prose without its markup. A picture or a piece of code leaves a sign."""
    return LINE_BREAK.sub("<br>", escaped(readable(masked)).replace(OBJECT, "[…]"))


def _with_visible_spaces(shown: str) -> str:
    """Keep the spaces at the ends of a finding, which are often all that it is about."""
    return re.sub(r"\A +| +\Z", lambda spaces: "&nbsp;" * len(spaces[0]), shown)


def _marked(prose: Prose, finding: Finding, language: Language) -> str:
    masked = prose.masked[finding.start : finding.end]
    written = _with_visible_spaces(_shown(masked))
    style = "mistake" if finding.certain else "doubt"
    mark = f'<span class="{style}" title="{escaped(finding.message(language))}">{written}</span>'
    if not advised(finding):
        return mark
    suggestion, mask = finding.suggestions[0].text, syntax_of(prose.format).mask_excerpt
    if mask and masked != finding.text:
        suggestion = mask(suggestion)
    return f'{mark}&#8201;<span class="fix">{_with_visible_spaces(_shown(suggestion))}</span>'


def _paragraph(content: str, style: str, *, is_arabic: bool = True) -> str:
    direction = 'dir="rtl" lang="ar"' if is_arabic else 'dir="ltr"'
    return f'<p class="{style}" {direction}>{content}</p>'


def example(prose: Prose, finding: Finding, language: Language) -> str:
    """Return a finding between a few of the words around it."""
    start, end = max(0, finding.start - _CONTEXT), finding.end + _CONTEXT
    *above, before = LINE_BREAK.split(prose.masked[start : finding.start])
    after, *below = LINE_BREAK.split(prose.masked[finding.end : end])
    if start and not above:
        before = "… " + before.partition(" ")[2]
    if end < len(prose.masked) and not below:
        after = after.rpartition(" ")[0] + " …"
    return _paragraph(_shown(before).lstrip() + _marked(prose, finding, language) + _shown(after), "example")


def paragraphs(document: Checked, language: Language) -> Iterator[str]:
    prose, waiting = document.prose, list(reversed(document.findings))
    for start, end in paragraph_spans(prose.masked):
        pieces: list[str] = []
        done = start
        while waiting and waiting[-1].start < end:
            finding = waiting.pop()
            pieces += _shown(prose.masked[done : finding.start]), _marked(prose, finding, language)
            done = finding.end
        if content := "".join([*pieces, _shown(prose.masked[done:end])]).strip():
            yield _paragraph(content, "text", is_arabic=bool(_ARABIC.search(prose.masked, start, end)))
