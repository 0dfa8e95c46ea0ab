"""Large inputs, which the commands share among processes."""

import functools
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from softspell_gui import WORKER_OPTION
from softspell_gui.documents import batch, workers

COMMAND = [sys.executable, "-m", "softspell_gui"]
WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.\n", "ذهب الولد إلى المدرسة صباحا.\n"
SENTENCES = [
    "ذهب الولد الى المدرسه صباحا",
    "قال المسؤول ان الحكةمة ستدرس الامر",
    "حضر المسئول و معه 12 طالبا و٣ معلمين",
    "زار الوزير مدينة الرياظ امس",
    "اشتريت كمبيوتر من السوق ,ولم اعد",
]

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def text(lines, seed=0):
    rng = random.Random(seed)
    return "".join(". ".join(rng.choices(SENTENCES, k=rng.randint(1, 3))) + ".\n" for _ in range(lines))


def workers_of(parent):
    children = psutil.Process(parent).children(recursive=True)
    return [each for each in children if not has_ended(each) and WORKER_OPTION in each.cmdline()]


@pytest.fixture
def answered(monkeypatch):
    """Make a little text large, and list the tasks that workers answer. One is ready before work begins."""
    monkeypatch.setattr(workers, "CHARACTERS_FOR_A_WORKER", 500)
    monkeypatch.setattr(batch, "CHARACTERS_IN_A_BATCH", 1500)
    monkeypatch.setattr(batch, "_CHARACTERS_IN_A_SHARE", 400)
    tasks, ready, ask, run = [], threading.Event(), workers._ask, workers.Workers._run

    def listed(process, question):
        try:
            answer = ask(process, question)
        finally:
            ready.set()
        if answer != b"ready":
            tasks.append(pickle.loads(question)[0])
        return answer

    def run_when_ready(self, *task):
        assert self.count == 1 or ready.wait(60)
        return run(self, *task)

    monkeypatch.setattr(workers, "_ask", listed)
    monkeypatch.setattr(workers.Workers, "_run", run_when_ready)
    return tasks


@pytest.mark.parametrize("command", [["correct"], ["check", "--format", "json"], ["report"], ["vowel"]])
@pytest.mark.parametrize("is_stream", [False, True])
def test_workers_change_no_output(softspell, write, answered, monkeypatch, command, is_stream):
    monkeypatch.setattr("softspell_gui.documents.stream._BLOCK", 2000)
    softspell("dictionary", "add", "الرياظ")
    softspell("house-style", "add", "كمبيوتر", "حاسوب")
    arguments = command if is_stream else [*command, str(write("a.txt", text(100)))]
    alone = softspell(*arguments, "-j", "1", stdin=text(100))
    assert not answered and alone.data and not alone.errors
    assert softspell(*arguments, "-j", "3", stdin=text(100)) == alone
    assert answered and not workers_of(os.getpid())


@pytest.mark.parametrize("fault", [None, "start", "task"])
def test_a_very_large_file_is_left_to_workers_until_they_fail(softspell, write, answered, monkeypatch, fault):
    monkeypatch.setattr(workers, "_CHARACTERS_FOR_WORKERS_ALONE", 2000)
    own, run_here, ask = [], workers.Workers._run_here, workers._ask
    monkeypatch.setattr(workers.Workers, "_run_here", lambda *task: own.append(task) or run_here(*task))

    def kill_and_ask(process, question):
        if answered or fault == "start":
            process.kill()
        return ask(process, question)

    if fault:
        monkeypatch.setattr(workers, "_ask", kill_and_ask)
    assert softspell("correct", "-j", "2", str(write("a.txt", WRONG * 100))).text == RIGHT * 100
    assert bool(own) == bool(fault)


def test_a_folder_keeps_its_order_and_its_errors(softspell, write, answered):
    for number in range(30):
        write(f"in/{number}.md", b"\0\1" if number % 9 == 5 else text(number % 7, number))
    alone = softspell("check", "in", "-j", "1")
    assert alone.errors.count("\n") == 3
    assert softspell("check", "in", "-j", "2") == alone
    assert answered


def test_what_came_before_the_damage_in_a_stream_is_answered(softspell, answered, monkeypatch):
    monkeypatch.setattr("softspell_gui.documents.stream._BLOCK", 2000)
    data = text(60).encode() + b"\xff\n"
    alone = softspell("correct", "-j", "1", stdin=data)
    assert alone.status == 2 and alone.data
    assert softspell("correct", "-j", "2", stdin=data) == alone


def test_a_small_input_starts_no_process(softspell, write, monkeypatch):
    monkeypatch.setattr(workers, "_start", pytest.fail)
    assert softspell("correct", "-j", "8", str(write("a.txt", WRONG * 100))).text == RIGHT * 100


def test_the_work_is_done_where_no_process_can_start(softspell, write, answered, monkeypatch):
    monkeypatch.setattr(sys, "executable", "nowhere")
    assert softspell("correct", "-j", "2", str(write("a.txt", WRONG * 100))).text == RIGHT * 100


def test_a_worker_imports_nothing_from_the_current_folder(softspell, write, answered, monkeypatch):
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    write("pickle.py", "open('imported', 'w')")
    assert softspell("correct", "-j", "2", str(write("a.txt", WRONG * 100))).text == RIGHT * 100
    assert answered and not Path("imported").exists()


@pytest.mark.parametrize("jobs", ["0", "-1", "x"])
def test_jobs_must_be_a_count(softspell, jobs):
    assert "from 1 up" in softspell("correct", f"--jobs={jobs}").errors


@pytest.fixture
def running(tmp_path):
    """`softspell correct` in a pipe, and its worker, after enough text to have started one."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    listen = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if os.name == "posix" else None
    with subprocess.Popen(
        [*COMMAND, "correct", "--only", "soft", "-j", "2"],
        **pipes,
        preexec_fn=listen,
        start_new_session=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as process:
        exchange(process, workers.CHARACTERS_FOR_A_WORKER // len(RIGHT.strip()) + 1)
        process.worker = workers_of(process.pid)[-1]
        yield process
        process.stdin.close()
        process.wait()
        assert process.stderr.read() == b""
        for _ in range(600):
            if has_ended(process.worker):
                break
            time.sleep(0.1)
        else:
            pytest.fail("the worker lives on")
        assert not list(tmp_path.iterdir())


def has_ended(process):
    # In a container, nobody may collect an orphan.
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def exchange(process, lines):
    """Send lines, and read their answers while the input stays open."""
    writer = threading.Thread(
        target=lambda: (process.stdin.write(WRONG.encode() * lines), process.stdin.flush())
    )
    writer.start()
    assert process.stdout.read(len(RIGHT.encode()) * lines).decode() == RIGHT * lines
    writer.join()


def test_a_stream_is_answered_at_once_and_outlives_a_killed_worker(running):
    exchange(running, 1)
    running.worker.kill()
    exchange(running, 1500)
    running.stdin.close()
    assert running.wait() == 0


def test_a_closed_pipe_ends_all_quietly(running):
    running.stdout.close()
    running.stdin.write(WRONG.encode())
    running.stdin.flush()
    assert running.wait() == 141


@posix
def test_an_interrupt_from_the_terminal_ends_all_quietly(running):
    os.killpg(running.pid, signal.SIGINT)
    assert running.wait() == 130


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_worker_ends_with_its_parent(running, name):
    running.send_signal(getattr(signal, name))
    assert running.wait() == -getattr(signal, name)
