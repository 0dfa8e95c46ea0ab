"""Describes each option to the judge, in named numbers and tags. None of them holds a word.

In «ذهب الي السوق» the option إلى is far commoner than the written word, meets ذهب far more often, and comes
from a writer who has shown nothing else. Nothing tells how long a paragraph is, as that only tells one source
of text from another.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from softspell_gui.engine.arabic.diagnosis import common_start
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.graph.language_model import Words
from softspell_gui.engine.graph.word_graph import word_keys, word_levels
from softspell_gui.engine.judge.options import Option
from softspell_gui.engine.text.alphabet import Bytes, Floats, Indices, Sign
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.hashing import combine
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens

Columns = dict[str, NDArray[Any]]

_WORD = re.compile("[ء-غف-ي]+")
# Past so many, more mistakes in a paragraph say nothing new.
_MOST_COUNTED = 4
# A paragraph's rates are taken with so many plain words more. Dialect shows in its rate of rare words.
_BLANK_WORDS, _RARE_COUNT = 8, 30


class Features(NamedTuple):
    """`columns` have a number for each option. `tags` has each one's stages, rule and edit."""

    columns: Columns
    tags: list[dict[str, float]]


@lru_cache(maxsize=1 << 12)
def _edit(old: str, new: str) -> str:
    """Name the first letter that changes, and where it stands: "ا>أ at start"."""
    same = len(common_start(old, new))
    rest = len(common_start(old[same:][::-1], new[same:][::-1]))
    removed, added = old[same : len(old) - rest], new[same : len(new) - rest]
    if len(removed) > 1 or len(added) > 1:
        return "several"
    return f"{removed}>{added} at {'start' if not same else 'middle' if rest else 'end'}"


def _in_place(batch: Batch, phrases: list[list[str]], before: Indices, after: Indices) -> Columns:
    """Return what the graph says of each phrase between these tokens."""
    language, count = batch.model.language, len(phrases)
    ends = [phrase[0] for phrase in phrases] + [phrase[-1] for phrase in phrases]
    slotted = find_slots(Tokens.from_words(ends))
    own, spelt = language.words(slotted.skeleton_keys), word_keys(slotted.skeleton_keys, slotted.patterns)
    left, right = batch.skeletons[before], batch.skeletons[after]
    lefts, rights = np.append(left.keys, own.keys[count:]), np.append(own.keys[:count], right.keys)
    pmi = language.pmi(
        Words(lefts, np.append(left.counts, own.counts[count:])),
        Words(rights, np.append(own.counts[:count], right.counts)),
    ).reshape(2, -1)
    arcs = language.graph.arc(np.append(left.keys, spelt[count:]), np.append(spelt[:count], right.keys))
    return {
        "level": language.graph.levels(slotted.skeleton_keys, slotted.patterns).reshape(2, -1).min(axis=0),
        "level in any spelling": word_levels(own.counts).reshape(2, -1).min(axis=0),
        "fit": pmi.sum(axis=0),
        "best fit": pmi.max(axis=0),
        "arcs of spelling": arcs.reshape(2, -1).sum(axis=0),
    }


def _stem_levels(batch: Batch, phrases: list[list[str]]) -> Bytes:
    ends = [phrase[end] for end in (0, -1) for phrase in phrases]
    return batch.model.language.graph.stem_levels(ends).reshape(2, -1).min(axis=0)


def _comparison(
    batch: Batch, old: list[list[str]], new: list[list[str]], before: Indices, after: Indices
) -> Columns:
    columns: Columns = {}
    for name, values in _in_place(batch, old + new, np.tile(before, 2), np.tile(after, 2)).items():
        written, suggested = values.astype(np.float32).reshape(2, -1)
        columns |= {
            f"written {name}": written,
            f"suggested {name}": suggested,
            f"gain in {name}": suggested - written,
        }
    # Parsing is slow, and says little of a suggestion that the corpus has.
    stems, unseen = columns["suggested level"].copy(), np.flatnonzero(columns["suggested level"] == 0)
    stems[unseen] = _stem_levels(batch, [new[row] for row in unseen.tolist()])
    return columns | {"written stem level": _stem_levels(batch, old), "suggested level or stem level": stems}


def _logit(chances: Floats) -> Floats:
    return np.log((chances + 1e-3) / (1.001 - chances))


def _familiarity(batch: Batch, firsts: Indices) -> Columns:
    """Return the share of nearby pairs of words that the corpus has. It is low in dialect of any kind."""
    keys, is_word = batch.slotted.skeleton_keys, batch.tokens.is_word
    is_pair = is_word & np.roll(is_word, -1)
    is_known = is_pair & (batch.model.language.graph.arc(keys, np.roll(keys, -1)) > 0)
    return {
        f"known pairs in {name}": (runs.total(is_known)[firsts] + 1) / (runs.total(is_pair)[firsts] + 2)
        for name, runs in (("paragraph", batch.segmented.paragraphs), ("passage", batch.segmented.passages))
    }


def _surroundings(batch: Batch, firsts: Indices, lasts: Indices) -> Columns:
    is_word, dialect = batch.tokens.is_word, batch.dialect
    sides = np.stack([firsts - 1, lasts + 1])
    neighbours = np.where(is_word[sides], word_levels(batch.skeletons.counts[sides]), 255)
    in_paragraph = combine(batch.slotted.skeleton_keys, batch.segmented.paragraphs.numbers.astype(np.uint64))
    in_order = np.sort(in_paragraph)
    uses = in_order.searchsorted(in_paragraph[firsts], "right") - in_order.searchsorted(in_paragraph[firsts])
    sizes = batch.segmented.paragraphs.word_counts[firsts] + _BLANK_WORDS
    is_rare = is_word & (batch.skeletons.counts < _RARE_COUNT)
    return {
        "misspelling": _logit(batch.misspelling[firsts]),
        "fault": _logit(batch.faults[firsts]),
        "fault rate": batch.elsewhere(batch.faults)[firsts] / sizes,
        "rare word rate": batch.elsewhere(is_rare.astype(np.float32))[firsts] / sizes,
        "dialect rate": batch.elsewhere(dialect.signs * ~dialect.in_quotation)[firsts] / sizes,
        "fault next door": batch.faults[sides].max(axis=0),
        "has marks": (batch.segmented.ends - batch.segmented.starts > batch.tokens.lengths)[firsts],
        "recurs": uses > 1,
        "after a number": batch.tokens.first_codes[firsts - 1] == Sign.NUMBER,
        "opens": ~is_word[firsts - 1],
        "closes": ~is_word[lasts + 1],
        "rarer neighbour": neighbours.min(axis=0),
        "beside a name": batch.is_beside_a_name[firsts],
        "mentioned": batch.is_mentioned[firsts],
        "dialect word": dialect.signs[firsts],
        "dialect passage": dialect.in_passage[firsts],
        "other mistakes": np.minimum(batch.other_mistakes[firsts], _MOST_COUNTED),
        "carelessness": batch.carelessness[firsts],
    }


def _rivalry(batch: Batch, options: list[Option], firsts: Indices, lasts: Indices) -> Columns:
    """Return how each option stands to the others for its place, and to its rule's elsewhere."""
    own = np.array([max(option.log_odds.values()) for option in options])
    odds = np.exp(own)
    others = np.bincount(firsts, odds)[firsts] - odds
    cues = np.array([option.cue for option in options])
    # A rule that demands a fix overrules the others for those words, or for the first of them.
    demanded_until = np.zeros(len(batch.tokens), dtype=lasts.dtype)
    np.maximum.at(demanded_until, firsts, lasts * ((cues == Cue.FORBIDS) & (own >= 0)))
    # Who detaches one و detaches the next, and who errs in grammar once errs again.
    is_habit = [
        option.cue is not Cue.ALLOWS and (bool(option.candidate.prefix) or option.category == "grammar")
        for option in options
    ]
    shares = np.bincount(firsts, is_habit * odds / (1 + odds + others), len(batch.tokens))
    return {
        "log odds": own,
        "lead": own - np.log1p(np.maximum(others, 0)),
        "stages": np.array([len(option.log_odds) for option in options]),
        "cue": cues,
        "overruled": (lasts <= demanded_until[firsts]) & (cues != Cue.FORBIDS),
        "company": np.minimum(batch.elsewhere(shares.astype(np.float32))[firsts], _MOST_COUNTED) * is_habit,
    }


def _tags(option: Option, old: str, new: str) -> Iterator[tuple[str, float]]:
    for name, log_odds in option.log_odds.items():
        yield from ((f"stage {name}", 1), (f"log odds by {name}", log_odds))
    yield from option.candidate.evidence
    yield f"rule {option.rule}", 1
    yield f"category {option.category}", 1
    yield f"edit {_edit(old, new)}", 1


def describe(batch: Batch, options: list[Option]) -> Features:
    firsts, lasts = np.array([option.candidate[:2] for option in options]).T
    suggested = [_WORD.findall(bare(option.candidate.text)) or ["ا"] for option in options]
    written = [
        _WORD.findall(" ".join(map(batch.corrected, range(first, last + 1)))) or ["ا"]
        for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True)
    ]
    heads = [words[0] for words in written]
    columns = _comparison(batch, written, suggested, firsts - 1, lasts + 1)
    columns |= (
        _surroundings(batch, firsts, lasts)
        | _familiarity(batch, firsts)
        | _rivalry(batch, options, firsts, lasts)
    )
    columns |= {
        "length": np.array(list(map(len, heads))),
        "forbidden": np.array(list(map(is_forbidden, heads))),
        "oddness": batch.model.channel.oddness(Tokens.from_words(heads))[0],
        "likeliest stem level": batch.model.language.graph.stem_levels(
            [batch.likeliest[token] for token in firsts.tolist()]
        ),
    }
    tags = [
        dict(_tags(option, " ".join(old), " ".join(new)))
        for option, old, new in zip(options, written, suggested, strict=True)
    ]
    return Features(columns, tags)
