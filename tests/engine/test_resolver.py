from softspell_gui.engine.finding import Category
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.resolver import resolve
from softspell_gui.engine.text.segment import segment
from softspell_gui.messages import Rule

TEXT = segment("\nترك و اثر ، كبيرا\n")
HAMZA, CASE, WAW = (Rule(name, name, name) for name in ("hamza", "case", "waw"))
SOFT_FIX = Proposal(3, 3, Category.HAMZA, HAMZA, [("أثر", 0.99)], certain=True)
JOIN = Proposal(2, 3, Category.SPACING, WAW, [("واثر", 0.97)], certain=True, prefix="و")


def grammar(*, certain):
    return Proposal(3, 3, Category.GRAMMAR, CASE, [("أثرا", 0.9)], certain)


def spellings(proposal):
    return [text for text, _ in proposal.spellings]


def test_a_doubt_comes_after_a_certain_fix_and_keeps_its_rule():
    (merged,) = resolve([SOFT_FIX, grammar(certain=False)], TEXT)
    assert (spellings(merged), merged.certain, merged.rule) == (["أثر", "أثرا"], True, HAMZA)
    assert merged.alternative == ("أثرا", CASE)


def test_a_doubt_that_two_stages_share_still_comes_after_a_certain_fix():
    unsure = SOFT_FIX._replace(spellings=[("أثر", 0.5), ("أثرا", 0.45)])
    (merged,) = resolve([unsure, grammar(certain=False)], TEXT)
    assert (spellings(merged)[0], merged.certain) == ("أثر", True)


def test_of_two_certain_fixes_the_later_comes_first():
    (merged,) = resolve([SOFT_FIX, grammar(certain=True)], TEXT)
    assert (spellings(merged)[0], merged.category) == ("أثرا", Category.GRAMMAR)


def test_a_missing_mark_does_not_hide_a_doubt_about_its_word():
    mark = Proposal(3, 3, Category.PUNCTUATION, CASE, [("اثر،", 0.97)], span=(7, 10))
    doubt = grammar(certain=False)
    assert resolve([mark, doubt], TEXT) == resolve([doubt, mark], TEXT) == [doubt]


def test_an_attached_prefix_brings_the_fix_of_its_word():
    (joined,) = resolve([SOFT_FIX, JOIN], TEXT)
    assert (spellings(joined)[0], joined.rule.message.en) == ("وأثر", "waw hamza")


def test_an_attached_prefix_does_not_apply_a_doubt():
    (joined,) = resolve([grammar(certain=False), JOIN], TEXT)
    assert spellings(joined) == ["واثر", "وأثرا"]


def test_a_mark_beside_a_word_does_not_displace_its_fix():
    mark = Proposal(4, 4, Category.PUNCTUATION, CASE, [("،", 0.97)], certain=True, span=(10, 12))
    assert resolve([mark, SOFT_FIX], TEXT) == [SOFT_FIX, mark]
