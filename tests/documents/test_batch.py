import os
import threading

import pytest

from softspell_gui.documents import (
    Cause,
    DocumentError,
    correct_file,
    find_files,
    open_document,
    review_files,
)
from softspell_gui.profile import dictionary

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.", "ذهب الولد إلى المدرسة صباحا."


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(WRONG.encode())
    return path


def test_correct_file_writes_elsewhere_and_returns_the_fixes(file):
    fixes = correct_file(str(file), file.with_name("b.txt"))
    assert [fix.text for fix in fixes] == ["الى", "المدرسه"]
    assert file.with_name("b.txt").read_bytes().decode() == RIGHT
    assert file.read_bytes().decode() == WRONG


def test_correct_file_honours_the_dictionary(file):
    dictionary.add(["المدرسه"])
    assert [fix.text for fix in correct_file(file)] == ["الى"]


def test_folders_give_their_documents_and_named_files_are_always_taken(tmp_path):
    for name in ("b.TXT", "a/c.md", "a/photo.png", "a/~$lock.docx", ".git/d.txt", "notes.log"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_files([tmp_path, tmp_path / "notes.log", tmp_path / "b.TXT"])
    assert found == [tmp_path / name for name in ("a/c.md", "b.TXT", "notes.log")]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_that_nothing_writes_to_does_not_hang(checker, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link.txt").symlink_to("pipe")
    (tmp_path / "broken.txt").symlink_to("nothing")
    assert find_files([tmp_path]) == [tmp_path / "broken.txt"]
    (error,) = review_files(checker, [tmp_path / "link.txt"])
    assert "no program writes" in str(error)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_to_its_end(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[RIGHT.encode() * 5000]).start()
    assert open_document(pipe).text == RIGHT * 5000


def test_a_bad_file_takes_its_place_among_the_reviews(checker, file):
    first, missing, last = review_files(checker, [file, file.with_name("missing.txt"), file])
    assert missing.cause is Cause.MISSING
    assert first.corrected_text() == last.corrected_text() == RIGHT


def test_findings_are_located_by_line_and_column(checker, file):
    file.write_bytes(f"😀\r\n\r😀 {WRONG}".encode())
    (review,) = review_files(checker, [file])
    assert [(line, column) for line, column, fix in review.located() if fix.certain] == [(3, 13), (3, 17)]


def test_a_file_changed_since_its_review_is_not_overwritten(checker, file):
    (review,) = review_files(checker, [file])
    file.write_bytes(b"newer work")
    with pytest.raises(DocumentError, match="changed by another program"):
        review.save()
    assert file.read_bytes() == b"newer work"


def test_a_file_without_mistakes_is_not_touched(checker, file):
    file.write_bytes(RIGHT.encode())
    os.utime(file, (1_000_000, 1_000_000))
    assert correct_file(file, checker=checker) == []
    assert file.stat().st_mtime == 1_000_000


def test_progress_moves_inside_a_large_file_and_can_cancel(replacer, file):
    file.write_bytes(f"{WRONG}\n".encode() * 20_000)
    seen = []
    (review,) = review_files(replacer("الى", "إلى"), [file], progress=seen.append)
    assert review.corrected_text() == f"{WRONG}\n".replace("الى", "إلى") * 20_000
    assert 0 < seen[0] < seen[1] < seen[-1] == 1

    def cancel(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        next(review_files(replacer("الى", "إلى"), [file], progress=cancel))
