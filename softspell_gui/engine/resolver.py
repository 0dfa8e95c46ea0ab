"""Makes one proposal of all that the passes and stages have for a word, and settles overlaps.

In «و القلعه», one stage attaches the و and another dots the ة. The writer sees one finding: والقلعة.
"""

from collections.abc import Iterable

from softspell_gui.engine.arabic.affixes import with_prefix
from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal, Spellings
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.segment import Segmented

_LEAST_PROBABILITY = 0.01


def _by_probability(spellings: Iterable[tuple[str, float]]) -> Spellings:
    return sorted(spellings, key=lambda spelling: -spelling[1])


def _pooled(earlier: Proposal, later: Proposal) -> Proposal:
    """Offer the spellings of both. A later pass builds on the earlier, so its certain fix comes first."""
    is_likelier = later.spellings[0][1] > earlier.spellings[0][1]
    winner, other = (
        (later, earlier) if later.certain or (is_likelier and not earlier.certain) else (earlier, later)
    )
    (first, most), *rest = winner.spellings
    pool = {text: min(probability, most) for text, probability in other.spellings + rest if text != first}
    total = max(1, most + sum(pool.values()))
    spellings = [(text, each / total) for text, each in [(first, most), *_by_probability(pool.items())]]
    return winner._replace(spellings=spellings, alternative=(other.spellings[0][0], other.rule))


def _merged(earlier: Proposal, later: Proposal) -> Proposal:
    """Choose between two proposals that start at the same word, or pool them if they end alike too."""
    if later.category is Category.HOUSE_STYLE or not earlier.spellings:
        return later
    if later.category in (Category.UNKNOWN, Category.LETTERS):
        # Any certain fix of a word puts its letters right as well, and makes it known.
        return earlier if earlier.certain else later
    if later.last != earlier.last or not later.spellings:
        return later if later.certain else earlier
    return _pooled(earlier, later)


def _with_own_fix(join: Proposal, word: str, own: Proposal | None) -> Proposal:
    """Attach a prefix to its word as that is written, or as its own certain fix leaves it."""
    (_, weight), *rivals = join.spellings
    if not own or not own.spellings or not (own.certain or own.last == own.first):
        return join._replace(spellings=[(with_prefix(join.prefix, word), weight), *rivals])
    as_written = (word, 1 - sum(probability for _, probability in own.spellings))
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
        spellings=[(with_prefix(join.prefix, word), probability * weight) for word, probability in words],
    )


def _with_advice(fix: Proposal, advice: Proposal) -> Proposal:
    """Offer a better wording after the certain fix of the same words."""
    plain = [(text if fix.span else bare(text), probability) for text, probability in advice.spellings]
    return _pooled(fix, advice._replace(spellings=plain)) if plain else fix


def _rank(proposal: Proposal) -> tuple[bool, ...]:
    # A missing mark stands on the word before it, and must not hide a doubt about that word.
    is_of_words = proposal.category is not Category.PUNCTUATION
    return proposal.category is Category.HOUSE_STYLE, proposal.certain, bool(proposal.spellings), is_of_words


def resolve(proposals: Iterable[Proposal], segmented: Segmented) -> list[Proposal]:
    """Return proposals in the order of the text. Those for one word must come in the order of the passes.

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
        if proposal.prefix:
            proposal = _with_own_fix(proposal, segmented.words[proposal.last], by_word.get(proposal.last))
        placed.append((starts[proposal.first], ends[proposal.last], proposal))

    disjoint: list[Proposal] = []
    taken_from = taken_until = 0
    for start, end, proposal in sorted(placed, key=lambda each: each[0]):
        if start >= taken_until:
            disjoint.append(proposal)
        else:
            lower, higher = sorted((proposal, disjoint[-1]), key=_rank)
            is_twin = (start, end) == (taken_from, taken_until) and lower.category is Category.USAGE
            disjoint[-1] = _with_advice(higher, lower) if is_twin and higher.certain else higher
            if higher is not proposal:
                continue
        taken_from, taken_until = start, end
    return disjoint
