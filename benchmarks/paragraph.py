"""Prints the median milliseconds that a loaded corrector takes for one line of a UTF-8 file.

    python benchmarks/paragraph.py {soft,all,predict,predict_on_batch} FILE

The last two are the BiLSTM paper's network at full size, by Keras's usual call and by its quickest. It is
untrained, which does not affect its speed.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from softspell_gui.engine.checker import Checker
from softspell_gui.engine.finding import ALL, SOFT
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


def main(kind: str, path: str) -> None:
    categories = {"soft": SOFT, "all": ALL}.get(kind)
    check = Checker(categories=categories).check if categories else paper_network(kind)
    times = []
    for paragraph in Path(path).read_text(encoding="utf-8").splitlines():
        start = time.perf_counter()
        check(paragraph)
        times.append(time.perf_counter() - start)
    print(1000 * statistics.median(times[1:]))


if __name__ == "__main__":
    main(*sys.argv[1:])
