TEXT = "😀 كَتَبَ أحمد\nثم كتب احمد وكـتب"


def test_enter_goes_through_the_matches_and_escape_returns_to_the_text(edit):
    writer = edit(TEXT)
    writer.press("Ctrl+F")
    writer.type("كتب")
    found = [writer.editor.textCursor().selectedText()]
    for key in ("Return", "Return", "Return", "Shift+Return"):
        writer.press(key)
        found.append(writer.editor.textCursor().selectedText())
    assert found == ["كَتَبَ", "كتب", "كـتب", "كَتَبَ", "كـتب"]
    writer.wait(lambda: writer.window.find_bar.result.text() == "Matches: 3")
    writer.press("Escape")
    assert writer.editor.hasFocus()
    assert writer.text == TEXT


def test_replace_all_can_ignore_hamza_forms_and_is_one_undo_step(edit):
    writer = edit(TEXT)
    bar = writer.window.find_bar
    writer.command("replace")
    writer.type("أحمد")
    writer.press("Tab")
    writer.type(r"زيد\1")
    bar.hamza.click()
    bar.replace_all.click()
    assert writer.text == "😀 كَتَبَ زيد\\1\nثم كتب زيد\\1 وكـتب"
    writer.press("Escape", "Ctrl+Z")
    assert writer.text == TEXT


def test_replace_takes_one_match_and_never_another_selection(edit):
    writer = edit(TEXT)
    bar = writer.window.find_bar
    writer.command("replace")
    writer.type("كتب")
    bar.replacement.setText("قرأ")
    writer.editor.select(writer.span("أحمد"))
    bar.replace_one.click()
    assert writer.text == TEXT
    bar.replace_one.click()
    assert writer.text == TEXT.replace("ثم كتب", "ثم قرأ")


def test_the_search_follows_to_another_tab(edit):
    writer = edit(TEXT)
    writer.press("Ctrl+F")
    writer.type("كتب")
    writer.press("Ctrl+N", "Ctrl+Tab", "Ctrl+W")
    writer.wait(lambda: writer.window.find_bar.result.text() == "No matches")
