"""The closed classes that are often spelt by ear: pronouns, particles, numbers, and the name of God's phrases.

The corpus has such spellings too, so a list finds them and not the network.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import PREFIXES, PREFIXES_WITHOUT_ARTICLE, PRONOUNS
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import (
    counts_of,
    is_word,
    pair_counts,
    without_conjunction,
    words_after,
)
from softspell_gui.engine.stages.everyday.phrases import Phrase, Verdict, always, phrase_stage
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import SEPARATE_WORDS, UNWRITTEN_ALEF

# The few words whose long a is spoken and never written, with a bar in its place.
_UNWRITTEN_ALEFS = "ه|ذا ه|ذه ه|ذان ه|ذين ه|كذا ه|ؤلاء ذ|لك ذ|لكم أول|ئك".split()
_UNWRITTEN_ALEFS += ["ل|كن" + pronoun for pronoun in ("", *PRONOUNS)]
# The numbers and quantifiers with ث, which dialects say with ت.
_WITH_THEH = """اثنين اثنان اثنتين ثلاث ثلاثة ثلاثين ثلاثون ثلاثاء ثمانية ثمانين ثمانون ثاني ثانية ثانيا ثالث
    ثالثة ثالثا ثامن ثامنة ثانوية أكثر كثير كثيرة كثيرا""".split()
_PREPOSITIONS = frozenset("في من عن على إلى الى مع بعد قبل منذ".split())
_BEFORE_A_VERB = frozenset("لا لم لن قد ما".split())
# Of the places where a name stands, at least this share have بن beside it.
_LEAST_SHARE_WITH_IBN = 0.01
_NO_NAMES = frozenset(
    "مريم عم عمه عمي عمها عمك أخ أخي أخيه أخت أختي أخته خال خالي خاله آدم أم أبي أبيه".split()
)


def _god_willing(batch: Batch, token: int) -> bool | None:
    """إنشاء الله is also "God's making": يتأمل إنشاء الله للكون."""
    if batch.words[token - 1] in _PREPOSITIONS:
        return False
    has_object = any(word.startswith(("ال", "لل")) for word in words_after(batch, token + 1, 1))
    return not (has_object and is_word(batch, token - 1))


def _not_before_a_verb(batch: Batch, token: int) -> bool | None:
    """لكي is "so that" before a present tense, and elsewhere a لكِ."""
    if not batch.adjoins_next[token] or not is_word(batch, token + 1):
        return True if batch.words[token + 1] in ")*" and batch.adjoins_next[token - 1] else None
    following = batch.words[token + 1]
    if following in ("يا", "أنت", "أنتي") or following in _PREPOSITIONS:
        return True
    return (
        None
        if following[0] in "أاآنيت" and not following.startswith("ال") or following in ("لا", "ما")
        else False
    )


def _each_apart(batch: Batch, token: int) -> bool | None:
    """على حده is "on its limit", unless it follows كل."""
    has_each = any(word.endswith("كل") for word in batch.words[max(0, token - 6) : token])
    return True if batch.words[token + 1] != "حده" and batch.words[token + 1] != "حدي" else has_each or None


def _plural_relative(batch: Batch, token: int) -> bool | None:
    """The clause after اللذين shows its number: اللذين نجحا, but الذين نجحوا."""
    clause = [word for word in words_after(batch, token, 4) if word not in _BEFORE_A_VERB]
    if any(word.endswith("هما") for word in clause) or (
        clause and clause[0].endswith(("ا", "ان")) and not clause[0].endswith(("وا", "نا", "ها", "كان"))
    ):
        return None
    before = batch.words[token - 1]
    if clause and (clause[0].endswith(("وا", "ون", "هم")) or clause[0][-3:-1] == "وه"):
        return True
    is_plural = any(word.endswith(("هم", "وا")) for word in clause) or not before.endswith(
        ("ين", "ان", "هما")
    )
    return (
        False
        if is_plural
        and before in ("هم", "هؤلاء", "أولئك")
        or any(word.endswith(("هم", "وا")) for word in clause)
        else None
    )


def _between_names(batch: Batch, token: int) -> bool | None:
    """A name is a word that the graph often has beside بن."""
    if not (batch.adjoins_next[token - 1] and batch.adjoins_next[token]):
        return None
    if not (is_word(batch, token - 1) and is_word(batch, token + 1)):
        return None
    son, father = batch.words[token - 1], batch.words[token + 1]
    if father in _NO_NAMES - {"أبي"} or (
        son == "الله" and not batch.words[token - 2].endswith(("عبد", "عبيد"))
    ):
        return None
    beside = pair_counts(batch, [(son, "بن"), ("بن", father), (son, "ابن"), ("ابن", father)])
    are_names = all(
        with_bin >= max(2, _LEAST_SHARE_WITH_IBN * count, with_ibn * least)
        for with_bin, with_ibn, count, least in zip(
            beside[:2], beside[2:], counts_of(batch, [son, father]), (2, 0.2), strict=True
        )
    )
    return False if are_names else None


def _not_a_name(batch: Batch, token: int) -> bool | None:
    """A rare word beside it may make it a foreign name, as تاني is."""
    neighbours = [each for each in (token - 1, token + 1) if is_word(batch, each)]
    return (
        not any(batch.levels[each] < _NAME_LEVEL for each in neighbours)
        and not batch.is_quoted_dialect[token]
    )


_NAME_LEVEL = 40


def _by_ear() -> Iterator[Phrase]:
    for word in _UNWRITTEN_ALEFS:
        typed, meant = word.replace("|", "ا"), word.replace("|", "")
        yield Phrase(typed, meant, UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    yield Phrase("هاذة", "هذه", UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    yield Phrase("إلاه", "إله", UNWRITTEN_ALEF, _after_la)
    for meant in "أنت عليك إليك منك عنك معك لديك عندك لأنك أنك".split():
        yield Phrase(meant + "ي", meant, rules.FEMININE_KASRA)
    yield Phrase("لكي", "لك", rules.FEMININE_KASRA, _not_before_a_verb, ("",))
    for typed in "هذهي هاذهي نحنو منذو حيثو ذلكا".split():
        yield Phrase(typed, typed[:-1].replace("اذ", "ذ"), rules.SHORT_VOWEL)
    for typed, meant in (("هيه,هيا", "هي"), ("هوه,هوا", "هو")):
        yield Phrase(typed, meant, rules.SHORT_VOWEL, _is_pronoun, ("", "و", "ف"))
    for meant in ("الذي", "التي"):
        yield Phrase("الل" + meant[2:], meant, rules.ONE_LAM_RELATIVE, prefixes=("", "و", "ف", "ب", "ك"))
    yield Phrase("اللذين", "الذين", rules.ONE_LAM_RELATIVE, _plural_relative)
    yield Phrase("ابن", "بن", rules.IBN_BETWEEN_NAMES, _between_names, ("",))
    for meant in _WITH_THEH:
        typed, rule = meant.replace("ث", "ت"), rules.SPOKEN_FORM.about(word=meant)
        yield Phrase(typed, meant, rule, _not_a_name if len(typed) < 5 else always, PREFIXES)


def _after_la(batch: Batch, token: int) -> bool | None:
    """إلاه is also "but him"."""
    return True if without_conjunction(batch.words[token - 1]) == "لا" else None


def _is_pronoun(batch: Batch, token: int) -> bool | None:
    """هيا and هيه are also calls, which open a sentence, and هوة is a pit."""
    if not (is_word(batch, token - 1) and is_word(batch, token + 1)):
        return None
    before, after = batch.words[token - 1], batch.words[token + 1]
    pronoun = without_conjunction(batch.words[token])[:2]
    typed = batch.words[token]
    seen = pair_counts(batch, [(before, pronoun), (pronoun, after), (before, typed), (typed, after)])
    return False if min(seen[:2]) >= 2 and not any(seen[2:]) else None


def _said_of_god() -> Iterator[Phrase]:
    def phrase(typed: str, meant: str, verdict: Verdict = always) -> Phrase:
        return Phrase(typed, meant, rules.SET_PHRASE.about(phrase=meant), verdict)

    yield Phrase("إنشاء الله", "إن شاء الله", SEPARATE_WORDS, _god_willing)
    yield phrase(
        "إنشالله,إنشاالله,إنشاءالله,إنشاءلله,إنشاله,إنشاللة,إنشا الله,إنشاء لله,إن شالله,إن شاالله,إن شاءالله",
        "إن شاء الله",
    )
    yield phrase("ماشالله,ماشاالله,ماشاءالله,ماشاء الله,ماشا الله,ما شالله,ما شاءالله", "ما شاء الله")
    yield phrase("شا الله,شاء لله", "شاء الله", _after_in_or_ma)
    yield phrase("الحمدلله,الحمدالله,الحمدللة,الحمدولله,الحمدو لله,الحمد الله", "الحمد لله")
    yield phrase("سبحانالله,سبحان لله", "سبحان الله")
    yield phrase("بسمالله,بسم لله", "بسم الله")
    yield phrase("بإذنالله,باذنالله,بإذن لله,باذن لله", "بإذن الله")
    yield phrase("أستغفرالله,أستغفر لله", "أستغفر الله")
    yield Phrase("واللهي", "والله", rules.SHORT_VOWEL, prefixes=("",))
    yield Phrase("اللهم صلي", "اللهم صل", rules.IMPERATIVE_WITHOUT_YEH)


def _after_in_or_ma(batch: Batch, token: int) -> bool | None:
    return True if without_conjunction(batch.words[token - 1]) in ("إن", "ان", "ما") else None


def _phrases() -> Iterator[Phrase]:
    yield from _by_ear()
    yield from _said_of_god()
    apart = rules.SET_PHRASE.about(phrase="على حدة")
    yield Phrase("على حدى,على حدا,على حده", "على حدة", apart, _each_apart)


SET_PHRASES = phrase_stage(_phrases)
