"""The noun after a number in digits, whose value no network sees: 5 ملف → ملفات, 15 رسائل → رسالة.

Not every number counts: in «الفصل 5 قصة» it labels the noun before it. The graph tells which is likelier.
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.arabic.counting import Counted, counted_by, may_be_plural
from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, Kind
from softspell_gui.engine.networks.repairs import Repair, Rewording
from softspell_gui.engine.stages.sentences.rewordings import candidates_of
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.slots import skeleton_keys
from softspell_gui.messages.sentences import COUNTED_PLURAL, COUNTED_SINGULAR

# The kind of noun that cannot stand there, the repairs that mend it, the best first, and the rule.
_MENDS = {
    Counted.PLURAL: (Kind.SINGULAR, (Repair.PLURAL, Repair.PLURAL_OBLIQUE), COUNTED_PLURAL),
    Counted.ACCUSATIVE: (Kind.PLURAL, (Repair.SINGULAR_ACCUSATIVE, Repair.SINGULAR), COUNTED_SINGULAR),
    Counted.SINGULAR: (Kind.PLURAL, (Repair.SINGULAR,), COUNTED_SINGULAR),
}
# The log-odds that a number counts, where no noun before it can own it.
_COUNTS_MOSTLY = 1.5


def _propose(batch: Batch) -> Iterator[Candidate]:
    if not (signals := batch.prediction.sentence_signals):
        return
    parsed, language, words = signals.parsed, batch.model.language, batch.skeletons
    codes = batch.tokens.first_codes
    is_bare = parsed.are(Kind.INDEFINITE) & ~parsed.has_conjunction & (parsed.prepositions == NO_PREPOSITION)
    follows_number = np.roll((codes == Sign.NUMBER) & batch.adjoins_next, 1)
    for token in np.flatnonzero(follows_number & is_bare & batch.is_checked & ~batch.is_dialect).tolist():
        if not (form := counted_by(batch.segmented, token - 1)):
            continue
        (kind, repairs, rule), at = _MENDS[form], np.array([token])
        nouns = [noun for repair in repairs for noun in signals.forms(at, repair) if noun]
        if (
            nouns
            and parsed.kinds[token] & kind.value
            and (kind is Kind.SINGULAR or may_be_plural(batch.words[token]))
        ):
            counts = language.pmi(words[at - 1], language.words(skeleton_keys(nouns[:1])))[0]
            may_label = parsed.are(Kind.NOUN)[token - 2] or codes[token - 2] == Sign.FOREIGN
            labels = language.pmi(words[at - 2], words[at - 1])[0] if may_label else -_COUNTS_MOSTLY
            chance = float(1 / (1 + np.exp(labels - counts)))
            rule = rule.about(word=batch.segmented.written(token - 1))
            yield from candidates_of(batch, Rewording(token, token, repairs[0], nouns[0], chance, rule))


COUNTED_NOUNS = JudgedStage("counted nouns", {Category.GRAMMAR}, _propose)
