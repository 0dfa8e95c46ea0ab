"""The user's own replacements: with the entry تلفون → هاتف, وبالتلفون becomes وبالهاتف.

An entry matches whole tokens, as typed or as the earlier stages correct them, after any attached particles.
Its own diacritics must be in the text, and the text's others do not matter. Of entries that overlap, the
first and then the longest is applied. What already reads as the entry wants is left, so that the entry
الأمم المتحدة → منظمة الأمم المتحدة does not lengthen a text each time.
"""

import re
from collections.abc import Iterator

from softspell_gui.engine.arabic.affixes import ARTICLE, ARTICLES, with_prefix
from softspell_gui.engine.arabic.morphology import prefixed
from softspell_gui.engine.batch import Batch, Stage
from softspell_gui.engine.finding import Category
from softspell_gui.engine.personal.house_style import Entry, Phrase, folded
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.characters import bare
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import letter_edits, respell
from softspell_gui.messages.profile import HOUSE_STYLE, HOUSE_STYLE_WITH_NOTE

# With the tatweel, which an entry such as ه → هـ is about.
_DIACRITICS = "\u0640\u064b-\u0652\u0670"
_LETTER_WITH_DIACRITICS = lazy_pattern(f"([^\\W_\u0640])([{_DIACRITICS}]*)")
_PLAIN_WORDS = lazy_pattern("[ ء-غف-ي]+")
# Where a number or a Latin word goes on: the 10 of 2.10 is no number, nor the mail of e-mail a word.
_INSIDE_COMPOUND = lazy_pattern(r"(?<=[\da-zA-Z][-.,:/٫٬])[\da-zA-Z]|(?<=[\da-zA-Z])[-.,:/٫٬]?[\da-zA-Z]")
# A replacement with no more edits than this is another spelling of the same word, and keeps its diacritics.
_MOST_RESPELLING_EDITS = 2
# A stem this short ends too many other words: لكن is not ل and كن.
_SHORTEST_SURE_STEM = 3
# The share of a word's uses that must show it to be a word of its own, since the corpus has typos too.
_LEAST_SHARE_OF_EVIDENCE = 0.01


def _has_diacritics_of(text: str, pattern: str) -> bool:
    """Tell whether each letter of `pattern` has its diacritics in `text`, which may have a prefix."""
    letters = (reversed(_LETTER_WITH_DIACRITICS.findall(each)) for each in (text, pattern))
    return all(set(wanted) <= set(typed) for (_, typed), (_, wanted) in zip(*letters, strict=False))


class _Text:
    """A batch's tokens as they are compared with entries."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.segmented = batch, batch.segmented
        # Plain letters stand for every borrowed letter by پ, and for every sign of a kind by one code.
        self.keys = [
            word if word >= "ء" and "پ" not in word else folded(self.segmented.written(token))
            for token, word in enumerate(batch.words)
        ]

    def readings(self, token: int) -> tuple[str, ...]:
        typed = self.keys[token]
        corrected = self.batch.corrected(token)
        return (typed,) if corrected == self.batch.words[token] else (typed, corrected)

    def continues_with(self, first: int, phrase: Phrase) -> bool:
        """Tell whether a phrase whose first word is at `first` goes on there, with its diacritics."""
        starts, ends, text = self.segmented.starts, self.segmented.ends, self.segmented.text
        return first + len(phrase.keys) < len(self.keys) and all(
            _has_diacritics_of(self.segmented.written(token), phrase.typed[place])
            and (
                place == 0
                or (
                    phrase.keys[place] in self.readings(token)
                    and (ends[token - 1] == starts[token]) == phrase.touches_next[place - 1]
                    and not {"\r", "\t"} & set(text[ends[token - 1] : starts[token]])
                )
            )
            for place, token in enumerate(range(first, first + len(phrase.keys)))
        )

    def is_inside(self, first: int, last: int, phrase: Phrase) -> bool:
        """Tell whether these tokens are part of a longer phrase, with or without particles before it."""
        return len(phrase.keys) > last + 1 - first and any(
            any(rest == phrase.keys[0] for _, rest in prefixed(self.keys[start]))
            and self.continues_with(start, phrase)
            for start in range(max(0, last + 1 - len(phrase.keys)), first + 1)
        )


def _prefix_probability(batch: Batch, word: str, prefix: str) -> float:
    """Return 1 if `word` surely opens with these particles, 0 if it surely does not, and else a half.

    برق is no ب and رق, for the corpus has البرق and يبرق, and no particle stands after ال or a verb's ي.
    """
    if not prefix or prefix.endswith(ARTICLES) or word.startswith(prefix + ARTICLE):
        return 1
    stem, longer = word[len(prefix) :], word[len(prefix) - 1 :]
    evidence = [ARTICLE + longer, "ي" + longer, *(["و" + longer] if longer[0] in "وف" else [])]
    stem_count, whole_count, *counts = batch.model.language.graph.counts([stem, longer, *evidence]).tolist()
    if sum(counts) <= _LEAST_SHARE_OF_EVIDENCE * whole_count:
        return 1 if len(stem) >= _SHORTEST_SURE_STEM else 0.5
    return 0 if sum(counts) > stem_count else 0.5


def _wordings(typed: str, prefix: str, entry: Entry) -> list[str]:
    """Return the ways to write an entry's replacement after the prefix, in place of `typed`."""
    preferred = entry.replacement.preferred
    first, *others = preferred.split(" ")
    has_article = any(word.startswith(ARTICLE) for word in (first, *others))
    if prefix.endswith(ARTICLES) and others and not has_article:
        # Only the writer knows whether the other words describe the first, البريد الإلكتروني, or own it.
        particles = prefix.removesuffix(ARTICLE) if prefix.endswith(ARTICLE) else prefix[:-1]
        return [
            with_prefix(prefix, " ".join([first, *(with_prefix(ARTICLE, word) for word in others)])),
            with_prefix(particles, " ".join([first, *others[:-1], with_prefix(ARTICLE, others[-1])])),
        ]
    wording = with_prefix(prefix, preferred)
    keeps_diacritics = (
        _PLAIN_WORDS.fullmatch(wording)
        and _PLAIN_WORDS.fullmatch(bare(typed))
        and bare(entry.replacement.written) == entry.replacement.written
        and len(letter_edits(bare(typed), wording)) <= _MOST_RESPELLING_EDITS
    )
    if keeps_diacritics:
        return [respell(typed, wording, arabic_shapes=True)]
    if not wording.startswith(prefix):
        return [wording]
    # The particles keep their diacritics.
    head = re.match("".join(f"{letter}[{_DIACRITICS}]*" for letter in prefix), typed)
    return [(head[0] if head else prefix) + wording[len(prefix) :]]


def _replacing(text: _Text, first: int, word: str, prefix: str, entry: Entry) -> Proposal | None:
    segmented, last = text.segmented, first + len(entry.written.keys) - 1
    probability = _prefix_probability(text.batch, word, prefix)
    if not probability or text.is_inside(first, last, entry.preferred):
        return None
    start, end = int(segmented.starts[first]), int(segmented.ends[last])
    if any(_INSIDE_COMPOUND.match(segmented.text, edge) for edge in (start, end)):
        return None
    typed = segmented.text[start:end]
    wordings = _wordings(typed, prefix, entry)
    if bare(typed) == bare(wordings[0]) and _reads_as_preferred(typed, wordings[0], entry):
        return None
    # A detached و that is about to be attached comes along, since findings cannot overlap.
    for join in text.batch.proposed.get(first - 1, ()):
        if join.prefix and join.certain:
            first, start = join.first, int(segmented.starts[join.first])
            wordings = [join.prefix + wording for wording in wordings]
            break
    note = entry.replacement.note
    rule = HOUSE_STYLE_WITH_NOTE.about(note=note) if note else HOUSE_STYLE
    spellings = [(wording, probability / len(wordings)) for wording in wordings]
    certain = probability == 1 and len(wordings) == 1
    return Proposal(first, last, Category.HOUSE_STYLE, rule, spellings, certain, span=(start, end))


def _reads_as_preferred(typed: str, wording: str, entry: Entry) -> bool:
    """Tell whether text with the right letters needs no change: an entry may add diacritics or drop them."""
    drops_diacritics = not _has_diacritics_of(entry.replacement.preferred, entry.replacement.written)
    return typed == wording or (_has_diacritics_of(typed, wording) and not drops_diacritics)


def _propose(batch: Batch) -> Iterator[Proposal]:
    style = batch.personal.house_style
    if not style:
        return
    text, taken_until = _Text(batch), 0
    for first, key in enumerate(text.keys):
        if first < taken_until or not (first in batch.proposed or style.starting_with(key)):
            continue
        matches = [
            (word, prefix, entry)
            for word in text.readings(first)
            for prefix, entry in style.starting_with(word)
            if text.continues_with(first, entry.written)
        ]
        if matches:
            word, prefix, entry = max(matches, key=lambda match: len(match[2].written.keys))
            if proposal := _replacing(text, first, word, prefix, entry):
                taken_until = proposal.last + 1
                yield proposal


REPLACEMENTS = Stage({Category.HOUSE_STYLE}, _propose)
