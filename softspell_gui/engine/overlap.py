"""Keeps every core busy with the network, while one thread does all the Python around it.

Threads that each ran a whole batch would spend a tenth of their time handing the interpreter back and forth.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import Protocol, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# The one thread of Python can feed no more, and each costs memory.
_MOST_THREADS = 4
# How many cores the calling thread may use, where other processes have the rest.
ALLOWED_CORES = ContextVar("ALLOWED_CORES", default=_MOST_THREADS)


class Defer(Protocol):
    """Takes work that frees the interpreter, and returns a function that waits for its result."""

    def __call__(self, work: Callable[[], Result], /) -> Callable[[], Result]: ...


def in_place(work: Callable[[], Result], /) -> Callable[[], Result]:
    return work


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count() -> int:
    return min(core_count(), ALLOWED_CORES.get(), _MOST_THREADS)


def overlapped(start: Callable[[Job, Defer], Callable[[], Result]], jobs: Sequence[Job]) -> Iterator[Result]:
    """Yield each job's result in order. `start` begins a job, and returns the function that finishes it."""
    threads = thread_count()
    if len(jobs) < 2 or threads < 2:
        yield from (start(job, in_place)() for job in jobs)
        return
    with ThreadPoolExecutor(threads) as pool:
        started: deque[Callable[[], Result]] = deque()
        for job in jobs:
            started.append(start(job, lambda work: pool.submit(work).result))
            if len(started) > threads:
                yield started.popleft()()
        while started:
            yield started.popleft()()
