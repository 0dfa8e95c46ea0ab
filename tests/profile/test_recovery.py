import os
from pathlib import Path

import pytest

from softspell_gui.profile import recovery
from softspell_gui.profile.recovery import Draft, Origin
from softspell_gui.profile.store import StoreError


@pytest.mark.parametrize("origin", [None, Origin(Path("ملف\n.txt"), "cp1256", "ab")])
def test_a_draft_reads_back(origin):
    path = recovery.new_draft_path()
    recovery.write_draft(path, origin, ["", "😀\u00a0\u2028", ""])
    assert recovery.draft_paths() == [path]
    assert recovery.read_draft(path) == Draft(origin, "\n😀\u00a0\u2028\n")


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps the user's folder private by itself")
def test_only_its_owner_can_read_a_draft():
    path = recovery.new_draft_path()
    recovery.write_draft(path, None, ["سر"])
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)


@pytest.mark.parametrize(("content", "cause"), [(b"", "damaged"), (b'{"version": 2}\ntext', "newer")])
def test_a_damaged_or_newer_draft_is_refused(content, cause):
    path = recovery.new_draft_path()
    path.write_bytes(content)
    with pytest.raises(StoreError, match=cause):
        recovery.read_draft(path)
