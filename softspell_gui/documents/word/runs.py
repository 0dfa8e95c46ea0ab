"""Write new text into the runs of a Word paragraph, directly or as tracked changes."""

import re
from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from docx.oxml.ns import nsmap, qn

from softspell_gui.documents.splicing import word_edits
from softspell_gui.documents.word.content import (
    DELETIONS,
    ELEMENT_OF,
    INSERTIONS,
    RUN,
    RUN_PROPERTIES,
    TEXT,
    containers,
    is_on,
)
from softspell_gui.documents.word.story import Element

_ID, _AUTHOR, _RIGHT_TO_LEFT, _FORMAT_CHANGE = map(qn, ("w:id", "w:author", "w:rtl", "w:rPrChange"))
_REVISIONS = (*INSERTIONS, *DELETIONS, _FORMAT_CHANGE)
# The schema fixes the order of a run's properties.
_AFTER_DIRECTION = tuple(map(qn, ("w:cs", "w:em", "w:lang", "w:eastAsianLayout", "w:specVanish", "w:oMath")))
# Word keeps each of these twice: for Latin letters, and for Arabic ones.
_TWINS = [(qn(f"w:{name}"), qn(f"w:{name}Cs")) for name in ("b", "i", "sz")]
_OWN_ELEMENT = re.compile(f"([{''.join(ELEMENT_OF)}])")
_ARABIC = re.compile("[\u0621-\u064a]")
_LATIN_PHRASE = re.compile("([A-Za-z](?:[^\u0600-\u06ff\t\u2028]*[A-Za-z0-9])?)")


def last_id(holder: Element) -> int:
    """Return the largest id of a revision, bookmark or comment, short of those near Word's limit."""
    ids = holder.xpath(".//@w:id", namespaces=nsmap, smart_strings=False)
    return max((int(value) for value in ids if value.isdecimal() and len(value) < 10), default=0)


def isolated(element: Element) -> Element:
    """Split the run of an element so that it holds nothing else, and return it."""
    run = element.getparent()
    preceding = [other for other in element.itersiblings(preceding=True) if other.tag != RUN_PROPERTIES]
    for others, add in ((preceding[::-1], run.addprevious), (list(element.itersiblings()), run.addnext)):
        if others:
            rest = _empty_run_like(run)
            rest.extend(others)
            add(rest)
    return run


class RunWriter:
    """Writes the edits of one file. Its revisions get ids that the file does not have yet."""

    def __init__(self, last_id: int, track_changes: bool, author: str) -> None:
        self._ids = count(last_id + 1)
        self._tracks_all = track_changes
        self._author = author
        self._ours: set[Element] = set()
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def replace(self, element: Element, old: str, new: str) -> None:
        """Change what a `w:t`, a tab or a break shows from `old` to `new`."""
        tracks = self._tracks(element)
        if not tracks and element.tag == TEXT and new and _fits(element.getparent(), old, new):
            set_text(element, new)
            return
        run = isolated(element)
        added: list[Element] = []
        done = 0
        # Whole words are replaced: one changed letter alone would be hard to see as a revision.
        for start, end, text in [*word_edits(old, new), (len(old), len(old), "")]:
            if start > done:
                added.append(_part_of(run, element, old[done:start], TEXT))
            if end > start and tracks:
                added.append(
                    self._revision("w:del", [_part_of(run, element, old[start:end], qn("w:delText"))])
                )
            added += self._inserted(run, old, text, tracks)
            done = end
        for each in added:
            run.addprevious(each)
        run.getparent().remove(run)

    def new_runs(
        self, paragraph: Element, model: Element | None, text: str, after: Element | None
    ) -> list[Element]:
        """Return runs for new text, formatted as the run `model`, or else as the paragraph's mark."""
        if model is None:
            model = paragraph.makeelement(RUN)
            for properties in paragraph.iterfind("w:pPr/w:rPr", nsmap):
                model.append(deepcopy(properties))
                for revision in list(model.iter(*_REVISIONS)):
                    revision.getparent().remove(revision)
        return self._inserted(model, "".join(model.itertext(TEXT)), text, self._tracks(after))

    def settle(self, paragraph: Element) -> None:
        """Mend what splitting runs may have left: ids in use twice, and an insertion inside another."""
        seen = set()
        for change in paragraph.iter(_FORMAT_CHANGE):
            if change.get(_ID) in seen:
                change.set(_ID, str(next(self._ids)))
            seen.add(change.get(_ID))
        for insertion in list(paragraph.iter(*INSERTIONS)):
            if insertion in self._ours:
                self._lift(insertion)
        self._ours.clear()

    def signed(self) -> dict[str, str]:
        """Return the attributes of a new revision or comment."""
        return {_ID: str(next(self._ids)), _AUTHOR: self._author, qn("w:date"): self._date}

    def _tracks(self, element: Element | None) -> bool:
        """An edit inside another author's insertion is always tracked, or it would pass as their words."""
        around = () if element is None else containers(element)
        return self._tracks_all or any(
            each.tag in INSERTIONS and each.get(_AUTHOR) != self._author for each in around
        )

    def _inserted(self, model: Element, old: str, text: str, tracks: bool) -> list[Element]:
        runs = list(_runs_by_script(model, old, text))
        return [self._revision("w:ins", runs)] if runs and tracks else runs

    def _lift(self, insertion: Element) -> None:
        """Take our insertion out of another author's, since Word does not nest them.

        Theirs is cut in two around ours. If a link or the like lies between, theirs moves inside that.
        """
        while (
            outer := next((each for each in containers(insertion) if each.tag in INSERTIONS), None)
        ) is not None:
            branch = next(each for each in (insertion, *containers(insertion)) if each.getparent() is outer)
            following = list(branch.itersiblings())
            outer.addnext(branch)
            if following:
                branch.addnext(self._another(outer, following))
            if branch is not insertion:
                for child in list(branch):
                    if child.tag == RUN or child.tag in _REVISIONS or next(child.iter(RUN), None) is not None:
                        place = branch.index(child)
                        branch.insert(place, self._another(outer, [child]))
            if not len(outer):
                outer.getparent().remove(outer)

    def _another(self, revision: Element, children: list[Element]) -> Element:
        another = revision.makeelement(revision.tag, revision.attrib)
        another.set(_ID, str(next(self._ids)))
        another.extend(children)
        return another

    def _revision(self, kind: str, runs: list[Element]) -> Element:
        revision = runs[0].makeelement(qn(kind), self.signed())
        self._ours.add(revision)
        revision.extend(runs)
        return revision


def set_text(element: Element, text: str) -> None:
    element.text = text
    if text != text.strip():
        element.set(qn("xml:space"), "preserve")


def _empty_run_like(model: Element) -> Element:
    run = model.makeelement(RUN, model.attrib)
    run.extend(deepcopy(properties) for properties in model.iterchildren(RUN_PROPERTIES))
    return run


def _part_of(run: Element, element: Element, text: str, tag: str) -> Element:
    """Return a run with some of the text that an element had, or with the element if it is a tab or break."""
    part = _empty_run_like(run)
    part.append(run.makeelement(tag) if element.tag == TEXT else element)
    if element.tag == TEXT:
        set_text(part[-1], text)
    return part


def _is_right_to_left(run: Element) -> bool:
    return is_on(run.find("w:rPr/w:rtl", nsmap))


def _fits(run: Element, old: str, new: str) -> bool:
    """Tell whether a run can hold its new text as it is."""
    if _OWN_ELEMENT.search(new):
        return False
    if _ARABIC.search(new) and not _ARABIC.search(old):
        return False
    return _LATIN_PHRASE.findall(new) == _LATIN_PHRASE.findall(old) or not _is_right_to_left(run)


def _runs_by_script(model: Element, old: str, text: str) -> Iterator[Element]:
    """Yield runs like `model`, which held `old`. Word orders text by the direction of its runs."""
    was_right_to_left = _is_right_to_left(model)
    has_directions = was_right_to_left or (_ARABIC.search(text) and not _ARABIC.search(old))
    for index, phrase in enumerate(_LATIN_PHRASE.split(text) if has_directions else [text]):
        if not phrase:
            continue
        run = _empty_run_like(model)
        is_latin = index % 2 == 1
        if has_directions and is_latin == was_right_to_left:
            _turn(run, right_to_left=not is_latin)
        for part in filter(None, _OWN_ELEMENT.split(phrase)):
            run.append(run.makeelement(ELEMENT_OF.get(part, TEXT)))
            if part not in ELEMENT_OF:
                set_text(run[-1], part)
        yield run


def _turn(run: Element, right_to_left: bool) -> None:
    """Change a run's direction, and keep its weight, slant and size."""
    if run.find(RUN_PROPERTIES) is None:
        run.insert(0, run.makeelement(RUN_PROPERTIES))
    properties = run.find(RUN_PROPERTIES)
    for direction in properties.findall(_RIGHT_TO_LEFT):
        properties.remove(direction)
    if right_to_left:
        later = next(properties.iterchildren(*_AFTER_DIRECTION, _FORMAT_CHANGE), None)
        properties.insert(
            len(properties) if later is None else properties.index(later), run.makeelement(_RIGHT_TO_LEFT)
        )
    for latin, arabic in _TWINS:
        present, missing = (latin, arabic) if right_to_left else (arabic, latin)
        if (setting := properties.find(present)) is not None and properties.find(missing) is None:
            (setting.addnext if right_to_left else setting.addprevious)(
                run.makeelement(missing, setting.attrib)
            )
