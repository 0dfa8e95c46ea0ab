"""Chooses which of a word's marks to print: all but its case or mood, or only what a reader needs.

Both ask the lexicon how else the word is read. It knows that the ending of كِتَابُهُ is on the ب, that كَتَبَ
has none, and that a reader takes كتب for كَتَبَ unless told otherwise.
"""

from typing import NamedTuple

from softspell_gui.engine.arabic.marking import DOUBLED, OPEN, TANWINS, Mark, vowel_of
from softspell_gui.engine.networks.vowels.features import STEM_SPANS, WORD_SPANS, Span, Spans, Table
from softspell_gui.engine.networks.vowels.lexicon import VowelLexicon
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.tokens import Tokens

_BEFORE_A_PRONOUN = lazy_pattern("(?<=..)[^اويى](?=(?:ه|ها|هما?|هن|ك|كما?|كن|نا)$)")
_ENDS_STEM = lazy_pattern("(?!(?<=ل)لهم?$).(?:ه|ها|هما?|هن|ك|كما?|كن|نا|ني)?$")
_FIXED_NUN = lazy_pattern("..[ويا]ن$")
_RELATIVE = lazy_pattern("ل(?:آن|ذين)$")
_BEFORE_A_VERB = lazy_pattern("[وف]?[سل]?")
# A reader may take another reading that is this many times as familiar, or far less beside a passive.
_RIVAL, _RIVAL_OF_A_PASSIVE = 1.5, 0.01
# How many uses in vowelled text the analyser's guess is worth.
_GUESS = 2.0


class Known(NamedTuple):
    """A reading in the lexicon, with no mark where it says nothing."""

    marks: bytes
    uses: float

    def conflicts(self, marks: bytes, end: int) -> list[int]:
        """Return the places before `end` where these marks cannot be this reading."""
        return [
            at
            for at, (own, mark) in enumerate(zip(self.marks[:end], marks, strict=False))
            if own
            and mark not in (Mark.NONE, OPEN)
            and (
                (own != OPEN and (own >= DOUBLED) != (mark >= DOUBLED))
                or (own not in (OPEN, DOUBLED) and vowel_of(own) != vowel_of(mark))
            )
        ]


class Knowledge(NamedTuple):
    """A word's readings by the analyser and in vowelled text, and where its stem starts."""

    analysed: list[Known]
    seen: list[Known]
    stem: int


def _known(spans: Spans, lexicon: VowelLexicon, table: Table, kinds: tuple[Span, ...]) -> list[list[Known]]:
    (owners, patterns, counts), starts, lengths = spans.look_up(lexicon, table, kinds)
    before, sizes = (starts - spans.words.offsets[:-1]).tolist(), lengths.tolist()
    known: list[list[Known]] = [[] for _ in sizes]
    for owner, pattern, count in zip(owners.tolist(), patterns.tolist(), counts.tolist(), strict=True):
        marks = bytes(pattern >> 4 * at & 15 for at in range(sizes[owner]))
        known[owner].append(Known(bytes(before[owner]) + marks, count))
    return known


def knowledge_of(words: list[str], lexicon: VowelLexicon) -> dict[str, Knowledge]:
    spans = Spans(Tokens.from_words(words))
    whole, joined = (_known(spans, lexicon, Table.READ_WORDS, (span,)) for span in WORD_SPANS)
    stems = _known(spans, lexicon, Table.READ_STEMS, STEM_SPANS)
    analysed = [
        (own + rest if own != rest else own) or stem
        for own, rest, stem in zip(whole, joined, stems, strict=True)
    ]
    starts = (spans.starts[Span.STEM_AFTER_CONJUNCTION] - spans.words.offsets[:-1]).tolist()
    return dict(
        zip(
            words,
            map(Knowledge, analysed, _known(spans, lexicon, Table.WORDS, WORD_SPANS), starts),
            strict=True,
        )
    )


def ending_of(word: str, marks: bytes, knowledge: Knowledge) -> int | None:
    """Return the letter that shows the word's case or mood by its vowel, if one does."""
    for at in range(max(len(word) - 2, 0), len(word)):
        if vowel_of(marks[at]) in TANWINS and marks[at] != OPEN:
            return at
    is_fixed_nun = _FIXED_NUN.search(word) and marks[-1] == (
        Mark.A if vowel_of(marks[-3]) != Mark.A else Mark.I
    )
    if (first := knowledge.stem) > 1 and (marks[first - 1] == Mark.SUKUN or DOUBLED <= marks[first] < OPEN):
        # After the article there is neither a verb nor a pronoun.
        return None if is_fixed_nun or _RELATIVE.search(word) else len(word) - 1
    if whole := [each for each in knowledge.analysed if len(each.marks) == len(word)]:
        best = min(whole, key=lambda each: (len(each.conflicts(marks, len(word))), -each.uses))
        # A helping vowel stands for a sukun, and shows no case: كَتَبَتِ الطالبة.
        if best.marks[-1] == Mark.SUKUN or len(word) - 1 not in best.conflicts(marks, len(word)):
            # A shadda without a vowel is open too, where the stem ends.
            places = range(len(word) - 1, 0, -1)
            return next(
                (
                    at
                    for at in places
                    if best.marks[at] == OPEN or (best.marks[at] == DOUBLED and _ENDS_STEM.match(word, at))
                ),
                None,
            )
    if pronoun := _BEFORE_A_PRONOUN.search(word):
        return pronoun.start()
    return None if len(word) < 3 or is_fixed_nun else len(word) - 1


def without_ending(word: str, marks: bytes, knowledge: Knowledge) -> bytes:
    at = ending_of(word, marks, knowledge)
    if at is None:
        return marks
    kept = bytearray(marks)
    kept[at] = DOUBLED if DOUBLED <= marks[at] < OPEN else Mark.NONE
    # The pronoun's vowel follows the case: كتابُهُ, but كتابِهِ.
    if word[at + 1 : at + 2] == "ه" and word[at + 2 : at + 3] != "ا" and word[at] not in "اويى":
        kept[at + 1] = Mark.NONE
    return bytes(kept)


def _familiarity(reading: Known, knowledge: Knowledge) -> float:
    """Count an analyser's reading in vowelled text. Its own guess decides where that says little."""
    seen = sum(each.uses for each in knowledge.seen if not reading.conflicts(each.marks, len(each.marks) - 1))
    return seen + _GUESS * reading.uses / sum(each.uses for each in knowledge.analysed)


def _telling_letter(word: str, marks: bytes, rival: Known, places: list[int]) -> int:
    """Return the letter that a publisher marks to rule out a rival: كُتب, درّس, كتبتُ."""
    doubled = [at for at in places if marks[at] >= DOUBLED > rival.marks[at]]
    if doubled and vowel_of(marks[places[0]]) != Mark.U:
        return doubled[0]
    return len(word) - 1 if word[places[0] + 1 :] == "ت" else places[0]


def _is_passive(word: str, marks: bytes, at: int) -> bool:
    """Tell whether a damma opens a passive's vowels: u-i in the past, and u-a in the present."""
    vowels = [
        vowel_of(mark)
        for mark in marks[at:-1]
        if mark != OPEN and vowel_of(mark) not in (Mark.NONE, Mark.SUKUN)
    ]
    if _BEFORE_A_VERB.fullmatch(word[:at]) is None or vowels[:1] != [Mark.U] or word[at] == "م":
        return False
    return Mark.I in vowels or (word[at] in "يتنأ" and Mark.U not in vowels[1:])


def needed(word: str, marks: bytes, knowledge: Knowledge) -> bytes:
    """Keep one mark against each reading that a reader would sooner take, and the damma of a passive."""
    stem, kept = without_ending(word, marks, knowledge), bytearray(len(word))
    # The article's shadda tells no readings apart.
    if (first := knowledge.stem) > 1 and DOUBLED < stem[first] < OPEN:
        stem = stem[:first] + bytes([vowel_of(stem[first])]) + stem[first + 1 :]
    end = len(word) - (not DOUBLED <= stem[-1] < OPEN)
    readings = [(each, each.conflicts(stem, end)) for each in knowledge.analysed]
    own = max((_familiarity(each, knowledge) for each, places in readings if not places), default=None)
    for rival, places in readings:
        if places and own is not None:
            is_passive = _is_passive(word, marks, places[0]) and vowel_of(rival.marks[places[0]]) == Mark.A
            if _familiarity(rival, knowledge) >= own * (_RIVAL_OF_A_PASSIVE if is_passive else _RIVAL):
                at = _telling_letter(word, stem, rival, places)
                kept[at] = (
                    DOUBLED
                    if DOUBLED <= stem[at] < OPEN and rival.marks[at] < DOUBLED
                    else vowel_of(marks[at])
                )
    return bytes(kept)
