"""Qt's Linux wheel brings 32 MB of ICU data, for every language. This keeps what sorts names and tells time.

The data is one array in the library: a header, a count, two offsets for each item (of its name and of its
bytes, both measured from the count), the names in order, and the items' bytes in the same order.
"""

import ctypes
import re
import struct
import subprocess
from itertools import accumulate, pairwise
from pathlib import Path

_USED_ITEM = re.compile(
    rb"\w+/((coll/)?(root|res_index|pool|en|en_US|ar)\.res|coll/ucadata\.icu|cnvalias\.icu"
    rb"|(zoneinfo64|timezoneTypes|metaZones|keyTypeData|likelySubtags|supplementalData|metadata)\.res)"
)
_ALIGNMENT = 16


def write_small_library(library: Path, target: Path) -> None:
    symbol = f"icudt{library.name.split('.')[2]}_dat"
    header, items = _read(ctypes.addressof(ctypes.c_byte.in_dll(ctypes.CDLL(str(library)), symbol)))
    data = target.with_name("icu.dat")
    data.write_bytes(header + _table({name: item for name, item in items if _USED_ITEM.fullmatch(name)}))
    source = f"""
        .section .rodata
        .balign {_ALIGNMENT}
        .globl {symbol}
        .type {symbol}, %object
        {symbol}: .incbin "{data.name}"
    """
    options = ["-shared", "-nostdlib", f"-Wl,-soname,{library.name},-z,noexecstack", "-o", target.name]
    subprocess.run(
        ["cc", *options, "-x", "assembler", "-"], input=source.encode(), cwd=target.parent, check=True
    )


def _read(address: int) -> tuple[bytes, list[tuple[bytes, bytes]]]:
    """Return the header, and each item but the last, whose length is not recorded, after its name."""
    table = address + ctypes.c_uint16.from_address(address).value
    count = ctypes.c_uint32.from_address(table).value
    offsets = struct.iter_unpack("II", ctypes.string_at(table + 4, 8 * count))
    return ctypes.string_at(address, table - address), [
        (ctypes.string_at(table + name), ctypes.string_at(table + start, end - start))
        for (name, start), (_, end) in pairwise(offsets)
    ]


def _table(items: dict[bytes, bytes]) -> bytes:
    names = [name + b"\0" for name in items]
    *name_offsets, names_end = accumulate(map(len, names), initial=4 + 8 * len(items))
    gap = -names_end % _ALIGNMENT
    item_offsets = accumulate(map(len, items.values()), initial=names_end + gap)
    pairs = [struct.pack("II", *pair) for pair in zip(name_offsets, item_offsets, strict=False)]
    return b"".join([struct.pack("I", len(items)), *pairs, *names, bytes(gap), *items.values()])
