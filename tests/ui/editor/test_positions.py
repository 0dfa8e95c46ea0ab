from hypothesis import given
from hypothesis import strategies as st

from softspell_gui.ui.editor.positions import Positions


@given(st.text("اa😀𞸀 "))
def test_offsets_are_those_of_utf16_and_convert_back(text):
    positions = Positions(text)
    for column in range(len(text) + 1):
        offset = len(text[:column].encode("utf-16-le")) // 2
        assert positions.to_qt(column) == offset
        assert positions.from_qt(offset) == column
