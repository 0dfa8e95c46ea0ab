"""Spreads data preparation over the cores that training leaves free."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_function: Callable[[Any], Any]


def _adopt(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function


def _call(job: Any) -> Any:
    return _function(job)


def map_in_order(function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Map over jobs, which may be endless. The function, with its data, goes to each worker once."""
    count = min((os.cpu_count() or 1) - 2, 14)
    if count < 2:
        return map(function, jobs)
    waiting = iter(jobs)
    pool = ProcessPoolExecutor(count, initializer=_adopt, initargs=(function,))
    # Submitting now starts the workers before the caller starts a backend, which must not be forked.
    running = deque(pool.submit(_call, job) for job in islice(waiting, 2 * count))

    def results() -> Iterator[Result]:
        try:
            while running:
                running.extend(pool.submit(_call, job) for job in islice(waiting, 1))
                yield running.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)

    return results()
