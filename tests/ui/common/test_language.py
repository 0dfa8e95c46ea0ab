import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit

from softspell_gui import ASSETS, ui
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Message
from softspell_gui.profile import settings
from softspell_gui.ui.common.failures import describe

CATALOGUE = ASSETS / "translations" / "softspell_ar.ts"


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def test_the_catalogue_has_exactly_the_strings_in_the_code(tmp_path):
    lupdate = shutil.which("pyside6-lupdate", path=sysconfig.get_path("scripts"))
    sources = list(Path(ui.__file__).parent.rglob("*.py"))
    subprocess.run([lupdate, "-silent", *sources, "-ts", tmp_path / "found.ts"], check=True)
    assert set(messages(tmp_path / "found.ts")) == set(messages(CATALOGUE))
    # lupdate does not look inside f-strings.
    assert not [path for path in sources if re.search(r"\{(self\.tr|translate)\(", path.read_text("utf-8"))]


def test_every_string_is_translated_and_compiled(qapp):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    for (context, source), translation in messages(CATALOGUE).items():
        assert re.search("[ء-ي]", translation), source
        assert sorted(re.findall(r"\{\w+\}", translation)) == sorted(re.findall(r"\{\w+\}", source))
        assert compiled.translate(context, source) == translation


def test_the_language_changes_at_once_and_arabic_is_mirrored(edit):
    writer = edit("يسهل إستخدام هذا البرنامج.")
    window = writer.window
    writer.command("language-ar")
    writer.wait(lambda: window.panel.accept_all.text() == "قبول الكل…")
    writer.wait(lambda: window.panel.x() < 10)
    writer.click("إستخدام")
    assert "همزة وصل" in writer.card.reason.text()
    assert window.menuBar().actions()[0].text() == "&ملف"
    writer.press("Return", "Ctrl+S")
    assert "استخدام" in writer.path.read_bytes().decode()
    writer.command("language-en")
    writer.wait(lambda: window.panel.x() > 10)
    assert window.menuBar().actions()[0].text() == "&File"


@pytest.mark.parametrize(("locale", "title"), [("ar_JO", "بلا عنوان"), ("fr_FR", "Untitled")])
def test_the_system_language_is_followed(launch, monkeypatch, locale, title):
    settings.update(language="system")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert launch().tab.name == title


def test_every_control_has_a_name_for_screen_readers(edit):
    writer = edit("ذهب الولد الى البيت.")
    writer.command("replace")
    writer.click("الى")
    kinds = (QAbstractButton, QAbstractItemView, QLineEdit, QPlainTextEdit)
    controls = [each for kind in kinds for each in writer.window.findChildren(kind) if each.isVisible()]
    assert len(controls) > 20
    for control in controls:
        assert control.accessibleName() or control.text(), control


def test_an_arabic_error_runs_right_to_left_with_its_latin_parts_whole(edit):
    edit("").command("language-ar")
    cause = Message("", "تالف (انظر --encoding)؛ احفظه بصيغة .docx")
    shown = describe(SoftspellError(cause, "a.txt"))
    assert QTextDocument(shown).begin().textDirection() == Qt.LayoutDirection.RightToLeft
    assert "\u2066--encoding\u2069)" in shown
    assert "\u2066.docx\u2069" in shown
