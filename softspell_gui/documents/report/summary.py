"""What a report counts, and the examples that it picks."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from softspell_gui.documents.markup.masks import readable
from softspell_gui.documents.prose import Prose
from softspell_gui.engine.finding import Category, Finding
from softspell_gui.messages import Message

_MOST_RULES, _MOST_EXAMPLES = 10, 3


class Checked(NamedTuple):
    """A whole document. Its findings are in order, and are spans of its source."""

    title: str
    prose: Prose
    findings: Sequence[Finding]


class Kind(NamedTuple):
    category: Category
    mistakes: int
    doubts: int


class FrequentRule(NamedTuple):
    category: Category
    explanation: Message
    findings: int
    examples: list[tuple[Prose, Finding]]


def word_count(documents: Sequence[Checked]) -> int:
    return sum(1 for each in documents for _ in re.finditer(r"[^\W\d]\S*", readable(each.prose.masked)))


def kinds(documents: Sequence[Checked]) -> list[Kind]:
    """Return the categories that have findings, the commonest first."""
    counts = Counter((finding.category, finding.certain) for each in documents for finding in each.findings)
    found = [Kind(category, counts[category, True], counts[category, False]) for category in Category]
    return sorted(
        (kind for kind in found if kind.mistakes or kind.doubts),
        key=lambda kind: -kind.mistakes - kind.doubts,
    )


def frequent_rules(documents: Sequence[Checked]) -> list[FrequentRule]:
    by_rule: defaultdict[tuple[Category, str], list[tuple[Prose, Finding]]] = defaultdict(list)
    for _, prose, findings in documents:
        for finding in findings:
            by_rule[finding.category, finding.rule].append((prose, finding))
    return [_described(found) for found in sorted(by_rule.values(), key=len, reverse=True)[:_MOST_RULES]]


def _described(found: list[tuple[Prose, Finding]]) -> FrequentRule:
    """An explanation may name its word or add a second rule, so the examples are those that it is true of."""
    messages = Counter(finding.rule.message for _, finding in found)
    explanation = max(messages, key=lambda message: (messages[message], -len(message.en)))
    explained = [each for each in found if each[1].rule.message == explanation]
    first_of_each = {finding.text: (prose, finding) for prose, finding in reversed(explained)}
    commonest = Counter(finding.text for _, finding in explained).most_common(_MOST_EXAMPLES)
    return FrequentRule(
        found[0][1].category, explanation, len(found), [first_of_each[text] for text, _ in commonest]
    )
