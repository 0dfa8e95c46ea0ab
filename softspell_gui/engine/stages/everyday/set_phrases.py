"""The closed classes that are often spelt by ear: pronouns, particles, numbers, and phrases that name God.

The corpus has such spellings too, so a list finds them and not the network.
"""

from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import PREFIXES_WITHOUT_ARTICLE, PRONOUNS
from softspell_gui.engine.arabic.morphology import VERB
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.stages.context import (
    among_common_words,
    counts_of,
    is_definite,
    is_word,
    pair_counts,
    parses_of,
    without_conjunction,
    words_after,
    words_before,
)
from softspell_gui.engine.stages.everyday.joins import joins
from softspell_gui.engine.stages.everyday.phrases import DoubtIf, Phrase, Verdict, always, phrase_stage
from softspell_gui.messages import everyday as rules
from softspell_gui.messages.spelling import SEPARATE_WORDS, UNWRITTEN_ALEF

# The few words whose long a is spoken and never written, with a bar in its place.
_UNWRITTEN_ALEFS = "ه|ذا ه|ذه ه|ذان ه|ذين ه|كذا ه|ؤلاء ذ|لك ذ|لكم أول|ئك".split()
_UNWRITTEN_ALEFS += ["ل|كن" + pronoun for pronoun in ("", *PRONOUNS)]
# The numbers and quantifiers with ث, which dialects say with ت.
_WITH_THEH = """اثنين اثنان اثنتين ثلاث ثلاثة ثلاثين ثلاثون ثلاثاء ثمانية ثمانين ثمانون ثاني ثانية ثانيا ثالث
    ثالثة ثالثا ثامن ثامنة ثانوية أكثر كثير كثيرة كثيرا""".split()
_PREPOSITIONS = frozenset("في من عن على إلى الى مع بعد قبل منذ".split())
_BEFORE_A_NUMBER = ("", "و", "ب", "ل", "ال", "وال", "بال", "لل")
_BEFORE_A_VERB = frozenset("لا لم لن قد ما".split())
_KIN = frozenset("مريم عم عمه عمي عمها عمك أخ أخي أخيه أخت أختي أخته خال خالي خاله آدم أم أبيه".split())
# A name has بن beside it in this share of its uses, or in so many.
_LEAST_SHARE_WITH_IBN, _SURE_COUNT_WITH_IBN = 0.01, 200


def _god_willing(batch: Batch, token: int) -> bool:
    """إنشاء الله is also "God's making": يتأمل إنشاء الله للكون."""
    has_object = any(word.startswith(("ال", "لل")) for word in words_after(batch, token + 1, 1))
    return batch.words[token - 1] not in _PREPOSITIONS and not (has_object and is_word(batch, token - 1))


def _no_verb_follows(batch: Batch, token: int) -> bool | None:
    """لكي is "so that" before a present tense, and elsewhere لكِ."""
    following = batch.words[token + 1]
    if following in ("يا", "أنت", "أنتي") or following in _PREPOSITIONS:
        return is_word(batch, token - 1) and batch.words[token - 1].endswith(("ا", "ن", "ك"))
    if following.startswith("لا"):
        return None
    if not is_word(batch, token + 1):
        return (
            False
            if is_word(batch, token - 1) and batch.segmented.written(token + 1) in (".", "؟", "!")
            else None
        )
    return (
        False
        if is_definite(following) or (following[0] not in "أاآإنيت" and following not in _BEFORE_A_VERB)
        else None
    )


def _each_apart(batch: Batch, token: int) -> bool | None:
    """على حده is "on its limit", unless it follows كل."""
    if batch.words[token + 1] in ("حدى", "حدا"):
        return True
    has_each = any(word.endswith(("كل", "كلا")) for word in words_before(batch, token, 8))
    return True if has_each and not is_definite(batch.words[token + 2]) else None


def _plural_relative(batch: Batch, token: int) -> bool | None:
    """The clause after اللذين shows its number: اللذين نجحا, but الذين نجحوا."""
    clause = words_after(batch, token, 6)
    verb = token + 1 + (batch.words[token + 1] in _BEFORE_A_VERB)
    endings = {parse.ending for parse in parses_of(batch, verb) if parse.kinds & VERB}
    if endings & {"وا", "و", "ون"}:
        return True
    if endings & {"ا", "ان"} or any(word.endswith("هما") for word in clause):
        return None
    # Two things are a dual, with or without a pronoun, or two words with و between them.
    before = words_before(batch, token, 4)
    follows_two = any("ين" in word[-2:] or "ي" in word[-3:] or word.startswith("و") for word in before)
    return False if not follows_two or any(word.endswith(("هم", "وا")) for word in clause) else None


@DoubtIf
def _between_names(batch: Batch, token: int) -> bool:
    """A name is a word that the graph often has beside بن, and a son's name more often than beside ابن."""
    son, father = batch.words[token - 1], batch.words[token + 1]
    if not (son.isalpha() and father.isalpha() and batch.adjoins_next[token - 1]) or father in _KIN:
        return False
    if son in _PREPOSITIONS:
        return False
    if son == "الله" and not batch.words[token - 2].endswith(("عبد", "عبيد")):
        return False
    *with_bin, with_ibn = pair_counts(batch, [(son, "بن"), ("بن", father), (son, "ابن")])
    least = (
        min(_LEAST_SHARE_WITH_IBN * count, _SURE_COUNT_WITH_IBN) for count in counts_of(batch, [son, father])
    )
    are_names = all(seen >= max(2, each) for seen, each in zip(with_bin, least, strict=True))
    return are_names and with_bin[0] >= with_ibn / 2


def _follows(*words: str) -> Verdict:
    return lambda batch, token: without_conjunction(batch.words[token - 1]) in words or None


def _neighbours_prefer(meant: str) -> Verdict:
    """For a real word such as لهو: the graph has the other beside a neighbour, and never the typed one."""

    def verdict(batch: Batch, token: int) -> bool:
        before, typed, after = batch.words[token - 1 : token + 2]
        if not (before.isalpha() and after.isalpha()) or "إن" in words_before(batch, token, 6):
            return False
        seen = pair_counts(batch, [(before, meant), (meant, after), (before, typed), (typed, after)])
        return min(seen[:2]) >= 2 and not any(seen[2:])

    return DoubtIf(verdict)


def _pronouns() -> Iterator[Phrase]:
    for word in _UNWRITTEN_ALEFS:
        typed, meant = word.replace("|", "ا"), word.replace("|", "")
        yield Phrase(typed, meant, UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    yield Phrase("هاذة,هاذي,هاذهي", "هذه", UNWRITTEN_ALEF, prefixes=PREFIXES_WITHOUT_ARTICLE)
    for meant in "أنت عليك إليك منك عنك معك لديك عندك لأنك أنك".split():
        yield Phrase(meant + "ي", meant, rules.FEMININE_KASRA)
    yield Phrase("لكي", "لك", rules.FEMININE_KASRA, _no_verb_follows, ("",))
    for typed in "هذهي نحنو منذو حيثو ذلكا عليهي إليهي فيهي لديهي".split():
        yield Phrase(typed, typed[:-1], rules.SHORT_VOWEL)
    yield Phrase("بهي", "به", rules.SHORT_VOWEL, _neighbours_prefer("به"))
    for typed, meant in {"هيه,هيا": "هي", "هوه,هوا": "هو", "لهو": "له"}.items():
        yield Phrase(typed, meant, rules.SHORT_VOWEL, _neighbours_prefer(meant))
    for meant in ("الذي", "التي"):
        yield Phrase("الل" + meant[2:], meant, rules.ONE_LAM_RELATIVE, prefixes=("", "و", "ف", "ب", "ك"))
    yield Phrase("اللذين", "الذين", rules.ONE_LAM_RELATIVE, _plural_relative)


def _said_of_god() -> Iterator[Phrase]:
    def phrase(typed: str, meant: str, verdict: Verdict = always) -> Phrase:
        return Phrase(typed, meant, rules.SET_PHRASE.about(phrase=meant), verdict)

    yield Phrase("إنشاء الله", "إن شاء الله", SEPARATE_WORDS, _god_willing)
    for particle, meant in (("إن", "إن شاء الله"), ("ما", "ما شاء الله")):
        for rest in ("شالله", "شاالله", "شاءالله", "شاءلله", "شاله", "شلله"):
            yield phrase(f"{particle}{rest},{particle} {rest}", meant)
        yield phrase(f"{particle}شا الله,{particle}شاء لله", meant)
    yield phrase("ماشاء الله", "ما شاء الله")
    yield phrase("شا الله,شاء لله", "شاء الله", _follows("إن", "ان", "ما"))
    yield phrase("الحمدلله,الحمدالله,الحمدللة,الحمدولله,الحمدو لله,الحمد الله", "الحمد لله")
    for word in "سبحان بسم بإذن باذن أستغفر جزاك جزاكم بارك حفظه رحمه".split():
        typed = f"{word}الله,{word}لله" + f",{word} لله" * (word in ("سبحان", "بسم", "بإذن", "باذن", "جزاك"))
        yield phrase(typed, f"{word.replace('باذن', 'بإذن')} الله")
    yield Phrase("يالله", "يا الله", SEPARATE_WORDS, DoubtIf(always))
    yield Phrase("إلاه", "إله", UNWRITTEN_ALEF, _follows("لا"))
    yield Phrase("واللهي", "والله", rules.SHORT_VOWEL, prefixes=("",))
    yield Phrase("اللهم صلي", "اللهم صل", rules.IMPERATIVE_WITHOUT_YEH)


def _phrases() -> Iterator[Phrase]:
    yield from _pronouns()
    yield from _said_of_god()
    for meant in _WITH_THEH:
        typed, rule = meant.replace("ث", "ت"), rules.SPOKEN_FORM.about(word=meant)
        yield Phrase(typed, meant, rule, among_common_words if len(typed) < 5 else always, _BEFORE_A_NUMBER)
    yield Phrase("ابن", "بن", rules.IBN_BETWEEN_NAMES, _between_names, ("",))
    yield Phrase("على حدى,على حدا,على حده", "على حدة", rules.SET_PHRASE.about(phrase="على حدة"), _each_apart)


SET_PHRASES = phrase_stage(_phrases, joins)
