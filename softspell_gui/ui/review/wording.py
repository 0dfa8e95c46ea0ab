"""Categories and rules, in the language of the interface."""

from PySide6.QtCore import QCoreApplication

from softspell_gui.engine.explain import Rule, explain
from softspell_gui.engine.finding import Category, Finding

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
    }[category]


def verdict(finding: Finding) -> str:
    kind = translate("Wording", "Mistake") if finding.certain else translate("Wording", "Doubt")
    return f"{kind} · {category_name(finding.category)}"


def spoken(finding: Finding) -> str:
    """Describe a finding to a screen reader."""
    sentence = translate("Wording", "{verdict}: {written}, suggestion {suggestion}")
    return sentence.format(
        verdict=verdict(finding), written=finding.text, suggestion=finding.suggestions[0].text
    )


def reason(finding: Finding, choice: int = 0) -> str:
    """Say why the chosen suggestion is offered. Only the first can have a rule behind it."""
    return rule_lines()[Rule.CONTEXT if choice else explain(finding)]


def rule_lines() -> dict[Rule, str]:
    return {
        Rule.CONTEXT: translate("Wording", "The context suggests this spelling."),
        Rule.WASL_ARTICLE: translate("Wording", "The alef of ال is hamzat al-wasl, which carries no hamza."),
        Rule.WASL_NOUN: translate("Wording", "This is one of the few nouns, like ابن, that begin with wasl."),
        Rule.WASL_VERBAL_NOUN: translate(
            "Wording", "The verbal noun of a five- or six-letter verb begins with wasl: a bare alef."
        ),
        Rule.WASL_VERB: translate(
            "Wording", "This alef only leads into a verb whose first letter has a sukun: it is wasl."
        ),
        Rule.QAT_PARTICLE: translate(
            "Wording", "In every particle but ال, an opening hamza is qat, and is written."
        ),
        Rule.HAMZA_ABOVE: translate(
            "Wording", "This hamza is pronounced, without a kasra: it sits on the alef."
        ),
        Rule.HAMZA_BELOW: translate(
            "Wording", "This hamza is pronounced with a kasra: it goes under the alef."
        ),
        Rule.MADDA: translate("Wording", "A hamza on an alef and a long a after it merge into a madda."),
        Rule.MEDIAL_ON_ALEF: translate(
            "Wording", "The strongest vowel on or before this hamza is a fatha, so it sits on an alef."
        ),
        Rule.MEDIAL_ON_WAW: translate(
            "Wording", "The strongest vowel on or before this hamza is a damma, so it sits on a waw."
        ),
        Rule.MEDIAL_ON_YEH: translate(
            "Wording", "A medial hamza with a kasra, or after a kasra or a yeh, sits on a yeh."
        ),
        Rule.MEDIAL_ON_LINE: translate("Wording", "A hamza with a fatha after a long alef sits on the line."),
        Rule.SEAT_BEFORE_PRONOUN: translate(
            "Wording", "Between an alef and a pronoun, the hamza's own vowel picks its seat."
        ),
        Rule.FINAL_ON_ALEF: translate("Wording", "A final hamza after a fatha sits on an alef."),
        Rule.FINAL_ON_WAW: translate("Wording", "A final hamza after a damma sits on a waw."),
        Rule.FINAL_ON_YEH: translate("Wording", "A final hamza after a kasra sits on a yeh."),
        Rule.FINAL_ON_LINE: translate(
            "Wording", "A final hamza after a sukun or long vowel sits on the line."
        ),
        Rule.NO_TANWIN_ALEF: translate(
            "Wording", "Tanwin adds no alef to a word that ends in alef and hamza."
        ),
        Rule.MARBUTA_NOT_HEH: translate(
            "Wording", "This ending sounds as t when joined to the next word, so it takes two dots."
        ),
        Rule.HEH_NOT_MARBUTA: translate(
            "Wording", "This ending sounds as h even when joined to the next word, so it has no dots."
        ),
        Rule.MARBUTA_NOT_TEH: translate("Wording", "This ending sounds as h at a pause, so the teh is tied."),
        Rule.TEH_NOT_MARBUTA: translate("Wording", "This ending sounds as t at a pause, so the teh is open."),
        Rule.MAKSURA_NOT_YEH: translate("Wording", "The word ends in the sound of alef, so it has no dots."),
        Rule.YEH_NOT_MAKSURA: translate(
            "Wording", "The word ends in the sound of yeh, so it takes two dots."
        ),
        Rule.MAKSURA_ONLY_FINAL: translate("Wording", "Alef maksura comes only at the end of a word."),
        Rule.PLURAL_WAW: translate("Wording", "The plural waw at the end of a verb is followed by an alef."),
        Rule.NOT_PLURAL_WAW: translate(
            "Wording", "This is not the plural waw of a verb: no alef follows it."
        ),
        Rule.UNWRITTEN_ALEF: translate(
            "Wording", "This word has an alef that is pronounced but not written."
        ),
        Rule.SOLAR_LAM: translate("Wording", "The lam of ال is written even where it is silent."),
        Rule.STRETCHED: translate("Wording", "A letter is not repeated to lengthen its sound."),
        Rule.FOREIGN_LETTER: translate("Wording", "A Persian or Urdu letter stands in for the Arabic one."),
        Rule.ATTACHED_WAW: translate("Wording", "The waw is written with no space before the next word."),
        Rule.SEPARATE_WORDS: translate("Wording", "These are separate words, with a space between them."),
        Rule.ONE_WORD: translate("Wording", "This is written as one word, with no space."),
    }
