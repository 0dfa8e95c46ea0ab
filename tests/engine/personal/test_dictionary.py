import pytest
from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.engine.personal.dictionary import Dictionary
from softspell_gui.engine.personal.entries import SortedEntries


@pytest.mark.parametrize(
    ("entry", "forms", "others"),
    [
        ("المأسسة", "مأسسة للمأسسة وبمأسستها مأسستنا", "المأسستها مأسسةها مأسس مأسسه"),
        ("مدرس", "والمدرس للمدرس مدرسه مدرسا فلمدرسهم", "المدرسه للمدرسه مدرسة"),
        ("لغم", "للغم اللغم بلغمه", "غم"),
        ("مشفى", "مشفاه بالمشفى", "مشفىه مشفا"),
        ("فضاء", "فضاؤه فضائها فضاءهم", "فضاؤ"),
        ("يحوسب", "سيحوسبها وسيحوسب يحوسبني", "حوسب"),
        ("الذي", "والذي للذي", "ذي"),
    ],
)
def test_an_entry_covers_only_its_possible_forms(entry, forms, others):
    dictionary = Dictionary([entry])
    words = [*forms.split(), *others.split()]
    assert [word for word in words if dictionary.forms_of(word)] == forms.split()


WORDS = st.text("ابکa ", max_size=4).map(lambda text: " ".join(text.split())).filter(bool)


@given(st.sets(WORDS), WORDS)
def test_sorted_entries_are_searched_like_a_set(words, sought):
    entries = SortedEntries.of(words)
    assert list(entries) == sorted(words)
    assert (sought in entries) == (sought in words)
    assert list(entries.starting_with(sought)) == sorted(word for word in words if word.startswith(sought))
    assert set(entries.holding("ک")) == {word for word in words if "ک" in word}
