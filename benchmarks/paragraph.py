"""Prints the median milliseconds that a loaded corrector takes for one line of a UTF-8 file.

    python benchmarks/paragraph.py {soft,all,correct,punctuate,vowel,pickled,predict,predict_on_batch} FILE

`pickled` times only what a pool of processes adds to a task: pickling a checker, and loading it.
The last two are the BiLSTM paper's network at full size, by Keras's usual call and by its quickest. It is
untrained, which does not affect its speed.
"""

import pickle
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from softspell_gui.engine import ALL, SOFT, Checker, Voweller
from softspell_gui.engine.networks.letter_coding import padded, to_symbols, wrap
from softspell_gui.engine.text.segment import segment


def paper_network(call: str) -> Callable[[str], object]:
    from model_training.paper.network import build_network
    from model_training.paper.presets import PaperPreset

    preset = PaperPreset()
    network = build_network(preset)
    predict = partial(network.predict, verbose=0) if call == "predict" else network.predict_on_batch

    def check(text: str) -> object:
        symbols = to_symbols(segment(text).tokens).codes
        rows = padded(symbols, wrap(symbols, preset.window), preset.window)
        return predict(rows).argmax(axis=-1)

    return check


def call_of(kind: str) -> Callable[[str], object]:
    if kind.startswith("predict"):
        return paper_network(kind)
    checker = Checker(categories=SOFT if kind == "soft" else ALL)
    if kind == "punctuate":
        return checker.punctuator().punctuate
    if kind == "pickled":
        return lambda _: pickle.loads(pickle.dumps(checker))
    return Voweller().vowel if kind == "vowel" else checker.correct if kind == "correct" else checker.check


def main(kind: str, path: str) -> None:
    check = call_of(kind)
    times = []
    for paragraph in Path(path).read_text(encoding="utf-8").splitlines():
        start = time.perf_counter()
        check(paragraph)
        times.append(time.perf_counter() - start)
    print(1000 * statistics.median(times[1:]))


if __name__ == "__main__":
    main(*sys.argv[1:])
