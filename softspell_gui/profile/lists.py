"""Reads a list that the user imports."""

from pathlib import Path

from softspell_gui.documents import Format, open_document, refuse_nonsense
from softspell_gui.documents.errors import naming


def read_list(path: Path, encoding: str | None) -> str:
    """Return a file's text, unless a guessed encoding has made nonsense of it."""
    document = open_document(path, encoding, format=Format.TEXT)
    if document.encoding and document.encoding.is_guess:
        from softspell_gui.engine.checker import Checker

        with naming(path):
            refuse_nonsense(Checker(), document)
    return document.text
