"""The classes of words that a pattern can name, such as <verb>.

Letters alone seldom tell a verb from a noun, so the counts decide: زاد is a verb, since زادت is far commoner
than الزاد. A word such as عمل, whose readings are both common, is in neither class.
"""

from collections.abc import Callable
from functools import lru_cache

from softspell_gui.engine.arabic.affixes import ARTICLE, CONJUNCTION, CONJUNCTIONS, PRONOUN
from softspell_gui.engine.arabic.morphology import VERB, Stem, kind_levels, possible_parses, prefixed
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.patterns import lazy_pattern

SENTENCE_ENDS = frozenset(map(chr, (Sign.BOUNDARY, Sign.STOP, Sign.QUESTION, Sign.SEMICOLON)))

_PREPOSITION = lazy_pattern(
    f"{CONJUNCTION}?(?:على|إلى|لدى|حتى|منذ|مما|عما|ممن|فيما|[بل]ما|منا|عنا|[بل]{PRONOUN}"
    f"|(?:في|من|عن|مع|علي|إلي|لدي|عند|بين|بعد|قبل|حول|خلال|دون|ضد|نحو|تحت|فوق|أمام|عبر|ضمن){PRONOUN}?)"
)
_PARTICLE = lazy_pattern(
    f"{CONJUNCTION}?(?:[بلك]?[أإ]ن{PRONOUN}?|لكن{PRONOUN}?|لعل{PRONOUN}?|ال(?:ذي|تي|ذين|لذ[اي]ن|لت[اي]ن|لاتي|لواتي)"
    "|ما|لا|لم|لن|ل?قد|سوف|هل|أو|أم|ثم|بل|[أإ]لا|[أإ]ما|إذا?|لو|لولا|ل?كي|ب?حيث|كما|كيف|أين|متى|لماذا|ماذا|يا"
    "|عندما|بينما|حين|حينما|كلما|ربما|إنما|و|هو|هي|هما|هم|هن|أنا|نحن|أنت|أنتم|هناك|هنا)"
)
_DEMONSTRATIVE = lazy_pattern(f"{CONJUNCTION}?[بلك]?(?:هذا|هذه|ذلك|تلك|هؤلاء|أولئك|هذ[اي]ن|هات[اي]ن)")
# One reading outweighs another if it is this many levels commoner: about three times.
_CLEARLY = 15
_WORDS_REMEMBERED = 1 << 12


def is_function_word(word: str) -> bool:
    return bool(_PREPOSITION.fullmatch(word) or _PARTICLE.fullmatch(word))


def is_definite(word: str) -> bool:
    return word.startswith(ARTICLE) and len(word) > 3 and not _PARTICLE.fullmatch(word)


class WordClasses:
    """Tells a word's classes by one graph's counts."""

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self.level = lru_cache(_WORDS_REMEMBERED)(lambda word: int(graph.levels_of([word])[0]))
        self._levels = lru_cache(_WORDS_REMEMBERED)(self._levels_by_kind)
        self._tests: dict[str, Callable[[str], object]] = {
            "verb": self.is_verb,
            "past": lambda word: self.is_verb(word, Stem.PAST),
            "present": lambda word: self.is_verb(word, Stem.PRESENT),
            "maybe-verb": lambda word: self.is_verb(word, margin=-_CLEARLY),
            "maybe-past": lambda word: self.is_verb(word, Stem.PAST, -_CLEARLY),
            "maybe-present": lambda word: self.is_verb(word, Stem.PRESENT, -_CLEARLY),
            "noun": self._is_noun,
            "def": lambda word: is_definite(word) and not self.is_verb(word),
            "indef": self._is_indefinite,
            "owned": self._has_pronoun,
            "accusative": self._is_accusative,
            # Each pattern is compiled when a word first meets it.
            "this": lambda word: _DEMONSTRATIVE.fullmatch(word),
            "preposition": lambda word: _PREPOSITION.fullmatch(word),
            "particle": lambda word: _PARTICLE.fullmatch(word),
            "and": lambda word: self.opens_with(word, "و"),
            "then": lambda word: self.opens_with(word, "ف"),
            "with": lambda word: self.opens_with(word, "ب"),
            "to": lambda word: self.opens_with(word, "ل"),
            "like": lambda word: self.opens_with(word, "ك"),
            "word": bool,
        }

    def has(self, word: str, name: str) -> bool:
        if name == "number":
            return word == chr(Sign.NUMBER)
        if name in ("mark", "stop"):
            return word in SENTENCE_ENDS or (name == "mark" and word < chr(Sign.SYMBOL))
        return word.isalpha() and bool(self._tests[name](word))

    def is_cut_at(self, word: str, host: str) -> bool:
        """Tell whether a word is that host with clitics. كريم is no ك and ريم, since it is the commoner."""
        return self.level(word) < self.level(host) + _CLEARLY

    def takes_conjunction(self, word: str) -> bool:
        """Tell whether a word is seen after و, as فرضت is. Its first letter is then no conjunction itself."""
        return self.level("و" + word) > max(0, self.level(word) - 4 * _CLEARLY)

    def opens_with(self, word: str, particle: str) -> bool:
        """Tell whether a word's first letter is this particle, and not its own."""
        if not word.startswith(particle):
            return False
        if word == "و" or (particle in CONJUNCTIONS and len(word) > 2 and is_function_word(word[1:])):
            return True
        if particle in CONJUNCTIONS and (is_function_word(word) or self.takes_conjunction(word)):
            return False
        if (
            len(word) < (3 if particle in CONJUNCTIONS else 4)
            or self.level(ARTICLE + word) > self.level(word) - 3 * _CLEARLY > 0
        ):
            return bool(_PREPOSITION.fullmatch(word)) and word not in ("بعد", "بين", "لدى")
        rests = [rest for prefix, rest in prefixed(word) if prefix == particle]
        return any(self.level(rest) >= max(1, self.level(word) - 2 * _CLEARLY) for rest in rests)

    def _levels_by_kind(self, word: str) -> dict[int, int]:
        return {} if is_function_word(word) else kind_levels(word, self._graph.levels_of)

    def is_verb(self, word: str, kinds: int = Stem.PAST | Stem.PRESENT, margin: int = _CLEARLY) -> bool:
        levels = self._levels(word)
        own = max((level for kind, level in levels.items() if kind & kinds), default=0)
        as_noun = max((level for kind, level in levels.items() if not kind & VERB), default=0)
        return own > 0 and own >= as_noun + margin

    def _is_noun(self, word: str) -> bool:
        return not (is_function_word(word) or self.is_verb(word, margin=0))

    def _has_pronoun(self, word: str) -> bool:
        parses = (each for each in possible_parses([word])[0] if len(each.pronoun) > (word[-1] == "ي"))
        return self._is_noun(word) and any(
            self.is_cut_at(
                word, word.removesuffix(each.pronoun).removesuffix("ت") + "ة" * (each.ending == "ت")
            )
            for each in parses
        )

    def _is_indefinite(self, word: str) -> bool:
        return (
            self._is_noun(word)
            and not (word.startswith(ARTICLE) or _DEMONSTRATIVE.fullmatch(word) or self._has_pronoun(word))
            and not any(self.opens_with(word, particle) for particle in "وفبل")
        )

    def _is_accusative(self, word: str) -> bool:
        return word.endswith("ا") and self._is_indefinite(word) and self.takes_alef(word[:-1])

    def has_form(self, noun: str, form: str) -> bool:
        """Tell whether a regular form of a noun is in real use, as هاتفات beside هواتف is not."""
        own, base = (max(self.level(each), self.level(ARTICLE + each)) for each in (form, noun))
        return own > max(0, base - 4 * _CLEARLY)

    def takes_alef(self, noun: str) -> bool:
        """Tell whether a noun shows its accusative by an alef, as a diptote such as مشاريع does not."""
        return noun[-1] not in "ةىا" and self.has_form(noun, noun + "ا")
