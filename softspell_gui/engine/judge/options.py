"""Gathers what the stages of a pass propose into one option for each way to write a place."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import log

from softspell_gui.engine.arabic.diagnosis import diagnose
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.messages import Rule

# No score is believed beyond odds of a thousand to one.
_LEAST_SHARE = 1e-3
# Below this score a candidate hardly ever wins its place, so it is spared the judge.
_LEAST_TO_CONTEND = 0.04

_Key = tuple[int, int, str]


@dataclass(slots=True)
class Option:
    """`log_odds` has, for each stage that proposes it, its score against the words as written."""

    candidate: Candidate
    rule: Rule
    category: Category
    cue: Cue
    log_odds: dict[str, float]
    # The place's candidates that are too unlikely to be options. They only follow the suggestions.
    runners_up: list[Candidate]

    @property
    def kind(self) -> str:
        """The name under which its fixes are measured. A rule is measured apart where it forbids the text."""
        return f"{self.category}: {self.rule}" + ", forbidden" * (self.cue is Cue.FORBIDS)


def _naming(candidate: Candidate) -> tuple[int, ...]:
    """A stage that names its rule, or its category, knows more than the letters tell."""
    return candidate.last, bool(candidate.prefix), candidate.rule is not None, bool(candidate.category)


def _option(
    batch: Batch, candidates: list[Candidate], log_odds: dict[str, float], runners_up: list[Candidate]
) -> Option:
    named = max(candidates, key=_naming) if len(candidates) > 1 else candidates[0]
    first, last, text = named[:3]
    rule = named.rule or diagnose(" ".join(batch.words[first : last + 1]), text, batch.words[first - 1])
    category = named.category or (Category.TYPO if text.count(" ") == last - first else Category.SPACING)
    cues = [each.cue for each in candidates]
    cue = Cue.ALLOWS if Cue.ALLOWS in cues else max(cues)
    return Option(named, rule, category, cue, log_odds, runners_up)


def _phrases_by_opening(proposed: Mapping[str, list[Candidate]]) -> dict[_Key, _Key]:
    """Find the fixes of phrases that a rule demands. The same fix of their first word is no rival to them."""
    return {
        (each.first, each.first, each.text.partition(" ")[0]): each[:3]
        for candidates in proposed.values()
        for each in candidates
        if each.last > each.first and each.cue is Cue.FORBIDS and " " in each.text
    }


def gather(batch: Batch, proposed: Mapping[str, list[Candidate]]) -> list[Option]:
    """Return the options in the order of the text. `proposed` has each stage's candidates, by its name."""
    twins: dict[_Key, tuple[list[Candidate], dict[str, float]]] = {}
    phrases = _phrases_by_opening(proposed)
    runners_up: dict[int, list[Candidate]] = defaultdict(list)
    for name, candidates in sorted(proposed.items()):
        scored: dict[int, float] = defaultdict(float)
        for each in candidates:
            scored[each.first] += each.score or 0
        for each in candidates:
            if each.score is not None and each.score < _LEAST_TO_CONTEND and each.cue is not Cue.FORBIDS:
                if each.score:
                    runners_up[each.first].append(each)
                continue
            alike, log_odds = twins.setdefault(phrases.get(key := each[:3], key), ([], {}))
            alike.append(each)
            as_written = max(1 - scored[each.first], _LEAST_SHARE)
            log_odds[name] = 0 if each.score is None else log(max(each.score, _LEAST_SHARE) / as_written)
    return [_option(batch, *twins[key], runners_up[key[0]]) for key in sorted(twins)]
