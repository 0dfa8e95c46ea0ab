"""Draws the confusion matrix, the learning curves and the calibration curve."""

import json
from pathlib import Path

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from model_training.evaluation.metrics import Bin, Counts, calibration, confusions
from model_training.evaluation.outcomes import Outcomes
from model_training.run import HISTORY
from softspell_gui.engine.networks.letter_coding import SPELT, Symbol
from softspell_gui.engine.text.alphabet import CODE
from softspell_gui.errors import SoftspellError

# Like letters stand together. The paper leaves out ي, which writers often confuse with ى.
_SHOWN = [
    *(CODE[letter] for letter in "ءآأؤإئ"),
    Symbol.J,
    *(CODE[letter] for letter in "اىية"),
    *(Symbol.H, Symbol.T, Symbol.O, Symbol.A),
]
_ENDINGS = {Symbol.H, Symbol.T, Symbol.O, Symbol.A}


def _confusion_matrix(counts: Counts) -> Figure:
    names = ["ـ" * (symbol in _ENDINGS) + SPELT[symbol] for symbol in _SHOWN]
    shown = counts[np.ix_(_SHOWN, _SHOWN)]
    table = np.column_stack([shown, counts[_SHOWN].sum(axis=1) - shown.sum(axis=1)])
    figure = Figure((10, 9), layout="constrained")
    axes = figure.add_subplot(title="Letters after correction", xlabel="Output", ylabel="Correct")
    shade = LogNorm(0.5, max(float(table.max()), 2))
    axes.imshow(np.ma.masked_equal(table, 0), cmap="Blues", norm=shade)
    axes.set_xticks(range(len(names) + 1), [*names, "other"], fontsize=14)
    axes.set_yticks(range(len(names)), names, fontsize=14)
    for row, column in np.argwhere(table):
        colour = "white" if shade(table[row, column]) > 0.6 else "black"
        axes.text(column, row, f"{table[row, column]:,}", ha="center", va="center", color=colour, fontsize=8)
    return figure


def _learning_curves(history: list[dict[str, float]]) -> Figure:
    measures = dict.fromkeys(
        name.removeprefix("val_") for entry in history for name in entry if name != "step"
    )
    names = sorted(measures, key=lambda name: name != "loss")
    columns = min(len(names), 3)
    rows = -(-len(names) // columns)
    figure = Figure((4.8 * columns, 3.8 * rows), layout="constrained")
    for number, name in enumerate(names, 1):
        axes = figure.add_subplot(rows, columns, number, title=name.replace("_", " "), xlabel="Step")
        for label, key in (("training", name), ("validation", f"val_{name}")):
            if points := [(entry["step"], entry[key]) for entry in history if key in entry]:
                axes.plot(*zip(*points, strict=True), marker=".", label=label)
        axes.set_yscale("log" if "loss" in name and axes.dataLim.y0 > 0 else "linear")
        axes.grid(alpha=0.3, which="both")
        axes.legend()
    return figure


def _calibration_curve(bins: list[Bin]) -> Figure:
    figure = Figure((6, 6), layout="constrained")
    axes = figure.add_subplot(title="Calibration", xlim=(0, 1.05), ylim=(-0.02, 1.07))
    axes.set(xlabel="Probability of the first suggestion", ylabel="Share that was right")
    axes.plot([0, 1], [0, 1], linestyle="--", color="grey", label="calibrated")
    claimed, right = [each.claimed for each in bins], [each.right for each in bins]
    axes.plot(claimed, right, marker="o", label="measured, with the number of findings")
    for each in bins:
        axes.annotate(
            f"{each.size:,}", (each.claimed, each.right), (0, 8), textcoords="offset points", ha="center"
        )
    axes.grid(alpha=0.3)
    axes.legend(loc="upper left")
    return figure


def draw(outcomes: Outcomes, model: Path, folder: Path) -> None:
    """Write the plots into a folder. A model without a history of its training has no learning curves."""
    figures = {
        "confusion": _confusion_matrix(confusions(outcomes.words)[1]),
        "calibration": _calibration_curve(calibration(outcomes.bets)),
    }
    path = model / HISTORY
    try:
        if path.exists() and (history := json.loads(path.read_text(encoding="utf-8"))):
            figures["learning"] = _learning_curves(history)
    except (ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise SoftspellError(f"{path}: damaged: not a list of steps with their losses") from error
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, figure in figures.items():
            figure.savefig(folder / f"{name}.png", dpi=110)
    except OSError as error:
        raise SoftspellError(f"{folder}: {error.strerror}") from error
