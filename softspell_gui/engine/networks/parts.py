"""Cuts a batch into the parts that a network reads in one run.

The Python around a network is cheapest on large batches. But a run needs some 12 kB for each token, is no
faster for being large, and pads each paragraph to the length of its longest.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from softspell_gui.engine.text.alphabet import Flags, Indices
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread

_MOST_TOKENS = 300


class Part(NamedTuple):
    """Whole paragraphs: their tokens, and the inputs that lay them side by side for the LSTMs."""

    tokens: Indices
    layout: dict[str, Any]


def _layout(lengths: Indices) -> dict[str, Any]:
    """The LSTMs read by step and paragraph, and give their output by step, direction and paragraph."""
    offsets = offsets_of(lengths)
    firsts, steps = offsets[:-1], np.arange(lengths.max())[:, None]
    paragraphs = np.repeat(np.arange(len(lengths)), lengths)
    forward = (np.arange(offsets[-1]) - firsts[paragraphs]) * 2 * len(lengths) + paragraphs
    return {
        "padded": np.minimum(firsts + steps, offsets[1:] - 1),
        "lengths": lengths.astype(np.int32),
        "unpadded": np.column_stack([forward, forward + len(lengths)]),
        "paragraphs": paragraphs,
        "inside": ((steps > 0) & (steps < lengths - 1)).astype(np.float32)[..., None],
    }


def _groups(lengths: Sequence[int]) -> Iterator[slice]:
    """Group lengths that are in rising order, so that each group fits in a run when it is padded."""
    first = 0
    for index, length in enumerate(lengths):
        if index > first and (index + 1 - first) * length > _MOST_TOKENS:
            yield slice(first, index)
            first = index
    if lengths:
        yield slice(first, len(lengths))


def parts_of(tokens: Tokens, among: Flags | None = None) -> list[Part]:
    """Return parts that cover each paragraph, or each that has one of the tokens `among`."""
    boundaries = np.flatnonzero(tokens.is_boundary)
    firsts, lengths = boundaries[::2], boundaries[1::2] - boundaries[::2] + 1
    order = lengths.argsort(kind="stable")
    if among is not None:
        order = order[np.logical_or.reduceat(among, firsts)[order]]
    firsts, lengths = firsts[order], lengths[order]
    return [
        Part(spread(firsts[each], lengths[each]), _layout(lengths[each]))
        for each in _groups(lengths.tolist())
    ]


def gathered(count: int, places: Sequence[Indices], pieces: Sequence[Any]) -> Any:
    """Return one array of `count` rows from the pieces that belong at these places, with zeros elsewhere."""
    whole = np.zeros((count, *pieces[0].shape[1:]), dtype=pieces[0].dtype)
    for rows, piece in zip(places, pieces, strict=True):
        whole[rows] = piece
    return whole


def run_in_parts(
    session: Any, inputs: dict[str, Any], tokens: Tokens, among: Flags | None = None
) -> list[Any]:
    """Run a network that reads the word network's states. Inputs and outputs have a row for each token."""
    parts, outputs = parts_of(tokens, among), []
    for part in parts:
        own = {name: array.take(part.tokens, axis=0) for name, array in inputs.items()}
        own |= {name: part.layout[name] for name in ("padded", "lengths", "unpadded")}
        # The exported network takes its rows with the features first.
        outputs.append(session.run(None, own | {"rows": own["rows"].T}))
    places = [part.tokens for part in parts]
    return [gathered(len(tokens), places, pieces) for pieces in zip(*outputs, strict=True)]
