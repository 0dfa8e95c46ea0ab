"""Doubts as comments, which the file's author can settle in their own program."""

from softspell_gui.documents.document import Comment
from softspell_gui.engine.finding import Finding
from softspell_gui.messages import Language, files

_MOST_SUGGESTIONS = 3


def comment_on(finding: Finding, line: int, start: int, language: Language) -> Comment:
    """Word a finding that stands at `start` of a line: its suggestions, then its rule."""
    suggestions = [f"«{each.text}»" for each in finding.suggestions[:_MOST_SUGGESTIONS]]
    advice = (files.CONSIDER if suggestions else files.LOOK_AT).format(
        text=finding.text, suggestions=files.OR.in_language(language).join(suggestions)
    )
    paragraphs = advice.in_language(language), f"{finding.message(language)} ({finding.rule})"
    return Comment(line, start, start + len(finding.text), paragraphs, language == "ar")
