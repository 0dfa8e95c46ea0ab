"""Keep fixes from reaching across structure that shows no text.

In `في [link: في]` the repeated word may be all of the link. In `الولد [deleted: سريعا].` the space looks
surplus, but rejecting the deletion would then join two words. The mask marks the spaces at such seams.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from softspell_gui.documents.markup.masks import AT_A_VOID, AT_AN_EDGE
from softspell_gui.documents.splicing import word_edits
from softspell_gui.engine.finding import Finding


def within_seams(masked: str, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        span = masked[finding.start : finding.end]
        kept = tuple(each for each in finding.suggestions if not _crosses(span, finding.text, each.text))
        # The rule and the certainty are those of the first suggestion.
        if kept[:1] == finding.suggestions[:1]:
            yield replace(finding, suggestions=kept)


def _crosses(masked: str, old: str, new: str) -> bool:
    if AT_A_VOID in masked and new.count(" ") < old.count(" "):
        return True
    return AT_AN_EDGE in masked and any(
        not text.strip() and any(map(str.isalpha, old[start:end]))
        for start, end, text in word_edits(old, new)
    )
