"""Words spelt as they sound: شكرن for شكرا, رسالتكي for رسالتك, لاعرف for لا أعرف.

Habits make the guesses, morphology strikes out those that are not what the habit says, and the graph decides.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.morphology import Parse, Stem, has_sure_stem, possible_parses
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import SOFT, Category
from softspell_gui.engine.graph.channel import LONGEST_WORD
from softspell_gui.engine.graph.word_graph import word_counts
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.context import among_common_words, proposed_tokens
from softspell_gui.engine.stages.everyday.habits import Habit, habits_in, hides_a_habit, telling_endings
from softspell_gui.engine.stages.everyday.lam_alefs import swapped_lam_alefs
from softspell_gui.engine.stages.guesses import Guess, caution, weigh
from softspell_gui.engine.text.alphabet import Floats
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.messages.everyday import SWAPPED_LAM_ALEF, TANWIN_NOT_NUN

# The corpus has these mistakes too, up to so many times: any, a suspect one, and one of telling shape.
_STRAY_COUNT, _SCARCE_COUNT, _UNCOMMON_COUNT = 1.5, 40, 300
# The network's probability of a typo from which a known word is suspect, and of a soft fix that settles one.
_SUSPICION, _SETTLED = 0.01, 0.8
# The odds against the typed word, by counts alone, that a guess needs to be weighed, and to be certain.
_LEAST_ODDS, _LEAST_CERTAIN_ODDS = 0.05, 0.2
# What a word that the graph lacks counts for in those odds, and each sighting of its soft fix.
_UNSEEN_COUNT, _SOFT_FIX_WEIGHT = 0.5, 0.03
_DOUBT, _MISTAKE, _BEYOND_DOUBT = 0.5, 0.9, 0.999
# A rarer word is no safe fix, since the typed one may be a name.
_LEAST_CERTAIN_COUNT, _LEAST_CERTAIN_COUNT_BY_SOUND = 5, 50


class _Try(NamedTuple):
    """`ratio` is the count of the word meant over that of the word typed."""

    token: int
    meant: str
    habit: Habit
    ratio: float

    @property
    def last_word(self) -> str:
        return self.meant.rpartition(" ")[2]

    @property
    def spellings(self) -> tuple[str, str]:
        """The last word, and the same with the hamza that may have been left out too."""
        word = self.last_word
        return word, word.replace("ا", "أ", 1) if "ا" in word[:2] else word


def _soft_fix_probability(batch: Batch, token: int) -> float:
    return sum(each.spellings[0][1] for each in batch.proposed.get(token, ()) if each.category in SOFT)


def _suspects(batch: Batch, counts: Floats) -> tuple[list[int], list[int]]:
    """Return the tokens to try every habit on, and those to try only the telling ones on."""
    tokens, signals = batch.tokens, batch.prediction.typo_signals
    lengths, ends = tokens.lengths, tokens.offsets[1:]
    among = batch.may_be_mistyped & (lengths > 2) & (lengths < LONGEST_WORD) & ~batch.is_dialect
    is_suspect = proposed_tokens(batch)
    if signals:
        is_suspect |= signals.faults[:, Fault.NONE] < 1 - _SUSPICION
    is_odd = among & ((counts < _STRAY_COUNT) | (is_suspect & (counts < _SCARCE_COUNT)))
    has_ending = telling_endings()[tokens.codes[ends - 2], tokens.codes[ends - 1]]
    is_telling = among & ~is_odd & (counts < _UNCOMMON_COUNT) & (has_ending | is_suspect)
    # Most unknown words are soft mistakes in common words, which need no more thought.
    rare = np.flatnonzero(is_odd)
    usual_levels = batch.model.language.graph.spellings(batch.slotted.skeleton_keys[rare], 1)[1][:, 0]
    is_common = (word_counts(usual_levels) >= _SCARCE_COUNT).tolist()
    odd = [
        token
        for token, common in zip(rare.tolist(), is_common, strict=True)
        if not common or _soft_fix_probability(batch, token) < _SETTLED or hides_a_habit(batch.words[token])
    ]
    return odd, np.flatnonzero(is_telling).tolist()


def _ratios(batch: Batch, tokens: list[int], meant: list[str], counts: Floats) -> list[float]:
    """Return how many times commoner each word meant is than the typed word together with its soft fix."""
    language, slotted = batch.model.language, find_slots(Tokens.from_words(meant))
    keys = np.concatenate([slotted.skeleton_keys, batch.slotted.skeleton_keys[tokens]])
    meant_counts, soft_counts = language.words(keys).counts.reshape(2, -1)
    # رسالت has the skeleton of رسالة, which would pass رسالتي on for nothing.
    is_exact = [word[-1] == "ت" and "ا" not in word[:2] for word in meant]
    exact_counts = word_counts(language.graph.levels(slotted.skeleton_keys, slotted.patterns))
    soft_counts *= [_SOFT_FIX_WEIGHT * _soft_fix_probability(batch, token) for token in tokens]
    typed_counts = counts[tokens] + _UNSEEN_COUNT + soft_counts
    return (np.where(is_exact, exact_counts, meant_counts) / typed_counts).tolist()


def _tries(batch: Batch) -> list[_Try]:
    """Return the guesses that are common enough to be worth a closer look."""
    counts, words = word_counts(batch.levels), batch.words
    odd, telling = _suspects(batch, counts)
    found = [(token, *each) for token in odd for each in habits_in(words[token], every=True)]
    found += [(token, *each) for token in telling for each in habits_in(words[token], every=False)]
    found += swapped_lam_alefs(batch, odd)
    if not found:
        return []
    last_words = [meant.rpartition(" ")[2] for _, meant, _ in found]
    ratios = _ratios(batch, [token for token, _, _ in found], last_words, counts)
    return [
        _Try(token, meant, habit, ratio)
        for (token, meant, habit), ratio in zip(found, ratios, strict=True)
        if ratio * habit.rate > _LEAST_ODDS
    ]


def _is_condemned(batch: Batch, token: int) -> bool:
    """Tell whether the networks found the word likelier wrong than right."""
    return any(sum(each for _, each in other.spellings) > _DOUBT for other in batch.proposed.get(token, ()))


def _has_own_nun(parses: list[Parse]) -> bool:
    """Tell a noun such as بدن or كرهن, "like a pledge", from a verb such as فعلن, which ف|علن is not."""
    nouns = (
        parse for parse in parses if parse.kinds == Stem.MASCULINE and not (parse.ending or parse.pronoun)
    )
    return any(parse.prefix != "ف" for parse in nouns)


def _rate(batch: Batch, tried: _Try, parses: dict[str, list[Parse]]) -> float:
    token, habit = tried.token, tried.habit
    if habit.needs and not any(habit.needs(parse) for word in tried.spellings for parse in parses[word]):
        return 0.0
    own = parses[batch.words[token]]
    if habit.rule is TANWIN_NOT_NUN and batch.levels[token] and _has_own_nun(own):
        return 0.0
    # The networks take many a rare verb for a typo, and a lam-alef is seldom swapped alone: أخالقهم.
    is_real = has_sure_stem(own) and (habit.rule is SWAPPED_LAM_ALEF or not _is_condemned(batch, token))
    rate = habit.real_word_rate if is_real else habit.rate
    return rate * habit.cue(batch, token) if rate and habit.cue else rate


def _guesses(batch: Batch) -> tuple[dict[int, list[Guess]], set[int]]:
    """Return the guesses, and the tokens for which counts alone favour one enough to allow a certain fix."""
    tries = _tries(batch)
    typed = (batch.words[tried.token] for tried in tries)
    words = list({*typed, *(word for tried in tries if tried.habit.needs for word in tried.spellings)})
    parses = dict(zip(words, possible_parses(words), strict=True))
    guesses: dict[int, list[Guess]] = {}
    favoured = set()
    for tried in tries:
        token, rate = tried.token, _rate(batch, tried, parses)
        if rate * tried.ratio > _LEAST_ODDS:
            guesses.setdefault(token, []).append(Guess(tried.meant, rate, tried.habit.rule))
            if rate * tried.ratio > _LEAST_CERTAIN_ODDS * caution(batch, token):
                favoured.add(token)
    return guesses, favoured


def _propose(batch: Batch) -> Iterator[Proposal]:
    guesses, favoured = _guesses(batch)
    if not batch.wants_doubts:
        guesses = {
            token: each
            for token, each in guesses.items()
            if token in favoured or batch.corrected(token) != batch.words[token]
        }
    for weighed in weigh(batch, guesses):
        best, token = weighed.readings[0], weighed.token
        if best.probability >= _DOUBT and best.sightings >= (1 if best.guess.rule else _LEAST_CERTAIN_COUNT):
            least_count = _LEAST_CERTAIN_COUNT if best.guess.rule else _LEAST_CERTAIN_COUNT_BY_SOUND
            certain = best.probability >= _MISTAKE and best.sightings >= least_count and token in favoured
            certain = certain and (best.probability >= _BEYOND_DOUBT or among_common_words(batch, token))
            yield weighed.proposal(batch, certain=certain or batch.corrected(token) == best.text)


BY_EAR = Stage({Category.TYPO, Category.SPACING}, _propose)
