"""Doubts as comments, which the file's author can settle in their own program."""

from softspell_gui.documents.document import Comment
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.messages import Language, files

LIKELY = 0.5
_MOST_SUGGESTIONS = 3


def advised(finding: Finding) -> tuple[Suggestion, ...]:
    """Return the suggestions to hand on. An unknown word is often a name, so mere guesses at it stay out."""
    if finding.category is Category.UNKNOWN:
        return tuple(each for each in finding.suggestions if each.probability >= LIKELY)
    return finding.suggestions


def comment_on(finding: Finding, line: int, start: int, language: Language) -> Comment:
    """Word a finding that stands at `start` of a line: its suggestions, then its rule."""
    suggestions = [f"«{each.text}»" for each in advised(finding)[:_MOST_SUGGESTIONS]]
    advice = (files.CONSIDER if suggestions else files.LOOK_AT).format(
        text=finding.text, suggestions=files.OR.in_language(language).join(suggestions)
    )
    paragraphs = advice.in_language(language), f"{finding.message(language)} ({finding.rule})"
    return Comment(line, start, start + len(finding.text), paragraphs, language == "ar")
