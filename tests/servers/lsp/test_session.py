import signal
import sys

import pytest

from softspell_gui.profile import dictionary, settings

BEFORE = "😀 قَرَأَ الوَلَدُ ثم ذهب "
LINE = BEFORE + "الى المدرسه"
COLUMN = len(BEFORE) + 1


def starts(diagnostics):
    return [tuple(each["range"]["start"].values()) for each in diagnostics]


@pytest.mark.parametrize(
    ("encoding", "column", "length"),
    [("utf-8", len(BEFORE.encode()), 6), ("utf-16", COLUMN, 3), ("utf-32", len(BEFORE), 3)],
)
def test_positions_are_in_the_encoding_asked_for(start_editor, checker, encoding, column, length):
    editor = start_editor({"general": {"positionEncodings": [encoding]}})
    assert editor.capabilities["positionEncoding"] == encoding
    editor.open("عنوان\f\u2028.\r\n" + LINE)
    first, _ = editor.diagnostics()
    assert first["range"] == editor.range((1, column), (1, column + length))
    finding = checker.check(LINE)[0]
    assert (first["code"], first["message"]) == (finding.rule, finding.message("en"))
    editor.change((1, column), (1, column + length), "إلى")
    assert len(editor.diagnostics()) == 1


def test_markup_and_other_kinds_of_file_are_not_prose(start_editor):
    editor = start_editor()
    editor.open(LINE, "a.py", "python")
    assert editor.actions((0, COLUMN)) == []
    editor.open(f"```\n{LINE}\n```\n\nذهب الولد **الى** `المدرسه`", "a.md", "markdown")
    assert starts(editor.diagnostics()) == [(4, 12)]
    editor.change((0, 0), (1, 0), "")
    assert starts(editor.diagnostics()) == [(0, COLUMN), (0, COLUMN + 4)]
    editor.open("<p title='الى'>😀</p><p>ذهب الولد الى البيت</p>", "a.html", "html")
    assert starts(editor.diagnostics()) == [(0, 34)]


def test_actions_fix_one_and_fix_all(start_editor):
    editor = start_editor()
    editor.open(LINE)
    fix, *_, fix_all = editor.actions((0, COLUMN + 1))
    first = {"range": editor.range((0, COLUMN), (0, COLUMN + 3)), "newText": "إلى"}
    second = {"range": editor.range((0, COLUMN + 4), (0, COLUMN + 11)), "newText": "المدرسة"}
    assert (fix["isPreferred"], fix["edit"]) == (True, {"changes": {editor.uri: [first]}})
    assert fix_all["edit"] == {"changes": {editor.uri: [first, second]}}
    assert editor.actions((0, 0)) == editor.actions((0, COLUMN), only=["refactor"]) == []
    (on_save,) = editor.actions((0, 0), only=["source.fixAll"])
    assert (on_save["kind"], on_save["edit"]) == ("source.fixAll.softspell", fix_all["edit"])


def test_an_action_straight_after_a_key_is_for_the_new_text(start_editor):
    editor = start_editor({"workspace": {"workspaceEdit": {"documentChanges": True}}})
    editor.open(LINE)
    editor.change((0, 0), (0, 0), "\n1")
    (change,) = editor.actions((1, COLUMN + 1))[0]["edit"]["documentChanges"]
    assert change["textDocument"]["version"] == 1
    assert starts(change["edits"]) == [(1, COLUMN + 1)]


def test_an_action_adds_a_word_to_the_dictionary(start_editor):
    editor = start_editor()
    editor.open(LINE)
    assert len(editor.diagnostics()) == 2
    add, _ = [action["command"] for action in editor.actions((0, COLUMN + 6)) if "command" in action]
    editor.request("workspace/executeCommand", {key: add[key] for key in ("command", "arguments")})
    assert dictionary.words() == ["المدرسه"]
    assert starts(editor.diagnostics()) == [(0, COLUMN)]


def test_an_action_switches_a_rule_off(start_editor):
    editor = start_editor()
    editor.open(LINE)
    first, second = editor.diagnostics()
    *_, switch = [action["command"] for action in editor.actions((0, COLUMN + 1)) if "command" in action]
    editor.request("workspace/executeCommand", {key: switch[key] for key in ("command", "arguments")})
    assert settings.load().rules_off == (first["code"],)
    assert editor.diagnostics() == [second]


def test_changes_to_the_profile_are_noticed_without_an_edit(start_editor):
    editor = start_editor()
    editor.open(LINE)
    assert len(editor.diagnostics()) == 2
    settings.update(switched_off=("hamza",))
    assert starts(editor.diagnostics()) == [(0, COLUMN + 4)]


def test_a_damaged_profile_is_reported_and_checking_goes_on(start_editor):
    settings.settings_path().write_text("{")
    editor = start_editor()
    editor.open(LINE)
    assert "settings.json" in editor.notice("window/showMessage")["message"]
    assert len(editor.diagnostics()) == 2


@pytest.mark.parametrize("params", [{"locale": "ar-EG"}, {"initializationOptions": {"language": "ar"}}])
def test_messages_in_arabic(start_editor, checker, params):
    editor = start_editor(**params)
    editor.open(LINE)
    assert editor.diagnostics()[0]["message"] == checker.check(LINE)[0].message("ar")


def test_closing_clears_the_diagnostics_and_exit_ends_the_server(start_editor):
    editor = start_editor()
    editor.open(LINE)
    assert editor.diagnostics()
    editor.send(method="textDocument/didClose", params={"textDocument": {"uri": editor.uri}})
    assert editor.diagnostics() == []
    editor.request("shutdown")
    editor.send(id=2, method="workspace/executeCommand", params={"command": "softspell.addWord"})
    assert editor.receive(lambda message: message.get("id") == 2)["error"]["code"] == -32600
    editor.send(method="exit")
    assert editor.process.wait(60) == 0


def test_a_malformed_request_is_answered(start_editor):
    editor = start_editor()
    editor.send(id=71, method="textDocument/codeAction", params={})
    assert editor.receive(lambda message: message.get("id") == 71)["error"]["code"] == -32602
    editor.request("shutdown")
    editor.send(id=72, method="textDocument/codeAction", params={})
    assert editor.receive(lambda message: message.get("id") == 72)["error"]["code"] == -32600


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_interrupt_ends_the_server_while_it_waits_for_input(start_editor):
    process = start_editor().process
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == -signal.SIGINT


def test_consistency_follows_the_edits_and_is_unified_either_way(start_editor):
    editor = start_editor()
    editor.open("وصل الوزير الأمريكي.\n\nغادر السفير الأمريكي.\n\nتحدث الرئيس الأميركي.\n")
    assert starts(editor.diagnostics()) == [(4, 12)]
    common, rare = [
        [(edit["range"]["start"]["line"], edit["newText"]) for edit in action["edit"]["changes"][editor.uri]]
        for action in editor.actions((4, 13))
        if action["title"].startswith("Write")
    ]
    assert (common, rare) == ([(4, "الأمريكي")], [(0, "الأميركي"), (2, "الأميركي")])
    editor.change((5, 0), (5, 0), "\nعاد الوفد الأميركي.\n\nعاد الوفد الأميركي.\n")
    assert starts(editor.diagnostics()) == [(0, 11), (2, 12)]


def test_a_quotation_is_spared_once_a_later_paragraph_closes_it(start_editor):
    editor = start_editor()
    editor.open("قال: «سنبدأ العمل غدا.\n\nولن نتوقف حتى ننتهي.")
    assert starts(editor.diagnostics()) == [(0, 5)]
    editor.change((2, 19), (2, 19), "»")
    assert editor.diagnostics() == []
