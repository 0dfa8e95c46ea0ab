"""Takes in the new findings of a paragraph, in the light of its last ones.

The checker trusts a careful writer more. So once the hamzas around «ان» in «قال احمد ان الامر سهل» are
fixed, its doubt about «ان» may fall below the threshold, though nobody has looked at that word. Such a
finding lingers, as a doubt, until it is decided or the words around it are rewritten. A rejection
likewise follows its word through any edit.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from softspell_gui.documents.consistency import is_loose_end
from softspell_gui.engine.finding import Category, Finding, shifted
from softspell_gui.ui.editor.lines import Answer, Line, stands_at

# A rewrite within this many characters of a finding leaves it to the new check.
_NEAR = 12
# Comparing a longer line with its old text could stall the keys.
_LONGEST_FOLLOWED = 20_000


class _Edits:
    """What became of a line since its last answer."""

    def __init__(self, line: Line) -> None:
        self._text = line.text
        self.answer = line.answer or Answer(line.text)
        old = self.answer
        # Each is a start and an end in the old text, and how much it grew.
        self._edits: list[tuple[int, int, int]] = []
        if len(line.text) > _LONGEST_FOLLOWED and old.text != line.text:
            self.answer = old = Answer(line.text)
        elif old.text != line.text and (old.shown or old.dismissed):
            from rapidfuzz.distance import Levenshtein

            self._edits = [
                (
                    step.src_start,
                    step.src_end,
                    step.dest_end - step.dest_start - step.src_end + step.src_start,
                )
                for step in Levenshtein.opcodes(old.text, line.text)
                if step.tag != "equal"
            ]
        self._rewrites = [
            (start, end)
            for start, end, _ in self._edits
            if not any(finding.start <= start and end <= finding.end for finding in old.shown)
        ]
        self.has_fixes = len(self._rewrites) < len(self._edits)

    def followed(self, findings: Iterable[Finding]) -> list[Finding]:
        """Return those whose words are still there, at their new places."""
        moved = (
            shifted(finding, sum(growth for _, end, growth in self._edits if end <= finding.start))
            for finding in findings
        )
        return [finding for finding in moved if stands_at(finding, self._text, finding.start)]

    def undisturbed(self, findings: Iterable[Finding]) -> list[Finding]:
        """Return those that were neither fixed nor near a rewrite."""
        return self.followed(
            finding
            for finding in findings
            if not any(finding.start <= start and end <= finding.end for start, end, _ in self._edits)
            and not any(
                start - _NEAR < finding.end and finding.start < end + _NEAR for start, end in self._rewrites
            )
        )


def overlaps(finding: Finding, spans: Iterable[tuple[int, int]]) -> bool:
    return any(start < finding.end and finding.start < end for start, end in spans)


def take_in(
    paragraph: Sequence[tuple[Line, list[Finding]]],
    hides: Callable[[str, Finding], bool],
    reject: Callable[[str, Finding], object],
) -> None:
    """Give each line of a paragraph its findings. `reject` renews a rejection whose anchors were edited."""
    edits = [_Edits(line) for line, _ in paragraph]
    has_fixes = any(each.has_fixes for each in edits)
    for (line, findings), edited in zip(paragraph, edits, strict=True):
        old = edited.answer
        lingering = []
        if earlier := edited.undisturbed(old.shown if has_fixes else old.lingering):
            taken = [(finding.start, finding.end) for finding in findings] + list(line.markup)
            lingering = [
                replace(each, certain=False)
                for each in earlier
                # The pass over the document knows for sure when its own findings are gone.
                if not (overlaps(each, taken) or each.category is Category.CONSISTENCY or is_loose_end(each))
            ]
            findings = sorted([*findings, *lingering], key=attrgetter("start"))
        rejected = {(finding.start, finding.text) for finding in edited.followed(old.dismissed)}
        shown, dismissed = [], []
        for finding in findings:
            if hides(line.text, finding):
                dismissed.append(finding)
            elif rejected and (finding.start, finding.text) in rejected:
                reject(line.text, finding)
                dismissed.append(finding)
            else:
                shown.append(finding)
        line.findings = tuple(shown)
        line.answer = Answer(
            line.text, line.findings, tuple(each for each in lingering if each in shown), tuple(dismissed)
        )


def take_away(line: Line, unwanted: Callable[[Finding], bool], *, dismiss: bool = False) -> list[Finding]:
    """Take findings off a line so that they do not linger, and return them."""
    gone = list(filter(unwanted, line.findings))
    if gone:
        line.findings = tuple(finding for finding in line.findings if finding not in gone)
        _amend(line, dismissed=gone if dismiss else [], restored=[])
    return gone


def bring_back(line: Line, findings: list[Finding]) -> None:
    taken = [(finding.start, finding.end) for finding in line.findings]
    back = [each for each in findings if stands_at(each, line.text, each.start) and not overlaps(each, taken)]
    line.findings = tuple(sorted([*line.findings, *back], key=attrgetter("start")))
    _amend(line, dismissed=[], restored=findings)


def _amend(line: Line, dismissed: list[Finding], restored: list[Finding]) -> None:
    """Restate the line's answer in its present text, which may be newer than the last check."""
    edited = _Edits(line)
    old, starts = edited.answer, {finding.start for finding in line.findings}
    lingering = [*edited.undisturbed(old.shown if edited.has_fixes else old.lingering), *restored]
    back = {finding.start for finding in restored}
    line.answer = Answer(
        line.text,
        line.findings,
        tuple({each.start: each for each in lingering if each.start in starts}.values()),
        (*(each for each in edited.followed(old.dismissed) if each.start not in back), *dismissed),
    )
