"""Runs the vowel network on tokens."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.networks.folder import open_session
from softspell_gui.engine.networks.grammar.network import GrammarNetwork
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.parts import gathered, parts_of
from softspell_gui.engine.networks.vowels.features import (
    letter_features,
    telling_letters,
    with_typed,
    word_rows,
    word_states,
)
from softspell_gui.engine.networks.vowels.folder import FORMAT, MANIFEST, NETWORK, SHIPPED_VOWELS
from softspell_gui.engine.networks.vowels.lexicon import VowelLexicon
from softspell_gui.engine.networks.vowels.readings import Beliefs
from softspell_gui.engine.networks.vowels.usual import UsualReadings
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.text.alphabet import Bytes, Flags, Sign
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens, offsets_of, spread
from softspell_gui.errors import ModelError
from softspell_gui.messages import models as messages

_LIKELY_MEANT = 0.5
_NEIGHBOURS = np.arange(-1, 2)


@dataclass(frozen=True, eq=False, repr=False)
class Prepared:
    """The network's input, but for the typed marks. `tokens` are spelt as they were meant: الى is إلى."""

    tokens: Tokens
    features: Bytes
    states: Bytes
    rows: NDArray[np.int32]


def _meant(analysis: Analysis) -> Tokens:
    """Return the tokens with their likely soft fixes, where those leave each letter in its place."""
    slotted, best = analysis.slotted, analysis.chances.argmax(axis=1)
    changed = np.flatnonzero((best > 0) & (analysis.chances.max(axis=1) >= _LIKELY_MEANT))
    if not len(changed):
        return slotted.tokens
    fixed = slotted.take(changed).with_patterns(analysis.patterns[changed, best[changed]])
    fits, codes = (
        np.flatnonzero(fixed.lengths == slotted.tokens.lengths[changed]),
        slotted.tokens.codes.copy(),
    )
    codes[spread(slotted.tokens.offsets[changed[fits]], fixed.lengths[fits])] = fixed.take(fits).codes
    return Tokens(codes, slotted.tokens.offsets)


class VowelNetwork:
    """It reads the states of the shipped word network, whichever model checks the spelling."""

    def __init__(self, folder: Path) -> None:
        model = Model.load(SHIPPED)
        grammar = cast(GrammarNetwork, model.network)
        self._words, self._word_classes = grammar.words, grammar.tagger.word_classes
        self._graph = model.language.graph
        try:
            manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
            version, self.doubt_weights = manifest["format"], np.array(manifest.get("doubt_weights", ()))
            self.lexicon, self._session = VowelLexicon.load(folder), open_session(folder / NETWORK)
        except Exception as error:  # onnxruntime's errors have no common base
            raise ModelError(messages.DAMAGED.format(cause=" ".join(str(error).split())), folder) from error
        if version > FORMAT:
            raise ModelError(messages.TOO_NEW, folder)

    @cached_property
    def usual_readings(self) -> UsualReadings:
        return UsualReadings(SHIPPED_VOWELS)

    def prepare(self, tokens: Tokens) -> Prepared:
        """Take paragraphs, each of which begins and ends with a boundary of its own."""
        analysis = self._words.read(find_slots(tokens), self._graph)
        meant = _meant(analysis)
        slotted = analysis.slotted if meant is tokens else find_slots(meant)
        numbers: dict[bytes, int] = {}
        owners = [numbers.setdefault(codes, len(numbers)) for codes in meant.split()]
        distinct = Tokens.from_codes(numbers)
        features = letter_features(distinct, self.lexicon)[spread(distinct.offsets[owners], meant.lengths)]
        return Prepared(meant, features, word_states(analysis.states), word_rows(slotted, self._word_classes))

    def read(self, prepared: Prepared, typed: Bytes, among: Flags | None = None) -> Beliefs:
        """Read each paragraph, or each with one of the tokens `among`. `typed` has each letter's mark."""
        tokens, features = prepared.tokens, with_typed(prepared.features, typed)
        parts, lengths, part_letters, outputs = parts_of(tokens, among), tokens.lengths, [], []
        for part in parts:
            letters = spread(tokens.offsets[part.tokens], lengths[part.tokens])
            rows = np.arange(1, len(letters) + 1) * (tokens.codes[letters] != Sign.BOUNDARY.value)
            inputs: dict[str, Any] = {
                name: part.layout[name] for name in ("padded", "lengths", "unpadded")
            } | {
                "features": features.take(letters, axis=0),
                "neighbours": rows.take(np.arange(len(rows))[:, None] + _NEIGHBOURS, mode="clip"),
                "owners": np.arange(len(part.tokens)).repeat(lengths[part.tokens]),
                "telling": telling_letters(offsets_of(lengths[part.tokens])),
                "states": prepared.states.take(part.tokens, axis=0),
                "rows": np.ascontiguousarray(prepared.rows[part.tokens].T),
            }
            part_letters.append(letters)
            outputs.append(self._session.run(None, inputs))
        weights, chances = zip(*outputs, strict=True)
        by_token = gathered(len(tokens), [part.tokens for part in parts], weights)
        return Beliefs(tokens.offsets, by_token, gathered(len(features), part_letters, chances))


@cache
def shipped_network() -> VowelNetwork:
    return VowelNetwork(SHIPPED_VOWELS)
