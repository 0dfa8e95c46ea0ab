"""Lays figures out for reading."""

from collections.abc import Iterator

from model_training.evaluation.metrics import Figures

LABELS = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "f05": "F0.5",
    "fp_per_changes": "FP/Changes",
    "errors_left": "Errors left",
    "cer": "CER",
    "wer": "WER",
    "words": "Words",
    "wrong_before": "Wrong as written",
    "wrong_after": "Left wrong",
    "changes_per_1000_words": "Changes per 1,000 words",
    "findings": "Findings",
    "error": "Expected calibration error",
}
_HEADINGS = {
    "letters": "Letters, as in the BiLSTM paper",
    "soft_words": "Words that are right or have soft mistakes only",
    "all_words": "All words",
    "calibration": "Probabilities",
}


def shown(name: str, value: float | None) -> str:
    if value is None:
        return "n/a"
    if name in ("words", "findings", "certain", "offered"):
        return f"{value:,}"
    return f"{value:.2f}" + ("" if name == "changes_per_1000_words" else "%")


def report_lines(figures: dict[str, Figures]) -> Iterator[str]:
    for group, values in figures.items():
        yield _HEADINGS[group]
        yield from (f"  {LABELS[name]:<28}{shown(name, value):>10}" for name, value in values.items())


def kind_lines(kinds: dict[str, Figures]) -> Iterator[str]:
    columns = ("Certain", "Precision", "Recall", "Offered", "Precision", "Recall")
    yield f"{'Findings by kind':<36}" + "".join(f"{column:>10}" for column in columns)
    for kind, values in kinds.items():
        yield f"  {kind:<34}" + "".join(f"{shown(name, value):>10}" for name, value in values.items())


def markdown_table(rows: list[list[str]]) -> str:
    """Return a table whose heading is the first row."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])
