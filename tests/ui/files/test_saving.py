import errno
import os

import pytest

from softspell_gui.documents import open_document
from softspell_gui.ui.files import source

LINE = "ذهب الولد الى البيت."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"\ufeff{LINE}\r\nعبد\u00a0الله\rزيد\n\nبلا نهاية", "utf-8"),
        (f"\ufeff{LINE}\r\n😀\r\n", "utf-16-le"),
        (f"\ufeff{LINE}\n", "utf-16-be"),
        (f"\ufeff\ufeff{LINE}\n\ufeffسطر", "utf-8"),
        (f"\ufffe {LINE}", "utf-8"),
        (f"{LINE}\u2029أ\u2028ب\ufdd0ج\ufdd1د\x0cه\x85و\ufffc\t\u200f \n\n", "utf-8"),
    ],
)
def test_bytes_that_were_not_edited_stay_the_same(edit, text, encoding):
    writer = edit(text.encode(encoding))
    writer.click("الى")
    writer.press("Return", "Ctrl+S")
    assert writer.path.read_bytes() == text.replace("الى", "إلى").encode(encoding)
    assert not writer.window.isWindowModified()


def test_a_file_that_grew_while_it_was_opened_counts_as_changed(tmp_path, monkeypatch):
    path = tmp_path / "text.txt"
    path.write_bytes(LINE.encode())

    def overtaken(*arguments):
        document = open_document(*arguments)
        path.write_bytes(2 * LINE.encode())
        return document

    monkeypatch.setattr(source, "open_document", overtaken)
    assert source.Source.read(path).overwritten()


def test_a_new_document_asks_for_a_name(launch, dialogs, tmp_path):
    writer = launch()
    writer.type("مرحبا")
    dialogs.choose(tmp_path / "رسالة")
    writer.press("Ctrl+S")
    assert (tmp_path / "رسالة.txt").read_bytes() == "مرحبا".encode()
    assert writer.tab.name == "رسالة.txt"


def test_saving_as_markdown_leaves_the_original_and_starts_to_skip_code(edit, dialogs, tmp_path):
    writer = edit(f"\n{LINE}\n```")
    writer.type("```")
    assert writer.flagged() == ["الى"]
    dialogs.choose(tmp_path / "notes.md")
    writer.press("Ctrl+Shift+S")
    assert writer.flagged() == []
    assert writer.path.read_bytes().decode() == f"\n{LINE}\n```"


def test_text_is_not_saved_under_a_word_name(edit, dialogs, tmp_path):
    writer = edit(LINE)
    dialogs.choose(tmp_path / "text.docx")
    dialogs.click("OK")
    dialogs.expect(lambda dialog: dialog.reject())
    writer.command("save-as")
    assert not (tmp_path / "text.docx").exists()


@pytest.mark.parametrize(
    ("answer", "closes", "kept"),
    [("Save", True, "x" + LINE), ("Discard", True, LINE), ("Cancel", False, LINE)],
)
def test_it_asks_before_discarding_changes(edit, dialogs, answer, closes, kept):
    writer = edit(LINE)
    writer.type("x")
    dialogs.click(answer)
    assert writer.window.close() is closes
    assert writer.path.read_bytes().decode() == kept


def test_a_read_only_file_is_named_and_the_text_can_go_elsewhere(edit, dialogs, tmp_path):
    writer = edit(LINE)
    writer.path.chmod(0o444)
    writer.type("x")
    dialogs.click("Save as…")
    dialogs.choose(tmp_path / "copy.txt")
    writer.press("Ctrl+S")
    assert "is read-only" in dialogs.messages[0]
    assert writer.path.read_bytes().decode() == LINE
    assert (tmp_path / "copy.txt").read_bytes().decode() == "x" + LINE


def test_a_full_disk_loses_nothing_and_stops_the_window_closing(edit, dialogs, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    writer = edit(LINE)
    writer.type("x")
    monkeypatch.setattr(os, "fsync", full)
    dialogs.click("Save")
    dialogs.click("Cancel")
    assert not writer.window.close()
    assert "No space left" in dialogs.messages[1]
    assert writer.text == "x" + LINE
    assert [path.read_bytes().decode() for path in writer.path.parent.iterdir()] == [LINE]


def test_a_change_by_another_program_is_noticed_and_reloading_can_be_undone(edit):
    writer = edit(LINE)
    writer.path.write_bytes("نص جديد".encode())
    writer.wait(lambda: "disk" in writer.tab.notices.texts())
    writer.wait(lambda: writer.tab.notices.height())
    writer.press_button(writer.tab.notices, "Reload")
    assert (writer.text, writer.tab.modified) == ("نص جديد", False)
    writer.press("Ctrl+Z")
    assert (writer.text, writer.tab.modified) == (LINE, True)


def test_saving_over_another_programs_change_asks_first(edit, dialogs):
    writer = edit(LINE)
    writer.type("x")
    writer.path.write_bytes(b"theirs")
    dialogs.click("Cancel")
    writer.press("Ctrl+S")
    assert writer.path.read_bytes() == b"theirs"
    dialogs.click("Overwrite")
    writer.press("Ctrl+S")
    assert writer.path.read_bytes().decode() == "x" + LINE
    writer.tab.look_at_file()
    assert not writer.tab.notices.texts()


def test_a_deleted_file_leaves_the_text_unsaved(edit):
    writer = edit(LINE)
    writer.path.unlink()
    writer.wait(lambda: writer.tab.modified)
    writer.press("Ctrl+S")
    assert writer.path.read_bytes().decode() == LINE


def test_a_file_that_reads_as_nonsense_is_not_checked_until_its_encoding_is_chosen(edit, dialogs):
    text = f"{LINE} ثم عاد في المساء وكتب رسالة طويلة لصديقه القديم.\n" * 3
    writer = edit(text.encode("iso8859-6"))
    assert "another encoding" in writer.verdict()
    assert writer.flagged() == []
    dialogs.click("ISO 8859-6")
    writer.wait(lambda: writer.tab.notices.isVisible() and writer.tab.notices.height())
    writer.press_button(writer.tab, "Choose the encoding…")
    writer.click("الى")
    writer.press("Return", "Ctrl+S")
    assert writer.path.read_bytes() == text.replace("الى", "إلى", 1).encode("iso8859-6")
