"""A lost word and a missing mark, as the shipped model finds them, reach the writer by every road."""

import docx

from softspell_gui.cli import main
from softspell_gui.documents import open_document
from tests.servers.conftest import command, server, start_editor  # noqa: F401

WRITTEN, RIGHT = "أريد أتعلم السباحة. هل وصلت رسالتي", "أريد أن أتعلم السباحة. هل وصلت رسالتي؟"


def revisions(path):
    body = docx.Document(path).element.body
    return [[each.text for each in body.xpath(tag)] for tag in (".//w:ins//w:t", ".//w:delText")]


def word_file(folder):
    document = docx.Document()
    document.add_paragraph(WRITTEN)
    document.save(folder / "a.docx")
    return folder / "a.docx"


def test_the_editor_saves_them_as_tracked_insertions(launch, dialogs, tmp_path):
    writer = launch(path := word_file(tmp_path))
    assert writer.flagged() == ["أتعلم", "رسالتي"]
    writer.press("F7")
    assert "أريد" in writer.card.reason.text()
    writer.press("Return", "Return")
    dialogs.click("Track the changes")
    writer.press("Ctrl+S")
    assert open_document(path).text == RIGHT
    assert [[text.strip() for text in each] for each in revisions(path)] == [["أن", "؟"], []]


def test_punctuate_tracks_only_the_mark(tmp_path):
    assert main(["punctuate", "-i", "--track-changes", str(path := word_file(tmp_path))]) == 0
    assert revisions(path) == [["؟"], []]


def test_the_http_server_offers_them(server):  # noqa: F811
    text = WRITTEN
    for match in reversed(server.matches(text=WRITTEN)):
        start = match["offset"]
        text = text[:start] + match["replacements"][0]["value"] + text[start + match["length"] :]
    assert text == RIGHT


def test_the_language_server_offers_them(start_editor):  # noqa: F811
    client, text = start_editor(), WRITTEN
    client.open(WRITTEN)
    for diagnostic in reversed(client.diagnostics()):
        action = client.actions((0, diagnostic["range"]["start"]["character"] + 1))[0]
        ((edit,),) = action["edit"]["changes"].values()
        start, end = (edit["range"][side]["character"] for side in ("start", "end"))
        text = text[:start] + edit["newText"] + text[end:]
    assert text == RIGHT
