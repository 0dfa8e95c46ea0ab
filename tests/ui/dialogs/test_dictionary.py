from softspell_gui.profile import dictionary
from softspell_gui.profile.store import store_path

TEXT = "ذهب الولد الى المدرسه."


def test_words_and_names_are_added_edited_searched_and_removed(edit, dialogs):
    writer = edit("ذهب الولد إلى المستشقى.")
    assert writer.flagged() == ["المستشقى"]

    def use(dialog):
        (entry,) = dialog.fields
        for typed in ("زنبق", "سوسن", "لامين يامال"):
            entry.setText(typed)
            writer.press_button(dialog, "Add")
        model = dialog.table.model()
        model.setData(model.index(0, 0), "المستشقى")
        writer.wait(lambda: "زنبق" not in dictionary.words())
        entry.setText("سوس")
        dialog.table.selectAll()
        writer.press_button(dialog, "Remove")
        entry.setText("123")
        writer.press_button(dialog, "Add")
        assert "could not be done" in dialog.status.text()
        dialog.accept()

    dialogs.expect(use)
    writer.command("dictionary")
    assert dictionary.words() == ["المستشقى", "لامين يامال"]
    assert writer.flagged() == []


def test_a_selected_name_is_added_whole(edit):
    writer = edit("سجل لامين يامال هدفا.")
    writer.editor.select(writer.span("لامين يامال"))
    writer.press("Ctrl+D")
    assert dictionary.words() == ["لامين يامال"]


def test_import_and_export(launch, dialogs, tmp_path):
    writer = launch()
    dictionary.add(["نرجس"])
    (tmp_path / "in.txt").write_bytes("زنبق\r\n".encode())

    def use(dialog):
        dialogs.choose(tmp_path / "in.txt")
        writer.press_button(dialog, "Import…")
        dialogs.choose(tmp_path / "out.txt")
        writer.press_button(dialog, "Export…")
        dialog.accept()

    dialogs.expect(use)
    writer.command("dictionary")
    assert (tmp_path / "out.txt").read_bytes().decode().split() == ["زنبق", "نرجس"]


def test_two_windows_keep_and_see_each_others_words(edit, launch):
    first = edit("نقل المريض إلى المستشقى في السيراة أمس.")
    second = launch(first.path)
    for writer, word in ((first, "المستشقى"), (second, "السيراة")):
        writer.focus()
        writer.click(word)
        writer.press("Ctrl+D")
    assert dictionary.words() == ["السيراة", "المستشقى"]
    first.focus()
    assert first.flagged() == []


def test_a_damaged_store_is_reported_and_checking_goes_on(edit):
    store_path().write_bytes(b"not a database" * 100)
    writer = edit(TEXT)
    assert writer.flagged() == ["الى", "المدرسه"]
    assert "damaged" in writer.window.notices.texts()["words"]
