import pytest

from softspell_gui.engine.insertion import insertion_in


@pytest.mark.parametrize(
    ("written", "suggestion", "added"),
    [
        ("أتعلم", "أن أتعلم", ("أن", True)),
        ("أريد", "أريد أن", ("أن", False)),
        ("رسالتي", "رسالتي؟", ("؟", False)),
        ("جميل", "جميلا", None),
        ("كتاب", "الكتاب", None),
        ("كتب", "كتبَ", None),
        ("،", "، ", None),
        ("في عمان", "عمان", None),
    ],
)
def test_only_a_whole_word_or_a_mark_is_an_insertion(written, suggestion, added):
    assert insertion_in(written, suggestion) == added
