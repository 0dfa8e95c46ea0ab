"""Prints how many characters a second a preset trains on.

    python benchmarks/throughput.py PRESET CORPUS STEPS

It takes the difference between a short run and a longer one, which leaves compiling out.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from model_training.corpus.reading import read_corpus
from model_training.fitting import Progress
from model_training.paper.presets import PAPER_PRESETS
from model_training.paper.sequences import sequences_of
from model_training.paper.train import train_paper
from model_training.presets import PRESETS, WordPreset
from model_training.run import Run
from model_training.words.train import prepare, train_network
from softspell_gui.engine.networks.letter_coding import to_symbols


def seconds_of(name: str, corpus: Path, steps: int) -> float:
    with TemporaryDirectory() as folder:
        run = Run(corpus=corpus, output=Path(folder))
        preset = replace((PRESETS | PAPER_PRESETS)[name], steps=steps)
        if isinstance(preset, WordPreset):
            train_network(run, preset, prepare(corpus, preset), None)
        else:
            train_paper(run, preset)
        return Progress.load(run.checkpoints(preset)).seconds


def characters_per_step(name: str, source: Path) -> float:
    """Count letters, spaces and signs, but no padding."""
    corpus = read_corpus(source)
    if paper := PAPER_PRESETS.get(name):
        return paper.batch_size * float((sequences_of(corpus, paper.window) > 0).sum(axis=1).mean())
    token_size = to_symbols(corpus.types.take(corpus.text.astype(np.intp))).lengths.mean()
    return PRESETS[name].batch_size * PRESETS[name].window * float(token_size)


def main(name: str, corpus: Path, steps: int) -> None:
    short = seconds_of(name, corpus, 1)
    print(steps * characters_per_step(name, corpus) / (seconds_of(name, corpus, 1 + steps) - short))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
