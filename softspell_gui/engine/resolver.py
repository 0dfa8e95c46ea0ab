"""Makes one proposal of all that the stages have for a word, and settles overlaps.

In «و القلعه», one stage attaches the و and another dots the ة. The writer sees one finding: والقلعة.
"""

from collections.abc import Iterable

from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.text.segment import Segmented

_LEAST_PROBABILITY = 0.01


def _by_probability(spellings: Iterable[tuple[str, float]]) -> Spellings:
    return sorted(spellings, key=lambda spelling: -spelling[1])


def _pooled(earlier: Proposal, later: Proposal) -> Proposal:
    """Offer the spellings of both. The earlier ones share the probability that the later leave over."""
    left_over = max(0.0, 1 - sum(probability for _, probability in later.spellings))
    pool = dict(later.spellings)
    if earlier.certain and not later.certain:
        # A doubt does not hold back a certain fix, so its spellings are scaled to come after it.
        ceiling = min(1 - left_over, earlier.spellings[0][1] / 2)
        pool = {text: probability * ceiling / max(1 - left_over, 1e-9) for text, probability in pool.items()}
        left_over = 1 - ceiling
    for text, probability in earlier.spellings:
        if probability * left_over > _LEAST_PROBABILITY:
            pool[text] = pool.get(text, 0) + probability * left_over
    if earlier.certain and not later.certain:
        # What the two share must not add up to overtake the certain fix.
        first = earlier.spellings[0][0]
        most = pool.pop(first, _LEAST_PROBABILITY)
        pool = {first: most} | {text: min(probability, most) for text, probability in pool.items()}
    ranked = _by_probability(pool.items())
    winner, other = (
        (later, earlier)
        if ranked[0][0] == later.spellings[0][0] and later.certain >= earlier.certain
        else (earlier, later)
    )
    return winner._replace(spellings=ranked, alternative=(other.spellings[0][0], other.rule))


def _merged(earlier: Proposal, later: Proposal) -> Proposal:
    """Choose between two proposals that start at the same word, or pool them if they end alike too."""
    if later.overrules or later.category is Category.HOUSE_STYLE or not earlier.spellings:
        return later
    if later.category is Category.UNKNOWN:
        return earlier
    if later.category is Category.LETTERS:
        # Any other fix of the word puts its letters right as well.
        return earlier if earlier.certain else later
    if later.last != earlier.last:
        return later if later.certain else earlier
    return _pooled(earlier, later)


def _with_own_fix(join: Proposal, own: Proposal) -> Proposal:
    """Bring the fix of a word into the proposal that attaches a prefix to it."""
    if not own.spellings or not (own.certain or own.last == own.first):
        return join
    text, weight = join.spellings[0]
    as_written = (text.removeprefix(join.prefix), 1 - sum(probability for _, probability in own.spellings))
    # A doubt about the word is no reason to leave the prefix apart, or to apply the doubt.
    (word, probability), *others = (
        [*own.spellings, as_written] if own.certain else [as_written, *own.spellings]
    )
    most = max(probability, _LEAST_PROBABILITY)
    words = [(word, most)]
    words += [
        (other, min(each, most)) for other, each in _by_probability(others) if each > _LEAST_PROBABILITY
    ]
    return join._replace(
        last=own.last if own.certain else join.last,
        rule=join.rule.along_with(own.rule) if own.certain else join.rule,
        spellings=[(join.prefix + word, probability * weight) for word, probability in words],
    )


def _rank(proposal: Proposal) -> tuple[bool, bool, bool]:
    return proposal.category is Category.HOUSE_STYLE, proposal.certain, bool(proposal.spellings)


def resolve(proposals: Iterable[Proposal], segmented: Segmented) -> list[Proposal]:
    """Return proposals in the order of the text. Those for one word must come in the stages' order.

    Of two that overlap the first stays, unless the second ranks higher.
    """
    by_word: dict[int, Proposal] = {}
    placed: list[tuple[int, int, Proposal]] = []
    for proposal in proposals:
        if proposal.span:
            placed.append((*proposal.span, proposal))
        elif earlier := by_word.get(proposal.first):
            by_word[proposal.first] = _merged(earlier, proposal)
        else:
            by_word[proposal.first] = proposal
    starts, ends = segmented.starts.tolist(), segmented.ends.tolist()
    for proposal in by_word.values():
        if proposal.prefix and (own := by_word.get(proposal.last)):
            proposal = _with_own_fix(proposal, own)
        placed.append((starts[proposal.first], ends[proposal.last], proposal))

    disjoint: list[Proposal] = []
    taken_until = 0
    for start, end, proposal in sorted(placed, key=lambda each: each[0]):
        if start >= taken_until:
            disjoint.append(proposal)
        elif _rank(proposal) > _rank(disjoint[-1]):
            disjoint[-1] = proposal
        else:
            continue
        taken_until = end
    return disjoint
