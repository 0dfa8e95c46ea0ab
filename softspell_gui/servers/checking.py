"""What both servers do with a text: cut it into paragraphs, and check those."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from softspell_gui.documents import Prose, check_prose
from softspell_gui.engine.finding import Finding

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

Result = TypeVar("Result")

# Between batches, a check that nobody waits for any more is dropped.
_BATCH_CHARACTERS = 40_000


def check_paragraphs(
    checker: "Checker", paragraphs: Iterable[Prose], abandoned: Event
) -> Iterator[tuple[Prose, list[Finding]]]:
    """Yield each distinct paragraph with its findings, which are measured from its start."""
    for batch in _batches(dict.fromkeys(paragraphs)):
        if abandoned.is_set():
            raise CancelledError
        yield from zip(batch, check_prose(checker, batch), strict=True)


async def in_thread(work: Callable[[Event], Result]) -> Result:
    """Do work off the event loop. It is given an event that is set once nobody waits for it."""
    abandoned = Event()
    try:
        return await asyncio.to_thread(work, abandoned)
    finally:
        abandoned.set()


def _batches(paragraphs: Iterable[Prose]) -> Iterator[list[Prose]]:
    batch: list[Prose] = []
    size = 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        size += len(paragraph.source)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
