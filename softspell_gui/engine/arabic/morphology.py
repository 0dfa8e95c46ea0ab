"""The one analyser: it takes a word apart, and tells whether it is a possible form of a known word.

فسيستقبلونهما is in no book, but it parses as ف|س|ي|ستقبل|ون|هما. `paradigms` says which affixes go together,
and what each parse asks of its stem: this one, that ستقبل is the stem of a present tense. A table says what
each stem of the corpus was seen to be. A weak stem is also sought in its full shape: يصطلون by يصطلي.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from softspell_gui import ASSETS
from softspell_gui.engine.arabic.affixes import ARTICLE, ARTICLES, CONJUNCTIONS, FUTURE, PREFIXES, PRONOUNS
from softspell_gui.engine.arabic.paradigms import NISBA_ENDINGS, every_suffix, suffixes_by_prefix
from softspell_gui.engine.arabic.paradigms import Stem as Stem
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.text.alphabet import Bytes, Keys
from softspell_gui.engine.text.hashing import BucketTable, mix
from softspell_gui.engine.text.memory import WordMemory
from softspell_gui.engine.text.patterns import lazy_pattern

STEMS = ASSETS / "lexicon" / "stems.npy"
VERB_SHIFT = 4
VERB = Stem.PRESENT | Stem.PAST | Stem.IMPERATIVE

_M, _F, _PLURAL, _NAME, _PRESENT, _PAST, _IMPERATIVE = (kind.value for kind in Stem)
# A stem's last letter changes with what follows it: مستواه and مستوى, أبناؤه and أبناء.
_LAST_LETTERS = {"ى": "ا", "ؤ": "ء", "ئ": "ء", "أ": "ء"}
_SPELLINGS_OF_LAST = {"ا": "اى", "ء": "ءأؤئ"}
# What a word's last letter may have been before a pronoun came: مأسستها, مستشفاه, سماؤه and سمائه.
_UNBOUND = {"ت": "ة", "ا": "ى", "ؤ": "ء", "ئ": "ء"}
_SHORTEST_STEM, _LONGEST = 2, 24
_LONGEST_PREFIX, _LONGEST_SUFFIX = 6, 7
_WORDS_REMEMBERED = 1 << 13
_FUTURES = tuple(conjunction + FUTURE for conjunction in ("", *CONJUNCTIONS))
_PREFIXES_BY_INITIAL = {
    initial: list(group) for initial, group in groupby(sorted(filter(None, PREFIXES)), key=itemgetter(0))
}
# An imperative opens with wasl if its first letter has no vowel: اكتب, ارم, انتظر, انطلق, استقبل.
_TAKES_WASL = lazy_pattern(
    "[^اويى](?:[^ا]|[^اوي][^ا]|[وي][اي]|ت.[^ا]?.?)|ن[^اوي].{1,2}|ست.{2,3}|[ضصز][طد].{1,2}"
)
# Otherwise it is its stem alone: كن, قولي, علم, شارك, ترجم, تعلم, تعاون.
_STANDS_ALONE = lazy_pattern("[^ا].{1,2}|(?![ضصز][طد])[^ان][^ت]..|ت.{3,4}")
# With no ending, or the women's ن, an imperative shortens its vowel: قل and قلن beside قولي.
_LONG_VOWEL = lazy_pattern("[^ا][اوي][^اوي]$")
# The three imperatives that drop the hamza of their root.
_WITHOUT_HAMZA = ("خذ", "كل", "مر")
_BEFORE_CONSONANT = ("ت", "ن", "نا", "تم", "تمو", "تما", "تن")


class Parse(NamedTuple):
    """`ending` marks gender, number or person. `kinds` are the `Stem`s, any of which takes these affixes.

    The `prefix` holds the particles, and the article, a present tense's letter or an imperative's alef.
    """

    prefix: str
    stem: str
    ending: str
    pronoun: str
    kinds: int


# A word has a dozen parses to try, and this makes one in half the time.
_new_parse = partial(tuple.__new__, Parse)


def plain_stem(stem: str) -> str:
    return stem[:-1] + _LAST_LETTERS[stem[-1]] if stem[-1] in _LAST_LETTERS else stem


def prefixed(word: str) -> Iterator[tuple[str, str]]:
    """Yield each run of particles that a word may open with, and the rest, starting with none."""
    yield "", word
    for prefix in _PREFIXES_BY_INITIAL.get(word[:1], ()):
        rest = word[len(prefix) :]
        if word.startswith(prefix) and len(rest) >= _SHORTEST_STEM:
            yield prefix, rest
            if prefix.endswith("لل"):
                # ل takes the article's alef, and three lams are written as two: للغة is ل and اللغة.
                yield from ((prefix, "ل" + rest), (prefix[:-1], ARTICLE + rest), (prefix[:-1], "الل" + rest))


@lru_cache(_WORDS_REMEMBERED // 2)
def clitic_cuts(word: str) -> list[tuple[str, str, str]]:
    """Return each way to cut particles and a pronoun off a word, whether or not a word is left."""
    starts = [*prefixed(word)]
    starts += [(prefix, word[len(prefix) :]) for prefix in _FUTURES if word.startswith(prefix)]
    pronouns = [each for each in PRONOUNS if word.endswith(each)] if word.endswith(PRONOUNS) else []
    return [
        (prefix, rest.removesuffix(pronoun), pronoun)
        for pronoun in ("", *pronouns)
        for prefix, rest in starts
    ]


def _suits_imperative(prefix: str, stem: str, ending: str) -> bool:
    if (ending in ("", "ن") and _LONG_VOWEL.search(stem)) or (not ending and stem[-1] in "اوي"):
        return False
    if prefix.endswith("أ"):
        return len(stem) <= 3 and stem[1] != "ا"
    return bool((_TAKES_WASL if prefix.endswith("ا") else _STANDS_ALONE).fullmatch(stem))


def _cuts(word: str) -> list[Parse]:
    affixes, known, length = suffixes_by_prefix(), every_suffix(), len(word)
    suffixes = [
        (end, suffix)
        for end in range(max(_SHORTEST_STEM, length - _LONGEST_SUFFIX), length + 1)
        if (suffix := word[end:]) in known
        # A hamza between an alef and a fatha is on the line: قراءة.
        and not (suffix.startswith(("ة", "ا", "ت")) and word.endswith(("ائ", "اؤ"), 0, end))
    ]
    cuts = []
    for start in range(min(_LONGEST_PREFIX, length - _SHORTEST_STEM) + 1):
        endings = affixes.get(prefix := word[:start])
        # The article comes once, and loses its alef after ل.
        if endings and not (prefix.endswith("ل") and word.startswith(ARTICLE, start)):
            for end, suffix in suffixes:
                if suffix in endings and end - start >= _SHORTEST_STEM:
                    stem = plain_stem(word[start:end])
                    for ending, pronoun, kinds in endings[suffix]:
                        if kinds < _IMPERATIVE or _suits_imperative(prefix, stem, ending):
                            cuts.append(_new_parse((prefix, stem, ending, pronoun, kinds)))
    return cuts


def parses(word: str) -> Iterator[Parse]:
    """Yield each way to take a word apart, whatever its stem."""
    yield from _cuts(word)
    if (madda := word.find("آ")) >= 0:
        # A madda may be the أ of "I" and the first letter of the stem, آخذ, or its last and a dual, مبدآن.
        before, after = word[:madda], word[madda + 1 :]
        for parse in _cuts(f"{before}أأ{after}"):
            if parse.prefix == before + "أ" and parse.kinds == _PRESENT:
                yield parse
        yield from (each for each in _cuts(f"{before}أا{after}") if each.ending + each.pronoun == "ا" + after)


def _full_stems(parse: Parse) -> list[str]:
    """Return the shapes that a weak stem may have had before this form changed it."""
    _, stem, ending, _, kinds = parse
    if kinds & _IMPERATIVE and stem in _WITHOUT_HAMZA:
        return ["أ" + stem]
    if len(stem) < 3 or not ending:
        return []
    if stem[-1] == "ي" and len(stem) > 3:
        # اشتريت from اشترى, مستشفيان from مستشفى
        return [stem[:-1] + "ا"] * ending.startswith(("ا", "ت", "ن") if kinds >= _PRESENT else "ا")
    if kinds == _PAST:
        if ending in _BEFORE_CONSONANT and stem[-1] == stem[-2] and stem.startswith("ا"):
            return [stem[:-1]]  # استعددنا
        return [stem + "ا"] if ending in ("ت", "تا", "وا", "و") else []  # اشترت, اشتروا
    if kinds & _PRESENT:
        # يشترون and تنسين
        return [stem + "ي", stem + "ا"] if ending.startswith(("و", "ي")) else []
    # صحراوان and سماوي
    return [stem[:-1] + "ء"] if ending and stem.endswith("او") else []


def stem_keys(stems: Iterable[tuple[str, bool]]) -> Keys:
    """Return the table's key for each stem, as a verb's or a noun's."""
    return mix(np.array([zlib.crc32(stem.encode(), is_verb) for stem, is_verb in stems], dtype=np.uint64))


@cache
def _stems() -> BucketTable:
    return BucketTable(np.asarray(np.load(STEMS, mmap_mode="r")))


def _is_far_fetched(parse: Parse) -> bool:
    """Tell a nisba of a short stem or name. Too many slips would pass for one."""
    is_nisba = parse.kinds < _PRESENT and parse.ending in NISBA_ENDINGS
    return is_nisba and len(parse.stem) < (5 if parse.kinds == _NAME else 3)


def _analyse(words: list[str]) -> dict[str, tuple[Parse, ...]]:
    allowed = (word for word in words if len(word) < _LONGEST and not is_forbidden(word))
    tried = [
        (word, parse, stem)
        for word in allowed
        for parse in parses(word)
        for stem in (parse.stem, *_full_stems(parse))
    ]
    found: dict[str, tuple[Parse, ...]] = dict.fromkeys(words, ())
    if tried:
        values = _stems().find(stem_keys((stem, parse.kinds >= _PRESENT) for _, parse, stem in tried))[1]
        for (word, parse, _), value in zip(tried, values.tolist(), strict=True):
            if value and (kinds := parse.kinds & (value << VERB_SHIFT if parse.kinds >= _PRESENT else value)):
                known = _new_parse((*parse[:-1], parse.kinds & _IMPERATIVE or kinds))
                if not _is_far_fetched(known) and known not in found[word]:
                    found[word] += (known,)
    return found


_remembered = WordMemory(_analyse, _WORDS_REMEMBERED)


def possible_parses(words: list[str]) -> list[list[Parse]]:
    """Return the parses of each word whose stems are known, each with the kinds that its stem has."""
    return list(map(list, _remembered(words)))


def has_sure_stem(known: list[Parse]) -> bool:
    """Tell whether some parse is more than a name, which a common mistake passes for too."""
    return any(parse.kinds != _NAME for parse in known)


def are_inflections(words: list[str]) -> list[bool]:
    """Tell for each word whether it is a possible form of a known word."""
    return [bool(each) for each in possible_parses(words)]


def _telling_forms(parse: Parse, last_letter: str) -> list[str]:
    """Return plain forms that only a stem of this kind has: المدرسة for مدرس|ت|هم, يكتب for ا|كتب|ي."""
    kinds, stems = parse.kinds, [parse.stem, *_full_stems(parse)]
    spelt = [stem[:-1] + last for stem in stems for last in _SPELLINGS_OF_LAST.get(stem[-1], stem[-1])]
    if not (parse.ending or parse.pronoun):
        # Nothing has changed its last letter, so مبدء is no form of مبدأ.
        spelt = [parse.stem[:-1] + last_letter]
    if kinds & (_PRESENT | _IMPERATIVE):
        return ["ي" + stem for stem in spelt]
    if kinds == _PAST:
        return [stem.rstrip("اى") + "ت" for stem in spelt]
    endings = [""] * bool(kinds & _M) + ["ة", "ات"] * bool(kinds & _F) + ["ين"] * bool(kinds & _PLURAL)
    return [ARTICLE + stem + ending for stem in spelt for ending in endings] or spelt


def stem_levels(words: list[str], levels_of: Callable[[list[str]], Bytes]) -> dict[str, int]:
    """Return how well each word parses as it is spelt: the level of its commonest stem, or 0 if it has none.

    `levels_of` is the word graph's, which tells how common the stem's plain forms are.
    """
    forms = [
        [form for parse in known for form in _telling_forms(parse, word[-1])]
        for word, known in zip(words, _remembered(words), strict=True)
    ]
    sought = [form for each in forms for form in each]
    levels = iter(levels_of(sought).tolist() if sought else ())
    return {
        word: max(1, *islice(levels, len(each))) if each else 0
        for word, each in zip(words, forms, strict=True)
    }


def kind_levels(word: str, levels_of: Callable[[list[str]], Bytes]) -> dict[int, int]:
    """Return the level of a word's commonest stem for each `kinds` that it parses as."""
    forms = [
        (each.kinds, form) for each in possible_parses([word])[0] for form in _telling_forms(each, word[-1])
    ]
    levels = levels_of([form for _, form in forms]).tolist() if forms else []
    # Of several levels for the same kinds, the last stays.
    return {kinds: level for level, kinds in sorted(zip(levels, (kinds for kinds, _ in forms), strict=True))}


def may_be_imperative(word: str) -> bool:
    """Tell whether a word can be an imperative that opens with wasl: اكتب, واجمعوا, انتظر."""
    return any(
        parse.kinds == _IMPERATIVE
        and parse.prefix.endswith("ا")
        and len(parse.stem) > 2
        and not parse.pronoun
        for parse in possible_parses([word])[0]
    )


def hosts(word: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each word that this one may be with clitics: the word, what follows it, and if ال came before.

    وبمأسستها gives مأسسة and ها. The accusative alef counts as a clitic, and other endings do not.
    """
    for prefix, rest in prefixed(word):
        yield rest, "", prefix.endswith(ARTICLES)
    for prefix, _, ending, pronoun, kinds in _cuts(word):
        # A present tense keeps the letter of its person.
        particles = prefix[:-1] if kinds == _PRESENT else prefix
        suffix = pronoun or ending * (ending == "ا" and kinds < _PRESENT)
        host = word[len(particles) : len(word) - len(suffix)]
        if particles.startswith("أ") or kinds & _IMPERATIVE or (suffix and host[-1] in "ةى"):
            continue
        if suffix or kinds == _PRESENT:
            yield host, suffix, False
        if pronoun and host[-1] in _UNBOUND:
            yield host[:-1] + _UNBOUND[host[-1]], suffix, False
