from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QTableView

from softspell_gui.profile import settings


def page_lightness(writer):
    return writer.editor.viewport().grab().toImage().pixelColor(5, 300).lightness()


def test_the_theme_changes_at_once_and_is_remembered(launch):
    writer = launch()
    writer.command("theme-dark")
    assert page_lightness(writer) < 60
    assert launch().window.menus.actions["theme-dark"].isChecked()
    writer.command("theme-light")
    assert page_lightness(writer) > 240


def test_a_chosen_font_is_used_in_every_tab(launch, dialogs):
    writer = launch()
    family = QFontDatabase.families()[0]

    def choose(dialog):
        dialog.setCurrentFont(QFont(family, 22))
        dialog.accept()

    writer.press("Ctrl+N")
    dialogs.expect(choose)
    writer.command("font")
    fonts = [tab.editor.font() for tab in writer.window.workspace.tabs()]
    assert [(font.family(), font.pointSize()) for font in fonts] == [(family, 22)] * 2


def test_damaged_settings_are_reported_and_never_overwritten(launch):
    settings.settings_path().write_bytes(b"{oops")
    writer = launch()
    writer.command("zoom-in")
    writer.window.close()
    assert "settings.json" in writer.window.notices.texts()["settings"]
    assert settings.settings_path().read_bytes() == b"{oops"


def test_the_word_count_follows_the_text_and_the_selection(edit):
    writer = edit("ذهب الولد\nإلى البيت")
    writer.type("ثم ")
    writer.wait(lambda: writer.window.status.words.text() == "Words: 5")
    writer.double_click("الولد")
    writer.wait(lambda: writer.window.status.words.text() == "Words: 1 of 5")


def test_help_lists_the_shortcuts_and_names_the_version(launch, dialogs):
    def look(dialog):
        assert ("Next mistake", "F7") in dialog.findChild(QTableView).content.rows
        dialog.accept()

    writer = launch()
    dialogs.expect(look)
    writer.press("F1")
    dialogs.click("OK")
    writer.command("about")
    assert "Softspell 0." in dialogs.messages[0]
