"""Turns the grammar network's edits into proposals: كان الجو جميل → جميلا.

Most are doubts, since a sentence can often be parsed another way. `governors.py` has the exceptions.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.vowels import KASRATAN
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.edits import Edit, Inflection
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.stages.grammar.governors import governed_edits
from softspell_gui.engine.stages.grammar.in_progress import FORMS, under_way
from softspell_gui.engine.stages.grammar.marks import has_marked_ending, reinflected
from softspell_gui.engine.stages.grammar.rules import RULES
from softspell_gui.engine.text.alphabet import Sign

# The probability from which a form is listed, from which it raises a doubt, and the same where the writer
# has vowelled the ending.
_WORTH_SHOWING, _DOUBT, _DOUBT_AGAINST_VOWELS = 0.05, 0.33, 0.55
# Who errs in grammar once errs again, more surely than the judge has learned. So two suspects in one
# paragraph need less than each would alone.
_DOUBT_IN_COMPANY = 0.2
# One short sentence cannot show its writer to be careful. A label without a stop is too hard to parse.
_SHORT_SENTENCE, _DOUBT_IN_A_SHORT_SENTENCE = 8, 0.2
# The probability from which an edit that a particle demands is certain. Below it, it is still a doubt.
_CERTAIN = 0.8
# Two neighbours that disagree are each suspected of needing the other's case: هذا أمرا مهم.
_OPPOSITES = [
    {Edit.ADD_ALEF, Edit.DROP_ALEF},
    {Edit.PLURAL_NOMINATIVE, Edit.PLURAL_OBLIQUE},
    {Edit.DUAL_NOMINATIVE, Edit.DUAL_OBLIQUE},
]


def _proposal(
    batch: Batch, inflections: list[Inflection], least: float, is_governed: bool
) -> Proposal | None:
    """`inflections` are the forms of one word, the likeliest first, and `least` makes a doubt."""
    segmented, (token, edit, _, probability) = batch.segmented, inflections[0]
    written = segmented.written(token)
    has_marks = written != batch.words[token]
    if has_marks and has_marked_ending(written):
        least = _DOUBT_AGAINST_VOWELS
    if probability < least and not is_governed:
        return None
    spellings: dict[str, float] = {}
    for each in inflections:
        word = reinflected(written, each.word, each.edit) if has_marks else each.word
        if word and word != written:
            # Without its tanween, جارٍ would read as another word.
            word += KASRATAN * (each.edit is Edit.SHORTEN_DEFECTIVE_NOUN)
            spellings.setdefault(word, each.probability)
        elif each.edit is edit:
            return None
    certain = is_governed and probability >= _CERTAIN
    span = (int(segmented.starts[token]), int(segmented.ends[token])) if has_marks else None
    return Proposal(token, token, Category.GRAMMAR, RULES[edit], list(spellings.items()), certain, span=span)


def _pooled(found: list[Inflection]) -> list[Inflection]:
    """Add up the edits that give one form, as both that drop the alef of أمرا do. The plainer names it."""
    pool: dict[tuple[int, str], Inflection] = {}
    for each in found:
        twin = pool.setdefault((each.token, each.word), each)
        if twin is not each:
            pool[each.token, each.word] = each._replace(
                edit=min(twin.edit, each.edit), probability=twin.probability + each.probability
            )
    return sorted(pool.values(), key=lambda each: (each.token, -each.probability))


def _by_word(batch: Batch, found: list[Inflection]) -> dict[int, list[Inflection]]:
    """Group the forms by token, without the words whose fix a likelier one next door contradicts."""
    by_word: dict[int, list[Inflection]] = {}
    for each in _pooled(found):
        if batch.words[each.token] not in FORMS:
            by_word.setdefault(each.token, []).append(each)

    def is_contradicted(own: Inflection) -> bool:
        others = (by_word[token][0] for token in (own.token - 1, own.token + 1) if token in by_word)
        return any(
            other.probability > own.probability and {own.edit, other.edit} in _OPPOSITES for other in others
        )

    kept = {token: forms for token, forms in by_word.items() if not is_contradicted(forms[0])}
    return kept | {each.token: [each] for each in under_way(batch) if not batch.is_dialect[each.token]}


def _propose(batch: Batch) -> Iterator[Proposal]:
    signals = batch.prediction.grammar_signals
    if signals is None:
        return
    governed, among = governed_edits(batch, signals), batch.is_checked
    paragraphs = batch.tokens.is_boundary.cumsum()
    if not batch.wants_doubts:
        # Few paragraphs have such an edit, and the others are spared the tagger.
        if not governed:
            return
        among = among & np.isin(paragraphs, [paragraphs[token] for token, _ in governed])
    by_word = _by_word(batch, signals.inflections(among & ~batch.is_dialect, _WORTH_SHOWING))
    suspects = Counter(
        paragraphs[token] for token, forms in by_word.items() if forms[0].probability >= _DOUBT_IN_COMPANY
    )
    is_short = np.bincount(paragraphs, batch.tokens.is_word) <= _SHORT_SENTENCE
    is_short &= np.bincount(paragraphs, batch.tokens.first_codes == Sign.STOP) > 0
    for token, forms in by_word.items():
        least = _DOUBT
        if suspects[paragraphs[token]] > 1:
            least = _DOUBT_IN_COMPANY
        elif is_short[paragraphs[token]] and forms[0].edit is not Edit.ADD_ALEF:
            least = _DOUBT_IN_A_SHORT_SENTENCE
        if proposal := _proposal(batch, forms, least, (token, forms[0].edit) in governed):
            yield proposal


INFLECTIONS = Stage({Category.GRAMMAR}, _propose)
