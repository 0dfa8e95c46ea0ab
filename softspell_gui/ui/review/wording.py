"""Categories and rules, in the language of the interface."""

from PySide6.QtCore import QCoreApplication

from softspell_gui.documents.remarks import LIKELY
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages.categories import CATEGORY_NAMES
from softspell_gui.messages.spelling import CONTEXT
from softspell_gui.ui.common.language import interface_language, worded
from softspell_gui.ui.common.theme import Look

translate = QCoreApplication.translate

_MATTERS_OF_STYLE = (Category.HOUSE_STYLE, Category.USAGE, Category.CONSISTENCY)
# These are neither mistakes nor doubts about what is right, so their names are verdict enough.
_SPEAK_FOR_THEMSELVES = (Category.UNKNOWN, *_MATTERS_OF_STYLE)


def category_name(category: Category) -> str:
    return CATEGORY_NAMES[category].in_language(interface_language())


def look_name(look: Look) -> str:
    return {
        Look.MISTAKE: translate("Wording", "Spelling mistake"),
        Look.DOUBT: translate("Wording", "Doubt: it may be right as written"),
        Look.GRAMMAR: translate("Wording", "Grammar"),
        Look.UNKNOWN: translate("Wording", "Unknown word"),
        Look.STYLE: translate("Wording", "Punctuation, usage or consistency"),
    }[look]


def verdict(finding: Finding) -> str:
    name = category_name(finding.category)
    if finding.category in _SPEAK_FOR_THEMSELVES:
        return name
    kind = translate("Wording", "Mistake") if finding.certain else translate("Wording", "Doubt")
    return f"{kind} · {name}"


def first_choice(finding: Finding) -> int | None:
    """Return the suggestion that Enter may take: none, if the word is more likely right as written."""
    if not finding.suggestions:
        return None
    is_likely = finding.certain or finding.suggestions[0].probability >= LIKELY
    return 0 if is_likely or finding.category in _MATTERS_OF_STYLE else None


def spoken(finding: Finding, choice: int | None = 0) -> str:
    """Give a screen reader the finding's word, suggestion and reason."""
    if choice is None or not finding.suggestions:
        return f"{verdict(finding)}: {finding.text}. {reason(finding, None)}"
    sentence = translate("Wording", "{verdict}: {written}, suggestion {suggestion}")
    suggestion = finding.suggestions[choice].text
    change = sentence.format(verdict=verdict(finding), written=finding.text, suggestion=suggestion)
    return f"{change}. {reason(finding, choice)}"


def reason(finding: Finding, choice: int | None = 0) -> str:
    """Say why the chosen suggestion is offered."""
    rule = finding.rule
    if choice and finding.category not in _SPEAK_FOR_THEMSELVES:
        rule = finding.suggestions[choice].rule or CONTEXT
    if rule == CONTEXT and first_choice(finding) != (choice or 0):
        return translate("Wording", "This is only a guess. Take it if it is what you meant.")
    return worded(rule.message)
