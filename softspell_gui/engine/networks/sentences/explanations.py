"""Gives each repair its rule, and names the word that governs where the neighbours' kinds show it."""

from softspell_gui.engine.networks.kinds import NO_PREPOSITION, Kind
from softspell_gui.engine.networks.repairs import AN, PARTICLES, REPAIRS, Repair
from softspell_gui.engine.networks.sentences.evidence import Evidence
from softspell_gui.messages import Rule, grammar
from softspell_gui.messages import sentences as rules

# A word that makes a particle this many nats likelier is named as the one that asks for it.
_GOVERNING_LIFT = 1.0
_PERSONS = (Repair.VERB_OF_I, Repair.VERB_OF_WE, Repair.VERB_WITH_TEH, Repair.VERB_OF_HE)
_VERB_NUMBERS = {
    Repair.SINGULAR_VERB: Kind.SINGULAR,
    Repair.DUAL_VERB: Kind.DUAL,
    Repair.PLURAL_VERB: Kind.PLURAL,
    Repair.FEMININE_PLURAL_VERB: Kind.PLURAL,
}
_NUMBERS = {
    **dict.fromkeys((Repair.SINGULAR, Repair.SINGULAR_ACCUSATIVE), Kind.SINGULAR),
    **dict.fromkeys((Repair.DUAL_NOMINATIVE, Repair.DUAL_OBLIQUE), Kind.DUAL),
    **dict.fromkeys((Repair.PLURAL, Repair.PLURAL_NOMINATIVE, Repair.PLURAL_OBLIQUE), Kind.PLURAL),
}
_OF_THEIR_OWN = {
    Repair.HAMZA_OF_I: rules.FIRST_PERSON_HAMZA,
    Repair.VERB_TO_A_WOMAN: rules.VERB_TO_A_WOMAN,
    Repair.OTHER_WORD: rules.OTHER_WORD,
}


def _plain(evidence: Evidence, token: int) -> str:
    """Return a word in its likeliest spelling, without its conjunction."""
    return evidence.spelt.word(token)[int(evidence.parsed.has_conjunction[token]) :]


class _Neighbours:
    """Returns the word beside a token if it is of all the kinds asked for, and "" otherwise."""

    def __init__(self, evidence: Evidence, token: int) -> None:
        self._evidence, self._parsed, self._token = evidence, evidence.parsed, token

    def _word(self, token: int, kinds: Kind, later: int) -> str:
        parsed = self._parsed
        is_cut_off = parsed.has_conjunction[later] or parsed.prepositions[later] != NO_PREPOSITION
        fits = kinds in Kind(int(parsed.kinds[token])) and not is_cut_off
        return _plain(self._evidence, token) if fits else ""

    def own(self, kinds: Kind) -> bool:
        return bool(Kind(int(self._parsed.kinds[self._token])) & kinds)

    def before(self, kinds: Kind) -> str:
        previous = self._token - 1
        # A subject governs its verb across لا or قد, and a noun its adjective across غير.
        if self._parsed.kinds[previous] & (Kind.PREVERB | Kind.GHAYR).value:
            previous -= 1
        return self._word(previous, kinds, self._token)

    def after(self, kinds: Kind) -> str:
        return self._word(self._token + 1, kinds, self._token + 1)


def _of_article(repair: Repair, near: _Neighbours) -> Rule:
    is_adjective = near.own(Kind.ADJECTIVE)
    if repair is Repair.ADD_ARTICLE:
        noun = near.before(Kind.DEFINITE) if is_adjective else ""
        return rules.MISSING_ARTICLE.about(near.before(Kind.DEMONSTRATIVE) or noun)
    if is_adjective and (noun := near.before(Kind.INDEFINITE)):
        return rules.SURPLUS_ARTICLE.about(noun)
    genitive = near.after(Kind.DEFINITE)
    return rules.ARTICLE_IN_CONSTRUCT.about(word=genitive) if genitive else rules.SURPLUS_ARTICLE.plain


def _of_number(number: Kind, near: _Neighbours) -> Rule:
    if (numeral := near.before(Kind.NUMERAL)) and number is not Kind.DUAL:
        return (rules.COUNTED_PLURAL if number is Kind.PLURAL else rules.COUNTED_SINGULAR).about(word=numeral)
    return rules.NUMBER_AGREEMENT.about(
        near.after(number) if near.own(Kind.DEMONSTRATIVE) else near.before(number)
    )


def _of_particle(evidence: Evidence, token: int, output: int) -> Rule:
    repair = REPAIRS[output]
    particle = output - repair
    demands = evidence.demands[: 1 if particle == AN else None, token, particle]
    governor = _plain(evidence, token - 1 - int(demands.argmax())) if demands.max() >= _GOVERNING_LIFT else ""
    if particle == AN:
        return rules.LOST_AN.about(governor)
    rule = rules.LOST_PREPOSITION if repair is Repair.INSERT else rules.WRONG_PREPOSITION
    return rule.about(governor, particle=PARTICLES[particle].ljust(2, "ـ"))


def _of_gender(repair: Repair, near: _Neighbours) -> Rule:
    if near.own(Kind.DEMONSTRATIVE):
        rule, side = grammar.DEMONSTRATIVE_GENDER, near.after
    else:
        rule, side = (
            grammar.ADJECTIVE_GENDER if near.own(Kind.NOUN) else grammar.RELATIVE_AGREEMENT,
            near.before,
        )
    # In كلمة المرور غير صحيح the nearest noun is not the one that governs.
    word = side(Kind.NOUN) if bool(side(Kind.FEMININE)) == (repair is Repair.FEMININE) else ""
    return Rule(rule, *grammar.WITH_GOVERNOR[rule].format(word=word)) if word else rule


def explained(evidence: Evidence, token: int, output: int) -> Rule | None:
    """Return None where no rule can be broken: any person is right of a verb without a subject pronoun."""
    repair, near = REPAIRS[output], _Neighbours(evidence, token)
    if repair in _OF_THEIR_OWN:
        return _OF_THEIR_OWN[repair]
    if repair in _PERSONS:
        subject = near.before(Kind.SUBJECT)
        # كنت is "I was" and "you were" alike.
        agrees = subject == "كنت" and _plain(evidence, token).startswith(("أ", "ا", "ت"))
        return rules.VERB_PERSON.about(word=subject) if subject and not agrees else None
    if repair is Repair.SINGULAR_VERB and (subject := near.after(Kind.PLURAL)):
        return rules.VERB_BEFORE_SUBJECT.about(word=subject)
    if repair in _VERB_NUMBERS:
        return rules.VERB_NUMBER.about(near.before(_VERB_NUMBERS[repair]))
    if repair in _NUMBERS:
        return _of_number(_NUMBERS[repair], near)
    if repair in (Repair.ADD_ARTICLE, Repair.DROP_ARTICLE):
        return _of_article(repair, near)
    if repair in (Repair.FEMININE, Repair.MASCULINE):
        return _of_gender(repair, near)
    if repair in (Repair.DROP_PREFIX, Repair.DROP_WORD):
        word = _plain(evidence, token)
        if word == "من" and _plain(evidence, token + 1) in ("على", "عن"):
            return None  # there they are nouns: من على الرف
        return rules.SURPLUS_PARTICLE.about(word=word if repair is Repair.DROP_WORD else word[0] + "ـ")
    return _of_particle(evidence, token, output)
