import pytest

CUE = "[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{}\n"
LAYOUTS = [
    "[Script Info]\nTitle: {k}\n; {k}\n\n[V4+ Styles]\nFormat: Name, Fontname\nStyle: {k},{k}\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
    "Dialogue: 0,0:00:01.00,0:00:02.00,{k},{k},0,0,0,{k},{{\\r{k}\\i1}}{w}.\\N{w}{{{k}}}\n"
    "Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{k}\n",
    "[Events]\nFormat: Start, End, Style, Text\nDialogue: 0:00:01.00,0:00:02.00,{k},{w}",
    "[Events]\nDialogue: Marked=0,0:00:01.00,0:00:02.00,A,,0,0,0,,{{\\p1}}m 0 0 {k}{{\\p0}} {w}",
    "[Events]\nDialogue: {k}",
]
FIXES = [("نعم , لا", "نعم، لا"), ("{\\k20}ا{\\k30}لى", "{\\k20}إ{\\k30}لى")]
UNTOUCHED = ["{\\pos(1 ,2)}نعم", "و\\Nالكتاب", ".نعم يا صديقي\\N?كيف حالك", "نعم\\h,"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_is_corrected_and_the_rest_stays(check_layout, layout):
    check_layout("a.ass", layout)


@pytest.mark.parametrize(("text", "expected"), FIXES)
def test_a_fix_goes_around_the_markup(fixed, text, expected):
    assert fixed(CUE.format(text), "ass") == CUE.format(expected)


@pytest.mark.parametrize("text", UNTOUCHED)
def test_a_fix_that_markup_rules_out_is_not_made(fixed, text):
    assert fixed(CUE.format(text), "ass") == CUE.format(text)
