"""Draws batches for the word network and its tagger together: today's Arabic, with grammar mistakes too."""

import numpy as np

from model_training.corpus.reading import Corpus
from model_training.grammar.injection import TEACHING_RATES
from model_training.grammar.voices import Voice
from model_training.grammar.writer import GrammarWriter
from model_training.presets import GrammarPreset
from model_training.words.batches import Batch, Sampler, Text, Windows
from model_training.words.drawing import Focus
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.encode import Vocabulary
from softspell_gui.engine.networks.grammar.word_classes import WordClasses

_BRIEF_CLAUSES = 0.6


def candidate_classes(windows: Windows, word_classes: WordClasses) -> Batch:
    """Return the class of each spelling that the word network chooses among."""
    patterns = windows.encoded.candidate_patterns
    is_written = patterns == patterns[:, :1]
    is_listed = ~is_written & (patterns > 0)
    is_listed[:, 0] = True
    tokens, columns = np.nonzero(is_listed)
    classes, conjunctions = np.zeros(patterns.shape, np.uint16), np.zeros(patterns.shape, np.uint8)
    classes[is_listed], conjunctions[is_listed] = word_classes.of(
        windows.written, tokens, patterns[tokens, columns]
    )
    by_token = {"classes": classes, "conjunctions": conjunctions, "is_written": is_written.astype(np.uint8)}
    return windows.cut(by_token)


class GrammarSampler(Sampler):
    preset: GrammarPreset

    def __init__(
        self,
        corpus: Corpus,
        graphs: list[WordGraph],
        vocabulary: Vocabulary,
        preset: GrammarPreset,
        seed: int,
        *,
        writer: GrammarWriter,
        word_classes: WordClasses,
    ) -> None:
        super().__init__(corpus, graphs, vocabulary, preset, seed)
        self.writer, self.word_classes = writer, word_classes
        self.inflecting = self._focus(writer.injector.worth(corpus))
        self.voices = [(voice, self._focus(*voice.worth(corpus.text))) for voice in writer.voices.values()]

    def _in_voice(
        self, voice: Voice, focus: Focus, fold: int, token_count: int, rng: np.random.Generator
    ) -> Text:
        picked = focus.pick(fold, token_count, rng)
        places, centres = self.clauses.around(picked, rng, brief=_BRIEF_CLAUSES, lead=voice.lead)
        text, trust = self.corpus.at(places)
        return voice.rewritten(text, centres)[:token_count], trust[:token_count]

    def _draw_clauses(self, fold: int, token_count: int, rng: np.random.Generator) -> list[Text]:
        rewritten = token_count * self.preset.rewritten
        return [
            *(self._in_voice(*each, fold, int(rewritten * each[0].share), rng) for each in self.voices),
            self._around(self.inflecting, fold, token_count * self.preset.grammar_focus, rng),
            *super()._draw_clauses(fold, token_count, rng),
        ]

    def _batch_of(self, text: Text, graph: WordGraph, rng: np.random.Generator) -> Batch:
        written = self.writer.write(*text, TEACHING_RATES, graph, rng)
        windows = Windows(written.typed, graph, self.vocabulary, self.preset.batch_size, self.preset.window)
        origins, batch = windows.origins, windows.batch()
        labels = windows.cut(
            {
                "edits": written.edits[origins],
                "trust": written.typed.trust[origins],
                "is_also_soft": written.is_also_soft[origins],
            }
        )
        batch["weights"] *= ~labels.pop("is_also_soft")
        return batch | labels | candidate_classes(windows, self.word_classes)
