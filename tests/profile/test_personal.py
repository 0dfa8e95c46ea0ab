import sqlite3
from contextlib import closing

from softspell_gui.engine import SOFT, Category
from softspell_gui.profile import dictionary, house_style, settings
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.profile.store import store_path

TEXT = "ذهب الولد الى المدرسه صباحا."


def flagged(checker):
    return [finding.text for finding in checker.check(TEXT)]


def test_a_live_checker_follows_the_words_and_the_switches():
    live = LiveChecker()
    assert flagged(first := live.current()) == ["الى", "المدرسه"]
    settings.update(zoom=2)
    assert live.current() is first
    dictionary.add(["الى"])
    assert flagged(live.current()) == ["المدرسه"]
    settings.update(switched_off=(Category.TEH_MARBUTA,))
    assert flagged(live.current()) == []
    assert flagged(live.current(SOFT)) == ["المدرسه"]
    house_style.add([house_style.Replacement("الولد", "الصبي")])
    assert flagged(live.current()) == ["الولد"]
    store_path().unlink()
    assert flagged(live.current()) == ["الى"]


def test_a_live_checker_goes_on_while_another_copy_writes():
    dictionary.add(["الى"])
    live = LiveChecker(on_error=(errors := []).append)
    before = live.current()
    with closing(sqlite3.connect(store_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert live.current() is before
    assert not errors


def test_what_cannot_be_read_is_told_once_and_checking_goes_on():
    store_path().write_bytes(b"not a database" * 100)
    settings.settings_path().write_bytes(b"[")
    live = LiveChecker(on_error=(errors := []).append)
    assert flagged(live.current()) == flagged(live.current()) == ["الى", "المدرسه"]
    assert [error.file.name for error in errors] == ["settings.json", "words.sqlite3"]
