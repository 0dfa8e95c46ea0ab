"""Vowels modern text for a second round of training, since nearly all vowelled text is old.

The first round's network reads it, with the marks that its writers typed. Another open network, that of the
text2tashkeel package, gives a second opinion. A word that is still unsure is left bare, and teaches nothing.
"""

import random
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from model_training.corpus.reading import read_text
from model_training.vowels.presets import LABELLED_SHARES
from softspell_gui.engine.arabic.marking import DAMMA, WITHOUT_MARKS
from softspell_gui.engine.networks.vowels.network import VowelNetwork
from softspell_gui.engine.networks.vowels.readings import agreeing_marks
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.vowelling.adding import read_batch, vowel_batch
from softspell_gui.engine.vowelling.typed import typed_marks
from softspell_gui.engine.vowelling.writing import with_marks

_LONGEST_LINE, _LINES_AT_ONCE = 700, 60
# As accurate on news as the package's default, and twice as fast.
_SECOND_NETWORK = "rawi-v3-int8"
_ODDS_OF_THE_SECOND_OPINION = 5.0
# A typed damma mostly marks a passive, which both networks often miss.
_ODDS_OF_A_TYPED_LINE = 3
_SURE = 0.65


def draw_lines(paths: list[Path], word_count: int, seed: int) -> list[str]:
    rng, drawn = random.Random(seed), []
    for pattern, share in LABELLED_SHARES:
        matching = [path for path in paths if fnmatch(path.name, pattern)]
        for path in matching:
            lines = [line for line in read_text(path).splitlines() if 0 < len(line) <= _LONGEST_LINE]
            lines.sort(key=lambda line: rng.random() / (_ODDS_OF_A_TYPED_LINE if DAMMA in line else 1))
            sizes = np.cumsum([line.count(" ") + 1 for line in lines])
            drawn += lines[: sizes.searchsorted(word_count * share / len(matching))]
    rng.shuffle(drawn)
    return drawn


def second_opinions(lines: list[str]) -> list[str]:
    from text2tashkeel import Diacritizer

    diacritizer = Diacritizer(_SECOND_NETWORK)
    return [diacritizer(line.translate(WITHOUT_MARKS)) for line in lines]


def _label(lines: list[str], opinions: list[str], teacher: VowelNetwork) -> str:
    segmented, other = segment(as_paragraphs(lines)), segment(as_paragraphs(opinions))
    meant, beliefs = read_batch(segmented, teacher)
    words = np.flatnonzero(meant.is_word)
    is_allowed = agreeing_marks(typed_marks(other)[beliefs.letters_of(words)])
    beliefs = beliefs.favouring(words, is_allowed, np.full(len(words), _ODDS_OF_THE_SECOND_OPINION))
    pieces: list[str] = []
    done = 0
    for token, ((marks, chance),) in vowel_batch(segmented, meant, beliefs, teacher, None, False):
        word = segmented.words[token]
        pieces += (
            segmented.text[done : segmented.starts[token]].translate(WITHOUT_MARKS),
            with_marks(word, word, marks, False) if chance >= _SURE else word,
        )
        done = segmented.ends[token]
    return "".join(pieces) + segmented.text[done:].translate(WITHOUT_MARKS)


def label(lines: list[str], opinions: list[str], teacher: VowelNetwork) -> str:
    """The other network also mends spelling, so lines in which it changed a word's length are left out."""

    def lengths(line: str) -> list[int]:
        return segment(as_paragraphs([line])).tokens.lengths.tolist()

    pairs = [pair for pair in zip(lines, opinions, strict=True) if lengths(pair[0]) == lengths(pair[1])]
    batches = (pairs[first : first + _LINES_AT_ONCE] for first in range(0, len(pairs), _LINES_AT_ONCE))
    return "".join(
        _label([line for line, _ in each], [other for _, other in each], teacher) for each in batches
    )
