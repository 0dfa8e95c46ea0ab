"""Trains the paper's six models, scores each as the paper does, and prints the tables in Markdown.

Run it as `python -m model_training.paper.comparison`. Run again, it resumes what is unfinished.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from model_training.paper.presets import PAPER_PRESETS, PaperPreset
from model_training.paper.train import train_paper
from model_training.run import Run
from softspell_gui.errors import SoftspellError

_SCALE = ("lstm_size", "window", "batch_size", "steps", "epoch_steps", "learning_rate", "quick")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m model_training.paper.comparison", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path, help="the training text, whose last tenth serves early stopping")
    add("test", type=Path, help="other correct text, to be spoiled as each model's training text was")
    add("output", type=Path, help="the folder for the models and their plots")
    add("--real", type=Path, metavar="PAIRS", help="real mistakes with their corrections")
    add("--presets", nargs="+", choices=PAPER_PRESETS, default=list(PAPER_PRESETS), metavar="NAME")
    add("--only", choices=("train", "score"), help="do one half, such as training on another machine")
    add("--seed", type=int, default=0)
    for name in _SCALE:
        default = getattr(PaperPreset(), name)
        add("--" + name.replace("_", "-"), type=type(default), default=default, help=f"default {default}")
    return parser


def _compare(arguments: argparse.Namespace) -> None:
    scale = {name: getattr(arguments, name) for name in _SCALE}
    presets = {arguments.output / name: replace(PAPER_PRESETS[name], **scale) for name in arguments.presets}
    if arguments.only != "train":
        # Scoring needs the engine's libraries, which a machine that only trains can do without.
        from model_training.evaluation.pairs import read_pairs
        from model_training.paper.scoring import score_models

        test = [correct for _, correct in read_pairs(arguments.test)]
        real = read_pairs(arguments.real) if arguments.real else []
    for folder, preset in presets.items() if arguments.only != "score" else ():
        print(f"Training {folder.name}", flush=True)
        # A process for each model, since a backend must not be forked and does not free its memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(
                train_paper, Run(corpus=arguments.corpus, output=folder, seed=arguments.seed), preset
            ).result()
    if arguments.only != "train":
        print(score_models(presets, test, real, arguments.seed))


def main(argv: list[str] | None = None) -> int:
    try:
        _compare(_parser().parse_args(argv))
    except SoftspellError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
