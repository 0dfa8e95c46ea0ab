import errno
import os
import stat
import sys

import pytest

from softspell_gui.documents import Cause, DocumentError, write_atomically

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"old text")
    return path


@posix
def test_permissions_and_symbolic_links_are_kept(file):
    file.chmod(0o640)
    link = file.with_name("link.txt")
    link.symlink_to(file.name)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert file.read_bytes() == b"new"
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


def test_hard_links_are_kept(file):
    link = file.with_name("link.txt")
    link.hardlink_to(file)
    write_atomically(file, b"new")
    assert link.read_bytes() == b"new"
    assert sorted(file.parent.iterdir()) == [file, link]


def test_the_modification_time_moves_on(file):
    os.utime(file, (1_000_000, 1_000_000))
    write_atomically(file, b"new")
    assert file.stat().st_mtime > 1_000_000


@posix
def test_a_private_file_is_for_its_owner_alone(tmp_path):
    write_atomically(tmp_path / "a", b"new", private=True)
    assert stat.S_IMODE((tmp_path / "a").stat().st_mode) == 0o600


def test_a_read_only_file_is_refused(file):
    file.chmod(0o444)
    with pytest.raises(DocumentError, match=r"a\.txt: is read-only"):
        write_atomically(file, b"new")
    assert file.read_bytes() == b"old text"


@pytest.mark.parametrize(("links", "failing_sync"), [(0, 1), (1, 1), (1, 2)])
def test_a_full_disk_leaves_the_file_whole(file, monkeypatch, links, failing_sync):
    if links:
        file.with_name("link.txt").hardlink_to(file)
    syncs = []

    def sync(descriptor):
        syncs.append(descriptor)
        if len(syncs) == failing_sync:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(DocumentError, match=r"a\.txt: No space") as raised:
        write_atomically(file, b"new")
    assert raised.value.cause is Cause.DISK_FULL
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old text"] * (1 + links)


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
    assert pipe.is_fifo()
