"""Tells what a word is, and what each listed repair makes of it: كتاب gives الكتاب and كتب."""

from collections import Counter
from collections.abc import Iterator

from model_training.grammar.analyser import ADJECTIVE, IMPERATIVE, NAME, NOUN, PAST, PRESENT, Reading
from model_training.grammar.lexicon import Lexicon
from model_training.grammar.misinflection import is_adjective, with_alef, without_alef
from softspell_gui.engine.networks.kinds import NO_PREPOSITION, Kind
from softspell_gui.engine.networks.repairs import PREPOSITIONS, WITH_PRONOUNS, Repair, before_word

Forms = Iterator[tuple[Repair, str]]

_LEAST_CHANCE, _MOSTLY, _OFTEN_DEFINITE = 0.08, 0.45, 0.4
_B, _L = PREPOSITIONS.index("ب"), PREPOSITIONS.index("ل")
_FOLDED_HAMZAS = str.maketrans("أإآؤئء", "اااااا")
_VERB_KINDS = {PRESENT: Kind.PRESENT, PAST: Kind.PAST, IMPERATIVE: Kind.COMMAND}
# Words that no writer puts side by side, though each could stand there alone.
RIVAL_PARTICLES = (
    PREPOSITIONS[:_B],
    ("لم", "لن", "لا"),
    ("سوف", "لن", "قد", "أن"),
    ("الذي", "التي", "الذين"),
)
_CLOSED_KINDS = {
    Kind.SUBJECT: "أنا نحن أنت هو هي أنني إنني لأنني لكنني أني إني أننا إننا لأننا لكننا كنت كنا "
    "أنك إنك لأنك",
    Kind.SUBJECT | Kind.PLURAL: "هم أنتم أنهم إنهم لأنهم لكنهم أنكم إنكم كانوا كنتم",
    Kind.SUBJECT | Kind.PLURAL | Kind.FEMININE: "هن أنهن إنهن",
    Kind.SUBJECT | Kind.DUAL: "هما أنهما إنهما كانا",
    Kind.DEMONSTRATIVE | Kind.SINGULAR: "هذا هذه ذلك تلك",
    Kind.DEMONSTRATIVE | Kind.DUAL: "هذان هذين هاتان هاتين",
    Kind.DEMONSTRATIVE | Kind.PLURAL: "هؤلاء أولئك",
    Kind.PLURAL: "الذين اللاتي اللواتي",
    Kind.NUMERAL: "ثلاث ثلاثة أربع أربعة خمس خمسة ست ستة سبع سبعة ثماني ثمانية تسع تسعة عشر عشرة عشرون عشرين "
    "ثلاثون ثلاثين أربعون أربعين خمسون خمسين ستون ستين سبعون سبعين ثمانون ثمانين تسعون تسعين مئة مائة ألف "
    "آلاف مليون ملايين بضع بضعة عدة كم",
    Kind.GHAYR: "غير",
    Kind.PREVERB: "لا لم لن قد سوف ما أيضا",
    Kind.PARTICLE: " ".join(word for rivals in RIVAL_PARTICLES for word in rivals),
}
_CLOSED: dict[str, Kind] = {}
for _kind, _words in _CLOSED_KINDS.items():
    _CLOSED |= {word: _CLOSED.get(word, _kind) | _kind for word in _words.split()}
_CLOSED_PAIRS = {
    Repair.PLURAL: "هذا هؤلاء هذه هؤلاء ذلك أولئك التي الذين",
    Repair.SINGULAR: "هؤلاء هذا أولئك ذلك الذين الذي",
    Repair.FEMININE: "هؤلاء هذه أولئك تلك الذين التي",
    Repair.DUAL_NOMINATIVE: "هذا هذان هذه هاتان الذي اللذان التي اللتان",
    Repair.DUAL_OBLIQUE: "هذا هذين هذه هاتين الذي اللذين التي اللتين",
    Repair.DROP_PREFIX: "وثم ثم وبل بل وأو أو فثم ثم",
}
CLOSED_FORMS: dict[str, dict[Repair, str]] = {}
for _repair, _words in _CLOSED_PAIRS.items():
    for _word, _form in zip(_words.split()[::2], _words.split()[1::2], strict=True):
        CLOSED_FORMS.setdefault(_word, {})[_repair] = _form

_PERSONS = {"أ": Repair.VERB_OF_I, "ن": Repair.VERB_OF_WE, "ت": Repair.VERB_WITH_TEH, "ي": Repair.VERB_OF_HE}
# The tag of a verb's ending, and the endings that repairs give it. A past tense in ت has four tags.
_ONE_TAG = {"3MS": "", "1S": "3FS", "2MS": "3FS", "2FS": "3FS"}
_ENDINGS = {
    (PRESENT, ""): {
        Repair.PLURAL_VERB: "MP_MOOD:I",
        Repair.DUAL_VERB: "D_MOOD:I",
        Repair.VERB_TO_A_WOMAN: "2FS_MOOD:I",
    },
    (PRESENT, "MP_MOOD:I"): {
        Repair.SINGULAR_VERB: "",
        Repair.DUAL_VERB: "D_MOOD:I",
        Repair.FEMININE_PLURAL_VERB: "FP",
    },
    (PRESENT, "MP_MOOD:SJ"): {Repair.SINGULAR_VERB: "", Repair.FEMININE_PLURAL_VERB: "FP"},
    (PAST, ""): {
        Repair.VERB_WITH_TEH: "3FS",
        Repair.VERB_OF_WE: "1P",
        Repair.PLURAL_VERB: "3MP",
        Repair.DUAL_VERB: "3MD",
    },
    (PAST, "3FS"): {Repair.VERB_OF_HE: "", Repair.VERB_OF_WE: "1P"},
    (PAST, "3MP"): {
        Repair.SINGULAR_VERB: "",
        Repair.VERB_WITH_TEH: "3FS",
        Repair.DUAL_VERB: "3MD",
        Repair.FEMININE_PLURAL_VERB: "3FP",
    },
    (IMPERATIVE, ""): {Repair.VERB_TO_A_WOMAN: "2FS_MOOD:SJ"},
}
_SOUND_ENDINGS = {
    "MASC_PL_NOM": (Repair.PLURAL_NOMINATIVE, "ون", ""),
    "MASC_PL_ACCGEN": (Repair.PLURAL_OBLIQUE, "ين", ""),
    "MASC_DU_NOM": (Repair.DUAL_NOMINATIVE, "ان", ""),
    "MASC_DU_ACCGEN": (Repair.DUAL_OBLIQUE, "ين", ""),
    "FEM_DU_NOM": (Repair.DUAL_NOMINATIVE, "تان", "ة"),
    "FEM_DU_ACCGEN": (Repair.DUAL_OBLIQUE, "تين", "ة"),
}
_DUALS = (Repair.DUAL_NOMINATIVE, Repair.DUAL_OBLIQUE)
_ACCUSATIVE = "MASC_SG_ACC_INDEF"
# A plural in ات is that of the word in ة, unless the word without it is this much commoner: ملف, ملفات.
_FAR_COMMONER = 20


def _is_broken_plural(reading: Reading) -> bool:
    stem = reading.stem
    is_a_feminine = stem.singular.startswith(("أ", "آ")) and stem.text.endswith(("اء", "ى"))
    is_a_variant = stem.singular.translate(_FOLDED_HAMZAS).rstrip("ة") == stem.text.translate(_FOLDED_HAMZAS)
    return stem.is_broken_plural and not is_a_variant and not (is_a_feminine and len(stem.text) < 6)


def _kind_of(reading: Reading) -> Kind:
    prefix, stem, (_, ending, pronoun), _ = reading
    if stem.part_of_speech not in (NOUN, ADJECTIVE, NAME):
        return _VERB_KINDS.get(stem.part_of_speech, Kind(0))
    kind = Kind.ARTICLE if "DET" in prefix.tags else Kind(0)
    if stem.part_of_speech == NAME:
        return kind | Kind.NAME | Kind.DEFINITE
    kind |= Kind.NOUN | (Kind.DEFINITE if kind or pronoun else Kind.INDEFINITE)
    is_plural = "PL" in ending or _is_broken_plural(reading)
    kind |= Kind.PLURAL if is_plural else Kind.DUAL if "DU" in ending else Kind.SINGULAR
    return kind | Kind.ADJECTIVE * is_adjective(stem) | Kind.FEMININE * ending.startswith("FEM")


def _conjugation(reading: Reading, ending: str) -> tuple[object, ...]:
    """Return what tells a form of a verb, with this ending for its own."""
    prefix, stem, suffix, _ = reading
    return stem.lemma, stem.part_of_speech, stem.is_passive, prefix.text, suffix.pronoun, ending


def _ending(reading: Reading) -> str:
    return _ONE_TAG.get(reading.suffix.ending, reading.suffix.ending)


class Paradigms:
    """Pairs only words that the corpus has, but for the persons of a present tense, which are regular."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._counts = lexicon, lexicon.counts
        self._verbs: dict[tuple[object, ...], str] = {}
        self._numbers: dict[str, dict[Repair, str]] = {}
        likely = (
            (count * chance, word, reading)
            for word, count in lexicon.counts.items()
            for reading, chance in self.readings(word)
        )
        # Where two words claim one place, the commoner comes later and stays.
        for _, word, reading in sorted(likely, key=lambda each: each[0]):
            if reading.stem.part_of_speech in _VERB_KINDS:
                self._verbs[_conjugation(reading, _ending(reading))] = word
            elif reading.stem.part_of_speech in (NOUN, ADJECTIVE) and not reading.suffix.pronoun:
                self._pair_with_singular(word, reading)

    def _all_readings(self, word: str) -> list[tuple[Reading, float]]:
        found = [each for each in self._lexicon.readings.get(word, ()) if not each[0].has_conjunction]
        # سنوات can be read as a future tense, but then السنوات would be rare.
        if self._counts["ال" + word] > _OFTEN_DEFINITE * self._counts[word]:
            found = [each for each in found if each[0].stem.part_of_speech != PRESENT] or found
        total = sum(chance for _, chance in found)
        return [(reading, chance / total) for reading, chance in found]

    def readings(self, word: str) -> list[tuple[Reading, float]]:
        return [each for each in self._all_readings(word) if each[1] >= _LEAST_CHANCE]

    def _pair_with_singular(self, word: str, reading: Reading) -> None:
        ending, repair = reading.suffix.ending, Repair.PLURAL
        if _is_broken_plural(reading):
            singular = reading.prefix.text + reading.stem.singular
        elif ending == "FEM_PL":
            singular = reading.prefix.text + reading.stem.singular.removesuffix("ة") + "ة"
            if self._counts[word[:-2]] > _FAR_COMMONER * self._counts[singular]:
                singular = word[:-2]
        elif ending in _SOUND_ENDINGS and word.endswith(_SOUND_ENDINGS[ending][1]):
            repair, old, new = _SOUND_ENDINGS[ending]
            singular = word.removesuffix(old) + new
        else:
            return
        parts = (each.stem.part_of_speech for each, _ in self.readings(singular))
        if {NOUN, ADJECTIVE}.isdisjoint(parts) or singular in _CLOSED:
            return
        has_alef = not reading.prefix.text and singular[-1] not in "ةاىء"
        if ending != _ACCUSATIVE:
            self._numbers.setdefault(singular, {})[repair] = word
        if has_alef and repair is not Repair.PLURAL_NOMINATIVE:
            self._numbers.setdefault(with_alef(singular), {})[repair] = word
        if repair not in _DUALS:
            self._numbers.setdefault(word, {})[Repair.SINGULAR] = singular
            if has_alef:
                self._numbers[word][Repair.SINGULAR_ACCUSATIVE] = with_alef(singular)

    def kind(self, word: str) -> Kind:
        if word in _CLOSED:
            return _CLOSED[word]
        if word in WITH_PRONOUNS:
            return Kind(0)
        if word[0] in "بل" and _CLOSED.get(word[1:], 0) & (Kind.DEMONSTRATIVE | Kind.NUMERAL):
            return _CLOSED[word[1:]]
        chances: Counter[Kind] = Counter()
        for reading, chance in self._all_readings(word):
            for kind in _kind_of(reading):
                chances[kind] += chance  # type: ignore[assignment]
        return Kind(sum(kind for kind, chance in chances.items() if chance >= _MOSTLY))

    def entry(self, word: str) -> tuple[str, bool] | None:
        """Return what all forms of the word share."""
        stem = next((reading.stem for reading, _ in self.readings(word)), None)
        return stem and (stem.lemma.partition("_")[0], stem.part_of_speech in _VERB_KINDS)

    def preposition(self, word: str) -> tuple[int, str]:
        """Return the number of the preposition that a word is or opens with, and the word without that."""
        if word in WITH_PRONOUNS:
            return WITH_PRONOUNS[word][0], ""
        if word in RIVAL_PARTICLES[0]:
            return PREPOSITIONS.index(word), ""
        reading = next((reading for reading, _ in self.readings(word)), None)
        if reading and word[0] in "بل" and ("PREP" in reading.prefix.tags or word.startswith("بأن")):
            rest = "ا" * (reading.prefix.text == "لل") + word[1:]
            return PREPOSITIONS.index(word[0]), rest
        return NO_PREPOSITION, ""

    def _of_verb(self, word: str, reading: Reading) -> Forms:
        part, ending, opening = reading.stem.part_of_speech, _ending(reading), reading.prefix.text[:-1]
        for repair, other in _ENDINGS.get((part, ending), {}).items():
            yield repair, self._verbs.get(_conjugation(reading, other), word)
        if part == PRESENT and not reading.stem.is_passive:
            for person in "تي" if ending else _PERSONS:
                yield _PERSONS[person], opening + (person + word[len(opening) + 1 :]).replace("أأ", "آ")
        elif word.startswith("ا") and not ending:
            mine = "أ" + word[1:]
            if any(each.prefix.text == "أ" for each in self._lexicon.analyser.readings(mine)):
                yield Repair.HAMZA_OF_I, mine

    def _of_noun(self, word: str, reading: Reading) -> Forms:
        prefix, stem, (_, ending, pronoun), _ = reading
        if pronoun:
            return
        body = word[len(prefix.text) :]
        particle = prefix.text[:1] * ("PREP" in prefix.tags)
        if "DET" in prefix.tags:
            yield Repair.DROP_ARTICLE, particle + body
        else:
            definite = "ال" + (without_alef(body, stem) if ending == _ACCUSATIVE else body)
            yield Repair.ADD_ARTICLE, before_word(_L, definite) if particle == "ل" else particle + definite
        if is_adjective(stem) and not particle:
            if ending == "FEM_SG":
                yield Repair.MASCULINE, without_alef(word, stem)
            elif not ending:
                yield Repair.FEMININE, with_alef(word)[:-1] + "ة"
            elif ending.startswith("MASC_PL"):
                yield Repair.FEMININE, word[:-2] + "ة"

    def forms(self, word: str) -> dict[Repair, str]:
        if word in CLOSED_FORMS or word in _CLOSED or word in WITH_PRONOUNS:
            return CLOSED_FORMS.get(word, {})
        forms: dict[Repair, str] = {}
        for reading, _ in reversed(self.readings(word)):
            if reading.stem.part_of_speech in _VERB_KINDS:
                forms |= (each for each in self._of_verb(word, reading) if each[1] != word)
            elif reading.stem.part_of_speech in (NOUN, ADJECTIVE, NAME):
                forms |= (each for each in self._of_noun(word, reading) if each[1] in self._counts)
        forms |= (each for each in self._numbers.get(word, {}).items() if each[1] in self._counts)
        if rest := self.preposition(word)[1]:
            forms[Repair.DROP_PREFIX] = rest
        return {repair: form for repair, form in forms.items() if form != word}
