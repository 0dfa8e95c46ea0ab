"""Shares the checking of much text among processes, since one process runs Python on one core.

A worker is a fresh copy of the program, which reads the finder and then its tasks from a pipe. So no text
touches the disk, and a worker ends when its parent does. The task of one that fails is done again here, where
any error is then raised as it is without workers. This process also takes a share, unless the input is large.

`multiprocessing` would run the caller's script again, import from the current folder, and print a traceback
from each worker at Ctrl+C.
"""

import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, Any, Self, TypeVar

from softspell_gui import WORKER_OPTION
from softspell_gui.documents.finder import Finder
from softspell_gui.engine.overlap import ALLOWED_CORES, core_count

if TYPE_CHECKING:
    from subprocess import Popen

Given = TypeVar("Given")
Result = TypeVar("Result")

# Checking less than this is over before another process has started.
CHARACTERS_FOR_A_WORKER = 100_000
# From here on the findings take so much room that the process which holds them had better not run networks.
_CHARACTERS_FOR_WORKERS_ALONE = 500_000
# This process reads and writes for all, and could not keep more busy.
_MOST_JOBS = 16
_HEADER_SIZE = 8


class Workers:
    """Runs tasks in up to `jobs` processes, by default one for each core. Small inputs start none.

    While this process works alone, its networks run on other threads, on at most so many `cores`.
    """

    def __init__(self, jobs: int | None = None, cores: int | None = None) -> None:
        self._cores = cores or core_count()
        self.wants_shares = False
        self._jobs = jobs or min(core_count(), _MOST_JOBS)
        self._processes: list[Popen[bytes]] = []
        self._greeted = 0
        self._threads = ThreadPoolExecutor(self._jobs)
        # Each thread keeps the memory that it has freed, so this process's own tasks all run on one.
        self._here = ThreadPoolExecutor(1)
        # Those that are ready and have no task. None is this process.
        self._idle: SimpleQueue[Popen[bytes] | None] = SimpleQueue()
        self._takes_part = self._stands_by = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._here.shutdown(wait=False)
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            with suppress(OSError), process:
                pass

    @property
    def count(self) -> int:
        return len(self._processes) + (not self._stands_by)

    def expect(self, characters: int) -> None:
        """Start as many processes as so much text is worth."""
        # A single core gets the same shares as many, since a network's last digits can depend on its batch.
        self.wants_shares |= characters >= CHARACTERS_FOR_A_WORKER and (self._jobs > 1 or self._cores == 1)
        if characters >= _CHARACTERS_FOR_WORKERS_ALONE and self._jobs > 1 and not self._takes_part:
            self._stands_by = True
        while self.count < min(self._jobs, 1 + characters // CHARACTERS_FOR_A_WORKER):
            try:
                self._processes.append(_start())
            except OSError:
                self._take_part()
                self._jobs = self.count

    def _take_part(self) -> None:
        if not self._takes_part:
            self._takes_part, self._stands_by = True, False
            self._idle.put(None)

    def submit(
        self, task: Callable[[Finder, Given], Result], finder: Finder, given: Given
    ) -> Callable[[], Result]:
        """Begin a task, and return the function that waits for its result. All must have the same finder."""
        if not self._stands_by:
            self._take_part()
        for process in self._processes[self._greeted :]:
            self._threads.submit(self._answer_of, process, finder)
            self._greeted += 1
        return partial(_result, self._threads.submit(self._run, task, finder, given))

    def _answer_of(self, process: "Popen[bytes]", question: object) -> bytes | None:
        try:
            answer = _ask(process, pickle.dumps(question))
        except Exception:  # Whatever it is, no task may be left waiting for this worker.
            self._take_part()
            return None
        self._idle.put(process)
        return answer

    def _run(self, task: Callable[[Finder, Any], Any], finder: Finder, given: object) -> Callable[[], Any]:
        while process := self._idle.get():
            if answer := self._answer_of(process, (task, given)):
                # Findings that wait for their turn take far less room as bytes.
                return partial(pickle.loads, answer)
        try:
            result = self._here.submit(self._run_here, task, finder, given).result()
            return lambda: result
        finally:
            self._idle.put(None)

    def _run_here(self, task: Callable[[Finder, Any], Any], finder: Finder, given: object) -> object:
        ALLOWED_CORES.set(1 if self._processes else self._cores)
        return task(finder, given)


def _result(future: Future[Callable[[], Result]]) -> Result:
    return future.result()()


def _start() -> "Popen[bytes]":
    from subprocess import DEVNULL, PIPE, Popen

    # A frozen app is its own command. Python finds its modules where this process does, and nowhere else.
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "softspell_gui"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, *module, WORKER_OPTION]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)


def _ask(process: "Popen[bytes]", question: bytes) -> bytes:
    assert process.stdin and process.stdout
    _send(process.stdin, question)
    return _receive(process.stdout)


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_HEADER_SIZE) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(pipe.read(_HEADER_SIZE))
    if not size or len(message := pipe.read(size)) < size:
        raise EOFError
    return message


def work() -> None:
    """Be a worker, until the parent closes the pipe."""
    # Whatever a library prints must not get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    ALLOWED_CORES.set(1)
    # The parent is loading its finder meanwhile.
    import softspell_gui.engine.pipeline  # noqa: F401

    with answers, open(0, "rb", closefd=False) as questions, suppress(EOFError):
        finder = pickle.loads(_receive(questions))
        _send(answers, b"ready")
        while True:
            task, given = pickle.loads(_receive(questions))
            _send(answers, pickle.dumps(task(finder, given)))
