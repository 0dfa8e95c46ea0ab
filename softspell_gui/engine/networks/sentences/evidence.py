"""What the sentence network reads of each token, the same way in training and in use.

Beside the word network's states it gets what the corpus says. In «شارك أخي مسابقة», the entry of شارك asks
for في, and the graph has seen في مسابقة far more often than by chance. Each number lies between -1 and 1.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from softspell_gui.engine.graph.language_model import LanguageModel, Words, log_count
from softspell_gui.engine.networks.grammar.tagger import Classified
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, VERB, Kind, Parsed
from softspell_gui.engine.networks.repairs import AN, LISTED_REPAIRS, OUTPUTS, PARTICLES, PREPOSITIONS, Repair
from softspell_gui.engine.networks.sentences.word_forms import LIFT_SCALE, WordForms
from softspell_gui.engine.networks.word_network import Analysis
from softspell_gui.engine.text.alphabet import Flags, Floats, Sign
from softspell_gui.engine.text.slots import find_slots, skeleton_keys
from softspell_gui.engine.text.tokens import Tokens

# The commonest entries have a row each, ahead of the tagger's rows.
ENTRY_ROWS = 3000
_SIGNS = (Sign.COMMA, Sign.STOP, Sign.COLON, Sign.QUESTION, Sign.BOUNDARY)
_PARTICLE_KEYS = skeleton_keys(particle for particle in PARTICLES if len(particle) > 1)
_SIGN_KEYS = skeleton_keys(map(chr, _SIGNS))
_KIND_BITS = np.array([kind.value for kind in Kind], dtype=np.uint32)
_PMI_SPAN, _COUNT_SPAN, _CLOZE_SPAN, _LIFT_SPAN = 6, 14, 10, 4
_SHORTEST_TYPO = 3


@dataclass(frozen=True, eq=False, repr=False)
class Evidence:
    """`spelt` has each word in its likeliest spelling, and `inputs` what the network reads."""

    analysis: Analysis
    language: LanguageModel
    spelt: Tokens
    words: Words
    parsed: Parsed
    demands: Floats
    inputs: dict[str, Any]


def _column(words: Words) -> Words:
    return Words(words.keys[:, None], words.counts[:, None])


def _possible_repairs(tokens: Tokens, parsed: Parsed, words: Words, forms: WordForms) -> Flags:
    is_possible = np.zeros((len(tokens), OUTPUTS), dtype=bool)
    is_possible[:, :LISTED_REPAIRS] = forms.change_numbers[parsed.classes] > 0
    is_possible[:, Repair.NONE] = True
    is_possible[:, Repair.OTHER_WORD] = (tokens.lengths >= _SHORTEST_TYPO) & (words.counts > 0)
    is_possible[:-1, Repair.DROP_WORD] = parsed.are(Kind.PARTICLE)[:-1] & tokens.is_word[1:]
    is_prepositional = parsed.prepositions != NO_PREPOSITION
    is_free = tokens.is_word & ~parsed.has_conjunction & ~is_prepositional
    is_possible[:, Repair.INSERT : Repair.INSERT + AN] = is_free[:, None]
    is_possible[:, Repair.INSERT + AN] = is_free & parsed.are(VERB)
    is_other = parsed.prepositions[:, None] != np.arange(len(PREPOSITIONS))
    is_possible[:, Repair.SWAP :] = is_prepositional[:, None] & is_other
    return is_possible


def _other_article(spelt: Tokens, parsed: Parsed, forms: WordForms, language: LanguageModel) -> Words:
    """Return each word with the article that it lacks, or without the one that it has."""
    numbers = forms.change_numbers[parsed.classes, Repair.ADD_ARTICLE : Repair.DROP_ARTICLE + 1].max(axis=1)
    return language.words(find_slots(forms.changed(spelt, numbers, parsed.has_conjunction)).skeleton_keys)


def _attractions(words: Words, other: Words, is_particle: Flags, language: LanguageModel) -> Floats:
    """Return the PMI of each token with its neighbours, and of what might stand beside it or for it."""
    every = np.arange(len(words.keys))
    # The first and the last token are boundaries, whose evidence is blanked.
    before, after = words[every - 1], words[(every + 1) % len(every)]
    governed = words[(every + is_particle) % len(every)]
    particles, signs = language.words(_PARTICLE_KEYS), language.words(_SIGN_KEYS)
    pairs = [(before, words), (words, after), (before, after), (before, other), (other, after)]
    pairs += [(_column(before), particles), (particles, _column(governed))]
    pairs += [(_column(words), signs), (signs, _column(after))]
    return np.column_stack([language.pmi(*pair) for pair in pairs])


def gather_evidence(
    analysis: Analysis, classified: Classified, forms: WordForms, token_count: int
) -> Evidence:
    slotted, language = analysis.slotted, LanguageModel(analysis.graph, token_count)
    tokens, every = slotted.tokens, np.arange(len(slotted.tokens))
    patterns = analysis.patterns[every, classified.best]
    spelt, parsed = slotted.with_patterns(patterns), forms.parse(slotted, patterns)
    words, other = language.words(slotted.skeleton_keys), _other_article(spelt, parsed, forms, language)
    demands = forms.demands(parsed, tokens.is_word)
    near, far = demands[0], demands[1:].max(axis=0)
    is_prepositional, reach = parsed.prepositions != NO_PREPOSITION, ~tokens.is_boundary
    numbers = np.column_stack(
        [
            _attractions(words, other, parsed.are(Kind.PARTICLE), language) / _PMI_SPAN,
            *(log_count(each.counts) / _COUNT_SPAN for each in (words, other)),
            analysis.typo_signals.cloze(every - reach, every + reach, slotted, every) / _CLOZE_SPAN,
            np.log(analysis.typo_signals.faults[:, 1] + np.float32(1e-6)) / _COUNT_SPAN,
            near / _LIFT_SPAN,
            far[:, :AN] / _LIFT_SPAN,
            *(each[every, parsed.prepositions] * is_prepositional / _LIFT_SPAN for each in (near, far)),
            forms.lifts[parsed.entries, 0] / np.float32(LIFT_SCALE * _LIFT_SPAN),
            parsed.kinds[:, None] & _KIND_BITS > 0,
        ]
    )
    inputs = {
        "first": analysis.states.first_layer.reshape(len(tokens), -1),
        "states": analysis.states.top_layer,
        "numbers": numbers.astype(np.float32).clip(-1, 1) * reach[:, None],
        "rows": np.column_stack(
            [classified.rows + ENTRY_ROWS, parsed.entries * (parsed.entries < ENTRY_ROWS)]
        ).astype(np.int32),
        "is_possible": _possible_repairs(tokens, parsed, words, forms),
    }
    return Evidence(analysis, language, spelt, words, parsed, demands, inputs)
