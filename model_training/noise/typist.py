"""Types stretches of the corpus as imagined writers would, with their mistakes.

The text is cut into passages, and each gets a writer of its own. One of them may type «ذهبت إلى المدرسة،
ولم أجده» as «ذهبت الى المدرسه و لمأجده»: with soft mistakes, no comma, a detached و and a lost space.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from model_training.corpus.particles import PARTICLES
from model_training.corpus.reading import BOUNDARY, Corpus, Numbers
from model_training.noise.corruption import confuse, draw_writers, is_careless, misspell
from model_training.noise.typos import Respaced, mishear, mistype, respace
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import CODE, SPELLING_NUMBER, Flags, Floats, Indices, Sign
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens, spread

Rates = NDArray[np.float64]

STRETCH = 192

# Cutting. Each table gives rates that a stretch may have, and the share of stretches that have each.
_CUTS_AT_SENTENCE_ENDS = {0.0: 0.5, 0.3: 0.15, 1.0: 0.35}
_DROPPED_PUNCTUATION = {0.0: 0.66, 0.5: 0.14, 0.95: 0.2}
_CUTS_AT_PAUSES, _CUTS_ANYWHERE = 0.03, 0.001
_DROPPED_FINAL_STOPS = 0.2
# Web comments and essays run their paragraphs together.
_STRETCHES_WITHOUT_PARAGRAPHS = 0.3

# The share of careful writers, and of careless ones, who detach و and who make typos.
_DETACHING_WRITERS = (0.04, 0.29)
_SLOPPY_WRITERS = (0.2, 0.75)
# The share of sloppy writers who spell by ear, and who join ما and لا to the next word.
_WRITERS_BY_EAR, _JOINING_WRITERS = 0.2, 0.5
# How strong each is in one writer: the parameters of beta distributions, then of gamma distributions.
_DETACHING_RATE, _BY_EAR_RATE, _JOINING_RATE = (1, 0.6), (1, 2), (1, 2)
_CONFUSION_STRENGTH, _TYPO_RATE = (1.5, 0.8), (1.5, 0.025)

# The typo rate is that of a word of this many letters. Misplaced spaces are multiples of it.
_TYPICAL_LENGTH = 5
_MERGES_AFTER_SHORT_WORDS, _MERGES, _SPLITS = 0.6, 0.07, 0.08
_SPLITS_AFTER_THE_FIRST_LETTER = 0.4
_SHORT_WORDS = ["في", "من", "لم", "إن", "أو", "قد"]


@dataclass(frozen=True, slots=True)
class Passages:
    """Numbers of types with their trust. Each passage opens with a boundary, and has a writer's habits."""

    text: Numbers
    trust: Floats
    writers: Floats

    @property
    def token_writers(self) -> Indices:
        return np.cumsum(self.text == BOUNDARY)


@dataclass(frozen=True, slots=True)
class Typed:
    """Correct tokens, each with its trust and its place in the passages, and what their writers typed."""

    meant: Slotted
    trust: Floats
    sources: Indices
    typed: Respaced


def _draw_rates(table: dict[float, float], count: int, rng: np.random.Generator) -> Rates:
    return rng.choice(list(table), (count, 1), p=list(table.values()))


def _draw_who(shares: tuple[float, float], writers: Floats, rng: np.random.Generator) -> Flags:
    return rng.random(len(writers)) < np.take(shares, is_careless(writers))


def _detach_waws(tokens: Tokens, rates: Rates, graph: WordGraph, rng: np.random.Generator) -> Respaced:
    """Part و from words that are commoner without it."""
    opens_with_waw = (tokens.first_codes == CODE["و"]) & (tokens.lengths > 2)
    chosen = np.flatnonzero(opens_with_waw & (rng.random(len(tokens)) < rates))
    whole = tokens.take(chosen)
    rest = whole.stretches(whole.offsets[:-1] + 1, whole.offsets[1:])
    whole_level, rest_level = (
        graph.spellings(find_slots(t).skeleton_keys, 1)[1][:, 0] for t in (whole, rest)
    )
    return respace(tokens, chosen[:0], tokens.offsets[chosen[rest_level > whole_level]] + 1)


class Typist:
    """Turns stretches of the corpus into passages with mistakes."""

    def __init__(self, corpus: Corpus, least_typo_rate: float = 0.002) -> None:
        self.corpus, self.least_typo_rate = corpus, least_typo_rate
        self.signs = np.where(corpus.types.is_word, 0, corpus.types.first_codes)
        self.particle_keys, self.short_keys = (
            find_slots(Tokens.from_words(words)).skeleton_keys for words in (PARTICLES, _SHORT_WORDS)
        )

    def type(self, text: Numbers, trust: Floats, graph: WordGraph, rng: np.random.Generator) -> Typed:
        """Type stretches of text, which are the rows."""
        return self.type_passages(self.cut(text, trust, rng), graph, rng)

    def cut(self, text: Numbers, trust: Floats, rng: np.random.Generator) -> Passages:
        """Cut rows of text into paragraphs, sentences and fragments, some with little punctuation."""
        signs, stretches = self.signs[text], len(text)

        def at_rate(rates: Rates | float) -> Flags:
            return rng.random(text.shape) < rates

        ends_sentence = (signs == Sign.STOP) | (signs == Sign.QUESTION)
        is_pause = (signs == Sign.COMMA) | (signs == Sign.SEMICOLON) | (signs == Sign.COLON)
        cuts = ends_sentence & at_rate(_draw_rates(_CUTS_AT_SENTENCE_ENDS, stretches, rng))
        cuts |= at_rate(np.where(is_pause, _CUTS_AT_PAUSES, _CUTS_ANYWHERE))
        cuts[:, -1] = True
        is_punctuation = (signs > Sign.BOUNDARY) & (signs < Sign.NUMBER)
        dropped = is_punctuation & at_rate(_draw_rates(_DROPPED_PUNCTUATION, stretches, rng))
        dropped |= cuts & (is_pause | (ends_sentence & at_rate(_DROPPED_FINAL_STOPS)))
        dropped |= (text == BOUNDARY) & (rng.random((stretches, 1)) < _STRETCHES_WITHOUT_PARAGRAPHS)

        # Each token is followed by a boundary, which stays only at a cut.
        kept = np.stack([~dropped, cuts], axis=-1)
        text = np.stack([text, np.full_like(text, BOUNDARY)], axis=-1)[kept]
        trust = np.stack([trust, trust], axis=-1)[kept]
        single = np.append(True, (text[1:] != BOUNDARY) | (text[:-1] != BOUNDARY))
        text, trust = text[single], trust[single]
        # In use a paragraph is read alone, so its neighbours here must tell nothing about it.
        starts = np.flatnonzero(text == BOUNDARY)
        order = rng.permutation(len(starts))
        shuffled = spread(starts[order], np.diff(starts, append=len(text))[order])
        return Passages(text[shuffled], trust[shuffled], draw_writers(rng, len(starts) + 1))

    def type_passages(self, passages: Passages, graph: WordGraph, rng: np.random.Generator) -> Typed:
        return self.type_tokens(self.corpus.types.take(passages.text.astype(np.intp)), passages, graph, rng)

    def type_tokens(
        self, tokens: Tokens, passages: Passages, graph: WordGraph, rng: np.random.Generator
    ) -> Typed:
        """Type passages whose words are these tokens, whatever their numbers say."""
        writers, count, token_writers = passages.writers, len(passages.writers), passages.token_writers
        # A detached و leaves words that are right in themselves, so they count as what was meant.
        detaching = _draw_who(_DETACHING_WRITERS, writers, rng) * rng.beta(*_DETACHING_RATE, count)
        detached = _detach_waws(tokens, detaching[token_writers], graph, rng)
        sources, meant = detached.origins, find_slots(detached.tokens)
        token_writers = token_writers[sources]

        confusion = (writers.any(axis=1) * rng.gamma(*_CONFUSION_STRENGTH, count)).astype(np.float32)
        spellings = misspell(meant, writers, token_writers, rng)
        tokens = meant.respelled(confuse(meant, spellings, graph, confusion[token_writers], rng))

        is_sloppy = _draw_who(_SLOPPY_WRITERS, writers, rng)
        typo_rates = (is_sloppy * rng.gamma(*_TYPO_RATE, count))[token_writers] + self.least_typo_rate
        is_mistyped = rng.random(len(tokens)) < typo_rates * tokens.lengths / _TYPICAL_LENGTH
        tokens = mistype(tokens, np.flatnonzero(is_mistyped & (tokens.lengths > 1)), rng)
        by_ear, joining = (
            ((is_sloppy & (rng.random(count) < share)) * rng.beta(*rate, count))[token_writers]
            for share, rate in ((_WRITERS_BY_EAR, _BY_EAR_RATE), (_JOINING_WRITERS, _JOINING_RATE))
        )
        tokens = mishear(tokens, by_ear.astype(np.float32), rng)
        typed = self._misplace_spaces(tokens, meant, typo_rates, joining, rng)
        return Typed(meant, passages.trust[sources], sources, typed)

    def _misplace_spaces(
        self, tokens: Tokens, meant: Slotted, typo_rates: Rates, joining: Rates, rng: np.random.Generator
    ) -> Respaced:
        keys, is_word, lengths = meant.skeleton_keys, tokens.is_word, tokens.lengths
        is_particle = np.isin(keys, self.particle_keys) & (meant.patterns == SPELLING_NUMBER["ا"])
        merge_rates = typo_rates * np.where(
            np.isin(keys, self.short_keys), _MERGES_AFTER_SHORT_WORDS, _MERGES
        )
        is_merged = is_word & (rng.random(len(keys)) < merge_rates + is_particle * joining)
        split = np.flatnonzero((lengths > 3) & (rng.random(len(keys)) < typo_rates * _SPLITS))
        is_early = rng.random(len(split)) < _SPLITS_AFTER_THE_FIRST_LETTER
        cuts = tokens.offsets[split] + np.where(is_early, 1, rng.integers(1, lengths[split]))
        return respace(tokens, np.flatnonzero(is_merged[:-1] & is_word[1:]), cuts)
