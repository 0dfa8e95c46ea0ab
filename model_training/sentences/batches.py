"""Draws batches for the sentence network. The engine reads them, so they are just what it will meet."""

from functools import cached_property
from pathlib import Path

import numpy as np

from model_training.corpus.counts import reserved_documents, token_folds
from model_training.corpus.reading import Corpus
from model_training.grammar.writer import GrammarWriter
from model_training.presets import SentencePreset
from model_training.sentences.drawing import Sentences, belief_in_marks
from model_training.sentences.injection import SentenceInjector
from model_training.sentences.writer import IN_TEACHING, Lesson, SentenceWriter, Weakness
from model_training.words.batches import Batch
from model_training.words.drawing import Clauses, Focus, document_weights
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.grammar.tagger import classify
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.sentences.evidence import Evidence, gather_evidence
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.alphabet import Floats, Indices

_BRIEF_CLAUSES = 0.6
# Lost marks make a text shorter, and each paragraph's second boundary longer.
_SPARE_TEXT = 1.02


class SentenceSampler:
    """Returns the batch for a step, which depends on the seed and the step alone.

    `base` holds the frozen networks, and `graphs` has for each fold a graph that has not seen it. `weights`
    says how often each document is drawn.
    """

    def __init__(
        self,
        corpus: Corpus,
        graphs: list[WordGraph],
        base: Path,
        preset: SentencePreset,
        seed: int,
        *,
        writer: GrammarWriter,
        injector: SentenceInjector,
        is_for_ranker: bool = False,
    ) -> None:
        self.corpus, self.graphs, self.preset, self.seed = corpus, graphs, preset, seed
        self._base, self._manifest, self.word_classes = base, Manifest.load(base), WordClasses.load(base)
        self.forms, self._writer = injector.forms, SentenceWriter(writer, injector)
        weights, reserved = document_weights(corpus, preset.file_weights), reserved_documents(corpus)
        if len(graphs) > 1 and reserved.any():
            weights *= reserved == is_for_ranker
        weights = corpus.trust * weights[corpus.documents]
        folds = token_folds(corpus) % np.uint8(len(graphs))

        def focus(worth: Floats, places: Indices) -> Focus:
            return Focus(places, worth * weights[places], folds[places])

        self._clauses, self._sentences = Clauses(corpus), Sentences(corpus)
        self._belief, starts = belief_in_marks(corpus), self._sentences.starts
        self._running = focus(self._sentences.is_usable.astype(np.float32), starts)
        self._questions = focus(
            (self._sentences.is_usable & self._sentences.is_question) * np.float32(1), starts
        )
        worth = injector.worth(corpus)
        self._agreeing = focus(worth[worth > 0], np.flatnonzero(worth))
        self._voices = [(voice, focus(*voice.worth(corpus.text))) for voice in writer.voices.values()]
        self._folds = [fold for fold, places in enumerate(self._running.places) if len(places)]

    @cached_property
    def _network(self) -> WordNetwork:
        # Each worker opens its own.
        return WordNetwork(self._base, self._manifest)

    def lesson(self, step: int, weakness: Weakness) -> tuple[Lesson, Evidence]:
        rng, preset = np.random.default_rng([self.seed, step]), self.preset
        fold, size = self._folds[step % len(self._folds)], preset.batch_size * preset.window * _SPARE_TEXT
        texts, places = [], []
        for voice, focus in self._voices:
            room = int(size * preset.rewritten * voice.share)
            picked = focus.pick(fold, room // 2, rng)
            clauses, centres = self._clauses.around(picked, rng, brief=_BRIEF_CLAUSES, lead=voice.lead)
            texts.append(voice.rewritten(self.corpus.at(clauses)[0], centres))
            places.append(clauses)
        room = int(size * preset.focus)
        picked = self._agreeing.pick(fold, room, rng)
        places.append(self._clauses.around(picked, rng, brief=_BRIEF_CLAUSES)[0][:room])
        clause_tokens = sum(map(len, places))
        for focus, share in ((self._questions, preset.questions), (self._running, 1.0)):
            room = max(1, int(min(size * share, size - sum(map(len, places)))))
            places.append(self._sentences.runs(focus.pick(fold, room, rng), room, rng))
        every_place = np.concatenate(places)
        text, trust = self.corpus.at(every_place)
        text[: sum(map(len, texts))] = np.concatenate(texts)
        documents = self.corpus.document_offsets.searchsorted(every_place, "right") - 1
        belief = self._belief.take(documents, mode="clip")
        # A clause that was cut out of its sentence says nothing about marks.
        belief[:clause_tokens] = 0
        lesson = self._writer.write(text, trust, belief, weakness, self.graphs[fold], rng)
        analysis = self._network.read(lesson.slotted, self.graphs[fold])
        classified, token_count = (
            classify(analysis, self.word_classes),
            self._manifest.settings["token_count"],
        )
        return lesson, gather_evidence(analysis, classified, self.forms, token_count)

    def __call__(self, step: int) -> Batch:
        lesson, evidence = self.lesson(step, IN_TEACHING)
        # A mistake teaches only if the word, as the word network spells it, can take the repair.
        teaches = evidence.inputs["is_possible"][np.arange(len(lesson.outputs)), lesson.outputs]
        by_token = evidence.inputs | {
            "outputs": (lesson.outputs * teaches).astype(np.int32),
            "output_weights": (lesson.output_weights * teaches).astype(np.float32),
            "marks": lesson.marks.astype(np.int32),
            "mark_weights": lesson.mark_weights.astype(np.float32),
        }
        shape = self.preset.batch_size, self.preset.window
        used = np.arange(shape[0] * shape[1]).reshape(shape) % len(lesson.outputs)
        return {name: array[used] for name, array in by_token.items()}
