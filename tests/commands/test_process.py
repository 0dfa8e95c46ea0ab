"""The command as a process of its own."""

import functools
import os
import signal
import subprocess
import sys
import types
from pathlib import Path

import pytest

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.\n", "ذهب الولد إلى المدرسة صباحا.\n"
COMMAND = [sys.executable, "-m", "softspell_gui"]

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def running():
    """`softspell correct` that has answered one line and waits for more."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background ignores SIGINT, and so would the command.
    listen = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if os.name == "posix" else None
    with subprocess.Popen([*COMMAND, "correct"], **pipes, bufsize=0, preexec_fn=listen) as process:
        process.stdin.write(WRONG.encode())
        assert process.stdout.readline().decode() == RIGHT
        yield process


def test_a_closed_pipe_ends_quietly(running):
    running.stdout.close()
    running.stdin.write(WRONG.encode())
    assert (running.wait(), running.stderr.read()) == (141, b"")


@posix
def test_an_interrupt_ends_quietly(running):
    running.send_signal(signal.SIGINT)
    assert (running.wait(), running.stderr.read()) == (130, b"")


def test_one_line_in_a_bare_locale_loads_nothing_it_does_not_need():
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONPROFILEIMPORTTIME": "1"}
    result = subprocess.run([*COMMAND, "correct"], input=WRONG.encode(), capture_output=True, env=environment)
    assert result.stdout.decode() == RIGHT
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert not imported & {"PySide6", "docx", "tqdm", "sqlite3", "arabic_reshaper", "tensorflow"}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ([], None)),
        (["a.txt", "--model", "check", "b.txt"], ([Path("a.txt"), Path("b.txt")], Path("check"))),
        (["--model", "check", "a.txt"], ([Path("a.txt")], Path("check"))),
    ],
)
def test_without_a_command_the_editor_opens(softspell, monkeypatch, arguments, expected):
    calls = []
    app = types.SimpleNamespace(run=lambda *given: calls.append(given) or 7)
    monkeypatch.setitem(sys.modules, "softspell_gui.ui.app", app)
    assert softspell(*arguments).status == 7
    assert calls == [expected]


def test_the_model_may_be_named_before_the_command(softspell):
    assert "nowhere" in softspell("--model", "nowhere", "check").errors


def test_the_runtime_keeps_no_usage_data_to_send(tmp_path):
    # onnxruntime would put a device's identity and a queue of events into the user's folders.
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "SOFTSPELL_HOME"), str(tmp_path))
    needed = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    done = subprocess.run(
        [*COMMAND, "correct"], input=WRONG.encode(), capture_output=True, env=folders | needed
    )
    assert done.stdout.decode() == RIGHT
    assert not list(tmp_path.rglob("*"))
