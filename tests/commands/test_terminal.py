import json
import sys
import unicodedata

import pytest

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.\n", "ذهب الولد إلى المدرسة صباحا.\n"
CONTROLS = "\x1b[2J\x9b\x07\u202e"


def test_a_terminal_gets_its_own_encoding(softspell):
    assert softspell("correct", stdin=WRONG.encode("cp1256"), terminal=True).text == RIGHT


def test_display_shapes_and_reorders_and_keeps_diacritics(softspell):
    shown = softspell("correct", "--display", stdin="(كَتَبَ) 12\n", terminal=True).text
    assert shown == "12 (\ufe90\u064e\ufe98\u064e\ufedb\u064e)\n"


def test_display_takes_stray_joiners_and_unassigned_characters(softspell):
    assert (
        softspell("correct", "--display", stdin="\u200dلا \U000cc329\n", terminal=True).text
        == "\U000cc329 \ufefb\n"
    )


def test_display_shapes_findings(softspell):
    shown = softspell("check", "--display", stdin=WRONG, terminal=True).text
    assert "الى" not in shown
    assert "الى"[::-1] in unicodedata.normalize("NFKC", shown)


@pytest.mark.parametrize("command", ["correct", "check"])
def test_a_pipe_never_gets_shaped_text(softspell, command):
    assert softspell(command, "--display", stdin=WRONG) == softspell(command, stdin=WRONG)


@pytest.mark.skipif(sys.platform == "win32", reason="file names cannot hold control characters")
@pytest.mark.parametrize(
    "command", [["check"], ["check", "--format", "json"], ["correct", "--diff"], ["correct", "--display"]]
)
def test_control_characters_do_not_reach_the_terminal(softspell, write, command):
    write(f"{CONTROLS}.txt", f"{CONTROLS} {WRONG}")
    outcome = softspell(*command, f"{CONTROLS}.txt", terminal=True)
    shown = outcome.text + softspell(*command, f"{CONTROLS}.missing", terminal=True).errors
    assert outcome.text
    assert not set(shown) & set("\x1b\x9b\x07\u202e")
    if "json" in command:
        assert json.loads(outcome.text)[0]["path"] == f"{CONTROLS}.txt"


def test_the_progress_bar_is_for_terminals_only(softspell, write):
    write("a.txt", RIGHT)
    write("b.txt", RIGHT)
    assert "/2 files" in softspell("check", ".", terminal=True).errors
    assert softspell("check", ".").errors == ""
