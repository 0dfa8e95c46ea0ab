"""The user's own replacements: with the entry تلفون → هاتف, وبالتلفون becomes وبالهاتف.

An entry matches whole tokens, as typed or as the earlier stages correct them, after any attached particles.
One that inflects also matches its first word's other forms, and its replacement agrees.
Its own diacritics must be in the text, and the text's others do not matter. Of entries that overlap, the
first and then the longest is applied. What already reads as the entry wants is left, so that the entry
الأمم المتحدة → منظمة الأمم المتحدة does not lengthen a text each time.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from softspell_gui.engine.arabic.affixes import ARTICLE, ARTICLES, with_prefix
from softspell_gui.engine.arabic.morphology import prefixed
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.finding import Category
from softspell_gui.engine.matching.matcher import Match, Text
from softspell_gui.engine.matching.patterns import Kind, Term
from softspell_gui.engine.matching.rewriting import inflected, with_tanwin_of
from softspell_gui.engine.personal.house_patterns import Wanted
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
        fixed = {token: batch.corrected(token) for token in batch.fixes}
        others = {token: word for token, word in fixed.items() if word != batch.words[token]}
        self.compared = Text(self.keys, others, self.segmented.written, batch.personal.classes)

    def is_typed_like(self, first: int, phrase: Phrase) -> bool:
        """Tell whether the tokens from `first` have a phrase's diacritics, and touch where its own do."""
        starts, ends, text = self.segmented.starts, self.segmented.ends, self.segmented.text
        tokens = range(first, first + len(phrase.keys))
        return all(map(_has_diacritics_of, map(self.segmented.written, tokens), phrase.typed)) and all(
            (ends[token] == starts[token + 1]) == touches
            and not {"\r", "\t"} & set(text[ends[token] : starts[token + 1]])
            for token, touches in zip(tokens, phrase.touches_next, strict=False)
        )

    def is_inside(self, first: int, last: int, phrase: Phrase) -> bool:
        """Tell whether these tokens are part of a longer phrase, with or without particles before it."""
        return len(phrase.keys) > last + 1 - first and any(
            any(rest == phrase.keys[0] for _, rest in prefixed(self.keys[start]))
            and start + len(phrase.keys) < len(self.keys)
            and all(
                key in self.compared.readings(token) for token, key in enumerate(phrase.keys[1:], start + 1)
            )
            and self.is_typed_like(start, phrase)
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


def _inflected_wording(text: _Text, match: Match[Wanted], lemma: Term) -> tuple[str, bool] | None:
    """Return the preferred words in the form of the matched ones, and whether that form is sure to exist."""
    like, classes = match.bindings[0], text.compared.classes
    word = like and inflected(lemma, like, text.compared.takes_jussive(match.first))
    if not (like and word):
        return None
    _, *others = match.entry.entry.replacement.preferred.split(" ")
    form = lemma.forms[like.cell]
    # A noun may have a broken plural, and the words after it may have to agree.
    is_sure = lemma.kind is Kind.VERB or (not others and classes.has_form(lemma.text, form))
    typed = text.segmented.written(match.first)
    return " ".join([with_tanwin_of(typed, with_prefix(like.prefix, word)), *others]), is_sure


def _replacing(text: _Text, match: Match[Wanted]) -> Proposal | None:
    (entry, lemma), first, last, (head, *_) = match
    assert head
    segmented = text.segmented
    probability = _prefix_probability(text.batch, head.word, head.prefix)
    if not probability or text.is_inside(first, last, entry.preferred):
        return None
    start, end = int(segmented.starts[first]), int(segmented.ends[last])
    if any(_INSIDE_COMPOUND.match(segmented.text, edge) for edge in (start, end)):
        return None
    typed = segmented.text[start:end]
    if not lemma:
        wordings = _wordings(typed, head.prefix, entry)
    elif agreeing := _inflected_wording(text, match, lemma):
        wordings, probability = [agreeing[0]], probability if agreeing[1] else 0.5
    else:
        return None
    if bare(typed) == bare(wordings[0]) and _reads_as_preferred(typed, wordings[0], entry):
        return None
    # A detached و that is about to be attached comes along, since findings cannot overlap.
    if (join := text.batch.fixes.get(first - 1)) and join.prefix:
        first, start = join.first, int(segmented.starts[join.first])
        wordings = [join.prefix + wording for wording in wordings]
    note = entry.replacement.note
    rule = HOUSE_STYLE_WITH_NOTE.about(note=note) if note else HOUSE_STYLE
    spellings = [(wording, probability / len(wordings)) for wording in wordings]
    certain = probability == 1 and len(wordings) == 1
    return Proposal(first, last, Category.HOUSE_STYLE, rule, spellings, certain, span=(start, end))


def _reads_as_preferred(typed: str, wording: str, entry: Entry) -> bool:
    """Tell whether text with the right letters needs no change: an entry may add diacritics or drop them."""
    drops_diacritics = not _has_diacritics_of(entry.replacement.preferred, entry.replacement.written)
    return typed == wording or (_has_diacritics_of(typed, wording) and not drops_diacritics)


def house_style_fixes(batch: Batch) -> Iterator[Proposal]:
    text, taken_until = _Text(batch), 0

    def precedence(match: Match[Wanted]) -> tuple[int, ...]:
        """The longest entry, as it is listed and typed, with the shortest prefix and the most diacritics."""
        (entry, lemma), first, last, (head, *_) = match
        assert head
        is_corrected = head.word != text.keys[first]
        return first - last, bool(lemma), is_corrected, len(head.prefix), -len(entry.replacement.written)

    matches = batch.personal.house_matcher.matches(text.compared)
    fitting = (each for each in matches if text.is_typed_like(each.first, each.entry.entry.written))
    for first, rivals in groupby(fitting, key=attrgetter("first")):
        if first >= taken_until and (proposal := _replacing(text, min(rivals, key=precedence))):
            taken_until = proposal.last + 1
            yield proposal
