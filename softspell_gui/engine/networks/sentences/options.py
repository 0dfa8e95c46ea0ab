"""Spells out the repairs that the network suspects, and gathers what the corpus says of each.

For «في أقرب وقف» the network only says that وقف is another word. The channel lists those one slip away, and
the graph has a strong arc from أقرب to وقت and none to وقف. A ranker weighs that against what was written.
"""

from dataclasses import dataclass

import numpy as np

from softspell_gui.engine.graph.channel import LONGEST_WORD, Channel
from softspell_gui.engine.graph.language_model import log_count
from softspell_gui.engine.networks.grammar.judge import writer_evidence
from softspell_gui.engine.networks.kinds import NO_PREPOSITION
from softspell_gui.engine.networks.repairs import (
    LISTED_REPAIRS,
    PARTICLES,
    PREPOSITIONS,
    REPAIRS,
    WITH_PRONOUNS,
    Repair,
    before_pronoun,
    before_word,
)
from softspell_gui.engine.networks.sentences.evidence import Evidence
from softspell_gui.engine.networks.sentences.word_forms import WordForms
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.engine.text.slots import find_slots, skeleton_keys
from softspell_gui.engine.text.tokens import Tokens

_LEAST_CHANCE = 0.05
_OTHER_WORDS = 3
# The channel knows one keyboard. On a phone, any letter may stand for any other.
_ANY_SLIP = np.float32(-3)
_ONE_HOT = np.eye(len(Repair), dtype=np.float32)[[list(Repair).index(repair) for repair in REPAIRS]]
_PARTICLES_ASKED = np.array(
    [output - repair if repair >= Repair.INSERT else NO_PREPOSITION for output, repair in enumerate(REPAIRS)]
)
_PARTICLE_KEYS = skeleton_keys(PARTICLES)
_AHEAD = np.arange(1, 8)

# A token, the last one that is replaced with it, an output, the new words, and the log-probability of a slip.
_Option = tuple[int, int, int, str, float]


@dataclass(frozen=True, eq=False, repr=False)
class Options:
    """Ways to write the suspect tokens, in the order of the text. Each token's first leaves it alone."""

    tokens: Indices
    lasts: Indices
    outputs: Indices
    words: list[str]
    features: Floats


def _other_words(evidence: Evidence, suspects: Indices, channel: Channel) -> list[_Option]:
    """Return the few words, one slip from each suspect, that the graph likes best between its neighbours."""
    suspects = suspects[evidence.spelt.lengths[suspects] < LONGEST_WORD]
    if not len(suspects):
        return []
    language, text = evidence.language, evidence.words
    meant, owners, slips = channel.sources(evidence.spelt.take(suspects))
    slotted, tokens, slips = find_slots(meant), suspects[owners], np.logaddexp(slips, _ANY_SLIP)
    words = language.words(slotted.skeleton_keys)
    scores = slips + log_count(words.counts)
    scores += language.pmi(text[tokens - 1], words) + language.pmi(words, text[tokens + 1])
    best: dict[int, dict[int, int]] = {}
    is_other = (words.counts > 0) & (words.keys != text.keys[tokens]) & (meant.lengths > 1)
    order = np.flatnonzero(is_other)[np.argsort(-scores[is_other], kind="stable")]
    for row, token, key in zip(
        order.tolist(), tokens[order].tolist(), words.keys[order].tolist(), strict=True
    ):
        if len(own := best.setdefault(token, {})) < _OTHER_WORDS:
            own.setdefault(key, row)
    rows = np.array([row for own in best.values() for row in own.values()], dtype=np.intp)
    slotted, tokens = slotted.take(rows), tokens[rows]
    spelt = language.spell(slotted, text.keys[tokens - 1], text.keys[tokens + 1], channel.respellings)
    found = zip(
        tokens.tolist(), slotted.with_patterns(spelt.patterns).words(), slips[rows] + spelt.costs, strict=True
    )
    return [(token, token, Repair.OTHER_WORD, word, slip) for token, word, slip in found]


def _reworded(evidence: Evidence, tokens: Indices, outputs: Indices, forms: WordForms) -> list[_Option]:
    parsed, spelt = evidence.parsed, evidence.spelt
    # A new preposition takes the place of a prefix.
    columns = np.where(outputs >= Repair.SWAP, Repair.DROP_PREFIX, outputs * (outputs < LISTED_REPAIRS))
    has_conjunction = parsed.has_conjunction[tokens]
    changes = forms.change_numbers[parsed.classes[tokens], columns]
    changed = forms.changed(spelt.take(tokens), changes, has_conjunction).words()
    options: list[_Option] = []
    for token, output, word, cut, change, following in zip(
        tokens.tolist(),
        outputs.tolist(),
        changed,
        has_conjunction.tolist(),
        changes.tolist(),
        spelt.take(tokens + 1).words(),
        strict=True,
    ):
        conjunction, bare, last, preposition = word[:cut], word[cut:], token, output - Repair.SWAP
        if output == Repair.DROP_WORD:
            bare, last = following, token + 1
        elif REPAIRS[output] is Repair.INSERT:
            bare = before_word(output - Repair.INSERT, bare)
        elif preposition >= 0 and change:
            bare = before_word(preposition, bare)
        elif preposition >= 0 and bare in WITH_PRONOUNS:
            bare = before_pronoun(preposition, WITH_PRONOUNS[bare][1])
        elif preposition >= 0 and len(PREPOSITIONS[preposition]) > 1:
            bare = PREPOSITIONS[preposition]
        elif preposition >= 0:
            if not following.isalpha():
                continue
            bare, last = before_word(preposition, following), token + 1
        if bare:
            options.append((token, last, output, conjunction + bare, 0.0))
    return options


def _fit(evidence: Evidence, tokens: Indices, lasts: Indices, phrases: list[str]) -> Floats:
    """Return how well phrases of one or two words fit in place of these tokens, in numbers of about 1."""
    language, text, count = evidence.language, evidence.words, len(phrases)
    parts = [phrase.split(" ") for phrase in phrases]
    slotted = find_slots(Tokens.from_words(each[end] for end in (0, -1) for each in parts))
    words, every = language.words(slotted.skeleton_keys), np.arange(count)
    first, last, is_two = words[every], words[every + count], np.array([len(each) > 1 for each in parts])
    # The first of two words is judged before the token that the second one stands for.
    cloze = evidence.analysis.typo_signals.cloze(tokens - 1, lasts + ~is_two, slotted.take(every), every)
    return (
        np.column_stack(
            [
                log_count(first.counts) / 2,
                log_count(last.counts) / 2,
                language.pmi(text[tokens - 1], first),
                language.pmi(first, last) * is_two,
                language.pmi(last, text[lasts + 1]),
                cloze,
            ]
        )
        / 4
    )


def _government(evidence: Evidence, tokens: Indices, particles: Indices) -> Floats:
    """Return how a particle at each token would suit the word that most asks for it. -1 is no particle."""
    language, text, count = evidence.language, evidence.words, len(evidence.words.keys)
    demands = evidence.demands[:, tokens, particles]
    distances, strongest = demands.argmax(axis=0), demands.max(axis=0)
    is_asked = (strongest > 0) & (particles != NO_PREPOSITION)
    meets = language.pmi(text[(tokens - 1 - distances) * is_asked], language.words(_PARTICLE_KEYS)[particles])
    # In «نعتمد في عملنا على التعاون» the verb gets its preposition later.
    ahead = np.minimum(tokens[:, None] + _AHEAD, count - 1)
    is_in_clause = evidence.spelt.is_word[ahead].cumprod(axis=1) > 0
    comes_later = (is_in_clause & (evidence.parsed.prepositions[ahead] == particles[:, None])).any(axis=1)
    return np.column_stack([strongest / 2, meets / 4, distances / 2, comes_later]) * is_asked[:, None]


def list_options(
    evidence: Evidence, chances: Floats, forms: WordForms, channel: Channel, among: Flags
) -> Options | None:
    """Return the options for these tokens, or None if none of them is suspect."""
    owners, outputs = np.nonzero((chances[:, 1:] >= _LEAST_CHANCE) & among[:, None])
    outputs += 1
    is_typo = outputs == Repair.OTHER_WORD
    found = _reworded(evidence, owners[~is_typo], outputs[~is_typo], forms)
    found += _other_words(evidence, owners[is_typo], channel)
    if not found:
        return None
    written = evidence.spelt.words()
    found += [(token, token, Repair.NONE, written[token], 0.0) for token in {each[0] for each in found}]
    found.sort(key=lambda each: (each[0], each[2]))
    *numbers, phrases, slips = zip(*found, strict=True)
    tokens, lasts, outputs = np.array(numbers)
    rows = np.flatnonzero(outputs != Repair.NONE)
    at, ends, asked = tokens[rows], lasts[rows], outputs[rows]
    texts = [phrases[row] for row in rows] + [
        " ".join(written[a : b + 1]) for a, b in zip(at, ends, strict=True)
    ]
    new, old = np.split(_fit(evidence, np.tile(at, 2), np.tile(ends, 2), texts), 2)
    suspicion = 1 - chances[:, Repair.NONE]
    described = np.column_stack(
        [
            np.log(chances[at, asked] / (chances[at, Repair.NONE] + 1e-6)) / 2,
            new - old,
            old,
            _government(evidence, at, _PARTICLES_ASKED[asked]),
            _government(evidence, at, evidence.parsed.prepositions[at].astype(np.intp)),
            np.array(slips)[rows] / 4,
            writer_evidence(evidence.analysis, suspicion, at),
            suspicion[at - 1],
            suspicion[at + 1],
            _ONE_HOT[asked],
        ]
    )
    # Every repair is measured against leaving the word alone.
    features = np.zeros((len(tokens), described.shape[1]), dtype=np.float32)
    features[rows] = described
    return Options(tokens, lasts, outputs, list(phrases), features)
