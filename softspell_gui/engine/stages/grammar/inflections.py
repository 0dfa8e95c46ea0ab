"""Turns the grammar network's edits into candidates: كان الجو جميل → جميلا."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.vowels import KASRATAN
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate, Cue
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.edits import Edit, Inflection
from softspell_gui.engine.stages.addressee import addresses_a_woman, may_command_a_woman
from softspell_gui.engine.stages.context import without_conjunction
from softspell_gui.engine.stages.grammar.governors import cue_for, has_plural_waw
from softspell_gui.engine.stages.grammar.in_progress import FORMS, under_way
from softspell_gui.engine.stages.grammar.marks import has_marked_ending, reinflected
from softspell_gui.engine.stages.grammar.rules import explained

_LEAST_PROBABILITY = 0.08
_BEFORE_NO_NOUN = ("لم", "ألم", "لن")
# Two neighbours that disagree are each suspected of needing the other's case: هذا أمرا مهم.
_OPPOSITES = [
    {Edit.ADD_ALEF, Edit.DROP_ALEF},
    {Edit.PLURAL_NOMINATIVE, Edit.PLURAL_OBLIQUE},
    {Edit.DUAL_NOMINATIVE, Edit.DUAL_OBLIQUE},
]


def _candidate(batch: Batch, inflection: Inflection) -> Candidate | None:
    segmented, (token, edit, word, probability) = batch.segmented, inflection
    written, cue, span = segmented.written(token), cue_for(batch, token, edit), None
    if (
        edit in (Edit.SHORTEN_WEAK_VERB, Edit.SHORTEN_IMPERATIVE)
        and cue is Cue.ALLOWS
        and addresses_a_woman(batch, token)
    ):
        return None
    if edit is Edit.SHORTEN_WEAK_VERB and has_plural_waw(batch, batch.corrected(token)):
        return None
    if edit is Edit.SHORTEN_DEFECTIVE_NOUN and (
        without_conjunction(batch.corrected(token - 1)) in _BEFORE_NO_NOUN
        or may_command_a_woman(batch, token)
    ):
        return None
    if written != batch.words[token]:
        span = int(segmented.starts[token]), int(segmented.ends[token])
        word = reinflected(written, word, edit) or written
        cue = Cue.ALLOWS if has_marked_ending(written) and cue is Cue.SILENT else cue
    if word in (written, batch.corrected(token)):
        return None
    # Without its tanween, جارٍ would read as another word.
    word += KASRATAN * (edit is Edit.SHORTEN_DEFECTIVE_NOUN)
    return Candidate(
        token, token, word, probability, explained(batch, token, edit), Category.GRAMMAR, cue, span=span
    )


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


def _propose(batch: Batch) -> Iterator[Candidate]:
    signals = batch.prediction.grammar_signals
    if signals is None:
        return
    found = _pooled(signals.inflections(batch.is_checked & ~batch.is_dialect, _LEAST_PROBABILITY))
    likeliest = {each.token: each for each in reversed(found)}
    for each in found:
        is_contradicted = any(
            other and other.probability > each.probability and {each.edit, other.edit} in _OPPOSITES
            for other in map(likeliest.get, (each.token - 1, each.token + 1))
        )
        if not is_contradicted and batch.words[each.token] not in FORMS and (made := _candidate(batch, each)):
            yield made
    yield from under_way(batch)


INFLECTIONS = JudgedStage("inflections", {Category.GRAMMAR}, _propose)
