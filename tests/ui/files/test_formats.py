"""Formats other than text and Word in the editor, and handing a Word file on."""

import zipfile

import docx
import pptx
import pytest
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from softspell_gui.profile import settings

WRONG, RIGHT = "ذهب الولد الى البيت", "ذهب الولد إلى البيت"
PARTS = {
    "a.odt": {
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": f"<office:text><text:p>{WRONG}</text:p></office:text>",
    },
    "a.epub": {
        "META-INF/container.xml": '<rootfile full-path="a.opf"/>',
        "a.opf": '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/>',
        "a.xhtml": f"<p>{WRONG}</p>",
    },
}


@pytest.fixture(autouse=True)
def findings(flag):
    flag("الى", "إلى")
    flag("وقف", "وقت", certain=False)


def accept_and_save(writer):
    writer.click("الى")
    writer.press("Return", "Ctrl+S")
    assert not writer.tab.modified


def word_file(path, *paragraphs, rule=None):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    if rule is not None:
        document.settings.element.append(rule)
    document.save(path)
    return path


@pytest.mark.parametrize("name", PARTS)
def test_an_archive_is_reviewed_and_saved(launch, dialogs, tmp_path, name):
    with zipfile.ZipFile(tmp_path / name, "w") as archive:
        for part in PARTS[name].items():
            archive.writestr(*part)
    writer = launch(tmp_path / name)
    if name == "a.odt":
        dialogs.click("Save without tracking")
    accept_and_save(writer)
    with zipfile.ZipFile(tmp_path / name) as archive:
        saved = {part: archive.read(part).decode() for part in archive.namelist()}
    assert saved == {part: text.replace(WRONG, RIGHT) for part, text in PARTS[name].items()}


def test_slides_are_reviewed_and_say_what_cannot_be_typed(launch, tmp_path):
    show = pptx.Presentation()
    show.slides.add_slide(show.slide_layouts[0]).shapes.title.text = WRONG
    show.save(tmp_path / "a.pptx")
    writer = launch(tmp_path / "a.pptx")
    said = []
    writer.window.desk.said.connect(said.append)
    writer.press("Return", "Shift+Return")
    assert writer.text == WRONG
    assert ["within a paragraph" in message for message in said] == [True, True]
    accept_and_save(writer)
    assert pptx.Presentation(tmp_path / "a.pptx").slides[0].shapes.title.text == RIGHT


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.xlf", "<xliff><trans-unit><target>{}</target><note>الى</note></trans-unit></xliff>"),
        ("strings.xml", '<resources><string name="a">{}</string><!-- الى --></resources>'),
        ("a.json", '{{"a": "{}", "الى": 1}}'),
    ],
)
def test_app_strings_are_reviewed_and_saved(edit, name, layout):
    writer = edit(layout.format(WRONG), name)
    if name == "a.json":
        writer.press_button(writer.tab, "Check only its strings")
    assert [finding.certain for finding in writer.findings()] == [True]
    accept_and_save(writer)
    assert writer.path.read_bytes().decode() == layout.format(RIGHT)
    assert writer.flagged() == []


def test_a_file_that_asks_for_tracking_gets_it_under_the_chosen_name(launch, dialogs, tmp_path):
    writer = launch(path := word_file(tmp_path / "a.docx", WRONG, rule=OxmlElement("w:trackRevisions")))
    dialogs.expect(lambda dialog: (dialog.setTextValue("Desk"), dialog.accept()))
    writer.command("author")
    accept_and_save(writer)
    assert docx.Document(path).element.xpath("//w:ins/@w:author") == ["Desk"]
    assert settings.load().author == "Desk"


def test_a_protected_file_says_so_and_takes_no_edit(launch, tmp_path):
    rule = OxmlElement("w:documentProtection", {qn("w:edit"): "readOnly", qn("w:enforcement"): "1"})
    writer = launch(word_file(tmp_path / "a.docx", WRONG, rule=rule))
    writer.type("ثم")
    assert (writer.text, writer.flagged()) == (WRONG, ["الى"])
    assert "protected" in writer.tab.notices.texts()


def test_a_copy_has_the_edits_and_what_is_still_open_as_comments(launch, dialogs, tmp_path):
    writer = launch(word_file(tmp_path / "a.docx", f"{WRONG} في أقرب وقف"))
    writer.click("الى")
    writer.press("Return")
    writer.findings()
    dialogs.click("Save without tracking")
    dialogs.choose(tmp_path / "b.docx")
    writer.command("comments")
    copy = docx.Document(tmp_path / "b.docx")
    assert copy.paragraphs[0].text == f"{RIGHT} في أقرب وقف"
    assert [comment.paragraphs[0].text for comment in copy.comments] == ["For «وقف», consider «وقت»."]
    assert writer.tab.modified
