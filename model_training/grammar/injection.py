"""Injects grammar mistakes into passages, each with the edit that undoes it."""

from dataclasses import replace

import numpy as np

from model_training.corpus.reading import Corpus, Numbers
from model_training.grammar.analyser import ADJECTIVE, NAME, NOUN
from model_training.grammar.lexicon import Lexicon
from model_training.grammar.misinflection import Setting
from model_training.noise.corruption import is_careless
from model_training.noise.typist import Passages
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices
from softspell_gui.engine.text.tokens import offsets_of, spread

# How often a writer who is weak in grammar needs each edit, where it can be needed.
_RATES = {
    Edit.ADD_ALEF: 0.35,
    Edit.DROP_ALEF: 0.03,
    Edit.DROP_DIPTOTE_ALEF: 0.03,
    Edit.PLURAL_NOMINATIVE: 0.4,
    Edit.PLURAL_OBLIQUE: 0.08,
    Edit.DUAL_NOMINATIVE: 0.35,
    Edit.DUAL_OBLIQUE: 0.08,
    Edit.CONSTRUCT: 0.15,
    Edit.CONSTRUCT_NOMINATIVE: 0.15,
    Edit.FIVE_NOUNS_NOMINATIVE: 0.15,
    Edit.FIVE_NOUNS_ACCUSATIVE: 0.3,
    Edit.FIVE_NOUNS_GENITIVE: 0.15,
    Edit.ADD_NUN: 0.25,
    Edit.DROP_NUN: 0.2,
    Edit.SHORTEN_WEAK_VERB: 0.45,
    Edit.SHORTEN_HOLLOW_VERB: 0.2,
    Edit.SHORTEN_IMPERATIVE: 0.45,
    Edit.LENGTHEN_WEAK_VERB: 0.03,
    Edit.LENGTHEN_TO_ALEF: 0.03,
    Edit.LENGTHEN_HOLLOW_VERB: 0.006,
    Edit.SHORTEN_DEFECTIVE_NOUN: 0.5,
    Edit.FEMININE_ADJECTIVE: 0.02,
    Edit.MASCULINE_ADJECTIVE: 0.008,
    Edit.MASCULINE_ACCUSATIVE: 0.005,
    Edit.FEMININE_PRESENT: 0.04,
    Edit.MASCULINE_PRESENT: 0.02,
    Edit.FEMININE_PAST: 0.025,
    Edit.MASCULINE_PAST: 0.008,
    Edit.FEMININE_DEMONSTRATIVE: 0.04,
    Edit.MASCULINE_DEMONSTRATIVE: 0.025,
    Edit.FEMININE_RELATIVE: 0.05,
    Edit.MASCULINE_RELATIVE: 0.025,
    Edit.PLURAL_RELATIVE: 0.08,
    Edit.NUMBER_FOR_MASCULINE: 0.25,
    Edit.NUMBER_FOR_FEMININE: 0.25,
    Edit.TEEN_FOR_MASCULINE: 0.08,
    Edit.TEEN_FOR_FEMININE: 0.25,
}
REAL_RATES = np.array([_RATES.get(edit, 0) for edit in Edit], dtype=np.float32)
# The tagger sees the rare mistakes more often, and the judge then learns how rare they are.
TEACHING_RATES = 0.85 * REAL_RATES**0.75
# The share of careful writers, and of careless ones, who are weak in grammar.
_WEAK_WRITERS = (0.4, 0.75)
_WEAKNESS = (2.5, 0.4)
_OTHERS_WEAKNESS = 0.04
_MOST_RATE = 0.85
# Words that agree go wrong together, as in «تلعب دور مهم» and «ثلاثة عشر ليلة». These edits count as one.
_SPREADING_RATE = 0.7
_FAMILIES = np.arange(len(Edit))
_FAMILIES[[Edit.DROP_DIPTOTE_ALEF, Edit.TEEN_FOR_MASCULINE, Edit.TEEN_FOR_FEMININE]] = (
    Edit.DROP_ALEF,
    Edit.NUMBER_FOR_MASCULINE,
    Edit.NUMBER_FOR_FEMININE,
)

# A rare edit needs more than its share of the text, and a common word less.
_EDIT_DAMPING, _WORD_DAMPING = 0.6, 0.2
# A word that is another's wrong form teaches when to leave it alone: سجلا is also "the two recorded".
_LOOKALIKE_WORTH = 0.3
_FEW_SIGHTINGS = 20
_LAM = ("لم", "ألم", "أولم")
_INVOCATIONS = ("اللهم", "رب", "ربي", "ربنا", "يارب")
_UNITS = ("أحد", "إحد", "اثن", "ثلاث", "أربع", "خمس", "ست", "سبع", "ثمان", "تسع")
_ORDINALS = ("حادي", "ثاني", "ثالث", "رابع", "خامس", "سادس", "سابع", "ثامن", "تاسع")


def _settings_around(word: str, lexicon: Lexicon) -> tuple[int, int]:
    """Return, as bits, the settings that a word makes for the word before it and for the one after it."""
    readings = lexicon.readings.get(word)
    reading = readings[0][0] if readings else None
    is_noun = reading.stem.part_of_speech in (NOUN, ADJECTIVE, NAME) if reading else word in lexicon.counts
    is_noun &= len(word) > 1
    is_genitive = is_noun and not (reading and "PREP" in reading.prefix.tags)
    unit = word.removeprefix("ب").removeprefix("ال").removeprefix("ل")
    after = {
        Setting.AFTER_NOUN: is_noun or word == "غير",
        Setting.AFTER_LAM: word in _LAM,
        Setting.AFTER_LA: word == "لا",
        Setting.AFTER_INVOCATION: word in _INVOCATIONS,
        Setting.AFTER_UNITS: unit.startswith(_UNITS + _ORDINALS),
    }
    return is_genitive << Setting.BEFORE_GENITIVE, sum(holds << setting for setting, holds in after.items())


class Injector:
    """Holds each type's mistakes, as flat arrays in the order of the types.

    `numbering` gives the number of each word of `words`, and grows by the wrong forms.
    """

    def __init__(self, words: list[str], lexicon: Lexicon, numbering: dict[str, int]) -> None:
        rows, sides = [], []
        known_sides: dict[str, tuple[int, int]] = {}
        for number, word in enumerate(words):
            bare = lexicon.without_conjunction(word)
            conjunction = word.removesuffix(bare)
            before, after = known_sides.get(bare) or known_sides.setdefault(
                bare, _settings_around(bare, lexicon)
            )
            sides.append((0 if conjunction else before, after))
            for edit, wrong, share, setting in lexicon.mistakes.get(bare, ()):
                wrong_type = numbering.setdefault(conjunction + wrong, len(numbering))
                rows.append((number, edit, wrong_type, setting, share))
        columns = np.array(rows).reshape(-1, 5).T
        self.types, self.edits, self.wrong_types, self.settings = columns[:-1].astype(np.intp)
        self.shares = columns[-1].astype(np.float32)
        self.offsets = offsets_of(np.bincount(self.types, minlength=len(words)))
        self.may_agree = np.zeros(len(words), dtype=bool)
        self.may_agree[self.types[self.edits == Edit.MASCULINE_ADJECTIVE]] = True
        self.for_previous, self.for_next = np.array(sides, dtype=np.uint8).T

    def _settings(self, text: Numbers) -> Bytes:
        """Return the settings in which each token stands, as bits."""
        settings = np.full(len(text), 1 << Setting.ANYWHERE, dtype=np.uint8)
        settings[:-1] |= self.for_previous[text[1:]]
        settings[1:] |= self.for_next[text[:-1]]
        # «ثلاث عشرة» is a teen, and its ten counts nothing by itself.
        is_teen = settings & (1 << Setting.AFTER_UNITS) > 0
        settings[is_teen] &= ~np.uint8(1 << Setting.BEFORE_GENITIVE)
        return settings

    def _balanced(self, shares: Floats, counts: Indices) -> Floats:
        """Return the worth of one sighting for each mistake, given how often its word is sighted."""
        weights = shares / (counts + _FEW_SIGHTINGS) ** _WORD_DAMPING
        totals = _FEW_SIGHTINGS + np.bincount(self.edits, weights * counts)
        return weights * TEACHING_RATES[self.edits] / totals[self.edits] ** _EDIT_DAMPING

    def worth(self, corpus: Corpus) -> Floats:
        """Return how much each token of the corpus can teach."""
        settings, type_count = self._settings(corpus.text), len(self.offsets) - 1
        places = [np.flatnonzero(settings & (1 << setting)) for setting in Setting]
        counts = np.array([np.bincount(corpus.text[each], minlength=type_count) for each in places])
        counts = counts[self.settings, self.types]
        weights = self._balanced(self.shares, counts)
        lookalikes = np.minimum(self.wrong_types, type_count)
        lookalike_counts = np.append(np.bincount(corpus.text, minlength=type_count), 0)[lookalikes]
        by_type = np.bincount(lookalikes, self._balanced(self.shares, lookalike_counts), type_count + 1)
        worth = (_LOOKALIKE_WORTH * by_type).astype(np.float32)[corpus.text]
        for setting, each in zip(Setting, places, strict=True):
            by_type = np.bincount(self.types, weights * (self.settings == setting), type_count)
            worth[each] += by_type.astype(np.float32)[corpus.text[each]]
        return worth

    def spoil(self, passages: Passages, rates: Floats, rng: np.random.Generator) -> tuple[Passages, Bytes]:
        """Return the passages with mistakes, and the edit that each token needs."""
        text, count = passages.text, len(passages.writers)
        is_weak = rng.random(count) < np.take(_WEAK_WRITERS, is_careless(passages.writers))
        weakness = np.where(is_weak, rng.gamma(*_WEAKNESS, count), _OTHERS_WEAKNESS)[passages.token_writers]
        firsts = self.offsets[text]
        sizes = self.offsets[text + 1] - firsts
        tokens, chosen = np.repeat(np.arange(len(text)), sizes), spread(firsts, sizes)
        shares = self.shares[chosen] * (self._settings(text)[tokens] >> self.settings[chosen] & 1)
        chances = np.minimum(rates[self.edits[chosen]] * weakness[tokens], _MOST_RATE)
        is_made = rng.random(len(chosen)) < chances * shares
        families, befallen = _FAMILIES[self.edits[chosen]], np.zeros(len(text) + 1, dtype=np.intp)
        befallen[tokens[is_made]] = families[is_made]
        # A surplus alef does not pass between a noun and its genitive.
        agrees = np.append(self.may_agree[text], False)
        is_free = families != Edit.DROP_ALEF
        is_beside = (befallen[tokens - 1] == families) & (is_free | agrees[tokens])
        is_beside |= (befallen[tokens + 1] == families) & (is_free | agrees[tokens + 1])
        is_made |= is_beside & (rng.random(len(chosen)) < _SPREADING_RATE * shares)
        # Of two mistakes that befall one word, the later in this random order stays.
        made = rng.permutation(np.flatnonzero(is_made))
        spoiled, edits = text.copy(), np.zeros(len(text), dtype=np.uint8)
        spoiled[tokens[made]], edits[tokens[made]] = self.wrong_types[chosen[made]], self.edits[chosen[made]]
        return replace(passages, text=spoiled), edits
