import pytest

from softspell_gui.ui.editor.search import Query


@pytest.mark.parametrize(
    ("query", "text", "found"),
    [
        (Query("كتب"), "كَتَبَ كـتـب", ["كَتَبَ", "كـتـب"]),
        (Query("كَتَبَ"), "كتب", ["كتب"]),
        (Query("كُتُب", ignore_diacritics=False), "كَتَب كُتُب كتب", ["كُتُب"]),
        (Query("كتب", ignore_tatweel=False), "كـتب كتب", ["كتب"]),
        (Query("احمد"), "أحمد ا\u0654حمد احمد", ["احمد"]),
        (Query("قرا"), "قرا\u0654", []),
        (Query("احمد", ignore_hamza=True), "أحمد ا\u0654حمد احمد", ["أحمد", "ا\u0654حمد", "احمد"]),
        (Query("مسؤول", ignore_hamza=True), "مسئول مسوول", ["مسئول"]),
        (Query("ا\u0654م"), "أم ا\u064e\u0654م", ["أم", "ا\u064e\u0654م"]),
        (Query("كتب"), "ﻛﺘﺐ", ["ﻛﺘﺐ"]),
        (Query("من", whole_words=True), "مَنْ زمن مِنَّا", ["مَنْ"]),
        (Query("من"), "\u200fمن\u200f", ["من"]),
        (Query("ـ"), "كـتب", ["ـ"]),
        (Query("a.[b"), "A.[B axb", ["A.[B"]),
    ],
)
def test_query(query, text, found):
    assert query.pattern().findall(text) == found


def test_an_empty_query_has_no_pattern():
    assert Query("").pattern() is None
