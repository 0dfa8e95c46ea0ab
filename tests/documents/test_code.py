import pytest

from softspell_gui.documents import Cause, DocumentError

WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا.", "ذهب الولد إلى المدرسة صباحا."


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.json", '{{"{}": 1}}'),
        ("a.YML", "{}: 1"),
        ("a.csv", "1,{}"),
        ("a.tex", "\\label{{{}}}"),
        ("a.py", "# {}"),
        ("data", '[\n  {{\n    "a": "{}"'),
        ("run", "#!/bin/sh\necho {}"),
        ("a.unheard", 'title = "{}"\nsize = 3\n'),
        ("a.json.bak", '{{\n  "a": "{}"\n}}'),
    ],
)
def test_data_and_code_are_corrected_only_if_named_as_text(corrected, tmp_path, name, layout):
    with pytest.raises(DocumentError, match="--type text") as raised:
        corrected(name, layout.format(WRONG))
    assert raised.value.cause is Cause.CODE
    assert (tmp_path / name).read_bytes().decode() == layout.format(WRONG)
    assert corrected(name, layout.format(WRONG), format="text").count("إلى") == 1


@pytest.mark.parametrize(
    ("name", "layout"),
    [("README", "{}"), ("a.log", "{}\nقال: نعم\n"), ("train.ar", "{}"), ("a.txt", "a = 1\nb = 2\n{}")],
)
def test_prose_is_corrected_under_any_other_name(corrected, name, layout):
    assert corrected(name, layout.format(WRONG)) == layout.format(RIGHT)
