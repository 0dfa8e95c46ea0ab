import re

import pytest

from softspell_gui.documents import correct_file
from softspell_gui.engine.finding import Category, Finding, Suggestion


class Replacer:
    """Stands in for the checker where a test needs an edit that no model would make."""

    def __init__(self, pattern, replacement):
        self.pattern, self.replacement = re.compile(pattern), replacement

    def without_doubts(self):
        return self

    def is_nonsense(self, text):
        return False

    def check_many(self, texts):
        suggestions = (Suggestion(self.replacement, 1.0),)
        return [
            [
                Finding(*found.span(), found[0], Category.TYPO, suggestions, True)
                for found in self.pattern.finditer(text)
            ]
            for text in texts
        ]


@pytest.fixture(scope="session")
def replacer():
    return Replacer


@pytest.fixture
def corrected(tmp_path, checker):
    """Correct a file of this name and content, and return its new content."""

    def correct(name, content, checker=checker, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        correct_file(path, checker=checker, **options)
        return path.read_bytes().decode() if isinstance(content, str) else path.read_bytes()

    return correct
