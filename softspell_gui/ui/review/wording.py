"""Categories and rules, in the language of the interface."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages.spelling import CONTEXT

translate = QCoreApplication.translate


def category_name(category: Category) -> str:
    return {
        Category.HAMZA: translate("Wording", "Hamza"),
        Category.ALEF_MAKSURA: translate("Wording", "Alef maksura"),
        Category.TEH_MARBUTA: translate("Wording", "Teh marbuta"),
        Category.WAW_ALEF: translate("Wording", "Alef after waw"),
        Category.LETTERS: translate("Wording", "Foreign letters"),
        Category.TYPO: translate("Wording", "Typo"),
        Category.SPACING: translate("Wording", "Spacing"),
        Category.GRAMMAR: translate("Wording", "Grammar"),
        Category.UNKNOWN: translate("Wording", "Unknown word"),
        Category.PUNCTUATION: translate("Wording", "Punctuation"),
        Category.HOUSE_STYLE: translate("Wording", "House style"),
    }[category]


def verdict(finding: Finding) -> str:
    kind = translate("Wording", "Mistake") if finding.certain else translate("Wording", "Doubt")
    return f"{kind} · {category_name(finding.category)}"


def spoken(finding: Finding) -> str:
    """Describe a finding to a screen reader."""
    if not finding.suggestions:
        return f"{verdict(finding)}: {finding.text}"
    sentence = translate("Wording", "{verdict}: {written}, suggestion {suggestion}")
    return sentence.format(
        verdict=verdict(finding), written=finding.text, suggestion=finding.suggestions[0].text
    )


def reason(finding: Finding, choice: int = 0) -> str:
    """Say why the chosen suggestion is offered. Only the first can have a rule behind it."""
    rule = CONTEXT if choice else finding.rule
    return rule.message.in_language("ar" if QGuiApplication.isRightToLeft() else "en")
