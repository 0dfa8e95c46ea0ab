"""Types passages with every kind of mistake, and notes what the sentence network should ask for."""

from dataclasses import dataclass

import numpy as np

from model_training.corpus.reading import BOUNDARY, Numbers
from model_training.grammar.injection import REAL_RATES
from model_training.grammar.writer import GrammarWriter
from model_training.noise.corruption import draw_writers, is_careless
from model_training.noise.typist import Passages
from model_training.sentences.drawing import is_mark
from model_training.sentences.injection import SentenceInjector
from model_training.words.typo_model import paragraph_order
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.repairs import Mark, Repair
from softspell_gui.engine.text.alphabet import Floats, Indices, Keys, Sign
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens

# The share of its marks that a passage loses, and the share of passages that lose so many.
_LOST_MARKS = {0.0: 0.36, 0.25: 0.08, 0.55: 0.1, 0.85: 0.08, 1.0: 0.38}
_LOST_QUOTES, _LOST_LAST_MARK, _STOP_FOR_A_QUESTION = 0.6, 0.15, 0.4
# The soft stage has its own teaching, and this network must know faultless text well.
_MORE_CLEAN_WRITERS = 0.4
_GRAMMAR_MISTAKES = 0.4
_MARKS = np.zeros(256, dtype=np.uint8)
_MARKS[Sign.STOP : Sign.COLON + 1] = Mark.STOP, Mark.QUESTION, Mark.COMMA, Mark.COMMA, Mark.COLON


@dataclass(frozen=True, slots=True)
class Weakness:
    """The shares of careful and of careless writers who are weak, how weak, and how weak the rest are."""

    shares: tuple[float, float]
    gamma: tuple[float, float]
    of_others: float


# The network sees mistakes everywhere. The ranker then learns that most writers make hardly any, and to tell
# them by the rest of their paragraph.
IN_TEACHING = Weakness((0.6, 0.7), (3.0, 0.65), 0.25)
IN_LIFE = Weakness((0.3, 0.5), (4.0, 0.4), 0.03)


@dataclass(frozen=True, eq=False, repr=False)
class Lesson:
    """Paragraphs as typed. By token: the output and the mark that it needs, and how far each counts."""

    slotted: Slotted
    outputs: Indices
    output_weights: Floats
    marks: Indices
    mark_weights: Floats
    # The skeleton of the word that was meant.
    right_keys: Keys


class SentenceWriter:
    def __init__(self, writer: GrammarWriter, injector: SentenceInjector) -> None:
        self._writer, self.injector = writer, injector
        self._types, self._codes = writer.typist.corpus.types, writer.typist.corpus.types.first_codes
        self._a_stop = int((self._codes == Sign.STOP).argmax())

    def _lose_marks(self, text: Numbers, rng: np.random.Generator) -> tuple[Numbers, Indices, Indices]:
        """Return what is left of the text, the places of that, and the mark that each of its tokens lacks."""
        codes, passages = self._codes[text], np.cumsum(text == BOUNDARY) - 1
        count, draws = passages[-1] + 1, rng.random(len(text))
        rates = rng.choice(list(_LOST_MARKS), count, p=list(_LOST_MARKS.values()))
        is_last = np.append(text[1:] == BOUNDARY, True)
        is_lost = is_mark(codes) & (draws < rates[passages] + _LOST_LAST_MARK * is_last)
        is_quote = (codes >= Sign.OPEN) & (codes <= Sign.DASH)
        is_lost |= is_quote & ((rates == 1) & (rng.random(count) < _LOST_QUOTES))[passages]
        is_flat = (codes == Sign.QUESTION) & (rng.random(len(text)) < _STOP_FOR_A_QUESTION) & ~is_lost
        kept, marks = np.flatnonzero(~is_lost), np.zeros(len(text), dtype=np.intp)
        # Of several marks in one gap, the first comes last and stays.
        missed = np.flatnonzero(is_mark(codes) & (is_lost | is_flat))[::-1]
        marks[kept[kept.searchsorted(missed) - 1]] = _MARKS[codes[missed]]
        return np.where(is_flat, self._a_stop, text)[kept], kept, marks[kept]

    def write(
        self,
        text: Numbers,
        trust: Floats,
        belief: Floats,
        weakness: Weakness,
        graph: WordGraph,
        rng: np.random.Generator,
    ) -> Lesson:
        """Each passage opens with a boundary. `belief` is how far each token's marks can be believed."""
        text, kept, marks = self._lose_marks(self._writer.with_coined_names(text, rng), rng)
        writers = draw_writers(rng, int(np.count_nonzero(text == BOUNDARY)) + 1)
        writers[rng.random(len(writers)) < _MORE_CLEAN_WRITERS] = 0
        right = Passages(text, trust[kept], writers)
        inflected, edits = self._writer.injector.spoil(right, REAL_RATES * _GRAMMAR_MISTAKES, rng)
        is_weak = rng.random(len(writers)) < np.take(weakness.shares, is_careless(writers))
        strengths = np.where(is_weak, rng.gamma(*weakness.gamma, len(writers)), weakness.of_others)
        tokens = self._types.take(inflected.text.astype(np.intp))
        spoiled, origins, outputs = self.injector.spoil(
            tokens, edits == 0, strengths[right.token_writers].astype(np.float32), graph, rng
        )
        typed = self._writer.typist.type_tokens(
            spoiled, Passages(text[origins], right.trust[origins], writers), graph, rng
        )
        order = paragraph_order(typed.typed.tokens)
        slotted, meant = find_slots(typed.typed.tokens.take(order)), typed.typed.origins[order]
        sources = typed.sources[meant]
        origins, outputs = origins[sources], outputs[sources]
        is_intact = slotted.skeleton_keys == typed.meant.skeleton_keys[meant]
        is_whole = ~typed.typed.merged[order] & (origins != np.roll(origins, -1))
        # A word that a typo or a wrong ending has spoiled is left to the other networks.
        teaches = is_intact & (slotted.tokens.lengths > 1) & (edits[origins] == 0)
        return Lesson(
            slotted,
            outputs * teaches,
            right.trust[origins] * (teaches | (outputs == Repair.NONE) & is_intact & (edits[origins] == 0)),
            marks[origins],
            belief[kept][origins] * is_whole * _may_lack_a_mark(slotted.tokens, marks[origins]),
            find_slots(tokens).skeleton_keys[origins],
        )


def _may_lack_a_mark(tokens: Tokens, marks: Indices) -> np.ndarray:
    codes = tokens.first_codes
    following = np.roll(codes, -1)
    may_be_a_question = (following == Sign.STOP) & ((marks == Mark.NONE) | (marks == Mark.QUESTION))
    return ~is_mark(codes) & ~tokens.is_boundary & (~is_mark(following) | may_be_a_question)
