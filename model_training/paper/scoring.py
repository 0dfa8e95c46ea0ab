"""Scores the models of the paper's comparison."""

import json
from pathlib import Path

from model_training.evaluation import noise
from model_training.evaluation.metrics import letter_figures
from model_training.evaluation.network_alone import NetworkAlone
from model_training.evaluation.outcomes import measure
from model_training.evaluation.plots import draw
from model_training.evaluation.report import LABELS, markdown_table, shown
from model_training.paper.presets import PaperPreset
from model_training.run import HISTORY

_ON_INJECTED = ("accuracy", "precision", "recall", "f1", "fp_per_changes", "errors_left", "cer", "wer")
_ON_REAL = ("errors_left", "cer", "wer")


def score_models(
    presets: dict[Path, PaperPreset], test: list[str], real: list[tuple[str, str]], seed: int
) -> str:
    """Draw each model's plots into its folder, and return a table for the test text and one for real text."""
    on_injected = [["Injected errors", "Steps", *(LABELS[name] for name in _ON_INJECTED)]]
    on_real = [["Real mistakes", *(LABELS[name] for name in _ON_REAL)]]
    for folder, preset in presets.items():
        network = NetworkAlone(folder)
        spoil = noise.transformed if preset.transformed else noise.uniform(preset.rate)
        outcomes = measure(network, noise.spoiled_pairs(test, spoil, seed))
        draw(outcomes, folder, folder / "plots")
        steps = json.loads((folder / HISTORY).read_text(encoding="utf-8"))[-1]["step"]
        figures = letter_figures(outcomes.words)
        on_injected.append(
            [f"`{folder.name}`", f"{steps:,}", *(shown(name, figures[name]) for name in _ON_INJECTED)]
        )
        figures = letter_figures(measure(network, real).words)
        on_real.append([f"`{folder.name}`", *(shown(name, figures[name]) for name in _ON_REAL)])
    return "\n\n".join(map(markdown_table, [on_injected, on_real] if real else [on_injected]))
