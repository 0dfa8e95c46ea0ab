"""Draws places to label, writes them on sheets, and reads the answers back.

Places are grouped by rule and by the judge's probability. A group gets labels by the square root of its size,
and most where the judge is unsure. Each place has a fixed random number, so a later draw mostly takes the
same places again, and a label's share stays its true chance of having been drawn.
"""

import json
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from pathlib import Path

from model_training.judge.labels import DIALECT, RIGHT, WRONG, Label, Labels, Place, verdict_for
from model_training.judge.survey import Case
from softspell_gui.engine.text.characters import bare

_BANDS, _INTEREST = (0.08, 0.25, 0.6, 0.9, 0.98), (0.15, 0.7, 1.4, 1.4, 1.0, 0.5)
_WORDS_BEFORE, _WORDS_AFTER, _MOST_OPTIONS = 9, 6, 4
_ANSWERS = {"0": RIGHT, "d": DIALECT, "?": WRONG}
_KEY = "key.json"


def _random_number(place: Place) -> float:
    return int.from_bytes(blake2b(repr(tuple(place)).encode(), digest_size=4).digest()) / 2**32


def draw(cases: list[Case], effort: float) -> dict[Place, float]:
    """Return the places drawn, with their shares. A group of `n` gets about `effort` times its root."""

    def group(case: Case) -> tuple[str, int, bool]:
        return case.rule, bisect(_BANDS, case.probability), case.paragraph.source.is_careless

    sizes, shares = Counter(map(group, cases)), defaultdict[Place, float](float)
    for case in cases:
        share = min(1, effort * _INTEREST[group(case)[1]] / sizes[group(case)] ** 0.5)
        shares[case.place] = max(shares[case.place], share)
    return {place: share for place, share in shares.items() if _random_number(place) < share}


def _question(cases: list[Case]) -> tuple[int, str, list[str], str]:
    """Return where a place ends, its text, its options, and its sentence. None shows the judge's choice."""
    case, start = cases[0], cases[0].place.start
    ways = sorted((way for each in cases for way in each.ways), key=lambda way: -way.features["lead"])
    ways = [way for way in ways if way.start == start][:_MOST_OPTIONS]
    end, text = max(way.end for way in ways), case.paragraph.text
    options = sorted({way.text + text[way.end : end] for way in ways})
    before = " ".join(text[:start].split(" ")[-_WORDS_BEFORE - 1 :])
    after = " ".join(text[end:].split(" ")[: _WORDS_AFTER + 1])
    opening, closing = "…" * (len(before) < start), "…" * (end + len(after) < len(text))
    return end, text[start:end], options, f"{opening}{before}⟦{text[start:end]}⟧{after}{closing}"


def write_sheets(
    cases: Iterable[Case], shares: dict[Place, float], labels: Labels, folder: Path, size: int
) -> int:
    """Write the drawn places that have no label as `sheet-N.txt`, and return how many they are."""
    by_place = defaultdict(list)
    for case in cases:
        if case.place in shares:
            by_place[case.place].append(case)
    rows: list[str] = []
    key = {"shares": [[*place, share] for place, share in shares.items() if place in labels], "asked": []}
    for place in sorted(by_place.keys() - labels.keys()):
        end, written, options, sentence = _question(by_place[place])
        listed = " ".join(f"{number}={option}" for number, option in enumerate(options, 1))
        rows.append(f"{len(rows)}\t{sentence}\t{listed}\n")
        key["asked"].append([*place, end, shares[place], written, options])
    folder.mkdir(parents=True)
    for first in range(0, len(rows), size):
        (folder / f"sheet-{first // size}.txt").write_text(
            "".join(rows[first : first + size]), encoding="utf-8"
        )
    (folder / _KEY).write_text(json.dumps(key), encoding="utf-8")
    return len(rows)


def read_answers(folder: Path, labels: Labels) -> Labels:
    """Add the answers in `answers-N.txt`: a question's number, a space, and its answer, on each line."""
    key, labels = json.loads((folder / _KEY).read_text(encoding="utf-8")), dict(labels)
    for *fields, share in key["shares"]:
        label = labels[Place(*fields)]
        labels[Place(*fields)] = label._replace(share=max(share, label.share))
    for path in folder.glob("answers-*.txt"):
        for row in filter(None, path.read_text(encoding="utf-8").splitlines()):
            number, answer = row.strip().split(maxsplit=1)
            *fields, end, share, written, options = key["asked"][int(number)]
            right = options[int(answer) - 1] if answer.isdigit() else answer
            is_about_marks = Place(*fields).topic == "vowels"
            verdict = _ANSWERS.get(answer) or (
                verdict_for(written, right) if is_about_marks else verdict_for(bare(written), bare(right))
            )
            labels[Place(*fields)] = Label(end, share, verdict)
    return labels
