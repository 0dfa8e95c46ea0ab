"""Misspellings that are habits and not slips. The corpus has them too, so rules find them and not the network."""

import re
from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.alphabet import CODE, Flags, Floats, Indices
from softspell_gui.engine.finding import Category
from softspell_gui.engine.language_model import LanguageModel
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.slots import Slotted, find_slots
from softspell_gui.engine.tokens import Tokens
from softspell_gui.engine.word_graph import arc_counts

_RULE_CHANCE = 0.97
# How much likelier the two words must be than the one, by particle.
_LEAST_ODDS = {"لا": 1.0, "ما": 1.0, "يا": 1.0, "ان": 30.0, "إن": 30.0}
_LEAST_SIGHTINGS = 9
_PARTICLE = re.compile(f"[وف]?({'|'.join(_LEAST_ODDS)})(?=..)")
_OPENS_PARTICLE = np.zeros((64, 64), dtype=bool)
for _first, _second in _LEAST_ODDS:
    _OPENS_PARTICLE[CODE[_first], CODE[_second]] = True
_STRETCH = re.compile(r"(.)\1{2,}")


def detached_waws(tokens: Tokens, open_tokens: Flags, adjoins: Flags) -> Indices:
    """Return each و that stands apart from the word after it. Between letters it is a letter: أ و ب."""
    lengths = tokens.lengths
    waws = np.flatnonzero(open_tokens & adjoins & (lengths == 1) & (tokens.first_codes == CODE["و"]))
    return waws[open_tokens[waws + 1] & (lengths[waws + 1] > 1)]


def join_waw(token: int, word: str, proposal: Proposal | None) -> Proposal:
    """Join a و to the next word, together with that word's own fix."""
    spellings = [(word, _RULE_CHANCE)]
    if proposal:
        rest = (word, 1 - sum(chance for _, chance in proposal.spellings))
        spellings = [*proposal.spellings, rest] if proposal.certain else [rest, *proposal.spellings]
        # A doubt about the word is no reason to leave the و apart, or to apply the doubt.
        spellings = [
            (text, min(chance, spellings[0][1]) * _RULE_CHANCE) for text, chance in spellings if chance > 0.01
        ]
    last = proposal.last if proposal and proposal.certain else token + 1
    return Proposal(token, last, Category.SPACING, [("و" + text, chance) for text, chance in spellings], True)


def joined_particles(
    slotted: Slotted, open_tokens: Flags, model: LanguageModel, respellings: Floats
) -> Iterator[Proposal]:
    """Cut لا, ما and يا from a word, where the corpus writes them apart more often: لايمكن but not لاعب."""
    tokens, keys = slotted.tokens, slotted.skeleton_keys
    places = np.flatnonzero(open_tokens & (tokens.lengths > 3))
    starts = tokens.offsets[places]
    starts = starts + np.isin(tokens.codes[starts], (CODE["و"], CODE["ف"]))
    places = places[_OPENS_PARTICLE[tokens.codes[starts], tokens.codes[starts + 1]]]
    matches = [_PARTICLE.match(word) for word in tokens.take(places).words()]
    places = places[[match is not None for match in matches]]
    found = [match for match in matches if match]
    if not found:
        return
    parts = find_slots(Tokens.from_words(part for m in found for part in (m[0], m.string[m.end() :])))
    first, second = (model.words(parts.skeleton_keys[side::2]) for side in (0, 1))
    whole, following = model.words(keys[places]), model.words(keys[places + 1])
    apart = arc_counts(model.graph.arc(first.keys, second.keys))
    gain = model.attraction(second, following) - model.attraction(whole, following)
    needed = np.array([_LEAST_ODDS[match[1]] for match in found])
    # The next word may only decide for a particle that needs much evidence: انشاء الله.
    odds = apart / (whole.counts + 1) * np.where(needed > 1, np.exp(gain), 1)
    left_keys, right_keys = (
        np.column_stack(pair).ravel()
        for pair in ((keys[places - 1], first.keys), (second.keys, following.keys))
    )
    spelt = model.spell(parts, left_keys, right_keys, respellings)
    words = parts.with_patterns(spelt.patterns).words()
    for i in np.flatnonzero((apart >= _LEAST_SIGHTINGS) & (odds >= needed)).tolist():
        particle = words[2 * i] if needed[i] > 1 else found[i][0]
        chance = min(_RULE_CHANCE, float(3 * odds[i] / (3 * odds[i] + needed[i])))
        yield Proposal(
            int(places[i]),
            int(places[i]),
            Category.SPACING,
            [(f"{particle} {words[2 * i + 1]}", chance)],
            True,
        )


def stretched_words(
    slotted: Slotted, open_tokens: Flags, model: LanguageModel, respellings: Floats
) -> Iterator[Proposal]:
    """Shorten a letter that was held down, as in جمييييل, if that gives a known word."""
    tokens, codes = slotted.tokens, slotted.tokens.codes
    triples = np.flatnonzero((codes[:-2] == codes[1:-1]) & (codes[:-2] == codes[2:]))
    owners = np.searchsorted(tokens.offsets, triples, side="right") - 1
    for token in np.unique(
        owners[open_tokens[owners] & (triples + 3 <= tokens.offsets[owners + 1])]
    ).tolist():
        word = tokens.word(token)
        shortened = find_slots(Tokens.from_words(_STRETCH.sub(repeat, word) for repeat in (r"\1", r"\1\1")))
        neighbours = (slotted.skeleton_keys[[token + side] * 2] for side in (-1, 1))
        spelt = model.spell(shortened, *neighbours, respellings)  # type: ignore[call-arg]
        best = int(np.argmax(spelt.counts * np.exp(spelt.costs)))
        spelling = shortened.with_patterns(spelt.patterns).word(best)
        is_known = model.graph.levels(slotted.skeleton_keys[[token]], slotted.patterns[[token]])[0] > 0
        # تتتابع is a word, and هههه is laughter.
        if (
            spelt.counts[best] > 0
            and len(set(word)) > 1
            and not (is_known and word.lstrip("وفس").startswith("تتت"))
        ):
            yield Proposal(token, token, Category.TYPO, [(spelling, _RULE_CHANCE)], True)
