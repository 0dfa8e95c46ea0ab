"""Times Softspell beside Hunspell, ghalatawi and the BiLSTM paper's network, and prints a Markdown table.

    python benchmarks/speed.py TEXTS [--essays FILE] [--release FOLDER] [--rows ROW...]

TEXTS is a file or folder of correct Arabic, a paragraph a line, with 500,000 words or more. The peers are
Debian's hunspell and hunspell-ar, ghalatawi from PyPI, and Keras from the train extra.
"""

import argparse
import json
import os
import platform
import shutil
import statistics
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import Cost, Runner
from workloads import Workloads, first_words

from model_training.evaluation.pairs import read_pairs
from model_training.evaluation.report import markdown_table
from softspell_gui.errors import SoftspellError

HERE = Path(__file__).resolve().parent
SOFTSPELL = (sys.executable, "-m", "softspell_gui")
GHALATAWI = (sys.executable, HERE / "peer_ghalatawi.py")
WORDS_ON_A_PAGE = 350
LINE = "ذهب الولد الى المدرسه مع اصدقائه في الصباح الباكر."
UNITS = {"s": "s", "ms": "ms", "mb": "MB", "percent": "%"}
EDITOR_TARGETS = {
    "launch_to_first_underline_s": "under 1 s",
    "key_to_repaint_p99_ms": "under 16 ms",
    "open_book_to_underlines_s": "under 1.5 s",
    "memory_with_50_pages_mb": "under 300 MB",
    "idle_cpu_percent": "none",
}

Rows = Iterator[list[str]]


def alone(work: str, ours: object, target: str = "") -> list[str]:
    return [work, str(ours), "", "", target]


def beside(work: str, ours: Cost, peer: str, theirs: Cost, target: str = "") -> list[str]:
    return [work, str(ours), f"{peer}: {theirs}", f"{theirs.seconds / ours.seconds:.2f}", target]


@dataclass
class Benchmark:
    """Each method named in `ROWS` yields rows of the table."""

    texts: Workloads
    runner: Runner
    real_essays: Path | None
    scale: float
    release: Path | None

    def sized(self, full: int, least: int = 1) -> int:
        return max(least, round(full * self.scale))

    def correct(self, *arguments: object, quick: bool = False) -> Cost:
        return self.runner.cost(*SOFTSPELL, "correct", *arguments, quick=quick)

    def hunspell(self, lines: list[str], *, quick: bool = False) -> Cost:
        # -a makes it suggest, and ^ keeps it from reading a line as a command.
        path = self.texts.text_file("hunspell", (f"^{line}" for line in lines))
        return self.runner.cost("hunspell", "-d", "ar", "-i", "utf-8", "-a", path, quick=quick)

    def script(self, name: str, *arguments: object) -> float:
        return float(self.runner.output(sys.executable, HERE / name, *arguments).split()[-1])

    @cached_property
    def long_text(self) -> tuple[str, Path]:
        words = self.sized(150_000)
        return f"{words:,} words", self.texts.text_file("long", self.texts.misspelt(words))

    def long(self) -> Rows:
        size, path = self.long_text
        peer = self.runner.cost(*GHALATAWI, path)
        soft = self.correct("--only", "soft", path)
        yield beside(f"`correct --only soft`, {size}", soft, "ghalatawi", peer, "8 times, under 170 MB")
        yield beside(f"`correct`, {size}", self.correct(path), "ghalatawi", peer, "4 times, under 170 MB")

    def beside_a_release(self) -> Rows:
        """Run this version and an earlier one by turns, so that both meet the same machine."""
        size, path = self.long_text
        line = self.texts.text_file("line", [LINE])
        runners = [Runner(self.runner.folder, 1, checkout) for checkout in (None, self.release)]
        for runner in runners:
            runner.output(*SOFTSPELL, "correct", line)
        for work, arguments in (
            (f"`correct --only soft`, {size}", ("correct", "--only", "soft", path)),
            (f"`correct`, {size}", ("correct", path)),
            ("`correct`, one line", ("correct", line)),
        ):
            turns = [
                [runner.cost(*SOFTSPELL, *arguments, quick=line in arguments) for runner in runners]
                for _ in range(self.runner.runs)
            ]
            ours, theirs = (sorted(costs)[len(costs) // 2] for costs in zip(*turns, strict=True))
            yield beside(work, ours, "the release", theirs)

    def essays(self) -> Rows:
        words = self.sized(5_000)
        if source := self.real_essays:
            lines = first_words(
                list(dict.fromkeys(written for written, _ in read_pairs(source))), words, source
            )
        else:
            lines = self.texts.misspelt(words)
        work = f"`correct`, {words:,} words" + (" of essays" if source else "")
        ours = self.correct(self.texts.text_file("essays", lines), quick=True)
        yield beside(work, ours, "Hunspell", self.hunspell(lines), "8 times")

    def line(self) -> Rows:
        lines = [LINE]
        path = self.texts.text_file("line", lines)
        ours = self.correct(path, quick=True)
        peer = self.runner.cost(*GHALATAWI, path, quick=True)
        yield beside("`correct`, one line", ours, "ghalatawi", peer, "4 times")
        yield beside("`correct`, one line", ours, "Hunspell", self.hunspell(lines, quick=True))

    def paragraph(self) -> Rows:
        count = self.sized(100, least=5)
        paragraphs = textwrap.wrap(" ".join(self.texts.misspelt(100 * count)), 400)[:count]
        path = self.texts.text_file("paragraphs", paragraphs)
        peers = {call: self.script("paragraph.py", call, path) for call in ("predict", "predict_on_batch")}
        for kind, target in (("soft", "100 times"), ("all", "40 times")):
            ours = statistics.median(self.script("paragraph.py", kind, path) for _ in range(self.runner.runs))
            for call, theirs in peers.items():
                peer = f"the paper's network by Keras's `{call}`: {theirs:.0f} ms"
                yield [
                    f"400 characters, {kind} mistakes",
                    f"{ours:.1f} ms",
                    peer,
                    f"{theirs / ours:.0f}",
                    target,
                ]

    def word(self) -> Rows:
        pages = self.sized(300)
        cost = self.correct(self.texts.word_file(pages * WORDS_ON_A_PAGE), "-o", "corrected.docx")
        yield alone(f"`correct`, a Word file of {pages} pages", cost, "under 170 MB")

    def files(self) -> Rows:
        count = self.sized(2_000)
        cost = self.correct(self.texts.small_files(count, 50), "-o", "corrected")
        yield alone(f"`correct`, {count:,} files of 50 words", cost, "under 170 MB")

    def learn(self) -> Rows:
        size, path = self.long_text
        yield alone(f"`learn`, {size}", self.runner.cost(*SOFTSPELL, "learn", path))
        count = self.sized(2_000)
        cost = self.runner.cost(*SOFTSPELL, "learn", self.texts.small_files(count, 50))
        yield alone(f"`learn`, {count:,} files of 50 words", cost)

    def growth(self) -> Rows:
        for work, full, make in (
            ("{:,} words", 50_000, self.texts.misspelt),
            ("a line of {:,} bytes", 100_000, lambda size: [self.texts.long_line(size)]),
            ("a word of {:,} letters", 10_000, lambda size: [self.texts.long_word(size)]),
        ):
            size = self.sized(full, least=10)
            small, large = (self.correct(self.texts.text_file("growth", make(n))) for n in (size, 10 * size))
            times = f"{large.seconds / small.seconds:.1f} and {large.megabytes / small.megabytes:.1f} times"
            yield alone(f"`correct`, {work.format(size)}", small)
            yield alone(
                f"`correct`, {work.format(10 * size)}", f"{large}: {times} as much", "10 times at most"
            )

    def training(self) -> Rows:
        # Documents of ten paragraphs, since the word network holds documents out of its own counts.
        lines = (
            text + "\n" * (n % 10 == 9) for n, text in enumerate(self.texts.correct(self.sized(300_000)))
        )
        corpus = self.texts.text_file("corpus", lines)
        ours = self.script("throughput.py", "cpu", corpus, self.sized(199, least=24))
        theirs = self.script("throughput.py", "paper-40", corpus, self.sized(14, least=2))
        peer = f"the paper's network: {theirs:,.0f}"
        yield [
            "Training the `cpu` preset, characters a second",
            f"{ours:,.0f}",
            peer,
            f"{ours / theirs:.1f}",
            "",
        ]

    def editor(self) -> Rows:
        book = self.texts.text_file("book", self.texts.correct(self.sized(500_000)))
        keys = self.sized(300, least=5)
        figures = json.loads(self.runner.output(sys.executable, HERE / "editor.py", book, "--keys", keys))
        for name, value in figures.items():
            label, _, unit = name.rpartition("_")
            label, figure = (label, f"{value:,.2f} {UNITS[unit]}") if unit in UNITS else (name, f"{value:,}")
            yield alone(f"Editor: {label.replace('_', ' ')}", figure, EDITOR_TARGETS.get(name, ""))


ROWS = ("long", "essays", "line", "paragraph", "word", "files", "learn", "growth", "training", "editor")
PEERS = {"ghalatawi": {"long", "line"}, "hunspell": {"essays", "line"}, "keras": {"paragraph", "training"}}


def measure(options: argparse.Namespace, folder: Path) -> Rows:
    for peer, rows in PEERS.items():
        if rows & set(options.rows) and not (shutil.which(peer) if peer == "hunspell" else find_spec(peer)):
            raise SoftspellError(f"{peer} is not installed; the rows {' and '.join(sorted(rows))} need it")
    texts = Workloads(options.texts, folder)
    benchmark = Benchmark(texts, Runner(folder, options.runs), options.essays, options.scale, options.release)
    # The first start writes bytecode and reads the model from disk.
    benchmark.runner.output(*SOFTSPELL, "correct", texts.text_file("first", texts.misspelt(100)))
    for name in [*options.rows, *["beside_a_release"] * bool(options.release)]:
        for row in getattr(benchmark, name)():
            print(": ".join(row[:2]), file=sys.stderr)
            yield row


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("texts", type=Path, metavar="TEXTS")
    add(
        "--essays",
        type=Path,
        metavar="FILE",
        help="text with real mistakes; of a pair, the first column is used",
    )
    add("--release", type=Path, metavar="FOLDER", help="a checkout of an earlier release, to time by turns")
    add("--rows", nargs="*", choices=ROWS, default=ROWS, metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    add("--scale", type=float, default=1.0, help="multiply every size by this, such as 0.02 for a trial")
    add("--runs", type=int, default=3, help="each figure is the median of this many runs (default 3)")
    options = parser.parse_args()
    if options.runs < 1 or not options.scale > 0:
        parser.error("--runs and --scale must be above 0")
    with TemporaryDirectory() as folder:
        try:
            rows = list(measure(options, Path(folder)))
        except SoftspellError as error:
            sys.exit(str(error))
    print(f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores\n")
    print(markdown_table([["Work", "Softspell", "Peer", "Times as fast", "Target"], *rows]))


if __name__ == "__main__":
    main()
