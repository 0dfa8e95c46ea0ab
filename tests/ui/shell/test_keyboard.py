from collections import Counter

from PySide6.QtCore import Qt

CTRL = Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def test_shortcuts_work_under_an_arabic_layout(edit):
    writer = edit("نص")
    for letter in "شؤ":  # select all, copy
        writer.send(ord(letter), CTRL, letter)
    writer.press("Ctrl+End")
    for letter in "ررئس":  # paste, paste, undo, save
        writer.send(ord(letter), CTRL, letter)
    assert writer.path.read_bytes().decode() == writer.text == "نصنص"
    writer.send(ord("~"), CTRL | SHIFT, "~")  # redo
    assert writer.text == "نصنصنص"


def test_shifted_shortcuts_work_under_an_arabic_layout(edit, dialogs, tmp_path):
    writer = edit("نص")
    dialogs.choose(tmp_path / "copy.txt")
    writer.send(0x064D, CTRL | SHIFT)
    assert (tmp_path / "copy.txt").exists()


def test_no_two_commands_share_a_key(launch):
    actions = launch().window.menus.actions.values()
    keys = Counter(shortcut.toString() for action in actions for shortcut in action.shortcuts())
    assert max(keys.values()) == 1
