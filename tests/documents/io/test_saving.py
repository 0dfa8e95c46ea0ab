import errno
import os
import signal
import stat
import subprocess
import sys

import pytest

from softspell_gui.documents import Cause, DocumentError, open_document, write_atomically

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
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_end_leaves_no_copy_of_the_text(file, name):
    program = f"""
import os, pathlib, signal
from softspell_gui.documents.io.saving import replacing
signal.signal(signal.{name}, signal.SIG_DFL)
with replacing(pathlib.Path({str(file)!r})) as draft:
    draft.write(b"new")
    os.kill(os.getpid(), signal.{name})
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -getattr(signal, name)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old text"]


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' sharing of files")
@pytest.mark.parametrize("sharing", [0, 1], ids=["alone", "with readers, as Word does"])
def test_a_file_that_another_program_holds_is_named_as_such(file, sharing):
    import _winapi

    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    handle = _winapi.CreateFile(str(file), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        with pytest.raises(DocumentError, match="open in another program") as raised:
            write_atomically(file, open_document(file).text.upper().encode())
    finally:
        _winapi.CloseHandle(handle)
    assert raised.value.cause is Cause.IN_USE
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old text"]


@pytest.mark.skipif(sys.platform != "darwin", reason="needs macOS")
def test_finder_tags_are_kept(file):
    tags = "com.apple.metadata:_kMDItemUserTags"
    subprocess.run(["xattr", "-w", tags, "red", file], check=True)
    write_atomically(file, b"new")
    assert subprocess.check_output(["xattr", "-p", tags, file]).strip() == b"red"


def test_the_systems_errors_are_worded_in_arabic_too(tmp_path):
    with pytest.raises(DocumentError) as raised:
        write_atomically(tmp_path / "nowhere" / "a.txt", b"new")
    assert raised.value.describe("ar").endswith("a.txt: الملف أو المجلد غير موجود")


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
    assert pipe.is_fifo()
