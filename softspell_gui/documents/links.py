"""Let a Markdown file know which of its headings the other files of a run link to."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from softspell_gui.documents.document import Document
from softspell_gui.documents.errors import DocumentError
from softspell_gui.documents.formats import Format, format_of
from softspell_gui.documents.markup.anchors import links_in
from softspell_gui.documents.opening import open_document
from softspell_gui.documents.plain_text import TextDocument


@dataclass(frozen=True, slots=True)
class LinkedMarkdown(TextDocument):
    anchors: frozenset[str] = frozenset()

    def mask(self, text: str) -> str:
        from softspell_gui.documents.markup.markdown import mask_markdown

        return mask_markdown(text, self.anchors)


class Links:
    """The links between the files of one run."""

    def __init__(self, paths: Iterable[Path], encoding: str | None = None) -> None:
        # By the name of the Markdown file that they lead to. A site's own addresses could lead to any.
        self._anchors: defaultdict[str, set[str]] = defaultdict(set)
        for path in paths:
            with suppress(DocumentError, OSError):
                if format_of(path) in (Format.MARKDOWN, Format.HTML, Format.TEXT) and path.is_file():
                    self._add(open_document(path, encoding).text)

    def _add(self, text: str) -> None:
        for page, anchor in links_in(text):
            if page:
                is_file = format_of(Path(page)) is Format.MARKDOWN
                self._anchors[_key(Path(page)) if is_file else ""].add(anchor)

    def applied(self, path: Path, document: Document) -> Document:
        anchors = frozenset(self._anchors[""] | self._anchors[_key(path)])
        if not (anchors and document.encoding):
            return document
        return LinkedMarkdown(document.text, document.encoding, document.format, anchors=anchors)


def _key(path: Path) -> str:
    # Of a name with spaces, an address has only the last word for certain.
    return unicodedata.normalize("NFC", path.name.lower().split()[-1])
