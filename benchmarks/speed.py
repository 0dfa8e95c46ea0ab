"""Times Softspell beside Hunspell, ghalatawi and the BiLSTM paper's network, and prints a Markdown table.

    python benchmarks/speed.py TEXTS [--careless FILE] [--essays FILE] [--release FOLDER] [--rows ROW...]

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
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from formats import WRITERS
from processes import Cost, Runner, median
from workloads import Workloads, first_words

from model_training.corpus.reading import read_text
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
    "launch to first underline": "under 1 s",
    "key to repaint p99": "under 16 ms",
    "open book to underlines": "under 1.5 s",
    "memory with 50 pages": "under 300 MB",
    "idle cpu": "none",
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
    checkout: Path | None
    careless: Path | None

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
        source = self.careless
        lines = (
            first_words(read_text(source).splitlines(), words, source)
            if source
            else self.texts.misspelt(words)
        )
        return f"{words:,} words", self.texts.text_file("long", lines)

    def long(self) -> Rows:
        size, path = self.long_text
        peer = Runner(self.runner.folder, runs=1).cost(*GHALATAWI, path)
        soft = self.correct("--only", "soft", path)
        yield beside(f"`correct --only soft`, {size}", soft, "ghalatawi", peer, "under 200 MB")
        yield beside(f"`correct`, {size}", self.correct(path), "ghalatawi", peer, "under 200 MB")

    def release(self) -> Rows:
        """Run this version and an earlier one by turns, so that both meet the same machine."""
        size, path = self.long_text
        line, runs = self.texts.text_file("line", [LINE]), self.runner.runs
        runners = [Runner(self.runner.folder, 1, checkout) for checkout in (None, self.checkout)]
        words = dict.fromkeys(" ".join(self.texts.correct(self.sized(400_000))).split())
        entries = (prefix + word for prefix in ("", *"وفبلكس") for word in words if word.isalpha())
        word_list = self.texts.text_file("words", islice(dict.fromkeys(entries), self.sized(500_000)))
        # Each has a dictionary in its own format.
        homes = [self.runner.folder / name for name in ("ours", "theirs")]
        for runner, home in zip(runners, homes, strict=True):
            runner.output(*SOFTSPELL, "dictionary", "import", word_list, SOFTSPELL_HOME=home)
            runner.cost(*SOFTSPELL, "check", self.texts.text_file("first", self.texts.misspelt(100)))
        listed = f"{len(word_list.read_bytes().splitlines()):,} dictionary words"
        for work, arguments in {
            f"`correct --only soft`, {size}": ("correct", "--only", "soft", path),
            f"`correct`, {size}": ("correct", path),
            f"`check`, {size}": ("check", path),
            "`correct`, one line": ("correct", line),
            "`check`, one line": ("check", line),
            f"`correct`, one line, with {listed}": ("correct", line),
        }.items():
            stored: list[dict[str, Any]] = [
                {"SOFTSPELL_HOME": home} if listed in work else {} for home in homes
            ]
            turns = [
                [
                    runner.cost(*SOFTSPELL, *arguments, **own)
                    for runner, own in zip(runners, stored, strict=True)
                ]
                for _ in range(runs * (5 if line in arguments else 1))
            ]
            ours, theirs = map(median, zip(*turns, strict=True))
            yield beside(work, ours, "the release", theirs)
        figures = [self.editor_figures(runner, "--brief") for runner in runners]
        for (work, figure), (_, other) in zip(*figures, strict=True):
            yield [work, figure, f"the release: {other}", "", ""]

    def commands(self) -> Rows:
        size, path = self.long_text
        line = self.texts.text_file("line", [LINE])
        for command in (
            "correct --only soft",
            "correct",
            "correct -j 1",
            "check",
            "check --format json",
            "report",
            "punctuate",
            "vowel",
            "vowel --needed",
            "vowel --remove",
        ):
            arguments = *SOFTSPELL, *command.split()
            self.runner.cost(*arguments, line)
            long, short = self.runner.cost(*arguments, path), self.runner.cost(*arguments, line, quick=True)
            yield alone(f"`{command}`, {size}, and one line", f"{long}; {short}")
        cost = self.runner.cost(*SOFTSPELL, "correct", TIMED_INPUT=path)
        yield alone(f"`correct`, {size} on standard input", cost)

    def formats(self) -> Rows:
        pages = self.sized(100)
        lines = self.texts.misspelt(pages * WORDS_ON_A_PAGE)
        paths = {format: self.texts.file_of(format, lines) for format in WRITERS}
        for format, path in paths.items():
            cost = self.correct("--type", format, path, "-o", "corrected")
            yield alone(f"`correct`, {pages} pages of {format}", cost)
        for format, option in (
            ("word", "--track-changes"),
            ("word", "--comments"),
            ("odt", "--track-changes"),
        ):
            cost = self.correct("--type", format, option, paths[format], "-o", "corrected")
            yield alone(f"`correct {option}`, {pages} pages of {format}", cost)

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
        path = self.paragraphs
        peers = {call: self.script("paragraph.py", call, path) for call in ("predict", "predict_on_batch")}
        for kind, target in (("soft", "100 times"), ("all", "40 times")):
            ours = self.milliseconds(kind)
            for call, theirs in peers.items():
                peer = f"the paper's network by Keras's `{call}`: {theirs:.0f} ms"
                yield [
                    f"400 characters, {kind} mistakes",
                    f"{ours:.1f} ms",
                    peer,
                    f"{theirs / ours:.0f}",
                    target,
                ]

    @cached_property
    def paragraphs(self) -> Path:
        count = self.sized(100, least=5)
        paragraphs = textwrap.wrap(" ".join(self.texts.misspelt(100 * count)), 400)[:count]
        return self.texts.text_file("paragraphs", paragraphs)

    def milliseconds(self, kind: str) -> float:
        runs = range(self.runner.runs)
        return statistics.median(self.script("paragraph.py", kind, self.paragraphs) for _ in runs)

    def python(self) -> Rows:
        for kind in ("soft", "correct", "all", "punctuate", "vowel", "pickled"):
            yield alone(f"400 characters in Python: {kind}", f"{self.milliseconds(kind):.2f} ms")

    def word(self) -> Rows:
        pages = self.sized(300)
        path = self.texts.file_of("word", self.texts.misspelt(pages * WORDS_ON_A_PAGE))
        cost = self.correct("--type", "word", path, "-o", "corrected.docx")
        yield alone(f"`correct`, a Word file of {pages} pages", cost, "under 200 MB")

    def files(self) -> Rows:
        count = self.sized(2_000)
        cost = self.correct(self.texts.small_files(count, 50), "-o", "corrected")
        yield alone(f"`correct`, {count:,} files of 50 words", cost, "under 200 MB")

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

    def editor_figures(self, runner: Runner, *options: str) -> list[tuple[str, str]]:
        book = self.texts.text_file("book", self.texts.correct(self.sized(500_000)))
        keys = self.sized(200, least=5)
        printed = runner.output(sys.executable, HERE / "editor.py", book, "--keys", keys, *options)
        figures = []
        for name, value in json.loads(printed).items():
            label, _, unit = name.rpartition("_")
            label, figure = (label, f"{value:,.3f} {UNITS[unit]}") if unit in UNITS else (name, f"{value:,}")
            figures.append((f"Editor: {label.replace('_', ' ')}", figure))
        return figures

    def editor(self) -> Rows:
        for work, figure in self.editor_figures(self.runner):
            yield alone(work, figure, EDITOR_TARGETS.get(work.removeprefix("Editor: "), ""))


ROWS = (
    *("commands", "formats", "python", "long", "essays", "line", "paragraph"),
    *("word", "files", "learn", "growth", "training", "editor"),
)
PEERS = {"ghalatawi": {"long", "line"}, "hunspell": {"essays", "line"}, "keras": {"paragraph", "training"}}


def measure(options: argparse.Namespace, folder: Path) -> Rows:
    for peer, rows in PEERS.items():
        if rows & set(options.rows) and not (shutil.which(peer) if peer == "hunspell" else find_spec(peer)):
            raise SoftspellError(f"{peer} is not installed; the rows {' and '.join(sorted(rows))} need it")
    texts = Workloads(options.texts, folder)
    runner = Runner(folder, options.runs)
    benchmark = Benchmark(texts, runner, options.essays, options.scale, options.release, options.careless)
    # The first start writes bytecode and reads the model from disk.
    benchmark.runner.output(*SOFTSPELL, "correct", texts.text_file("first", texts.misspelt(100)))
    for name in [*options.rows, *["release"] * bool(options.release)]:
        for row in getattr(benchmark, name)():
            print(": ".join(row[:2]), file=sys.stderr)
            yield row


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("texts", type=Path, metavar="TEXTS")
    add("--careless", type=Path, metavar="FILE", help="150,000 words with real mistakes, as the long text")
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
