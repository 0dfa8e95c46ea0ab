"""Tells a quotation or bracket that runs over several paragraphs from one that was left open."""

from itertools import islice

from softspell_gui.engine.finding import Finding
from softspell_gui.engine.text.brackets import FAMILIES, UNDIRECTED, paired_marks
from softspell_gui.engine.text.paragraphs import paragraph_spans
from softspell_gui.messages import punctuation

# How far away the other end is sought, in characters.
REACH = 5000

_UNCLOSED = (punctuation.UNCLOSED_QUOTATION, punctuation.UNCLOSED_BRACKET)
_UNOPENED = (punctuation.UNOPENED_QUOTATION, punctuation.UNOPENED_BRACKET)


def is_loose_end(finding: Finding) -> bool:
    return finding.rule in _UNCLOSED or finding.rule in _UNOPENED


def has_partner(finding: Finding, before: str, after: str) -> bool:
    """Tell whether the prose before a loose end, or after it, has its partner."""
    family = next((each for each in FAMILIES if finding.text in each), None)
    if family is None:  # It is written as an entity or an escape.
        family = FAMILIES[-1] if "quotation" in finding.rule else FAMILIES[0]
    opens = finding.rule in _UNCLOSED
    # The mark itself keeps its own paragraph, which is skipped, from being empty.
    mark = finding.text if len(finding.text) == 1 else family[0]
    text = mark + after if opens else before + mark
    if family != UNDIRECTED and family[opens] not in text:
        return False
    spans = islice(paragraph_spans(text), 1, None) if opens else list(paragraph_spans(text))[-2::-1]
    # Many publishers open each paragraph of a long quotation, and close only the last.
    is_reopened = opens
    for start, end in spans:
        paragraph = text[start:end].strip()
        marks = [each for each in paired_marks(paragraph) if paragraph[each.place] in family]
        is_reopened = is_reopened and bool(marks) and marks[0].place == 0 and marks[0].opens
        if is_reopened and marks[0].partner is not None:
            return True
        loose = [each for each in marks[is_reopened:] if each.partner is None and not each.is_optional]
        if loose:
            return loose[0 if opens else -1].opens != opens
    return False
