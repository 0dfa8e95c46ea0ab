"""Misspellings that are habits. The corpus has them too, so rules find them and not the network."""

import re
from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.finding import Category
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.networks.stems import PREFIXES
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.alphabet import CODE, Flags, Floats, Indices
from softspell_gui.engine.text.slots import Slotted, find_slots
from softspell_gui.engine.text.tokens import Tokens

_RULE_CHANCE = 0.97
# The few words whose long a is spoken and never written, with a bar in its place.
_SILENT_ALEFS = ["ه|ذا", "ه|ذه", "ه|ذان", "ه|ذين", "ه|كذا", "ه|ؤلاء", "ذ|لك", "أول|ئك"]
_SILENT_ALEFS += ["ل|كن" + pronoun for pronoun in ("", "ه", "ها", "هم", "ي", "ني", "نا", "ك", "كم")]
_FORMS = [prefix + word for prefix in PREFIXES if "ال" not in prefix for word in _SILENT_ALEFS]
_SPELT_BY_EAR = find_slots(Tokens.from_words(form.replace("|", "ا") for form in _FORMS)).skeleton_keys
_BY_KEY = np.argsort(_SPELT_BY_EAR)
_GOD_WILLING = find_slots(Tokens.from_words(["الله", "انشاء", "وانشاء", "فانشاء"])).skeleton_keys
_STRETCH = re.compile(r"(.)\1{2,}")


def detached_waws(tokens: Tokens, open_tokens: Flags, adjoins: Flags) -> Indices:
    """Return each و that stands apart from the word after it. Between letters it is a letter: أ و ب."""
    lengths = tokens.lengths
    waws = np.flatnonzero(open_tokens & adjoins & (lengths == 1) & (tokens.first_codes == CODE["و"]))
    return waws[open_tokens[waws + 1] & (lengths[waws + 1] > 1)]


def join_waw(token: int, word: str, proposal: Proposal | None) -> Proposal:
    """Join a و to the next word, together with that word's own fix."""
    spellings = [(word, _RULE_CHANCE)]
    if proposal and (proposal.certain or proposal.last == proposal.first):
        # A doubt about the word is no reason to leave the و apart, or to apply the doubt.
        rest = (word, 1 - sum(chance for _, chance in proposal.spellings))
        first, *others = [*proposal.spellings, rest] if proposal.certain else [rest, *proposal.spellings]
        others.sort(key=lambda spelling: -spelling[1])
        spellings = [
            (text, min(chance, max(first[1], 0.01)) * _RULE_CHANCE)
            for text, chance in others
            if chance > 0.01
        ]
        spellings.insert(0, (first[0], max(first[1], 0.01) * _RULE_CHANCE))
    last = proposal.last if proposal and proposal.certain else token + 1
    return Proposal(token, last, Category.SPACING, [("و" + text, chance) for text, chance in spellings], True)


def written_long_as(slotted: Slotted, open_tokens: Flags) -> Iterator[Proposal]:
    """Take the alef out of لاكن and هاذا."""
    forms = _BY_KEY.take(np.searchsorted(_SPELT_BY_EAR, slotted.skeleton_keys, sorter=_BY_KEY), mode="clip")
    for token in np.flatnonzero(open_tokens & (_SPELT_BY_EAR[forms] == slotted.skeleton_keys)).tolist():
        # With a hamza it is another word: لأكن.
        if slotted.tokens.word(token)[_FORMS[forms[token]].index("|")] == "ا":
            yield Proposal(
                token, token, Category.TYPO, [(_FORMS[forms[token]].replace("|", ""), _RULE_CHANCE)], True
            )


def joined_god_willing(slotted: Slotted, open_tokens: Flags) -> Iterator[Proposal]:
    """Part إن شاء before الله, where it looks like the noun إنشاء."""
    keys = slotted.skeleton_keys
    for token in np.flatnonzero(open_tokens[:-1] & (keys[1:] == _GOD_WILLING[0])).tolist():
        word = slotted.tokens.word(token)
        # أنشأ الله is a verb and its subject.
        if keys[token] in _GOD_WILLING[1:] and word.endswith("اء"):
            yield Proposal(token, token, Category.SPACING, [(word[:-5] + "إن شاء", _RULE_CHANCE)], True)


def stretched_words(
    slotted: Slotted, open_tokens: Flags, model: LanguageModel, respellings: Floats
) -> Iterator[Proposal]:
    """Shorten a letter that was held down, as in جمييييل, if that gives a known word."""
    tokens, codes = slotted.tokens, slotted.tokens.codes
    triples = np.flatnonzero((codes[:-2] == codes[1:-1]) & (codes[:-2] == codes[2:]))
    owners = tokens.owners(triples)
    for token in set(owners[open_tokens[owners] & (triples + 3 <= tokens.offsets[owners + 1])].tolist()):
        word = tokens.word(token)
        shortened = find_slots(Tokens.from_words(_STRETCH.sub(repeat, word) for repeat in (r"\1", r"\1\1")))
        left_keys, right_keys = (slotted.skeleton_keys[[token + side] * 2] for side in (-1, 1))
        spelt = model.spell(shortened, left_keys, right_keys, respellings)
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
