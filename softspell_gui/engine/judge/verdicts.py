"""Shares the probability among the options for a place and leaving it alone, and applies the thresholds.

For لاطلب the soft stage offers لأطلب, and two others لا طلب and لا أطلب. If one of them is likely enough, it
is a mistake. If they are only likely enough together, the place gets a doubt.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import log
from typing import Any

import numpy as np

from softspell_gui.engine.arabic.diagnosis import hedged
from softspell_gui.engine.batch import Batch, Pass
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.evidence import CAREFUL, PLAIN_MISTAKE
from softspell_gui.engine.finding import SOFT, SPELLING, Category
from softspell_gui.engine.judge.features import Columns, Features, describe
from softspell_gui.engine.judge.options import Option
from softspell_gui.engine.judge.weights import Standing, Weights
from softspell_gui.engine.proposal import Proposal, Verdict
from softspell_gui.engine.text.alphabet import Flags, Floats, Indices
from softspell_gui.messages.spelling import CONTEXT, CONTEXT_UNSURE

_MOST_SUGGESTIONS = 5
# A later suggestion needs this share of the first one's probability.
_LEAST_SHARE = 0.01
# From so many dialect words to a word, any other may be one too.
_DIALECT_RATE = 0.02
_FAIR_ODDS, _SURE_ODDS, _NO_FAULT = log(2), log(9), log(1 / 20)
_NETWORKS_SAY = 0.7
# Some 4,000 uses in the corpus.
_WELL_KNOWN_LEVEL = 120


def shares(scores: Floats, places: Indices) -> Floats:
    """Return each option's probability among those of its place. Leaving the place alone scores 0."""
    odds = np.exp(scores.astype(np.float64).clip(max=30))
    return odds / (1 + np.bincount(places, odds)[places])


def has_other_mistakes(features: Mapping[str, Any]) -> Any:
    """Tell from one option's features, or from columns of them, whether the writer has erred elsewhere."""
    return features["other mistakes"] + features["company"] >= PLAIN_MISTAKE


def scores_of(weights: Weights, rows: Floats) -> Floats:
    """Return the logarithm of each option's odds against leaving its place alone.

    The word network learned from careless standard Arabic, and the judge mostly from comments with dialect in
    them. So where a word of such Arabic has a soft mistake or none, the network's own odds count for most,
    unless the judge would rather leave the word alone.
    """
    learned, named = weights.scores(rows), defaultdict(float, zip(weights.names, rows.T, strict=True))
    is_at_home = (
        has_other_mistakes(named) & (named["dialect rate"] < _DIALECT_RATE) & (named["fault"] < _NO_FAULT)
    )
    say = _NETWORKS_SAY * is_at_home * named["stage soft"] * (learned > 0)
    return learned + say * (named["log odds by soft"] - learned)


def _is_usual(options: list[Option], columns: Columns) -> Flags:
    """Flag the mistakes that so many writers make that it is for the writer to show care.

    They are the spellings that a rule lists, and the soft ones that the network itself believes in. To change
    a real word that it has seldom seen, it must be sure. A final ه that can be a pronoun is not among them.
    """
    is_soft, is_marbuta, is_listed = np.array(
        [
            (each.category in SOFT, each.category is Category.TEH_MARBUTA, each.candidate.rule is not None)
            for each in options
        ]
    ).T
    is_spelling = np.array([each.category in SPELLING for each in options])
    may_be_pronoun = is_marbuta & (columns["written stem level"] > 0)
    is_seldom_seen = (columns["written level"] > 0) & (columns["written level"] < _WELL_KNOWN_LEVEL)
    is_believed = (columns["lead"] >= _FAIR_ODDS) & (~is_seldom_seen | (columns["log odds"] >= _SURE_ODDS))
    return (is_soft & is_believed & ~may_be_pronoun) | (is_listed & is_spelling)


def standings(batch: Batch, options: list[Option], features: Features, of_pass: Pass) -> Indices:
    """Return the `Standing` of the written text against each option."""
    columns, firsts = features.columns, [each.candidate.first for each in options]
    has_erred = has_other_mistakes(columns)
    has_reading = (columns["cue"] == Cue.ALLOWS) | columns["mentioned"]
    is_barred = batch.dialect.in_quotation[firsts] | columns["overruled"] | of_pass.only_doubts
    may_be_meant = (has_reading & ~has_erred) | is_barred
    is_usual = _is_usual(options, columns) & (columns["carelessness"] >= CAREFUL)
    is_standard = (columns["dialect rate"] < _DIALECT_RATE) & (columns["dialect word"] < 1)
    # No rule spells a foreign name, so a careless writer's is as good as any.
    may_be_a_name = columns["beside a name"] | (columns["suggested level"] == 0)
    is_suspect = is_standard & (((has_erred | is_usual) & ~may_be_a_name) | (columns["cue"] == Cue.FORBIDS))
    return np.select([may_be_meant, is_suspect], [Standing.MAY_BE_MEANT, Standing.SUSPECT], Standing.TRUSTED)


def _with_runners_up(ranked: Sequence[tuple[Option, float]], left: float) -> list[tuple[Candidate, float]]:
    """List a place's candidates, the likeliest first. The runners-up share the probability that is left."""
    listed = [(option.candidate, chance) for option, chance in ranked]
    if runners_up := ranked[0][0].runners_up:
        texts = {each.text for each, _ in listed}
        others = {each.text: each for each in runners_up if each.text not in texts}.values()
        scale = min(1, left / sum(each.score or 0 for each in runners_up))
        listed += ((each, min(scale * (each.score or 0), ranked[0][1])) for each in others)
        listed.sort(key=lambda each: -each[1])
    return listed


@dataclass(frozen=True, eq=False, repr=False)
class Judge:
    weights: Weights

    def decide(self, batch: Batch, options: list[Option], of_pass: Pass) -> Iterator[Verdict]:
        features = describe(batch, options)
        places = np.array([option.candidate.first for option in options])
        # A stage without labels keeps its own odds, and since nothing has measured it, is never certain.
        is_measured = np.array([any(map(self.weights.knows, option.log_odds)) for option in options])
        learned = scores_of(self.weights, self.weights.rows(features))
        probabilities = shares(np.where(is_measured, learned, features.columns["log odds"]), places)
        standing = np.where(is_measured, standings(batch, options, features, of_pass), Standing.MAY_BE_MEANT)
        order = np.lexsort((-probabilities, places)).tolist()
        chances, has_erred = probabilities.tolist(), has_other_mistakes(features.columns).tolist()
        for _, group in groupby(order, key=lambda row: options[row].candidate.first):
            rows = list(group)
            ranked = [(options[row], chances[row]) for row in rows]
            yield self._verdict(ranked, standing[rows[0]], has_erred[rows[0]])

    def _verdict(
        self, ranked: Sequence[tuple[Option, float]], standing: Standing, has_erred: bool
    ) -> Verdict:
        thresholds, (best, probability) = self.weights.thresholds, ranked[0]
        chosen = best.candidate
        certain = probability >= thresholds.mistake_for(best.kind, standing)
        # The suggestions of one finding all replace the same span.
        total = sum(chance for _, chance in ranked)
        spellings = [
            (each.text, chance)
            for each, chance in _with_runners_up(ranked, 1 - total)
            if (each.last, each.span) == (chosen.last, chosen.span) and chance >= _LEAST_SHARE * probability
        ][:_MOST_SUGGESTIONS]
        # A rule of spelling speaks of the suggested word, and in a doubt the writer may have meant another.
        rule = best.rule if certain or best.category not in SPELLING else hedged(best.rule, chosen.text)
        if rule == CONTEXT and probability < 0.5:
            rule = CONTEXT_UNSURE
        proposal = Proposal(
            chosen.first, chosen.last, best.category, rule, spellings, certain, chosen.prefix, chosen.span
        )
        return Verdict(proposal, certain or total >= thresholds.doubt_for(has_erred))
