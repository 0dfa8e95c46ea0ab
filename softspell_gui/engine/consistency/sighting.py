"""Finds the uses in texts: their words with two spellings, their numbers, quotations and tanwins."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.arabic.not_prose import Marks
from softspell_gui.engine.consistency.spellings import (
    first_words,
    form_by_rule,
    forms_of,
    may_be_an_adjective,
)
from softspell_gui.engine.consistency.use import Form, Use
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.text.alphabet import Sign
from softspell_gui.engine.text.brackets import QUOTATION_MARKS, paired_marks
from softspell_gui.engine.text.digits import digit_set
from softspell_gui.engine.text.layout import Layout
from softspell_gui.engine.text.paragraphs import laid_out_spans
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.segment import Segmented, as_paragraphs, segment
from softspell_gui.messages import Rule
from softspell_gui.messages.consistency import (
    TWO_DIGIT_SETS,
    TWO_QUOTATION_STYLES,
    TWO_SPELLINGS,
    TWO_TANWIN_ORDERS,
)

_CHARACTERS_AT_ONCE = 100_000
_ARABIC = lazy_pattern("[\u0621-\u064a]")
_QUOTATION_MARK = lazy_pattern(f"[{QUOTATION_MARKS}]")
_NUMBER = lazy_pattern(r"\d++(?:[.,:/٫٬]\d++)*+")
# Digits beside a Latin word are part of its name: Windows 11, H2O.
_LATIN_BESIDE = lazy_pattern(r"[A-Za-z][-_ ]?\d|\d[-_ ]?[A-Za-z]")
# Many who put tanwin before the alef still put it on the ligature لا, so that is left out.
_TANWIN = lazy_pattern(
    "[\u064bا](?<![لا].)(?<!ل\u0651.)(?:(?<=\u064b)\u0651?ا|(?<=ا)\u064b)(?![\\w\u064b-\u0652])"
)
_BEFORE_ALEF, _ON_ALEF = "\u064bا", "ا\u064b"
_STYLES_OF_QUOTATION = ("«»", '""', "“”", "”“")


def _graph() -> WordGraph:
    # Which words are foreign is a fact of the language, so every model gives the same uses.
    return Model.load(SHIPPED).language.graph


def find_uses(texts: Sequence[str], is_wanted: Callable[[Rule], bool]) -> list[list[Use]]:
    """Return the uses of each text in order. None is in the Quran, in code or in another language."""
    uses: list[list[Use]] = [[] for _ in texts]
    for batch in _batches(texts):
        paragraphs = [texts[owner][start:end] for owner, start, end, _ in batch]
        segmented = segment(as_paragraphs(paragraphs), [layout for *_, layout in batch])
        offsets = np.cumsum([1, *(len(paragraph) + 2 for paragraph in paragraphs)])
        found = sorted(_Sighter(segmented).uses(is_wanted))
        indices = (offsets.searchsorted([use.start for use in found], side="right") - 1).tolist()
        shifts = [start - offset for (_, start, _, _), offset in zip(batch, offsets.tolist(), strict=False)]
        for use, index in zip(found, indices, strict=True):
            uses[batch[index][0]].append(use.shifted(shifts[index]))
    return uses


def _batches(texts: Sequence[str]) -> Iterator[list[tuple[int, int, int, Layout]]]:
    batch: list[tuple[int, int, int, Layout]] = []
    size = 0
    for owner, text in enumerate(texts):
        for start, end, layout in laid_out_spans(text):
            if _ARABIC.search(text, start, end):
                batch.append((owner, start, end, layout))
                size += end - start
            if size >= _CHARACTERS_AT_ONCE:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


@cache
def _plain_form(rule: Rule, way: str, rank: int, closes: bool = False) -> Form:
    return Form(rule, rule, way, rank=rank, closes=closes)


class _Sighter:
    def __init__(self, segmented: Segmented) -> None:
        self._segmented, self._text = segmented, segmented.text
        is_exempt, is_unsure = verbatim_tokens(segmented)
        is_foreign = segmented.tokens.first_codes == Sign.FOREIGN
        self._is_prose = ~(is_exempt | is_unsure | is_foreign)

    def uses(self, is_wanted: Callable[[Rule], bool]) -> Iterator[Use]:
        if is_wanted(TWO_SPELLINGS):
            yield from self._spellings()
        if is_wanted(TWO_TANWIN_ORDERS) and "\u064b" in self._text:
            yield from self._tanwins()
        for offset, paragraph, layout in self._segmented.paragraph_texts():
            marks = Marks(paragraph, layout)
            if is_wanted(TWO_DIGIT_SETS):
                yield from self._numbers(offset, paragraph, marks)
            if is_wanted(TWO_QUOTATION_STYLES) and _QUOTATION_MARK.search(paragraph):
                yield from self._quotations(offset, paragraph, marks)

    def _token(self, place: int) -> int:
        return int(self._segmented.starts.searchsorted(place, side="right")) - 1

    def _spellings(self) -> Iterator[Use]:
        segmented, text = self._segmented, self._text
        words, starts, ends = segmented.words, segmented.starts.tolist(), segmented.ends.tolist()
        tokens = np.flatnonzero(self._is_prose & segmented.tokens.is_word).tolist()
        forms = forms_of([words[token] for token in tokens], _graph())
        openers = {word for word in forms if word.endswith(first_words())}
        taken = -1
        for token in tokens:
            word, last = words[token], token
            form = forms[word]
            if word in openers and text[ends[token] : starts[token + 1]] == " ":
                compound = form_by_rule(f"{word} {words[token + 1]}")
                form, last = (compound, token + 1) if compound else (form, token)
            if form and token > taken:
                taken = last
                written = text[starts[token] : ends[last]]
                if not may_be_an_adjective(form, written, words[token - 1]):
                    yield Use(starts[token], ends[last], written, form)

    def _tanwins(self) -> Iterator[Use]:
        for tanwin in _TANWIN.finditer(self._text):
            token = self._token(tanwin.start())
            if self._is_prose[token]:
                start = int(self._segmented.starts[token])
                is_on_alef = tanwin[0] == _ON_ALEF
                head = self._text[start : tanwin.start()] + "\u0651" * ("\u0651" in tanwin[0])
                way = _ON_ALEF if is_on_alef else _BEFORE_ALEF
                form = Form(TWO_TANWIN_ORDERS, TWO_TANWIN_ORDERS, way, head, rank=is_on_alef)
                yield Use(start, tanwin.end(), self._text[start : tanwin.end()], form)

    def _numbers(self, offset: int, paragraph: str, marks: Marks) -> Iterator[Use]:
        for number in _NUMBER.finditer(paragraph):
            start, end = number.span()
            zero, *others = {digit_set(digit) for digit in number[0] if digit.isdecimal()}
            if (
                not others
                and not _LATIN_BESIDE.search(paragraph, max(0, start - 2), end + 2)
                and not marks.reading(start, end)
                and self._is_prose[self._token(offset + start)]
            ):
                yield Use(
                    offset + start, offset + end, number[0], _plain_form(TWO_DIGIT_SETS, zero, ord(zero))
                )

    def _quotations(self, offset: int, paragraph: str, marks: Marks) -> Iterator[Use]:
        """Yield the outermost. A quotation inside another takes a second style on purpose."""
        done = -1
        for start, opens, end, _ in paired_marks(paragraph):
            if not opens or start < done or paragraph[start] not in QUOTATION_MARKS:
                continue
            done = len(paragraph) if end is None else end
            way = paragraph[start] + paragraph[done : done + 1]
            if (
                way in _STYLES_OF_QUOTATION
                and self._is_plain_quotation(offset, start, done)
                and not marks.reading(start, start + 1)
            ):
                for place in (start, done):
                    form = _plain_form(
                        TWO_QUOTATION_STYLES, way, _STYLES_OF_QUOTATION.index(way), place == done
                    )
                    yield Use(offset + place, offset + place + 1, paragraph[place], form)

    def _is_plain_quotation(self, offset: int, start: int, end: int) -> bool:
        """Tell whether it has Arabic prose. The Quran and foreign titles often have marks of their own."""
        inside = slice(self._token(offset + start), self._token(offset + end))
        return bool((self._is_prose[inside] & self._segmented.tokens.is_word[inside]).any())
