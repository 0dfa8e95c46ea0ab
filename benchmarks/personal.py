"""Times a start with a large dictionary or much learned, and forgetting a word; prints a Markdown table.

    python benchmarks/personal.py ARCHIVE [--store FILE]

ARCHIVE is a folder of Arabic documents, with about 5 million words. Learning them takes minutes, so
--store takes a words.sqlite3 that has learned them already, of any release. That file is only copied.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import Cost, Runner

from model_training.evaluation.report import markdown_table

DICTIONARY_WORDS = 500_000
LINE = "ذهب الولد الى المدرسه صباحا.\n"
START_TARGET = "within 1.5 times a bare start, and 40 MB more"
FORGET_TARGET = "under 0.2 s"
# The runner gives each command an empty data folder, so the command itself moves to its own.
_WITH_HOME = """
import os, sys
os.environ["SOFTSPELL_HOME"] = sys.argv.pop(1)
from softspell_gui.cli import main
sys.exit(main())
"""


def softspell(home: Path, *arguments: object) -> tuple[object, ...]:
    return sys.executable, "-c", _WITH_HOME, home, *arguments


def rows(runner: Runner, archive: Path, store: Path | None) -> Iterator[list[str]]:
    once = Runner(runner.folder, runs=1)
    bare, listing, learning = (runner.folder / name for name in ("bare", "listing", "learning"))
    line = runner.folder / "line.txt"
    line.write_text(LINE, encoding="utf-8")
    runner.output(*softspell(bare, "correct", line))

    learning.mkdir()
    if store:
        shutil.copyfile(store, learning / "words.sqlite3")
        first = once.cost(*softspell(learning, "correct", line))
        yield ["The first start with that store, which upgrades an old one", str(first), "", ""]
    else:
        yield ["Learning the archive", str(once.cost(*softspell(learning, "learn", archive))), "", ""]
    counts = [
        row.split("\t")[:2] for row in runner.output(*softspell(learning, "learn", "--list")).splitlines()
    ]
    words = [word for word, _ in counts]

    entries = dict.fromkeys(prefix + word for prefix in ("", "و", "ف", "ب", "ل", "ك") for word in words)
    word_list = runner.folder / "words.txt"
    word_list.write_text("\n".join(islice(entries, DICTIONARY_WORDS)), encoding="utf-8")
    listed = f"{min(len(entries), DICTIONARY_WORDS):,} dictionary words"
    yield [
        f"Importing {listed}",
        str(once.cost(*softspell(listing, "dictionary", "import", word_list))),
        "",
        "",
    ]

    plain = runner.cost(*softspell(bare, "correct", line), quick=True)
    yield ["A bare start", str(plain), "", ""]
    learned = f"{sum(int(count) for _, count in counts):,} words learned ({len(words):,} distinct)"
    for state, home in ((listed, listing), (learned, learning)):
        cost = runner.cost(*softspell(home, "correct", line), quick=True)
        yield [f"A start with {state}", str(cost), _beside(cost, plain), START_TARGET]

    for kind, some in (("commonest", words[: runner.runs]), ("rarest", words[-runner.runs :])):
        costs = sorted(once.cost(*softspell(learning, "learn", "--forget", word)) for word in some)
        yield [f"Forgetting one of the {kind} words", str(costs[len(costs) // 2]), "", FORGET_TARGET]
    cost = once.cost(*softspell(learning, "correct", line))
    yield ["The next start", str(cost), _beside(cost, plain), START_TARGET]


def _beside(cost: Cost, plain: Cost) -> str:
    return f"{cost.seconds / plain.seconds:.2f} times, {cost.megabytes - plain.megabytes:+.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("archive", type=Path)
    parser.add_argument("--store", type=Path, help="a store that has learned the archive")
    parser.add_argument("--runs", type=int, default=3, help="each start is timed three times as often")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        table = list(rows(Runner(Path(folder), options.runs), options.archive.resolve(), options.store))
    print(markdown_table([["Work", "Softspell", "Beside a bare start", "Target"], *table]))


if __name__ == "__main__":
    main()
