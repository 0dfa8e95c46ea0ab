"""`softspell-train vowels`: train the vowel network."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from model_training.presets import changed
from model_training.run import Run
from model_training.vowels.presets import VowelPreset


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("vowelled", type=Path, help="fully vowelled text: a folder of .txt, .bz2, .gz or .xz files, or one")
    add("corpus", type=Path, help="plain text, likewise")
    add("output", type=Path, help="the folder to write")
    add("--teacher", type=Path, metavar="FOLDER", help="go on from this network, and from what it vowels")
    add("--set", action="append", default=[], metavar="NAME=NUMBER", help="change a setting")
    add("--minutes", type=float, help="fit the schedule into this much training time")
    add("--seed", type=int, default=0)
    add("--bfloat16", action="store_true", help="mixed precision, for processors with AVX-512 BF16")


def run(arguments: Namespace) -> None:
    from model_training.vowels.pipeline import train_vowels

    options = {name: getattr(arguments, name) for name in ("corpus", "output", "seed", "minutes", "bfloat16")}
    train_vowels(
        Run(base=arguments.teacher, **options), changed(VowelPreset(), arguments.set), arguments.vowelled
    )
    print(f"Done. Try it with: softspell vowel --network {arguments.output}")
