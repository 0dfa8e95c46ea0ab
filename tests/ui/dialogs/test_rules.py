from softspell_gui.profile import settings
from softspell_gui.profile.personal import personal_checker
from softspell_gui.ui.common.language import worded

TEXT = "ذهب الولد الى المدرسه."


def test_a_rule_goes_off_from_its_card_for_every_interface_and_comes_back(edit, dialogs):
    writer = edit(TEXT)
    finding = writer.findings()[0]
    writer.click("الى")
    writer.card.switch_off.click()
    assert writer.flagged() == [each.text for each in personal_checker().check(TEXT)] == ["المدرسه"]

    def switch_on(dialog):
        assert dialog.table.content.rows == [(finding.rule, worded(finding.rule.message))]
        writer.press_button(dialog, "Switch on")
        dialog.accept()

    dialogs.expect(switch_on)
    writer.command("rules")
    assert writer.flagged() == ["الى", "المدرسه"]


def test_undo_switches_it_on_again(edit):
    writer = edit(TEXT)
    writer.click("الى")
    writer.press("Ctrl+Shift+R", "Ctrl+Z")
    assert (writer.flagged(), settings.load().rules_off) == (["الى", "المدرسه"], ())


def test_a_switch_from_another_program_reaches_the_window(edit):
    writer = edit(TEXT)
    settings.update(rules_off=(str(writer.findings()[0].rule),), purist=True)
    writer.wait(lambda: writer.window.menus.actions["purist"].isChecked())
    assert writer.flagged() == ["المدرسه"]
