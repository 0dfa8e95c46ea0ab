"""Trains the judge, or draws more places to label: `python -m model_training.judge --help`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from model_training.judge.drawing import draw, read_answers, write_sheets
from model_training.judge.examples import View, examples_of
from model_training.judge.fitting import fit
from model_training.judge.labels import FOLDER, load_labels, save_labels
from model_training.judge.outcomes import out_of_fold, outcomes_of
from model_training.judge.report import report
from model_training.judge.survey import survey
from model_training.judge.texts import paragraphs_of
from model_training.judge.thresholds import fit_thresholds
from softspell_gui.engine.judge.weights import Weights
from softspell_gui.engine.networks.model import SHIPPED, Model

_QUESTIONS_ON_A_SHEET = 400


def _train(options: Namespace) -> None:
    model, paragraphs = Model.load(options.model), list(paragraphs_of(options.texts))
    weights = Weights.load(options.model)
    # The later passes see the spelling as the judge in use leaves it.
    examples = list(examples_of(model, weights, paragraphs, load_labels(options.labels)))
    teaching = [each for each in examples if each.case.paragraph.teaches]
    weights = fit(teaching, weights.thresholds)
    others = list(outcomes_of([each for each in examples if not each.case.paragraph.teaches], weights))
    tuning = [
        each for each in out_of_fold(teaching, weights.thresholds) if each.example.view is View.PARAGRAPH
    ]
    tuning += [each for each in others if not each.example.case.paragraph.is_set_aside]
    thresholds = fit_thresholds(tuning)
    replace(weights, thresholds=thresholds).save(options.model)
    print(thresholds)
    if options.set_aside:
        outcomes = [each for each in others if each.example.case.paragraph.is_set_aside]
        print(*report("Set aside", outcomes, thresholds), sep="\n")
    else:
        print(*report("Cross-validated", tuning, thresholds), sep="\n")


def _draw(options: Namespace) -> None:
    paragraphs = list(paragraphs_of(options.texts))
    cases = list(survey(Model.load(options.model), Weights.load(options.model), paragraphs))
    if options.stage:
        cases = [case for case in cases if any(f"stage {options.stage}" in way.features for way in case.ways)]
    shares, labels = draw(cases, options.effort), load_labels(options.labels)
    count = write_sheets(cases, shares, labels, options.sheets, _QUESTIONS_ON_A_SHEET)
    print(f"{count} places to label in {options.sheets}")


def _read(options: Namespace) -> None:
    save_labels(read_answers(options.sheets, load_labels(options.labels)), options.labels)


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m model_training.judge")
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser(
        "train", help="fit the judge and its thresholds, and print each rule's precision"
    )
    drawing = commands.add_parser("draw", help="write sheets of places that have no label yet")
    reading = commands.add_parser("read", help="add the answers beside those sheets to the labels")
    for command in (training, drawing):
        command.add_argument("texts", type=Path, help="the folder that holds real/ and corpus/dev/")
        command.add_argument(
            "--model", type=Path, default=SHIPPED, help="the model folder that the judge is for"
        )
    for command in (drawing, reading):
        command.add_argument("sheets", type=Path, help="the sheets' folder")
    for command in (training, drawing, reading):
        command.add_argument("--labels", type=Path, default=FOLDER, help="the labels' folder")
    training.add_argument(
        "--set-aside", action="store_true", help="report on the documents that are never tuned on"
    )
    drawing.add_argument("--effort", type=float, default=2, help="labels for each root of a group's size")
    drawing.add_argument("--stage", help="draw only this stage's places")
    training.set_defaults(run=_train)
    drawing.set_defaults(run=_draw)
    reading.set_defaults(run=_read)
    options = parser.parse_args(arguments)
    options.run(options)


if __name__ == "__main__":
    main()
