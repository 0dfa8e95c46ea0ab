"""Python counts code points, and clients count code units: 😀 is one of the first, and two in UTF-16."""

from bisect import bisect_left

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def count_units(text: str, encoding: str = "utf-16") -> int:
    codec, width = _CODECS[encoding]
    return len(text.encode(codec, "surrogatepass")) // width


def count_code_points(text: str, units: int, encoding: str) -> int:
    """Return how many code points the first `units` of the text hold."""
    return bisect_left(range(len(text)), units, key=lambda count: count_units(text[:count], encoding))
