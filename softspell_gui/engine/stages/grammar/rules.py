"""The rule that each of the tagger's edits applies, and its explanation."""

from softspell_gui.engine.batch import Batch
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.stages.grammar import roles
from softspell_gui.messages import Rule
from softspell_gui.messages import grammar as rules

RULES = {
    Edit.ADD_ALEF: rules.ACCUSATIVE_ALEF,
    Edit.DROP_ALEF: rules.SURPLUS_ALEF,
    Edit.DROP_DIPTOTE_ALEF: rules.DIPTOTE_ALEF,
    Edit.PLURAL_NOMINATIVE: rules.PLURAL_NOMINATIVE,
    Edit.PLURAL_OBLIQUE: rules.PLURAL_OBLIQUE,
    Edit.DUAL_NOMINATIVE: rules.DUAL_NOMINATIVE,
    Edit.DUAL_OBLIQUE: rules.DUAL_OBLIQUE,
    Edit.CONSTRUCT: rules.CONSTRUCT_NUN,
    Edit.CONSTRUCT_NOMINATIVE: rules.CONSTRUCT_NUN.along_with(rules.PLURAL_NOMINATIVE),
    Edit.FIVE_NOUNS_NOMINATIVE: rules.FIVE_NOUNS_NOMINATIVE,
    Edit.FIVE_NOUNS_ACCUSATIVE: rules.FIVE_NOUNS_ACCUSATIVE,
    Edit.FIVE_NOUNS_GENITIVE: rules.FIVE_NOUNS_GENITIVE,
    Edit.ADD_NUN: rules.INDICATIVE_NUN,
    Edit.DROP_NUN: rules.DROPPED_NUN,
    Edit.SHORTEN_WEAK_VERB: rules.JUSSIVE_WEAK,
    Edit.SHORTEN_HOLLOW_VERB: rules.JUSSIVE_HOLLOW,
    Edit.SHORTEN_IMPERATIVE: rules.IMPERATIVE_WEAK,
    Edit.LENGTHEN_WEAK_VERB: rules.NOT_JUSSIVE,
    Edit.LENGTHEN_TO_ALEF: rules.NOT_JUSSIVE,
    Edit.LENGTHEN_HOLLOW_VERB: rules.NOT_JUSSIVE,
    Edit.SHORTEN_DEFECTIVE_NOUN: rules.DEFECTIVE_NOUN,
    Edit.FEMININE_ADJECTIVE: rules.ADJECTIVE_GENDER,
    Edit.MASCULINE_ADJECTIVE: rules.ADJECTIVE_GENDER,
    Edit.MASCULINE_ACCUSATIVE: rules.ADJECTIVE_GENDER.along_with(rules.ACCUSATIVE_ALEF),
    Edit.FEMININE_PRESENT: rules.VERB_GENDER,
    Edit.MASCULINE_PRESENT: rules.VERB_GENDER,
    Edit.FEMININE_PAST: rules.VERB_GENDER,
    Edit.MASCULINE_PAST: rules.VERB_GENDER,
    Edit.FEMININE_DEMONSTRATIVE: rules.DEMONSTRATIVE_GENDER,
    Edit.MASCULINE_DEMONSTRATIVE: rules.DEMONSTRATIVE_GENDER,
    Edit.FEMININE_RELATIVE: rules.RELATIVE_AGREEMENT,
    Edit.MASCULINE_RELATIVE: rules.RELATIVE_AGREEMENT,
    Edit.PLURAL_RELATIVE: rules.RELATIVE_AGREEMENT,
    Edit.NUMBER_FOR_MASCULINE: rules.NUMBER_FOR_MASCULINE,
    Edit.NUMBER_FOR_FEMININE: rules.NUMBER_FOR_FEMININE,
    Edit.TEEN_FOR_MASCULINE: rules.NUMBER_AGREES,
    Edit.TEEN_FOR_FEMININE: rules.NUMBER_AGREES,
}
_NOMINATIVE = {Edit.PLURAL_NOMINATIVE, Edit.DUAL_NOMINATIVE, Edit.FIVE_NOUNS_NOMINATIVE, Edit.DROP_ALEF}
_ACCUSATIVE = {Edit.PLURAL_OBLIQUE, Edit.DUAL_OBLIQUE, Edit.FIVE_NOUNS_ACCUSATIVE, Edit.ADD_ALEF}
_GENITIVE = {Edit.PLURAL_OBLIQUE, Edit.DUAL_OBLIQUE, Edit.FIVE_NOUNS_GENITIVE, Edit.DROP_ALEF}
_JUSSIVE, _SUBJUNCTIVE = ("لم", "ألم", "لا"), ("أن", "بأن", "لن", "كي", "لكي", "حتى", "ألا")
_PARTICLES = {
    rules.DROPPED_NUN: _JUSSIVE + _SUBJUNCTIVE,
    rules.JUSSIVE_WEAK: _JUSSIVE,
    rules.JUSSIVE_HOLLOW: _JUSSIVE,
    rules.NOT_JUSSIVE: _SUBJUNCTIVE,
}
_GOVERNORS = {
    Edit.CONSTRUCT: roles.word_after,
    Edit.FEMININE_ADJECTIVE: roles.feminine_before,
    Edit.MASCULINE_ADJECTIVE: roles.masculine_before,
    Edit.FEMININE_PRESENT: roles.feminine_subject,
    Edit.FEMININE_PAST: roles.feminine_subject,
    Edit.MASCULINE_PRESENT: roles.masculine_before,
    Edit.MASCULINE_PAST: roles.masculine_before,
    Edit.FEMININE_DEMONSTRATIVE: roles.word_after,
    Edit.MASCULINE_DEMONSTRATIVE: roles.word_after,
    Edit.FEMININE_RELATIVE: roles.feminine_before,
    Edit.MASCULINE_RELATIVE: roles.masculine_before,
    Edit.PLURAL_RELATIVE: roles.masculine_before,
    Edit.NUMBER_FOR_MASCULINE: roles.counted,
    Edit.NUMBER_FOR_FEMININE: roles.counted,
}


def explained(batch: Batch, token: int, edit: Edit) -> Rule:
    """Return the edit's rule. Its explanation names the word that governs the token, where that is known."""
    rule, role, word = RULES[edit], None, ""
    if edit in _GOVERNORS:
        word = _GOVERNORS[edit](batch, token)
    elif rule in _PARTICLES:
        previous = roles.word_before(batch, token)
        word = previous if previous in _PARTICLES[rule] else ""
    elif edit in _NOMINATIVE or edit in _ACCUSATIVE or edit in _GENITIVE:
        nominative, accusative, genitive = (edit in each for each in (_NOMINATIVE, _ACCUSATIVE, _GENITIVE))
        role = roles.case_role(batch, token, nominative=nominative, accusative=accusative, genitive=genitive)
    return Rule(rule, *rules.WITH_GOVERNOR[rule].format(word=word, role=role)) if word or role else rule
