"""What both servers do with a text: check its paragraphs in batches, off the event loop."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from threading import Event
from typing import TypeVar

from softspell_gui.documents import Prose

Result = TypeVar("Result")

# Between batches, a check that nobody waits for any more is dropped.
_BATCH_CHARACTERS = 40_000


async def in_thread(work: Callable[[Event], Result]) -> Result:
    """Do work off the event loop. It is given an event that is set once nobody waits for it."""
    abandoned = Event()
    try:
        return await asyncio.to_thread(work, abandoned)
    finally:
        abandoned.set()


def batches(paragraphs: Iterable[Prose], abandoned: Event) -> Iterator[list[Prose]]:
    """Yield the distinct paragraphs in batches, for as long as someone waits for them."""
    batch: list[Prose] = []
    size = 0
    for paragraph in dict.fromkeys(paragraphs):
        if abandoned.is_set():
            raise CancelledError
        batch.append(paragraph)
        size += len(paragraph.source)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
