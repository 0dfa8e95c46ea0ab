"""Builds the two tables of assets/lexicon, which every model shares.

    python -m model_training.corpus.lexicon CORPUS

The stems let inflections pass that the corpus lacks. The common words are the candidates for a garbled word.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from model_training.corpus.cleaning import clean
from model_training.corpus.reading import read_corpus
from softspell_gui.engine.arabic.affixes import (
    ARTICLES,
    CONJUNCTIONS,
    PREFIXES,
    PREPOSITIONS,
    PRONOUNS_BUT_ME,
)
from softspell_gui.engine.arabic.morphology import (
    STEMS,
    VERB,
    VERB_SHIFT,
    Parse,
    Stem,
    parses,
    plain_stem,
    stem_keys,
)
from softspell_gui.engine.arabic.spelling import is_forbidden
from softspell_gui.engine.graph.common_words import COMMON_WORDS, LENGTHS, pack_words
from softspell_gui.engine.text.hashing import BucketTable

# Evidence is counted in documents. A slip is seldom in two, and hardly ever in two forms.
_LEAST_EVIDENCE = 2
# So many short strings are some word's beginning that a short stem needs more.
_SHORT_STEM_EVIDENCE = {2: 40, 3: 5}
# Nothing but its count vouches for a name.
_NAME_EVIDENCE = 3
_SHORT_NAME_EVIDENCE = {2: 200, 3: 20, 4: 5}
_CELLS_PER_STEM = 2.5
_COMMON_WORD_COUNT = 140_000
# Participles and other adjectives, which have both genders: مكتوب, كاتب, كريم, مصري.
_ADJECTIVE = re.compile("م[^ا]{3,5}|م.ا[^ا]{2}|مت.ا..|.ا[^ا]{2}|[^ا]{2}ي.|.{3,}ي")
# Verbal nouns, which have a plural in ات: انطلاق, إصدار, تحديث, تفاعل.
_VERBAL_NOUN = re.compile("[اإ].{2,4}ا.|ت..ي.|ت.ا..")
# The participles that hold their verb whole: م|تلاطف, م|ستغلظ.
_PARTICIPLE = re.compile("م(ت.ا?[^ا]{2}|ست[^ا]{3})")
_PARTICLES = (*CONJUNCTIONS, *PREPOSITIONS)
_DEFINITE_PREFIXES = tuple(prefix for prefix in PREFIXES if prefix.endswith(ARTICLES))
_NUMBER_ENDINGS = ("ات", "ون", "ين", "ان")
_VERB_SUFFIXES = (*PRONOUNS_BUT_ME, "ني", "ون", "وا", "ان", "ن")
_LONG_VOWEL = re.compile("(?<=..)[اي](?=.$)")


def _shown(parse: Parse) -> int:
    """Return what a parse shows its stem to be. Most affixes could as well be letters of the stem."""
    kinds = parse.kinds
    if kinds == Stem.PAST:
        return kinds * (parse.ending in ("وا", "تم", "تمو"))
    if kinds == Stem.PRESENT:
        return kinds * (parse.prefix.endswith("ي") and parse.ending in ("ون", "وا"))
    if parse.ending.startswith("ي") and parse.ending != "ين":
        return 0
    if parse.prefix.endswith(ARTICLES):
        return Stem.MASCULINE | Stem.SOUND_PLURAL if parse.ending == "ون" else kinds & ~Stem.NAME
    if parse.ending in ("", "ت") and len(parse.pronoun) > 1 and parse.prefix.endswith("ب"):
        return kinds
    return kinds * (parse.ending == "ة")


def _keeps_an_affix(word: str, parse: Parse, documents: dict[str, int]) -> bool:
    """Tell a parse whose stem still has a particle or an ending: ال|معلمون, والمدرس|ة."""
    count, rest = documents[word], word[len(parse.prefix) :]
    if not parse.kinds & VERB and not parse.prefix.endswith(ARTICLES):
        if rest.startswith(_DEFINITE_PREFIXES) and "ال" + rest not in documents:
            return True
        if rest.startswith(_PARTICLES) and documents.get(rest[1:], 0) > documents.get(rest, count):
            return True
    if parse.ending or parse.pronoun:
        return False
    singular = documents.get(word[:-2], 0) + documents.get(word[:-2] + "ة", 0)
    return word.endswith("ة") or (len(rest) > 4 and word.endswith(_NUMBER_ENDINGS) and 2 * singular > count)


def _seen_stems(documents: dict[str, int]) -> dict[str, int]:
    evidence: Counter[tuple[str, int]] = Counter()
    for word, count in documents.items():
        for parse in parses(word):
            if (shown := int(_shown(parse))) and not _keeps_an_affix(word, parse, documents):
                evidence[parse.stem, shown] += count
        # A present tense has several persons: يكتب beside تكتب or نكتب.
        if word.startswith("ي") and len(word) > 2:
            others = sum(documents.get(prefix + word[1:], 0) for prefix in ("ت", "ن", "وي", "وت", "سي", "في"))
            bases = (word.removesuffix(end) for end in _VERB_SUFFIXES if word.endswith(end))
            if others and not any(len(base) > 3 and 2 * documents.get(base, 0) > count for base in bases):
                evidence[plain_stem(word[1:]), Stem.PRESENT.value] += min(count, others) + 1
    stems: defaultdict[str, int] = defaultdict(int)
    for (stem, kinds), count in evidence.items():
        if count >= _SHORT_STEM_EVIDENCE.get(len(stem), _LEAST_EVIDENCE):
            stems[stem] |= kinds
    return stems


def _derived(stem: str, kinds: int, documents: dict[str, int]) -> list[tuple[str, int]]:
    """Return the stems that regular derivation makes of one: ي|ستقبل gives استقبل and مستقبل."""
    adjective = Stem.MASCULINE | Stem.FEMININE | Stem.SOUND_PLURAL
    derived: list[tuple[str, int]] = []
    if kinds & (Stem.MASCULINE | Stem.FEMININE) and _ADJECTIVE.fullmatch(stem):
        derived.append((stem, adjective))
    if kinds & (Stem.MASCULINE | Stem.FEMININE) and _VERBAL_NOUN.fullmatch(stem):
        derived.append((stem, Stem.MASCULINE | Stem.FEMININE))
    if kinds & Stem.PRESENT:
        takes_wasl = len(stem) > 3 or "ت" in stem[1:2] or stem[0] == "ن"
        for past in (stem, "أ" + stem, *["ا" + stem] * takes_wasl):
            # The long vowel of استطاع drops before a consonant: استطعنا.
            forms = {past, _LONG_VOWEL.sub("ا", past), _LONG_VOWEL.sub("", past)}
            if len(past) > 2 and any(form + "ت" in documents or form + "نا" in documents for form in forms):
                derived += [(form, Stem.PAST) for form in forms]
        if len(stem) > 3 and any(prefix + stem in documents for prefix in ("م", "الم")):
            derived.append(("م" + stem, adjective))
    if kinds & Stem.MASCULINE and (verb := _PARTICIPLE.fullmatch(stem)):
        derived += [(verb[1], Stem.PRESENT), (verb[1] if verb[1][0] == "ت" else "ا" + verb[1], Stem.PAST)]
    if kinds & Stem.PAST and len(stem) > 4 and stem[0] in "ات":
        derived.append((stem.removeprefix("ا"), Stem.PRESENT))
    return derived


def learn_stems(documents: dict[str, int]) -> dict[str, int]:
    """Return what each stem can be. `documents` says how many documents have each word."""
    stems = defaultdict(int, _seen_stems(documents))
    for stem, kinds in list(stems.items()):
        for derived, more in _derived(stem, kinds, documents):
            stems[derived] |= more
    # What is left is names, particles, and nouns that never took the article.
    leftovers: Counter[str] = Counter()
    for word, count in documents.items():
        if not any(stems.get(parse.stem, 0) & parse.kinds for parse in parses(word)):
            bases = (word[len(prefix) :] for prefix in PREFIXES if word.startswith(prefix))
            leftovers[min((base for base in bases if base in documents), key=len)] += count
    for name, count in leftovers.items():
        if count >= _SHORT_NAME_EVIDENCE.get(len(name), _NAME_EVIDENCE) and len(name) > 1:
            stems[plain_stem(name)] |= Stem.NAME
    return stems


def stem_table(stems: dict[str, int]) -> BucketTable:
    halves = (
        (stem, is_verb, int(kinds) >> VERB_SHIFT if is_verb else int(kinds) & BucketTable.MAX_VALUE)
        for stem, kinds in sorted(stems.items(), key=lambda item: (len(item[0]), item[0]))
        for is_verb in (False, True)
    )
    entries = [entry for entry in halves if entry[2]]
    values = np.array([entry[2] for entry in entries], dtype=np.uint8)
    keys = stem_keys(entry[:2] for entry in entries)
    return BucketTable.build(keys, values, int(len(entries) * _CELLS_PER_STEM))


def common_words(documents: dict[str, int]) -> list[str]:
    """Return the most widely used words. A conjunction is left off, since the search puts it back."""
    totals: Counter[str] = Counter()
    for word, count in documents.items():
        is_conjoined = word.startswith(CONJUNCTIONS) and documents.get(word[1:], 0) > count
        totals[word[1:] if is_conjoined else word] += count
    return [word for word, _ in totals.most_common() if len(word) in LENGTHS][:_COMMON_WORD_COUNT]


def count_documents(source: Path) -> dict[str, int]:
    corpus = clean(read_corpus(source))
    sightings = np.unique((corpus.documents.astype(np.int64) << 32 | corpus.text)[corpus.trust > 0])
    counts = np.bincount(sightings & 0xFFFFFFFF, minlength=len(corpus.types)) * corpus.types.is_word
    return {word: count for word, count in zip(corpus.types.words(), counts.tolist(), strict=True) if count}


def write_lexicon(documents: dict[str, int], folder: Path) -> None:
    documents = {word: count for word, count in documents.items() if not is_forbidden(word)}
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / STEMS.name, stem_table(learn_stems(documents)).cells)
    np.save(folder / COMMON_WORDS.name, pack_words(common_words(documents)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path, help="a file or folder of correct Arabic")
    parser.add_argument("--output", type=Path, default=STEMS.parent)
    options = parser.parse_args()
    write_lexicon(count_documents(options.corpus), options.output)


if __name__ == "__main__":
    main()
