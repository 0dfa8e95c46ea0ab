"""The evaluate command."""

import argparse
import json
from pathlib import Path

from softspell_gui import ASSETS
from softspell_gui.engine.finding import ALL, SOFT
from softspell_gui.errors import SoftspellError

_PAPER_RATE = 0.4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", type=Path, help="lines of text as written, a tab and its correction; or correct text")
    add("--model", type=Path, default=ASSETS / "model", metavar="DIR", help="default: the shipped model")
    add(
        "--inject",
        choices=("uniform", "transformed", "habits"),
        help="spoil the correct text: with the paper's noise, its transformed input, or writers' habits",
    )
    add(
        "--rate",
        type=float,
        help=f"the share of soft letters that uniform noise replaces (default {_PAPER_RATE})",
    )
    add("--seed", type=int, default=0, help="the seed of the injected errors")
    add("--all-categories", action="store_true", help="check grammar, typos and the rest too")
    add(
        "--likeliest",
        action="store_true",
        help="write the network's likeliest spelling of each word, without the judge",
    )
    add(
        "--plots", type=Path, metavar="DIR", help="draw the confusion matrix, learning curves and calibration"
    )
    add("--json", action="store_true", help="print the figures as JSON")


def _check(arguments: argparse.Namespace) -> None:
    if arguments.rate is not None and arguments.inject not in (None, "uniform"):
        raise SoftspellError(f"--rate is for uniform noise, not for --inject {arguments.inject}")
    if arguments.rate is not None and not 0 <= arguments.rate <= 1:
        raise SoftspellError("--rate must be from 0 to 1, such as 0.4 for 40%")
    if arguments.seed < 0:
        raise SoftspellError("--seed must not be negative")


def run(arguments: argparse.Namespace) -> None:
    # The other commands share this module's parser, and run where the engine's libraries are missing.
    from model_training.evaluation import noise
    from model_training.evaluation.metrics import figures_of, kind_figures
    from model_training.evaluation.network_alone import NetworkAlone
    from model_training.evaluation.outcomes import measure
    from model_training.evaluation.pairs import read_pairs
    from model_training.evaluation.report import kind_lines, report_lines
    from softspell_gui.engine.checker import Checker

    _check(arguments)
    # Only the judge can weigh the other categories against one another.
    is_alone = arguments.likeliest and not arguments.all_categories
    categories = ALL if arguments.all_categories else SOFT
    checker = NetworkAlone(arguments.model) if is_alone else Checker(arguments.model, categories=categories)
    pairs = read_pairs(arguments.text)
    if arguments.inject or arguments.rate is not None:
        uniform = noise.uniform(_PAPER_RATE if arguments.rate is None else arguments.rate)
        chosen = {"transformed": noise.transformed, "habits": noise.habits}.get(arguments.inject, uniform)
        pairs = noise.spoiled_pairs([correct for _, correct in pairs], chosen, arguments.seed)
    outcomes = measure(checker, pairs, likeliest=arguments.likeliest and not is_alone)
    figures, kinds = figures_of(outcomes), kind_figures(outcomes)
    if arguments.json:
        print(json.dumps(figures | {"kinds": kinds}, indent=1))
    else:
        print(*report_lines(figures), *kind_lines(kinds), sep="\n")
    if arguments.plots:
        from model_training.evaluation.plots import draw

        draw(outcomes, arguments.model, arguments.plots)
