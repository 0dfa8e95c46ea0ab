import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from softspell_gui.profile import dictionary, learned
from softspell_gui.profile.folder import StoreError, data_folder
from softspell_gui.profile.store import store_path, writing


def test_the_default_folder_is_the_systems(monkeypatch):
    monkeypatch.delenv("SOFTSPELL_HOME")
    assert data_folder().name == "softspell"


def test_reading_creates_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("SOFTSPELL_HOME", str(tmp_path / "absent"))
    assert (dictionary.words(), learned.graph(), learned.words(), learned.documents()) == ([], None, [], [])
    assert not list(tmp_path.iterdir())


def test_a_read_only_store_is_read(softspell_home):
    dictionary.add(["زمكان"])
    store_path().chmod(0o400)
    softspell_home.chmod(0o500)
    assert dictionary.words() == ["زمكان"]
    assert list(softspell_home.iterdir()) == [store_path()]
    softspell_home.chmod(0o700)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_the_store_is_for_its_owner_alone():
    dictionary.add(["زمكان"])
    assert stat.S_IMODE(store_path().stat().st_mode) == 0o600


@pytest.mark.parametrize("fault", ["newer", "damaged"])
def test_a_store_that_cannot_be_read_is_never_overwritten(fault):
    if fault == "newer":
        with closing(sqlite3.connect(store_path())) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        store_path().write_bytes(b"not a database" * 100)
    before = store_path().read_bytes()
    for use in (dictionary.words, learned.forget_all):
        with pytest.raises(StoreError, match=fault) as raised:
            use()
        assert not raised.value.message.ar.isascii()
    assert store_path().read_bytes() == before


def test_a_failed_change_is_undone():
    dictionary.add(["زمكان"])
    with pytest.raises(KeyboardInterrupt), writing() as store:
        store.execute("DELETE FROM dictionary")
        raise KeyboardInterrupt
    assert dictionary.words() == ["زمكان"]


def test_running_copies_keep_each_others_words():
    script = (
        "import sys; from softspell_gui.profile import dictionary\n"
        "for length in range(1, 16): dictionary.add([sys.argv[1] * length]); dictionary.words()"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, letter]) for letter in "abc"]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert len(dictionary.words()) == 45
