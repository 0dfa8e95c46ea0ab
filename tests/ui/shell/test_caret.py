from softspell_gui.ui.shell import caret


def test_the_caret_blinks_only_for_a_while_after_a_key(launch, qapp, monkeypatch):
    monkeypatch.setattr(caret, "BLINKS_FOR_MS", 300)
    writer = launch()
    writer.wait(lambda: qapp.cursorFlashTime() == 0)
    writer.type("ب")
    assert qapp.cursorFlashTime() > 0
    writer.wait(lambda: qapp.cursorFlashTime() == 0)
