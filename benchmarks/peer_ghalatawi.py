"""Corrects a UTF-8 file with ghalatawi, to standard output."""

import sys
from pathlib import Path
from typing import Any

from ghalatawi.autocorrector import AutoCorrector  # type: ignore[import-untyped,import-not-found,unused-ignore]


class Guarded(AutoCorrector):  # type: ignore[misc]
    def autocorrect_by_wordlist(self, word: str) -> Any:
        """Leave a vowelled word that the list holds only without vowels, on which ghalatawi crashes."""
        try:
            return super().autocorrect_by_wordlist(word)
        except KeyError:
            return False


if __name__ == "__main__":
    corrector = Guarded()
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        sys.stdout.buffer.write(f"{corrector.spell(line)}\n".encode())
