"""Doubts the common mistakes of usage that the catalogue lists: سوف لن, ملفت, أجاب على السؤال.

Patterns see the words as they are corrected. A doubt covers only the words that change, so that it seldom
meets another finding.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from softspell_gui.engine.batch import Batch
from softspell_gui.engine.finding import Category
from softspell_gui.engine.matching.matcher import Match, Matcher, Text
from softspell_gui.engine.matching.patterns import Pattern
from softspell_gui.engine.matching.rewriting import rewritten, with_tanwin_of
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.usage.catalogue import catalogue
from softspell_gui.messages import Rule


class _Advice(NamedTuple):
    rule: Rule
    rewritings: list[list[str]]


@cache
def _matcher(purist: bool) -> Matcher[_Advice]:
    def patterns() -> Iterator[tuple[Pattern, _Advice]]:
        for entry in catalogue().entries:
            for line in entry.matches if purist or not entry.is_purist else ():
                pattern, rewritings = line.split(" => ")
                advice = _Advice(entry.rule, [each.split() for each in rewritings.split(" ; ")])
                yield Pattern.read(pattern, catalogue().sets), advice

    return Matcher(patterns())


def _shared(rows: Sequence[Sequence[str]]) -> int:
    """Count the words with which all the rows begin."""
    columns = [len(set(column)) == 1 for column in zip(*rows, strict=False)]
    return [*columns, False].index(False)


def _doubt(match: Match[_Advice], text: Text, batch: Batch) -> Proposal | None:
    first, last = match.first, match.last
    tried = (rewritten(items, match.bindings, text) for items in match.entry.rewritings)
    old = [text.written(token) for token in range(first, last + 1)]
    # A word that stays keeps its diacritics.
    kept = dict(zip(text.words[first : last + 1], old, strict=True))
    wordings = [[kept.get(word, word) for word in each] for each in tried if each is not None]
    if not wordings or old in wordings:
        return None
    head = _shared([old, *wordings])
    tail = _shared([each[head:][::-1] for each in (old, *wordings)])
    first, last = first + head, last - tail
    wordings = [each[head : len(each) - tail] for each in wordings]
    if first > last or not all(wordings):
        # What is only added or dropped is shown with the next word, unless that has a fix of its own.
        before, after = first - 1, last + 1
        if (tail or batch.adjoins_next[last]) and (
            text.words[after] == batch.words[after] or not batch.adjoins_next[before]
        ):
            last, wordings = after, [[*each, text.written(after)] for each in wordings]
        else:
            first, wordings = before, [[text.written(before), *each] for each in wordings]
    if not batch.adjoins_next[first:last].all():
        return None
    typed, final = batch.segmented.written(last), text.words[last]
    texts = [" ".join([*each[:-1], with_tanwin_of(typed, each[-1])]) for each in wordings]
    end = int(batch.segmented.ends[last])
    if final != batch.words[last] and all(each.endswith(final) for each in texts):
        # The last word only gains a prefix, so the doubt stops short of it and leaves room for its own fix.
        texts, end = [each.removesuffix(final) for each in texts], int(batch.segmented.starts[last])
        if first == last and batch.adjoins_next[first - 1]:
            first, texts = first - 1, [f"{text.written(first - 1)} {each}" for each in texts]
        last -= 1
    spellings = [(each, 1 / len(texts)) for each in texts]
    span = int(batch.segmented.starts[first]), end
    rule = match.entry.rule
    return Proposal(first, last, Category.USAGE, rule, spellings, False, span=span) if first <= last else None


def _text(batch: Batch) -> Text:
    fixed = {token: word for token in batch.fixes if (word := batch.corrected(token)) != batch.words[token]}
    words = [fixed.get(token, word) for token, word in enumerate(batch.words)]
    # A word that a fix cuts in two, as it does لابد, is still one token.
    uncut = {token: batch.words[token] for token, word in fixed.items() if " " in word}
    return Text(
        words, uncut, lambda token: fixed.get(token) or batch.segmented.written(token), batch.personal.classes
    )


def usage_doubts(batch: Batch) -> Iterator[Proposal]:
    text, taken_until = _text(batch), 0
    for match in _matcher(batch.purist).matches(text):
        is_wanted = match.first >= taken_until and match.entry.rule not in batch.rules_off
        if is_wanted and (doubt := _doubt(match, text, batch)):
            taken_until = doubt.last + 1
            yield doubt
