"""The forms of a given noun or verb, each under the name of its cell in the paradigm.

Two words agree when they fill the same cell: ملفتة is to ملفت what لافتة is to لافت.
"""

from functools import lru_cache

Forms = dict[str, str]
JUSSIVE = " jussive"
# The commonest forms: a noun's two genders, and a verb's "he" and "she" in both tenses.
MAIN_CELLS = ("", "ة", "ت", "ي-", "ت-")

_SHADDA = "\N{ARABIC SHADDA}"
# A noun's cell is named by the ending that a regular masculine has there.
_NOUN_ENDINGS = ("", "ا", "ة", "ات", "ين", "ون", "ان", "تان", "تين", "و", "تا")
_FEMININE_ENDINGS = {"": "ة", "ا": "ة", "ة": "ة", "ات": "ات", "ان": "تان", "ين": "تين"}
_AFTER_MAKSURA = {"": "ى", "ا": "ى", "ة": "اة", "ات": "يات", "ان": "يان", "تان": "اتان", "تين": "اتين"}
_THIRD_PERSON = ("", "ت", "وا", "ا", "تا")
_OTHER_PERSONS = ("نا", "تم", "ن", "تما")
_PRESENT_ENDINGS = {"ي": ("ون", "وا", "ان", "ا"), "ت": ("ون", "وا", "ان", "ا", "ين", "ي"), "ن": (), "أ": ()}
_WORDS_REMEMBERED = 1 << 10


@lru_cache(_WORDS_REMEMBERED)
def declined(noun: str) -> Forms:
    """Return the genders, numbers and cases of a noun or adjective, but for broken plurals."""
    if noun.endswith("ة"):
        endings = _FEMININE_ENDINGS | {"تان": "تان", "تين": "تين", "تا": "تا"}
        return {cell: noun[:-1] + ending for cell, ending in endings.items()}
    if noun.endswith("ى"):
        return {cell: noun[:-1] + ending for cell, ending in _AFTER_MAKSURA.items()} | {
            cell: noun[:-1] + cell for cell in ("ين", "ون", "و")
        }
    forms = {cell: noun + cell for cell in _NOUN_ENDINGS}
    return forms | {"ا": noun} if noun.endswith(("اء", "أ", "ا")) else forms


def _joined(stem: str, ending: str) -> str:
    if stem.endswith("ن") and ending.startswith("ن"):
        return stem + ending[1:]
    if stem.endswith("أ") and ending.startswith(("و", "ا")):
        return stem[:-1] + ("ؤ" + ending if ending[0] == "و" else "آ" + ending[1:])
    return stem + ending


def _shortened(stem: str) -> str:
    """Return a hollow stem as it is before a consonant: استطع|نا, لم يستطع."""
    return stem[:-2] + stem[-1].replace("ء", "أ") if stem[-2] in "اوي" else stem


def _past(verb: str, is_doubled: bool) -> Forms:
    if verb[-1] in "اىي":
        root = verb[:-1]
        full = root + ("و" if verb[-1] == "ا" else "ي")
        before_teh = full if verb[-1] == "ي" else root
        third = dict(
            zip(
                _THIRD_PERSON,
                (verb, before_teh + "ت", root + "وا", full + "ا", before_teh + "تا"),
                strict=True,
            )
        )
    else:
        full = verb + verb[-1] if is_doubled else _shortened(verb) if verb[-2] == "ا" else verb
        third = {ending: _joined(verb, ending) for ending in _THIRD_PERSON}
    return third | {"تُ": full + "ت"} | {ending: _joined(full, ending) for ending in _OTHER_PERSONS}


def _present(stem: str, is_hollow: bool) -> Forms:
    is_defective = stem[-1] in "ىيو"
    short = stem[:-1] if is_defective else _shortened(stem) if is_hollow else stem
    full = stem[:-1] + "ي" if stem[-1] == "ى" else stem
    forms: Forms = {}
    for person, endings in _PRESENT_ENDINGS.items():
        own = {"": stem, JUSSIVE: short}
        own |= {each: _joined(short if is_defective and each[0] != "ا" else full, each) for each in endings}
        if endings:
            own["ن"] = _joined(full if is_defective else short, "ن")
        forms |= {f"{person}-{cell}": (person + form).replace("أأ", "آ") for cell, form in own.items()}
    return forms


@lru_cache(_WORDS_REMEMBERED)
def conjugated(past: str, present: str) -> Forms:
    """Return the active past and present, from "he did" and "he does". A doubled verb ends in a shadda."""
    verb = past.removesuffix(_SHADDA)
    return _past(verb, verb != past) | _present(present.removesuffix(_SHADDA)[1:], verb[-2] == "ا")


def is_present(cell: str) -> bool:
    return "-" in cell


def likely_presents(past: str) -> list[str]:
    """Return the present tenses that a past tense of this shape can have."""
    stem = past[1:] if len(past) > 3 and past[0] in "اأ" else past
    stems = [stem]
    if stem[-1] in "اىي":
        stems = [stem[:-1] + last for last in ("و" if past[-1] == "ا" and len(past) == 3 else "يى")]
    elif stem[-2:-1] == "ا":
        stems += [stem[:-2] + vowel + stem[-1] for vowel in ("وي" if len(past) == 3 else "ي")]
    if len(past) == 3 and past[0] == "و":
        stems += [each[1:] for each in stems]
    return ["ي" + each for each in stems]


def before_pronoun(word: str) -> str:
    """Return a word as it is written before a pronoun: علي|ه, مدرست|ه, كتبو|ه."""
    if word in ("على", "إلى", "لدى"):
        return word[:-1] + "ي"
    for free, bound in (("ة", "ت"), ("ى", "ا"), ("وا", "و")):
        if word.endswith(free):
            return word.removesuffix(free) + bound
    return word
