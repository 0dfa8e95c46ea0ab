"""Write corrections as tracked changes, which a reader accepts or rejects in Word."""

import re
from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, groupby

from docx.oxml.ns import nsmap, qn
from rapidfuzz.distance import Levenshtein

from softspell_gui.documents.word.story import Element

_AUTHOR = "Softspell"
_ID, _RUN, _PROPERTIES = qn("w:id"), qn("w:r"), qn("w:rPr")
_INSERTIONS = (qn("w:ins"), qn("w:moveTo"))
_WORD_OR_SIGN = re.compile(r"[\w\u064b-\u065f\u0670]+|.", re.DOTALL)


def set_text(element: Element, text: str) -> None:
    element.text = text
    if text != text.strip():
        element.set(qn("xml:space"), "preserve")


def last_id(holder: Element) -> int:
    """Return the largest id of a revision, bookmark or comment, short of those near Word's limit."""
    ids = holder.xpath(".//@w:id", namespaces=nsmap, smart_strings=False)
    return max((int(value) for value in ids if value.isdecimal() and len(value) < 10), default=0)


class Reviser:
    """Makes the revisions of one file, with ids that it does not have yet."""

    def __init__(self, last_id: int) -> None:
        self._ids = count(last_id + 1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def revise(self, text: Element, old: str, new: str) -> None:
        """Split the run of a `w:t` around each word that differs between `old` and `new`."""
        run = last = text.getparent()
        following = list(text.itersiblings())
        run.remove(text)
        added = []
        for written, corrected in _stretches(old, new):
            if written == corrected:
                added.append(self._run_like(run, "w:t", written))
                continue
            if written:
                added.append(self._revision("w:del", self._run_like(run, "w:delText", written)))
            if corrected:
                added.append(self._revision("w:ins", self._run_like(run, "w:t", corrected)))
        if following:
            added.append(self._empty_run_like(run))
            added[-1].extend(following)
        for element in added:
            last.addnext(element)
            last = element
        if all(child.tag == _PROPERTIES for child in run):
            run.getparent().remove(run)
        for element in added:
            if element.tag in _INSERTIONS and element.getparent().tag in _INSERTIONS:
                self._lift(element)

    def _lift(self, insertion: Element) -> None:
        """Split another author's insertion around ours, since Word does not nest them."""
        outer = insertion.getparent()
        following = list(insertion.itersiblings())
        outer.addnext(insertion)
        if following:
            rest = outer.makeelement(outer.tag, outer.attrib)
            rest.set(_ID, str(next(self._ids)))
            rest.extend(following)
            insertion.addnext(rest)

    def _revision(self, kind: str, run: Element) -> Element:
        attributes = {_ID: str(next(self._ids)), qn("w:author"): _AUTHOR, qn("w:date"): self._date}
        revision = run.makeelement(qn(kind), attributes)
        revision.append(run)
        return revision

    def _run_like(self, model: Element, kind: str, text: str) -> Element:
        run = self._empty_run_like(model)
        run.append(run.makeelement(qn(kind)))
        set_text(run[-1], text)
        return run

    def _empty_run_like(self, model: Element) -> Element:
        run = model.makeelement(_RUN, model.attrib)
        run.extend(deepcopy(properties) for properties in model.iterchildren(_PROPERTIES))
        for change in run.iter(qn("w:rPrChange")):
            change.set(_ID, str(next(self._ids)))
        return run


def _stretches(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Pair up stretches of whole words: one changed letter alone would be hard to see in Word."""
    written, corrected = _WORD_OR_SIGN.findall(old), _WORD_OR_SIGN.findall(new)
    steps = Levenshtein.opcodes(written, corrected, score_hint=32)
    for _, group in groupby(steps, key=lambda step: step.tag == "equal"):
        alike = list(group)
        yield (
            "".join(written[alike[0].src_start : alike[-1].src_end]),
            "".join(corrected[alike[0].dest_start : alike[-1].dest_end]),
        )
