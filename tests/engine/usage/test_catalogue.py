"""The examples of each entry are its tests."""

import re

import pytest

from softspell_gui.engine import Category, Checker
from softspell_gui.engine.batch import Batch
from softspell_gui.engine.usage.catalogue import catalogue
from softspell_gui.profile.rules import explanations

MISTAKE = re.compile(r"\{(.+) => (.+)\}")
ENTRIES = catalogue().entries


@pytest.fixture(scope="module")
def checkers():
    checker = Checker(categories={Category.USAGE})
    return {False: checker, True: checker.configured(categories={Category.USAGE}, purist=True)}


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.rule)
def test_an_entry_mends_its_wrong_examples_and_leaves_the_right_ones(checkers, entry, monkeypatch):
    # The words stay as written, so that no entry depends on what the shipped judge makes of their spelling.
    monkeypatch.setattr(Batch, "corrected", lambda batch, token: batch.words[token])
    checker = checkers[entry.is_purist]
    assert entry.wrong
    mended = [MISTAKE.sub(r"\2", example) for example in entry.wrong]
    for example, right in zip(entry.wrong, mended, strict=True):
        text = MISTAKE.sub(r"\1", example)
        (found,) = (finding for finding in checker.check(text) if finding.rule == entry.rule)
        assert text[: found.start] + found.suggestions[0].text + text[found.end :] == right
        assert not found.certain
    for right in (*mended, *entry.right):
        assert [finding.text for finding in checker.check(right) if finding.rule == entry.rule] == []


def test_each_rule_has_an_id_of_its_own():
    assert len({entry.rule for entry in ENTRIES}) == len(ENTRIES)
    assert all(explanations()[entry.rule] == entry.rule.message for entry in ENTRIES)
