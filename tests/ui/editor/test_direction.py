import pytest

from softspell_gui.ui.editor.direction import runs_right_to_left


@pytest.mark.parametrize(
    "text",
    [
        "مرحبا",
        "Docker أداة لتشغيل الحاويات",
        "Visual Studio Code محرر جيد",
        "افتح Microsoft Office Word",
        "",
        "1.",
    ],
)
def test_arabic_prose_runs_right_to_left(text):
    assert runs_right_to_left(text)


@pytest.mark.parametrize(
    "text",
    [
        "def greet(name):",
        'print("مرحبا بكم جميعا")',
        "The word كتاب means book.",
        "00:00:01,000 --> 00:00:03,500",
        "};",
    ],
)
def test_english_code_and_times_run_left_to_right(text):
    assert not runs_right_to_left(text)


def test_markup_does_not_count():
    assert runs_right_to_left('<p class="a b c d e">نص', [(0, 21)])
    assert not runs_right_to_left("# تعليق في شفرة", [(0, 15)])
