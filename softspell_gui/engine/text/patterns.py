"""Regular expressions that are compiled when first used.

Those with Arabic letters are slow to compile, and a short text needs few of them.
"""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        # Once it is stored, a method costs no more to call than on a compiled pattern.
        setattr(self, name, getattr(re.compile(self._source, self._flags), name))
        return getattr(self, name)


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Lazy(source, flags))
