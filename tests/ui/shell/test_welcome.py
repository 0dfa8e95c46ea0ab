from softspell_gui.ui.shell.welcome import Welcome


def test_the_sample_opens_as_an_untitled_text_with_findings(launch):
    writer = launch()
    writer.press_button(writer.tab, "Try the sample")
    assert len(writer.findings()) > 5
    assert (writer.window.workspace.count(), writer.tab.source.path, writer.tab.modified) == (1, None, False)


def test_it_switches_the_language_and_makes_way_for_typing(launch):
    writer = launch()
    welcome = writer.tab.findChild(Welcome)
    writer.press_button(welcome, "العربية")
    writer.wait(lambda: welcome.language.text() == "English")
    writer.type("نص")
    assert (writer.text, welcome.isVisible()) == ("نص", False)
