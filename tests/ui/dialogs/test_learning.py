from softspell_gui.profile import learned

TEXT = "زرت مدينة زرقونيا في الصيف.\nأحببت أسواق زرقونيا كثيرا.\nسأعود إلى زرقونيا قريبا."


def test_learning_a_folder_seeing_its_words_and_forgetting_them(launch, dialogs, tmp_path):
    (tmp_path / "trip.txt").write_bytes(TEXT.encode())
    (tmp_path / "broken.docx").write_bytes(b"broken")
    writer = launch()

    def use(dialog):
        dialogs.choose(tmp_path)
        writer.press_button(dialog, "Learn from a folder…")
        writer.wait(lambda: not dialog.working)
        assert "broken.docx" in dialog.status.text()
        dialog.words.search("زرقونيا")
        assert [row[:2] for row in dialog.words.content.rows] == [("زرقونيا", "3")]
        dialog.words.selectAll()
        writer.press_button(dialog, "Forget the selection")
        assert dialog.words.content.rows == []
        assert learned.words()
        dialogs.click("Forget everything")
        writer.press_button(dialog, "Forget everything")
        dialog.accept()

    dialogs.expect(use)
    writer.command("learn")
    assert learned.words() == []


def test_a_learned_word_is_suggested_at_once_until_its_document_is_forgotten(edit, dialogs, tmp_path):
    (tmp_path / "trip.txt").write_bytes(TEXT.encode())
    writer = edit("زرت مدينة زرفونيا في الصيف.")

    def offered():
        return [suggestion.text for finding in writer.findings() for suggestion in finding.suggestions]

    def learn(dialog):
        dialog.learn([tmp_path / "trip.txt"])
        writer.wait(lambda: not dialog.working)
        dialog.accept()

    def forget(dialog):
        dialog.pages.setCurrentWidget(dialog.documents)
        dialog.documents.selectAll()
        writer.press_button(dialog, "Forget the selection")
        dialog.accept()

    for step, is_offered in ((learn, True), (forget, False)):
        dialogs.expect(step)
        writer.command("learn")
        assert ("زرقونيا" in offered()) is is_offered
