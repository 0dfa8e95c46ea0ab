"""Ranks the fixes of typos, beside Hunspell, and prints a Markdown table.

    python benchmarks/typos.py TEXTS [--count N] [--model DIR]

TEXTS is a file or folder of correct Arabic that the model has not seen. Each paragraph drawn from it gets
one typo, in a word of three letters or more, or several slips in a word of six or more. A typo that is not
flagged counts as a miss. For several slips, a row shows what the candidates from the context add.
"""

import argparse
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from model_training.corpus.reading import read_text
from model_training.noise.typos import mistype
from softspell_gui.engine.checker import Checker
from softspell_gui.engine.stages.unknown import garbled
from softspell_gui.engine.text.alphabet import LETTERS
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.tokens import Tokens

Slip = Callable[[str, np.random.Generator], str]


class Typo(NamedTuple):
    text: str
    start: int
    typed: str
    meant: str


def by_keyboard(word: str, rng: np.random.Generator) -> str:
    return mistype(Tokens.from_words([word]), np.zeros(1, dtype=np.intp), rng).word(0)


def at_random(word: str, rng: np.random.Generator) -> str:
    """Make any edit with any letter, which the channel was not trained on."""
    at, letter = rng.integers(len(word)), LETTERS[rng.integers(len(LETTERS) - 1)]
    head, own, tail = word[:at], word[at], word[at + 1 :]
    return head + [letter + tail, tail, letter + own + tail, tail[:1] + own + tail[1:]][rng.integers(4)]


def several(slips: int) -> Slip:
    def slip(word: str, rng: np.random.Generator) -> str:
        for _ in range(slips):
            word = by_keyboard(word, rng)
        return word

    return slip


def typos_in(lines: list[str], slip: Slip, shortest: int, count: int) -> Iterator[Typo]:
    rng = np.random.default_rng(0)
    for line in map(lines.__getitem__, rng.permutation(len(lines))[:count]):
        cut = segment(line)
        bare = np.flatnonzero(
            (cut.tokens.lengths >= shortest) & (cut.tokens.lengths == cut.ends - cut.starts)
        )
        if len(bare):
            token = int(rng.choice(bare))
            start, meant = int(cut.starts[token]), cut.written(token)
            if (typed := slip(meant, rng)) != meant:
                yield Typo(line[:start] + typed + line[start + len(meant) :], start, typed, meant)


def ours(checker: Checker, typos: list[Typo]) -> list[list[str]]:
    return [
        [s.text for finding in findings if finding.start == typo.start for s in finding.suggestions]
        for typo, findings in zip(typos, checker.check_many(typo.text for typo in typos), strict=True)
    ]


def hunspell(typos: list[Typo]) -> list[list[str] | None]:
    """Return its suggestions for each typo, or None where it accepts the word."""
    words = "".join(f"^{typo.typed}\n" for typo in typos)
    command = ["hunspell", "-d", "ar", "-i", "utf-8", "-a"]
    output = subprocess.run(command, input=words, capture_output=True, encoding="utf-8", check=True).stdout
    answers = output.partition("\n")[2].removesuffix("\n\n").split("\n\n")
    return [answer.partition(": ")[2].split(", ") if answer[:1] in "&#" else None for answer in answers]


def shares(typos: list[Typo], suggestions: list[list[str]], chosen: list[int]) -> str:
    right = (sum(typos[i].meant in suggestions[i][:top] for i in chosen) for top in (1, 3))
    return " / ".join(f"{100 * each / len(chosen):.1f}" for each in right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    paths = sorted(options.texts.iterdir()) if options.texts.is_dir() else [options.texts]
    lines = [line for path in paths for line in read_text(path).splitlines() if 40 < len(line) < 1500]
    checker = Checker(options.model)
    print("| Typos | Count | Softspell, first / first three | Hunspell |\n| --- | --- | --- | --- |")
    kinds: list[tuple[str, Callable[[str, np.random.Generator], str], int]]
    kinds = [("By keyboard and sound", by_keyboard, 3), ("At random", at_random, 3)]
    kinds += [("Two slips", several(2), 6), ("Three slips", several(3), 6)]
    for name, slip, shortest in kinds:
        typos = list(typos_in(lines, slip, shortest, options.count))
        own, answers = ours(checker, typos), hunspell(typos)
        theirs = [answer or [] for answer in answers]
        non_words = [i for i, answer in enumerate(answers) if answer is not None]
        for kind, chosen in (("all", list(range(len(typos)))), ("those that Hunspell rejects", non_words)):
            figures = shares(typos, own, chosen), shares(typos, theirs, chosen)
            print(f"| {name}, {kind} | {len(chosen):,} | {' | '.join(figures)} |")
        if shortest > 3:
            with patch.object(garbled, "from_context", return_value={}):
                without = shares(typos, ours(checker, typos), non_words)
            print(f"| The same, without candidates from the context | {len(non_words):,} | {without} | |")


if __name__ == "__main__":
    main()
