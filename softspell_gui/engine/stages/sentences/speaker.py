"""A verb that opens a clause which speaks to several people: انتظر ردكم → أنتظر.

A command to them would be plural, so the verb is "I" or a past tense, as in ارتفع رصيدكم. The graph tells how
often people say it of themselves, by its forms for "I" and "we".
"""

from collections.abc import Iterator

import numpy as np

from softspell_gui.engine.batch import Batch, JudgedStage
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.finding import Category
from softspell_gui.engine.networks.kinds import VERB, Kind
from softspell_gui.engine.networks.repairs import PREPOSITIONS, Repair, Rewording
from softspell_gui.engine.stages.sentences.rewordings import candidates_of
from softspell_gui.messages.sentences import FIRST_PERSON_HAMZA


def _propose(batch: Batch) -> Iterator[Candidate]:
    if not (signals := batch.prediction.sentence_signals):
        return
    parsed = signals.parsed
    for token in [token for token, word in enumerate(batch.words) if word.endswith("كم") and word != "كم"]:
        verb = token - 1 - (batch.corrected(token - 1) in PREPOSITIONS)
        opens = parsed.has_conjunction[verb] or not batch.tokens.is_word[verb - 1]
        # In حاكم and تحكم those letters are no pronoun.
        if opens and not parsed.kinds[token] & (Kind.ARTICLE | Kind.INDEFINITE | VERB).value:
            for mine in filter(None, signals.forms(np.array([verb]), Repair.HAMZA_OF_I)):
                stem = mine.partition("أ")[2]
                *own, his = batch.model.language.graph.counts(
                    [each + stem for each in ("أ", "ن", "ا")]
                ).tolist()
                share = sum(own) / (sum(own) + his + 1)
                yield from candidates_of(
                    batch, Rewording(verb, verb, Repair.HAMZA_OF_I, mine, share, FIRST_PERSON_HAMZA)
                )


SPEAKERS_VERBS = JudgedStage("speaker", {Category.HAMZA}, _propose)
