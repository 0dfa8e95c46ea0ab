import pytest
from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.documents.splicing import splice


@pytest.mark.parametrize(
    ("pieces", "corrected", "expected"),
    [
        (["ا", "خذ"], "أخذ", ["أ", "خذ"]),
        (["كتبو", " الدرس"], "كتبوا الدرس", ["كتبوا", " الدرس"]),
        (["في ", "لبيت"], "في البيت", ["في ", "البيت"]),
        (["و ", "الكتاب"], "والكتاب", ["و", "الكتاب"]),
        (["و ", "الكتاب", " و ", "القلم"], "والكتاب والقلم", ["و", "الكتاب", " و", "القلم"]),
        (["قرأ ", "الكتاب", " كله"], "قرأ الولد الكتاب كله", ["قرأ الولد ", "الكتاب", " كله"]),
        (["رأى ", "بي", "تا"], "رأى مدرسة", ["رأى ", "مدرسة", ""]),
        (["كتبو", "", "."], "كتبوا الدرس.", ["كتبوا", " الدرس", "."]),
        (["لا", "يمكن"], "لا يمكن", ["لا ", "يمكن"]),
    ],
)
def test_each_letter_stays_in_its_piece(pieces, corrected, expected):
    assert splice(pieces, corrected) == expected


@given(st.lists(st.text("اب ."), min_size=1), st.text("ابت ."))
def test_the_pieces_join_into_the_corrected_text(pieces, corrected):
    result = splice(pieces, corrected)
    assert len(result) == len(pieces)
    assert "".join(result) == corrected
