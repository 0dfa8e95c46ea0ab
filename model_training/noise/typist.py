"""Types stretches of the corpus as imagined writers would, with their mistakes."""

from dataclasses import dataclass

import numpy as np

from model_training.corpus.particles import PARTICLES
from model_training.corpus.reading import BOUNDARY, Corpus, Numbers
from model_training.noise.corruption import confuse, draw_writers, misspell
from model_training.noise.slips import Respaced, mishear, mistype, respace
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import CODE, SPELLING_NUMBER, Floats, Indices, Sign
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens, spread

STRETCH = 192
_SHORT_WORDS = ["في", "من", "لم", "إن", "أو", "قد"]


@dataclass(frozen=True, slots=True)
class Typed:
    """Correct tokens, and what their writers typed."""

    meant: Slotted
    trust: Floats
    typed: Respaced


class Typist:
    """Turns stretches of the corpus into passages with mistakes."""

    def __init__(self, corpus: Corpus, least_slip_rate: float = 0.002) -> None:
        self.corpus, self.least_slip_rate = corpus, least_slip_rate
        self.signs = np.where(corpus.types.is_word, 0, corpus.types.first_codes)
        self.particle_keys, self.short_keys = (
            find_slots(Tokens.from_words(words)).skeleton_keys for words in (PARTICLES, _SHORT_WORDS)
        )

    def _passages(self, places: Indices, rng: np.random.Generator) -> tuple[Numbers, Floats]:
        """Cut stretches into paragraphs, sentences and fragments, some with little punctuation."""
        text = self.corpus.text.take(places, mode="wrap")
        signs, stretches = self.signs[text], (len(text), 1)
        ends_sentence = (signs == Sign.STOP) | (signs == Sign.QUESTION)
        cuts = ends_sentence & (
            rng.random(text.shape) < rng.choice([0, 0.3, 1], stretches, p=[0.5, 0.15, 0.35])
        )
        is_pause = (signs == Sign.COMMA) | (signs == Sign.SEMICOLON) | (signs == Sign.COLON)
        cuts |= rng.random(text.shape) < np.where(is_pause, 0.03, 0.001)
        cuts[:, -1] = True
        dropping = rng.choice([0, 0.5, 0.95], stretches, p=[0.66, 0.14, 0.2])
        dropped = (signs > Sign.BOUNDARY) & (signs < Sign.NUMBER) & (rng.random(text.shape) < dropping)
        dropped |= cuts & (is_pause | (ends_sentence & (rng.random(text.shape) < 0.2)))
        # Web comments and essays run their paragraphs together.
        dropped |= (text == BOUNDARY) & (rng.random(stretches) < 0.3)
        trust = self.corpus.trust.take(places, mode="wrap")
        kept = np.stack([~dropped, cuts], axis=-1)
        text = np.stack([text, np.full_like(text, BOUNDARY)], axis=-1)[kept]
        trust = np.stack([trust, trust], axis=-1)[kept]
        single = np.append(True, (text[1:] != BOUNDARY) | (text[:-1] != BOUNDARY))
        # In use a paragraph is read alone, so its neighbours here must tell nothing about it.
        text, trust = text[single], trust[single]
        starts = np.flatnonzero(text == BOUNDARY)
        order = rng.permutation(len(starts))
        shuffled = spread(starts[order], np.diff(starts, append=len(text))[order])
        return text[shuffled], trust[shuffled]

    def type(self, places: Indices, graph: WordGraph, rng: np.random.Generator) -> Typed:
        text, trust = self._passages(places, rng)
        passages = np.cumsum(text == BOUNDARY)
        count = int(passages[-1]) + 1
        writers = draw_writers(rng, count)
        tokens = self.corpus.types.take(text.astype(np.intp))

        # Many writers detach the conjunction و, which leaves a word that is right in itself.
        detaching = (rng.random(count) < 0.04 + 0.25 * (writers.sum(axis=1) > 0.5)) * rng.beta(1, 0.6, count)
        chosen = (tokens.first_codes == CODE["و"]) & (tokens.lengths > 2)
        joined = np.flatnonzero(chosen & (rng.random(len(text)) < detaching[passages]))
        whole = tokens.take(joined)
        rest = Tokens(np.delete(whole.codes, whole.offsets[:-1]), whole.offsets - np.arange(len(joined) + 1))
        whole_level, rest_level = (
            graph.spellings(find_slots(t).skeleton_keys, 1)[1][:, 0] for t in (whole, rest)
        )
        detached = respace(tokens, joined[:0], tokens.offsets[joined[rest_level > whole_level]] + 1)
        passages, trust, meant = (
            passages[detached.origins],
            trust[detached.origins],
            find_slots(detached.tokens),
        )

        confusion = (writers.any(axis=1) * rng.gamma(1.5, 0.8, count)).astype(np.float32)
        spellings = misspell(meant, writers, passages, rng)
        tokens = meant.respelled(confuse(meant, spellings, graph, confusion[passages], rng))
        is_sloppy = rng.random(count) < np.where(writers.sum(axis=1) > 0.5, 0.75, 0.2)
        slip_rates = (is_sloppy * rng.gamma(1.5, 0.025, count))[passages] + self.least_slip_rate
        lengths, is_word = tokens.lengths, tokens.is_word
        draws = rng.random((3, len(tokens)))
        tokens = mistype(tokens, np.flatnonzero((lengths > 1) & (draws[0] < slip_rates * lengths / 5)), rng)
        by_ear, joining = (
            (is_sloppy & (rng.random(count) < share)) * rng.beta(1, 2, count) for share in (0.2, 0.5)
        )
        tokens = mishear(tokens, by_ear[passages].astype(np.float32), rng)
        merging = slip_rates * np.where(np.isin(meant.skeleton_keys, self.short_keys), 0.6, 0.07)
        is_particle = np.isin(meant.skeleton_keys, self.particle_keys) & (
            meant.patterns == SPELLING_NUMBER["ا"]
        )
        merges = np.flatnonzero(
            (is_word & (draws[1] < merging + is_particle * joining[passages]))[:-1] & is_word[1:]
        )
        lengths = tokens.lengths
        broken = np.flatnonzero((lengths > 3) & (draws[2] < slip_rates * 0.08))
        cuts = np.where(rng.random(len(broken)) < 0.4, 1, rng.integers(1, lengths[broken]))
        return Typed(meant, trust, respace(tokens, merges, tokens.offsets[broken] + cuts))
