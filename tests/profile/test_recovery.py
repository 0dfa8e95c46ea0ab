import json
import os
from pathlib import Path

import pytest

from softspell_gui.profile import recovery
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.recovery import Draft, Origin


@pytest.mark.parametrize("origin", [None, Origin(Path("ملف\n.txt"), "utf-8", "ab", True, "\r\n")])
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


@pytest.mark.parametrize(("content", "cause"), [(b"", "damaged"), (b'{"version": 3}\ntext', "newer")])
def test_a_damaged_or_newer_draft_is_refused(content, cause):
    path = recovery.new_draft_path()
    path.write_bytes(content)
    with pytest.raises(StoreError, match=cause):
        recovery.read_draft(path)


@pytest.mark.parametrize(("encoding", "bom"), [("cp1256", False), ("utf-16-le", True), (None, False)])
def test_a_draft_of_version_1_is_read(encoding, bom):
    path = recovery.new_draft_path()
    header = {"version": 1, "path": "a.txt", "encoding": encoding, "digest": "ab"}
    path.write_bytes(f"{json.dumps(header)}\nنص".encode())
    assert recovery.read_draft(path) == Draft(Origin(Path("a.txt"), encoding, "ab", bom, "\n"), "نص")
