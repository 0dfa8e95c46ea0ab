"""Gives the fix of a word the marks that the word had: المُعَلِّمُونَ → المُعَلِّمِينَ, كبيرًا → كبيرةً.

The stages change letters, and the marks of the letters that stay are kept. Around a change they may no
longer fit, so the network reads the fixed word in its sentence, and marks those letters anew.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from softspell_gui.engine.arabic.marking import (
    DOUBLED,
    FATHA,
    LONG,
    OPEN,
    WITHOUT_MARKS,
    Mark,
    spelt_out,
    tanwin_follows_alef,
    vowel_of,
)
from softspell_gui.engine.finding import SOFT, Category, Finding
from softspell_gui.engine.text.paragraphs import LINE_BREAK
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import letter_edits, read_letters
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.vowelling.typed import marks_of, possible_marks, typed_marks
from softspell_gui.engine.vowelling.writing import remarked
from softspell_gui.messages.grammar import ACCUSATIVE_ALEF

_MENDED = SOFT | {Category.TYPO, Category.SPACING, Category.GRAMMAR, Category.USAGE, Category.UNKNOWN}
_WORDS = lazy_pattern("[ء-غف-ي](?:[ء-\u0655\u0670]| [ء-غف-ي])*")
# How many characters on each side show the order of the tanwin, and how many the network reads.
_PARAGRAPH, _CONTEXT = 2000, 150
# The share of its characters that are fathas, from which a sentence counts as vowelled.
_FATHAS = 0.07
# The odds in favour of a mark that a letter had before the change, and of one that a dropped letter leaves.
_FORMER, _LEFT_BEHIND = 20.0, 1e6


class _Stale(NamedTuple):
    """A letter to mark anew. It is left without a vowel unless it `is_marked`."""

    at: int
    is_marked: bool
    former: int
    odds: float


class _Job(NamedTuple):
    before: str
    text: str
    after: str
    letters: list[_Stale]
    tanwin_follows_alef: bool


def _plain(text: str) -> str:
    return "".join(letter.plain for letter in read_letters(text))


def _ending(word: str) -> int:
    return max(len(word) - 1 - (word[-1] in "اى"), 0)


def _has_every_vowel(written: str) -> bool:
    return OPEN not in spelt_out(_plain(written), list(marks_of(written)))[:-1]


def _aligned(old: str, new: str, old_marks: bytes) -> tuple[set[int], list[int]]:
    """Return the letters that are new or whose vowel a change may have undone, and each letter's old mark."""
    changed, former = set(), list(old_marks)
    for edit, old_at, at in reversed(letter_edits(old, new)):
        former[old_at : old_at + (edit != "insert")] = [Mark.NONE] * (edit != "delete")
        if edit != "delete":
            changed.add(at)
        if at >= len(new) - 1 or set(old[old_at : old_at + 1] + new[at : at + 1]) & set(LONG):
            changed.add(at - 1)
    if max(changed, default=-1) >= _ending(new) - 2:
        changed.add(_ending(new))
    return {at for at in changed if at >= 0 and new[at] != " "}, former


def _stale_letters(finding: Finding, text: str, context: str) -> Iterator[_Stale]:
    old, new, old_marks, typed = _plain(finding.text), _plain(text), marks_of(finding.text), marks_of(text)
    (changed, former), ending = _aligned(old, new, old_marks), _ending(new)
    vowelled = context.count(FATHA) >= _FATHAS * len(context)
    vowelled |= sum(map(bool, old_marks)) > 1 and all(map(_has_every_vowel, finding.text.split()))
    if finding.category in SOFT:
        # The marks had their say in choosing the spelling, so they only need filling in.
        bare = (at for at in sorted(changed) if not typed[at] and new[at] in "أإؤئء")
        yield from (_Stale(at, True, Mark.NONE, 1) for at in bare if vowelled)
        return
    keeps_tanwin = vowel_of(typed[ending]) == Mark.AN and new.endswith(("ا", "ى", "ة", "اء"))
    for at in sorted(changed):
        is_marked = vowelled or bool(vowel_of(old_marks[_ending(old)] if at == ending else typed[at]))
        is_marked &= vowelled or at != ending - 1
        # The short vowel of لم يدعُ is what is left of its long one.
        is_left = old[:-1] == new and at == len(new) - 1 and vowel_of(former[at]) == LONG.get(old[-1])
        if (is_marked or typed[at] or former[at]) and not (keeps_tanwin and at >= ending):
            mark = typed[at] if vowel_of(typed[at]) else former[at] or typed[at]
            yield _Stale(at, is_marked or is_left, mark, _LEFT_BEHIND if is_left else _FORMER)


def _remarked(jobs: list[_Job]) -> Iterator[str]:
    from softspell_gui.engine.networks.vowels.network import shipped_network
    from softspell_gui.engine.vowelling.adding import as_printed

    segmented = segment(as_paragraphs([job.before + job.text + job.after for job in jobs]))
    tokens, network, typed = segmented.tokens, shipped_network(), typed_marks(segmented).copy()
    starts = segmented.starts[tokens.is_boundary][::2] + [1 + len(job.before) for job in jobs]
    firsts = tokens.offsets[segmented.starts.searchsorted(starts, side="right") - 1].tolist()
    # A space parts the letters of a suggestion, but not those of the tokens.
    places = [
        {first + each.at - _plain(job.text)[: each.at].count(" "): each for each in job.letters}
        for job, first in zip(jobs, firsts, strict=True)
    ]
    stale = {letter: each for own in places for letter, each in own.items()}
    typed[list(stale)] = Mark.NONE
    prepared = network.prepare(tokens)
    odds = possible_marks(prepared.tokens, typed).astype(np.float32)
    for letter, each in stale.items():
        odds[letter, each.former] *= each.odds if each.former else 1
    beliefs = network.usual_readings.favour(network.read(prepared, typed), prepared.tokens)
    likeliest = beliefs.given(odds)[0].likeliest()[0].tobytes()
    for job, own in zip(jobs, places, strict=True):
        marks = {}
        for letter, each in own.items():
            token = int(tokens.offsets.searchsorted(letter, side="right")) - 1
            start, end = tokens.offsets[token : token + 2]
            mark = as_printed(segmented.words[token], likeliest[start:end])[letter - start]
            marks[each.at] = mark if each.is_marked else DOUBLED * (min(mark, each.former) >= DOUBLED)
        yield remarked(job.text, marks, job.tanwin_follows_alef)


def _with_tanwin_in_order(finding: Finding, text: str, order: bool | None) -> str:
    """Put a new alef's tanwin where the paragraph has its others. An alef of the accusative gets one."""
    word = _plain(text)
    if order is None or len(word) < 2 or word[-1] not in "اى" or _plain(finding.text)[-1] == word[-1]:
        return text
    mark = marks_of(text)[-2]
    if vowel_of(mark) == Mark.AN or (finding.rule == ACCUSATIVE_ALEF and word[-1] == "ا"):
        return remarked(text, {len(word) - 2: mark - vowel_of(mark) + Mark.AN}, order)
    return text


def with_vowels(text: str, findings: list[Finding]) -> list[Finding]:
    """Return a text's findings, with suggestions that are vowelled as the text is."""
    mended: dict[tuple[int, int], str] = {}
    jobs: dict[tuple[int, int], _Job] = {}
    for number, finding in enumerate(findings):
        has_marks = finding.text != finding.text.translate(WITHOUT_MARKS)
        is_concerned = (has_marks or finding.rule == ACCUSATIVE_ALEF) and finding.category in _MENDED
        if not is_concerned or not _WORDS.fullmatch(finding.text):
            continue
        before = LINE_BREAK.split(text[max(finding.start - _PARAGRAPH, 0) : finding.start])[-1]
        after = LINE_BREAK.split(text[finding.end : finding.end + _PARAGRAPH])[0]
        order = tanwin_follows_alef(f"{before} {after}")
        order = tanwin_follows_alef(finding.text) if order is None else order
        before, after = before[-_CONTEXT:], after[:_CONTEXT]
        for rank, suggestion in enumerate(finding.suggestions):
            if _WORDS.fullmatch(suggestion.text):
                mended[number, rank] = new = _with_tanwin_in_order(finding, suggestion.text, order)
                if has_marks and (stale := list(_stale_letters(finding, new, before + finding.text + after))):
                    jobs[number, rank] = _Job(before, new, after, stale, bool(order))
    if jobs:
        mended |= zip(jobs, _remarked(list(jobs.values())), strict=True)
    findings = list(findings)
    for (number, rank), new in mended.items():
        suggestions = list(findings[number].suggestions)
        suggestions[rank] = replace(suggestions[rank], text=new)
        findings[number] = replace(findings[number], suggestions=tuple(suggestions))
    return findings
