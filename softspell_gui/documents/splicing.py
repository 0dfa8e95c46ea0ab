"""Carry an edit into text that is stored in pieces, such as the runs of a Word paragraph.

The words that stayed are found first. Between them, a respelling is made letter by letter, so that a bold
first letter stays bold: ["ا", "خذ"] and "أخذ" give ["أ", "خذ"]. Another word goes whole into the piece
where the old one began.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

_LETTER = r"[\w\u064b-\u065f\u0670]"
_LETTERS = re.compile(f"{_LETTER}*")
_WORD_OR_SIGN = re.compile(f"{_LETTER}+|[^ ]")
_LEAST_SIMILARITY_OF_A_RESPELLING = 0.5


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def splice(pieces: Sequence[str], edited: str) -> list[str]:
    """Return the pieces changed so that they join into `edited`.

    An empty piece marks where new words go that should not lengthen its neighbours, as beside a link.
    """
    written = "".join(pieces)
    ends = list(accumulate(map(len, pieces)))
    gaps = {end: index for index, end in enumerate(ends) if not pieces[index]}
    shares: list[list[str]] = [[] for _ in pieces]
    done = 0
    for start, end, text in [*_edits(written, edited), Edit(len(written), len(written), "")]:
        while done < start:
            index = bisect_right(ends, done)
            shares[index].append(written[done : min(start, ends[index])])
            done = min(start, ends[index])
        done = end
        if start < end:
            shares[bisect_right(ends, start)].append(text)
        elif start in gaps:
            before, between, after = _around_gap(written, start, text)
            shares[bisect_right(ends, start - 1) if before else 0].append(before)
            shares[gaps[start]].append(between)
            shares[bisect_right(ends, start) if after else 0].append(after)
        elif text:
            shares[bisect_right(ends, _host(written, start, text))].append(text)
    return ["".join(share) for share in shares]


def word_edits(written: str, edited: str) -> Iterator[Edit]:
    """Yield the stretches of whole words that differ, without the spaces that they share at their ends."""
    from rapidfuzz.distance import Levenshtein

    old, new = list(_WORD_OR_SIGN.finditer(written)), list(_WORD_OR_SIGN.finditer(edited))
    steps = Levenshtein.opcodes([word[0] for word in old], [word[0] for word in new], score_hint=32)
    kept: list[tuple[tuple[int, int], tuple[int, int]]] = []
    for first, new_first, count in filter(lambda block: block.size, steps.as_matching_blocks()):
        before, after = old[first : first + count], new[new_first : new_first + count]
        spans = (before[0].start(), before[-1].end()), (after[0].start(), after[-1].end())
        if written[slice(*spans[0])] == edited[slice(*spans[1])]:
            kept.append(spans)
        else:
            # The words are the same, and some space between them is not.
            kept += ((word.span(), same.span()) for word, same in zip(before, after, strict=True))
    old_done = new_done = 0
    for (old_start, old_end), (new_start, new_end) in [*kept, ((len(written), 0), (len(edited), 0))]:
        if written[old_done:old_start] != edited[new_done:new_start]:
            yield from _word_by_word(old_done, written[old_done:old_start], edited[new_done:new_start])
        old_done, new_done = old_end, new_end


def _word_by_word(start: int, old: str, new: str) -> Iterator[Edit]:
    """Pair the words of a stretch off if they are as many as before. Otherwise it is one edit."""
    old_words, new_words = old.split(" "), new.split(" ")
    if len(old_words) == len(new_words):
        for old_word, new_word in zip(old_words, new_words, strict=True):
            if old_word != new_word:
                yield Edit(start, start + len(old_word), new_word)
            start += len(old_word) + 1
        return
    if old.endswith(" ") and new.endswith(" "):
        old, new = old[:-1], new[:-1]
    if old.startswith(" ") and new.startswith(" "):
        start, old, new = start + 1, old[1:], new[1:]
    yield Edit(start, start + len(old), new)


def _edits(written: str, edited: str) -> Iterator[Edit]:
    from rapidfuzz.distance import Levenshtein

    for start, end, new in word_edits(written, edited):
        old = written[start:end]
        if (place := new.find(old)) > 0 and old:
            yield from (Edit(start, start, new[:place]), Edit(end, end, new[place + len(old) :]))
        elif place == 0 or (new and old.startswith(new)):
            shared = min(len(old), len(new))
            yield Edit(start + shared, end, new[shared:])
        elif new and old.endswith(new):
            yield Edit(start, end - len(new), "")
        elif Levenshtein.normalized_similarity(old, new) < _LEAST_SIMILARITY_OF_A_RESPELLING:
            yield Edit(start, end, new)
        else:
            yield from _letter_edits(start, old, new)


def _letter_edits(start: int, old: str, new: str) -> Iterator[Edit]:
    from rapidfuzz.distance import Levenshtein

    steps = Levenshtein.editops(old, new, score_hint=32)
    for (kind, place), group in groupby(steps, key=lambda step: (step.tag, step.src_pos)):
        letters = "" if kind == "delete" else "".join(new[step.dest_pos] for step in group)
        yield Edit(start + place, start + place + (kind != "insert"), letters)


def _leading_letters(text: str) -> int:
    letters = _LETTERS.match(text)
    return letters.end() if letters else 0


def _around_gap(written: str, place: int, text: str) -> tuple[str, str, str]:
    """Cut new text into the letters that end the word before it, the rest, and those that start the next."""
    head = _leading_letters(text) if _leading_letters(written[place - 1 : place]) else 0
    tail = _leading_letters(text[head:][::-1]) if _leading_letters(written[place : place + 1]) else 0
    return text[:head], text[head : len(text) - tail], text[len(text) - tail :]


def _host(written: str, place: int, text: str) -> int:
    """Return the character whose piece takes new text: the one before it, except at a word's start."""
    before, _, after = _around_gap(written, place, text)
    return place if place == 0 or (after and not before) else place - 1
