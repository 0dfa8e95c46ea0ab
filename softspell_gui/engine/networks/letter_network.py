"""Runs the BiLSTM paper's network, which reads a symbol at a time and says what each should be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import NETWORK, Manifest, open_session
from softspell_gui.engine.networks.letter_coding import (
    MAY_BE_WRITTEN,
    SYMBOL_COUNT,
    finality,
    padded,
    spell,
    to_symbols,
    transform,
    wrap,
)
from softspell_gui.engine.networks.prediction import Rivals
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats
from softspell_gui.engine.text.slots import Slotted
from softspell_gui.engine.text.tokens import Tokens, spread

_SEQUENCES_AT_ONCE = 16
_LONGEST_WORD = 40
_UNLIKELY = 0.02


def _spellings(chances: Floats) -> list[tuple[str, float]]:
    """Return a word's likely spellings, given the probabilities of each of its symbols."""
    ways = [(b"", 1.0)]
    for row in chances:
        options = [(bytes([symbol]), float(row[symbol])) for symbol in np.flatnonzero(row >= _UNLIKELY)]
        ways = [(start + end, p * q) for start, p in ways for end, q in options if p * q >= _UNLIKELY]
    # Two codings can give the same letters, as J does and ا with ء.
    totals: dict[str, float] = {}
    for symbols, chance in ways:
        spelling = spell(symbols)
        totals[spelling] = totals.get(spelling, 0.0) + chance
    return list(totals.items())


@dataclass(frozen=True, slots=True)
class LetterPrediction:
    """Tokens, the same in symbols, and the network's probabilities at each symbol."""

    tokens: Tokens
    coded: Tokens
    chances: Floats
    typo_signals = None
    grammar_signals = sentence_signals = None

    def rivals(self, among: Flags, least: float) -> Iterator[Rivals]:
        tokens, coded = self.tokens, self.coded
        written, places = coded.codes, np.arange(len(coded.codes))
        # The network could write any symbol anywhere, but only soft mistakes are its to mend.
        chances = self.chances * MAY_BE_WRITTEN[finality(written), :, written]
        chances[places, written] += 1e-20
        chances /= chances.sum(axis=1, keepdims=True)
        own = np.multiply.reduceat(chances[places, written], coded.offsets[:-1])
        # A letter on its own is an abbreviation or a prefix.
        could_change = among & tokens.is_word & (tokens.lengths > 1) & (tokens.lengths <= _LONGEST_WORD)
        for token in np.flatnonzero(could_change & (1 - own >= least)).tolist():
            word = tokens.word(token)
            spellings = _spellings(chances[coded.offsets[token] : coded.offsets[token + 1]])
            others = [(spelling, chance) for spelling, chance in spellings if spelling != word]
            if any(chance >= least for _, chance in others):
                yield Rivals(token, word, float(own[token]), others)


class LetterNetwork:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.window = int(manifest.settings["window"])
        self.transformed = bool(manifest.settings["transformed"])
        self.session = open_session(folder / NETWORK)

    def read(self, symbols: Bytes) -> Floats:
        """Return the network's probabilities at each place. Places outside every sequence have none."""
        shown = transform(symbols) if self.transformed else symbols
        chances = np.zeros((len(symbols), SYMBOL_COUNT), dtype=np.float32)
        sequences = wrap(symbols, self.window)
        for first in range(0, len(sequences), _SEQUENCES_AT_ONCE):
            spans = sequences[first : first + _SEQUENCES_AT_ONCE]
            lengths = spans[:, 1] - spans[:, 0]
            rows = padded(shown, spans, int(lengths.max()))
            inputs = {"symbols": rows.T.astype(np.int32), "lengths": lengths.astype(np.int32)}
            by_step = self.session.run(None, inputs)[0]
            chances[spread(spans[:, 0], lengths)] = by_step.swapaxes(0, 1)[rows > 0]
        return chances

    def start(
        self,
        slotted: Slotted,
        graph: WordGraph,
        defer: Defer,
        *,
        wants_grammar: bool = False,
        wants_sentences: bool = False,
    ) -> Callable[[], LetterPrediction]:
        coded = to_symbols(slotted.tokens)
        read = defer(partial(self.read, coded.codes))
        return lambda: LetterPrediction(slotted.tokens, coded, read())
