import pytest

from softspell_gui.documents import Format, Prose
from softspell_gui.documents.remarks import comment_on
from softspell_gui.documents.report import Checked, page_of
from softspell_gui.engine import Category, Finding, Suggestion

NAME, GUESS = "الخرابشة", "الخربشة"


@pytest.mark.parametrize(("probability", "is_given"), [(0.28, False), (0.8, True)])
def test_a_comment_or_a_report_gives_no_mere_guess_at_an_unknown_word(probability, is_given):
    finding = Finding(0, len(NAME), NAME, Category.UNKNOWN, (Suggestion(GUESS, probability),), False)
    page = page_of([Checked("", Prose(NAME, NAME, Format.TEXT), [finding])], "ar")
    assert (GUESS in page) == is_given
    assert (GUESS in str(comment_on(finding, 0, 0, "ar"))) == is_given
