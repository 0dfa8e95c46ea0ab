"""The soft mistakes that a network finds by itself.

A `Checker` would add the judge, the other stages and the counts of words, none of which the paper has.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from softspell_gui.engine.by_window import find_by_window
from softspell_gui.engine.finding import Finding, Suggestion
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.prediction import Prediction
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.stages.soft import soft_category
from softspell_gui.engine.text.respell import respell
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import find_slots

_LEAST_PROBABILITY = 0.1


class NetworkAlone:
    """A finding has the network's own probabilities, and is certain if it is likelier than the word."""

    def __init__(self, folder: Path) -> None:
        self._model = Model.load(folder)

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        return find_by_window(self._start, list(texts))

    def _start(self, segmented: Segmented, defer: Defer) -> Callable[[], Iterable[Finding]]:
        predict = self._model.network.start(find_slots(segmented.tokens), self._model.language.graph, defer)
        return lambda: _findings(predict(), segmented)


def _findings(prediction: Prediction, segmented: Segmented) -> Iterator[Finding]:
    for token, word, own, others in prediction.rivals(segmented.tokens.is_word, _LEAST_PROBABILITY):
        ranked = sorted(others, key=lambda other: -other[1])
        allowed = [(text, chance, kind) for text, chance in ranked if (kind := soft_category(word, text))]
        if allowed:
            written, (_, likeliest, category) = segmented.written(token), allowed[0]
            suggestions = tuple(Suggestion(respell(written, text, False), each) for text, each, _ in allowed)
            start, end = int(segmented.starts[token]), int(segmented.ends[token])
            yield Finding(start, end, written, category, suggestions, likeliest > own)
