import io
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from softspell_gui.documents import Format, Review, TextDocument, correct_file
from softspell_gui.documents.batch import check_reviews
from softspell_gui.documents.workers import Workers
from softspell_gui.engine.finding import Category, Finding, Suggestion

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا", "ذهب الولد إلى المدرسة صباحا"

# One of each way in which a check can change a text, wherever it could apply.
EVERY_KIND = [
    ("الى", "إلى", Category.HAMZA),
    ("لايمكن", "لا يمكن", Category.SPACING),
    (r"(?<!\w)و +الكتاب", "والكتاب", Category.SPACING),
    ("في +في", "في", Category.GRAMMAR),
    (" *,| +،", "،", Category.PUNCTUATION),
    (" *;", "؛", Category.PUNCTUATION),
    (r" *\?", "؟", Category.PUNCTUATION),
    (r" +\.", ".", Category.PUNCTUATION),
    (" +!", "!", Category.PUNCTUATION),
    (r"،(?=[\w\ufffc])", "، ", Category.PUNCTUATION),
    (r"\.(?=\w)", ". ", Category.PUNCTUATION),
    (r"\( +", "(", Category.PUNCTUATION),
    (r" +\)", ")", Category.PUNCTUATION),
    ("قسم البحث", 'R&D <b> "*ب*" |', Category.HOUSE_STYLE),
]


class Replacer:
    """Stands in for the checker where a test needs edits that do not depend on a model."""

    def __init__(self, *rules):
        self.pattern = re.compile("|".join(f"({pattern})" for pattern, _, _ in rules))
        self.rules = rules

    def without_doubts(self):
        return self

    def is_nonsense(self, text):
        return False

    def check_many(self, texts):
        return [[self.finding(match) for match in self.pattern.finditer(text)] for text in texts]

    def finding(self, match):
        _, replacement, category = self.rules[match.lastindex - 1]
        return Finding(*match.span(), match[0], category, (Suggestion(replacement, 1.0),), True)


@pytest.fixture(scope="session")
def replacer():
    return lambda pattern, replacement: Replacer((pattern, replacement, Category.TYPO))


@pytest.fixture(scope="session")
def fixed():
    """Apply every kind of fix to a text in a format, as far as its markup lets them."""

    def fix(text, format):
        review = Review(Path(), TextDocument(text, format=Format(format)), [])
        with Workers(1) as workers:
            (review,) = check_reviews(Replacer(*EVERY_KIND), [review], workers)
        return review.corrected_text()

    return fix


@pytest.fixture(params=["\n", "\r\n"], ids=["lf", "crlf"])
def check_layout(request, corrected):
    """In a layout, {w} is a misspelt sentence to correct and {k} the same sentence to keep."""

    def check(name, layout):
        layout = layout.replace("\n", request.param)
        assert corrected(name, layout.format(w=WRONG, k=WRONG)) == layout.format(w=RIGHT, k=WRONG)

    return check


@pytest.fixture
def corrected(tmp_path, checker):
    """Correct a file of this name and content, and return its new content."""

    def correct(name, content, checker=checker, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        correct_file(path, checker=checker, **options)
        return path.read_bytes().decode() if isinstance(content, str) else path.read_bytes()

    return correct


class Zip:
    """Packs and unpacks archives, in the order of their members."""

    @staticmethod
    def pack(parts):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in parts.items():
                archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
        return file.getvalue()

    @staticmethod
    def unpack(data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="session")
def zips():
    return Zip


@pytest.fixture(scope="session")
def every_kind():
    return Replacer(*EVERY_KIND)


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Convert a file with LibreOffice, and return the new one."""
    if not shutil.which("soffice"):
        pytest.skip("needs LibreOffice")
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('libreoffice').as_uri()}"

    def convert(path, suffix):
        folder = tmp_path_factory.mktemp("converted")
        command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", folder, path]
        subprocess.run(command, check=True, capture_output=True)
        return folder / f"{path.stem}.{suffix}"

    return convert
