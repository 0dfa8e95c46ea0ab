import zipfile

import docx
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from softspell_gui.documents import open_document
from softspell_gui.profile import recovery


@pytest.fixture
def word_file(tmp_path):
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "picture.png"))
    document = docx.Document()
    document.add_heading("عنوان التقرير", 1)
    paragraph = document.add_paragraph("ذهب الولد إلى المد")
    paragraph.add_run("رسه").bold = True
    document.add_paragraph("صورة ").add_run().add_picture(str(tmp_path / "picture.png"))
    document.add_table(1, 1).cell(0, 0).text = "في الخلية"
    document.sections[0].header.paragraphs[0].text = "في الرأس"
    document.save(tmp_path / "report.docx")
    return tmp_path / "report.docx"


def has_revisions(path):
    with zipfile.ZipFile(path) as package:
        return b"<w:ins " in package.read("word/document.xml")


def test_typing_pasting_and_fixes_keep_the_runs(launch, dialogs, word_file):
    writer = launch(word_file)
    writer.click("المدرسه")
    writer.press("Return")
    writer.editor.select(writer.span("الولد"))
    writer.type("الطفل")
    QApplication.clipboard().setText(" الصغير\nمسرعا")
    writer.press("Ctrl+V")
    dialogs.click("Save without tracking")
    writer.press("Ctrl+S")
    runs = docx.Document(word_file).paragraphs[1].runs
    assert [(run.text, run.bold) for run in runs] == [
        ("ذهب الطفل الصغير مسرعا إلى المد", None),
        ("رسة", True),
    ]
    assert not has_revisions(word_file)


@pytest.mark.parametrize(
    "keys",
    [
        ["Return"],
        ["Down", "Backspace"],
        ["End", "Del"],
        ["End", "Ctrl+Del"],
        ["Down", "Down", "End", "Backspace"],
        ["Ctrl+A", "Ctrl+X"],
        ["Ctrl+A", "Ctrl+V"],
        ["Ctrl+A", "Tab"],
    ],
)
def test_paragraphs_and_pictures_cannot_be_added_or_removed(launch, word_file, keys):
    writer = launch(word_file)
    text = writer.text
    QApplication.clipboard().setText("نص")
    writer.press(*keys)
    assert (writer.text, writer.tab.modified) == (text, False)
    assert "within a paragraph" in writer.window.status.currentMessage()


def test_only_the_first_save_asks_about_tracking(launch, dialogs, word_file):
    writer, before = launch(word_file), word_file.read_bytes()
    writer.type("أول ")
    dialogs.click("Cancel")
    writer.press("Ctrl+S")
    assert word_file.read_bytes() == before
    dialogs.click("Track the changes")
    writer.press("Ctrl+S")
    writer.type("ثان ")
    writer.press("Ctrl+S")
    assert has_revisions(word_file)
    assert open_document(word_file).text == writer.text
    writer.command("track")
    writer.press("Ctrl+S")
    assert not has_revisions(word_file)


def test_headings_stand_out_paragraphs_are_spaced_and_other_parts_are_named(launch, word_file):
    writer = launch(word_file)
    heading, body, picture = (writer.editor.box(writer.span(word)) for word in ("عنوان", "ذهب", "صورة"))
    assert heading.height() > body.height() * 1.3
    assert picture.top() > body.bottom() + 5
    structure = writer.editor.paragraph_layout.structure
    assert [structure.caption(line) for line in range(5)] == ["", "", "", "Table: row 1, column 1", "Header"]


def test_a_draft_comes_back_into_its_word_file(launch, dialogs, word_file):
    writer = launch(word_file)
    origin, lines = writer.tab.source.origin, writer.text.replace("الولد", "الطفل").split("\n")
    writer.vanish()
    recovery.write_draft(recovery.new_draft_path(), origin, lines)
    again = launch()
    dialogs.click("Save without tracking")
    again.press("Ctrl+S")
    assert open_document(word_file).text.split("\n") == lines
