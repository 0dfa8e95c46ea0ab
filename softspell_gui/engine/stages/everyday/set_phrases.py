"""The closed classes that are often spelt by ear: pronouns, particles, numbers, and phrases that name God.

The corpus has such spellings too, so a list finds them and not the network.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import PREFIXES_WITHOUT_ARTICLE, PRONOUNS
from softspell_gui.engine.arabic.morphology import VERB
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.stages.context import (
    PREPOSITIONS,
    is_definite,
    is_word,
    pair_counts,
    parses_of,
    without_conjunction,
    words_after,
    words_before,
)
from softspell_gui.engine.stages.everyday.joins import joins
from softspell_gui.engine.stages.everyday.phrases import (
    Phrase,
    Reading,
    allowed,
    forbidden,
    phrase_stage,
    where,
)
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import SEPARATE_WORDS, UNWRITTEN_ALEF

# The few words whose long a is spoken and never written, with a bar in its place.
_UNWRITTEN_ALEFS = "ه|ذا ه|ذه ه|ذان ه|ذين ه|كذا ه|ؤلاء ذ|لك ذ|لكم أول|ئك".split()
_UNWRITTEN_ALEFS += ["ل|كن" + pronoun for pronoun in ("", *PRONOUNS)]
# The numbers and quantifiers with ث, which dialects say with ت.
_WITH_THEH = """اثنين اثنان اثنتين ثلاث ثلاثة ثلاثين ثلاثون ثلاثاء ثمانية ثمانين ثمانون ثاني ثانية ثانيا ثالث
    ثالثة ثالثا ثامن ثامنة ثانوية أكثر كثير كثيرة كثيرا""".split()
_PREPOSITIONS = PREPOSITIONS | {"الى", "بعد", "قبل", "منذ"}
_BEFORE_A_NUMBER = ("", "و", "ب", "ل", "ال", "وال", "بال", "لل")
_BEFORE_A_VERB = frozenset("لا لم لن قد ما".split())
_KIN = frozenset("مريم عم عمه عمي عمها عمك أخ أخي أخيه أخت أختي أخته خال خالي خاله آدم أم أبيه".split())


def _god_willing(batch: Batch, token: int) -> Cue:
    """إنشاء الله is also "God's making", which has an object: يتأمل إنشاء الله للكون."""
    has_object = any(word.startswith(("ال", "لل", "هذ")) for word in words_after(batch, token + 1, 1))
    return Cue.ALLOWS if has_object or batch.words[token - 1] in _PREPOSITIONS else Cue.FORBIDS


def _no_verb_follows(batch: Batch, token: int) -> Cue | None:
    """لكي is "so that" before a present tense, and elsewhere لكِ."""
    following = batch.words[token + 1]
    if following in ("يا", "أنت", "أنتي") or following in _PREPOSITIONS:
        return Cue.FORBIDS if batch.words[token - 1].endswith(("ا", "ن", "ك")) else Cue.ALLOWS
    if not following.isalpha():
        is_last = is_word(batch, token - 1) and batch.segmented.written(token + 1) in (".", "؟", "!")
        return Cue.ALLOWS if is_last else None
    may_be_verb = following.startswith(("لا", *"أاآإنيت")) or following in _BEFORE_A_VERB
    return None if may_be_verb and not is_definite(following) else Cue.ALLOWS


def _after_each(batch: Batch, token: int) -> Cue | None:
    """على حده is "on its limit", unless it follows كل."""
    has_each = any(word.endswith(("كل", "كلا")) for word in words_before(batch, token, 8))
    return Cue.FORBIDS if has_each and not is_definite(batch.words[token + 2]) else None


def _plural_relative(batch: Batch, token: int) -> Cue | None:
    """The clause after اللذين shows its number: اللذين نجحا, but الذين نجحوا."""
    if any(word.endswith("هما") for word in words_after(batch, token, 6)):
        return None
    verb = token + 1 + (batch.words[token + 1] in _BEFORE_A_VERB)
    endings = {parse.ending for parse in parses_of(batch, verb) if parse.kinds & VERB}
    if endings & {"وا", "و", "ون"}:
        # دعوا is said of two as well, and the ون of يتكون is its stem's.
        return Cue.ALLOWS if endings & {"", "ا"} else Cue.FORBIDS
    return None if endings & {"ا", "ان"} else Cue.ALLOWS


@where
def _between_names(batch: Batch, token: int) -> bool:
    """A name is a word that the graph has beside بن, and a son's name more often than beside ابن."""
    son, father = batch.words[token - 1], batch.words[token + 1]
    if not (son.isalpha() and father.isalpha()) or father in _KIN or son in _PREPOSITIONS:
        return False
    if son == "الله" and not batch.words[token - 2].endswith(("عبد", "عبيد")):
        return False
    *with_bin, with_ibn = pair_counts(batch, [(son, "بن"), ("بن", father), (son, "ابن")])
    return min(with_bin) > 1 and with_bin[0] > with_ibn


def _follows(*words: str) -> Reading:
    return lambda batch, token: Cue.FORBIDS if without_conjunction(batch.words[token - 1]) in words else None


def _neighbours_prefer(meant: str) -> Reading:
    """For a real word such as لهو: the graph has the other beside both neighbours, and never this one."""

    def condition(batch: Batch, token: int) -> bool:
        before, typed, after = batch.words[token - 1 : token + 2]
        if not (before.isalpha() and after.isalpha()) or "إن" in words_before(batch, token, 6):
            return False
        seen = pair_counts(batch, [(before, meant), (meant, after), (before, typed), (typed, after)])
        return min(seen[:2]) >= 2 and not any(seen[2:])

    return where(condition)


def _pronouns() -> Iterator[Phrase]:
    for word in _UNWRITTEN_ALEFS:
        typed, meant = word.replace("|", "ا"), word.replace("|", "")
        yield Phrase(typed, meant, UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    yield Phrase("هاذة,هاذي,هاذهي", "هذه", UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    for meant in "أنت عليك إليك منك عنك معك لديك عندك لأنك أنك".split():
        yield Phrase(meant + "ي", meant, rules.FEMININE_KASRA)
    yield Phrase("لكي", "لك", rules.FEMININE_KASRA, _no_verb_follows, "شكرا _ يا أمي", "جئت _ أتعلم", ("",))
    for typed in "هذهي منذو حيثو ذلكا عليهي إليهي فيهي لديهي".split():
        yield Phrase(typed, typed[:-1], rules.SHORT_VOWEL)
    yield Phrase("نحنو", "نحن", rules.SHORT_VOWEL, allowed)
    has_no_owner = where(lambda batch, token: not is_definite(batch.words[token + 1]))
    yield Phrase("بهي", "به", rules.SHORT_VOWEL, has_no_owner, "نعتز _ كثيرا", "رجل _ الطلعة")
    for typed, meant, wrong in (
        ("هيه,هيا", "هي", "الصحة _ أغلى ما نملك"),
        ("هوه", "هو", "السبب _ أنه تأخر"),
        ("لهو", "له", "قدمت _ هدية"),
    ):
        yield Phrase(typed, meant, rules.SHORT_VOWEL, _neighbours_prefer(meant), wrong, "_")
    for meant in ("الذي", "التي"):
        yield Phrase("الل" + meant[2:], meant, rules.ONE_LAM_RELATIVE, prefixes=("", "و", "ف", "ب", "ك"))
    yield Phrase(
        "اللذين", "الذين", rules.ONE_LAM_RELATIVE, _plural_relative, "العمال _ وصلوا", "العاملين _ وصلا"
    )


def _idiom(typed: str, meant: str, reading: Reading = forbidden, wrong: str = "_", right: str = "") -> Phrase:
    return Phrase(typed, meant, rules.SET_PHRASE.about(phrase=meant), reading, wrong, right)


def _said_of_god() -> Iterator[Phrase]:
    yield Phrase("إنشاء الله", "إن شاء الله", SEPARATE_WORDS, _god_willing, "سأعود _", "تفكر في _ للخلق")
    for particle, meant in (("إن", "إن شاء الله"), ("ما", "ما شاء الله")):
        for rest in ("شالله", "شاالله", "شاءالله", "شاءلله", "شاله", "شلله"):
            yield _idiom(f"{particle}{rest},{particle} {rest}", meant)
        yield _idiom(f"{particle}شا الله,{particle}شاء لله", meant)
    yield _idiom("ماشاء الله", "ما شاء الله")
    yield _idiom("شا الله,شاء لله", "شاء الله", _follows("إن", "ان", "ما"), "سأعود إن _", "_")
    yield _idiom("الحمدلله,الحمدالله,الحمدللة,الحمدولله,الحمدو لله,الحمد الله", "الحمد لله")
    for word in "سبحان بسم بإذن باذن أستغفر جزاك جزاكم بارك حفظه رحمه".split():
        typed = f"{word}الله,{word}لله" + f",{word} لله" * (word in ("سبحان", "بسم", "بإذن", "باذن", "جزاك"))
        yield _idiom(typed, f"{word.replace('باذن', 'بإذن')} الله")
    yield Phrase("يالله", "يا الله", SEPARATE_WORDS, allowed)
    yield Phrase("إلاه", "إله", UNWRITTEN_ALEF, _follows("لا"), "لا _ إلا الله", "ما زارني _")
    yield Phrase("واللهي", "والله", rules.SHORT_VOWEL, prefixes=("",))
    yield Phrase("اللهم صلي", "اللهم صل", rules.IMPERATIVE_WITHOUT_YEH)


def phrases() -> Iterator[Phrase]:
    yield from _pronouns()
    yield from _said_of_god()
    for meant in _WITH_THEH:
        yield Phrase(
            meant.replace("ث", "ت"), meant, rules.SPOKEN_FORM.about(word=meant), prefixes=_BEFORE_A_NUMBER
        )
    yield Phrase("ابن", "بن", rules.IBN_BETWEEN_NAMES, _between_names, "خالد _ الوليد", "قال _ خلدون", ("",))
    yield _idiom("على حدى,على حدا", "على حدة")
    yield _idiom("على حده", "على حدة", _after_each, "سألت كل طالب _", "وقف _ الأقصى")


SET_PHRASES = phrase_stage(phrases, joins)
