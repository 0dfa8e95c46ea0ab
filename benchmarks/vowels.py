"""Times vowelling beside text2tashkeel, in words a CPU second: python benchmarks/vowels.py PLAIN_TEXT"""

import argparse
import re
import time
from collections.abc import Callable
from pathlib import Path

from softspell_gui.engine import Voweller, Vowels
from softspell_gui.engine.finding import apply_certain


def _softspell(vowels: Vowels) -> Callable[[list[str]], list[str]]:
    return lambda lines: list(map(apply_certain, lines, Voweller(vowels).check_many(lines)))


def main() -> None:
    from text2tashkeel import Diacritizer

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    lines = [line for line in parser.parse_args().text.read_text(encoding="utf-8").splitlines() if line]
    words, peer = len(re.findall("[ء-ي]+", " ".join(lines))), Diacritizer()
    systems = {f"softspell, {vowels}": _softspell(vowels) for vowels in Vowels if vowels is not Vowels.NONE}
    systems["text2tashkeel"] = lambda lines: list(map(peer, lines))
    for name, vowel in systems.items():
        vowel(["كتب"])
        start = time.process_time()
        vowel(lines)
        print(f"{name:<24}{words / (time.process_time() - start):>8,.0f}")


if __name__ == "__main__":
    main()
