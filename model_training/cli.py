"""The softspell-train command."""

import argparse
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from model_training.paper.presets import PAPER_PRESETS, PaperPreset
from model_training.presets import NEW_TAGGER, PRESETS, GrammarPreset, SentencePreset, changed
from model_training.run import Run
from softspell_gui import ASSETS
from softspell_gui.engine.networks.folder import GRAMMAR_FORMAT, Manifest
from softspell_gui.errors import SoftspellError

_COMMANDS = {
    "evaluate": ("evaluation", "Score a model folder."),
    "vowels": ("vowels", "Train the vowel network. Run the same command again to resume."),
}


def _train_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="softspell-train",
        description="Train a model on correct Arabic text. Run the same command again to resume.",
        epilog="See also: softspell-train evaluate --help, and softspell-train vowels --help",
    )
    add = parser.add_argument
    add("corpus", type=Path, help="a folder of .txt, .bz2, .gz or .xz files, or one such file")
    add("output", type=Path, help="the model folder to write")
    add(
        "--preset", choices=[*PRESETS, *PAPER_PRESETS], help="default: shipped, or fine-tune with --fine-tune"
    )
    add("--set", action="append", default=[], metavar="NAME=NUMBER", help="change a setting of the preset")
    add("--held-out", type=Path, metavar="FOLDER", help="other text, for validation and calibration")
    add(
        "--fine-tune",
        type=Path,
        nargs="?",
        const=ASSETS / "model",
        metavar="MODEL",
        help="start from the shipped model, or this one",
    )
    add(
        "--grammar",
        type=Path,
        nargs="?",
        const=ASSETS / "model",
        metavar="MODEL",
        help="teach the shipped model, or this one, grammar; if it has some, more of it and today's Arabic",
    )
    add(
        "--sentences",
        type=Path,
        nargs="?",
        const=ASSETS / "model",
        metavar="MODEL",
        help="give the shipped model, or this one with grammar, a new sentence network",
    )
    add("--whole", action="store_true", help="train every network from scratch, one after another")
    add("--pairs", type=Path, metavar="FILE", help="your own typos: as typed, a tab, corrected")
    add("--minutes", type=float, help="fit the schedule into this much training time")
    add("--seed", type=int, default=0)
    add("--bfloat16", action="store_true", help="mixed precision, for processors with AVX-512 BF16")
    add("--float", action="store_true", help="export float weights instead of int8")
    return parser


def _named_preset(arguments: argparse.Namespace) -> Any:
    if arguments.whole and (arguments.fine_tune or arguments.grammar or arguments.sentences):
        raise SoftspellError("--whole starts from scratch, so it does not go with a model to start from")
    if arguments.sentences:
        if arguments.fine_tune or arguments.grammar or arguments.preset or arguments.pairs or arguments.float:
            raise SoftspellError(
                "--sentences does not go with --fine-tune, --grammar, --preset, --pairs or --float"
            )
        return SentencePreset()
    if not arguments.grammar:
        name = arguments.preset or ("fine-tune" if arguments.fine_tune else "shipped")
        return {**PRESETS, **PAPER_PRESETS}[name]
    if arguments.fine_tune or arguments.preset or arguments.pairs or arguments.float:
        raise SoftspellError("--grammar does not go with --fine-tune, --preset, --pairs or --float")
    return GrammarPreset() if Manifest.load(arguments.grammar).format >= GRAMMAR_FORMAT else NEW_TAGGER


def _train(arguments: argparse.Namespace) -> None:
    base = arguments.fine_tune or arguments.grammar or arguments.sentences
    preset = changed(_named_preset(arguments), [] if arguments.whole else arguments.set)
    run = Run(
        corpus=arguments.corpus,
        output=arguments.output,
        held_out=arguments.held_out,
        base=base,
        pairs=arguments.pairs,
        seed=arguments.seed,
        minutes=arguments.minutes,
        bfloat16=arguments.bfloat16,
        quantised=not arguments.float,
    )
    if isinstance(preset, PaperPreset):
        if base or run.pairs or arguments.whole:
            raise SoftspellError("--whole, --fine-tune and --pairs are for the word network, not the paper's")
        from model_training.paper.train import train_paper

        train_paper(run, preset)
    elif arguments.whole:
        from model_training.whole import train_whole

        train_whole(run, preset, arguments.set)
    elif isinstance(preset, SentencePreset):
        from model_training.sentences.pipeline import add_sentences

        add_sentences(run, preset, base)
    elif isinstance(preset, GrammarPreset):
        from model_training.grammar.pipeline import add_grammar

        add_grammar(run, preset, base)
    elif base:
        from model_training.fine_tuning import fine_tune

        fine_tune(run, preset, base)
    else:
        from model_training.words.pipeline import train_words

        train_words(run, preset)
        print(f"To add grammar, train again with: --grammar {run.output}")
    print(f"Done. Try it with: softspell --model {run.output}")


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
    try:
        if not all(map(find_spec, ("keras", "onnx"))):
            raise SoftspellError('training needs the "train" extra: pip install ".[train]" in a checkout')
        if argv and argv[0] in _COMMANDS:
            module, summary = _COMMANDS[argv[0]]
            command = import_module(f"model_training.{module}.command")
            parser = argparse.ArgumentParser(prog=f"softspell-train {argv[0]}", description=summary)
            command.add_arguments(parser)
            command.run(parser.parse_args(argv[1:]))
        else:
            _train(_train_parser().parse_args(argv))
    except (SoftspellError, OSError) as error:
        print(f"softspell-train: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. Run the same command to resume from the last checkpoint.", file=sys.stderr)
        return 130
    return 0
