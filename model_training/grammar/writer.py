"""Types a corpus with grammar mistakes besides the others."""

from dataclasses import dataclass, replace

import numpy as np

from model_training.corpus.reading import Corpus, Numbers
from model_training.grammar.injection import Injector
from model_training.grammar.lexicon import Lexicon
from model_training.grammar.names import coin_names
from model_training.grammar.voices import list_voices
from model_training.noise.typist import Typed, Typist
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import Bytes, Flags, Floats
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

_COINED_NAMES = 0.12


@dataclass(frozen=True, slots=True)
class Miswritten:
    """What a writer meant includes the grammar mistakes. `edits` undo them, by token of that text."""

    typed: Typed
    edits: Bytes
    # The mistake is in a slot, as that of جزء for جزءا is, so the word has no one right spelling.
    is_also_soft: Flags


class GrammarWriter:
    def __init__(self, corpus: Corpus, lexicon: Lexicon) -> None:
        words = corpus.types.words()
        numbering = {word: number for number, word in enumerate(words)}
        self.voices = list_voices(words, lexicon, numbering)
        self.coined = coin_names(words, lexicon, numbering)
        self.injector = Injector(list(numbering), lexicon, numbering)
        types = Tokens.from_words(numbering)
        self.skeleton_keys = find_slots(types).skeleton_keys
        self.typist = Typist(replace(corpus, types=types))

    def with_coined_names(self, text: Numbers, rng: np.random.Generator) -> Numbers:
        return np.where(rng.random(text.shape) < _COINED_NAMES, self.coined[text], text)

    def write(
        self, text: Numbers, trust: Floats, rates: Floats, graph: WordGraph, rng: np.random.Generator
    ) -> Miswritten:
        """Type stretches of text, in which weak writers need each edit at its rate."""
        right = self.typist.cut(self.with_coined_names(text, rng), trust, rng)
        spoiled, edits = self.injector.spoil(right, rates, rng)
        is_also_soft = (edits > 0) & (self.skeleton_keys[right.text] == self.skeleton_keys[spoiled.text])
        typed = self.typist.type_passages(spoiled, graph, rng)
        # A detached و has the source of its word, but not its mistake.
        is_whole = typed.meant.tokens.lengths > 1
        return Miswritten(typed, edits[typed.sources] * is_whole, is_also_soft[typed.sources])
