import pytest

CUE = "1\n00:00:01,000 --> 00:00:02,000\n{}\n"
LAYOUTS = [
    '1\n00:00:01,000 --> 00:00:02,500\n{{\\an8}}<font face="{k}">{w}</font>\n\n'
    "2\n0:00:03,0 --> 0:00:04,0\n- {w}\n- {w}",
    "1\n\n00:00:01,000 --> 00:00:02,500\n\n{w}\\N{w}\n",
    "WEBVTT {k}\n\nNOTE {k}\n{k}\n\nSTYLE\n/* {k} */\n\n"
    "{k}\n00:01.000 --> 00:02.000 align:end\n<v {k}>{w}</v>\n",
    "WEBVTT\n\n00:01.000 --> 00:02.000\n<lang fa>{k}\n{k}</lang>. {w}\n\n"
    "00:02.000 --> 00:03.000\n<lang.x ur>{k}\n\n00:03.000 --> 00:04.000\n<lang ar-SA>{w}</lang>",
]
FIXES = [
    ("<i>لا</i>يمكن", "<i>لا</i> يمكن"),
    ("{\\an8}نعم , لا", "{\\an8}نعم، لا"),
    (".ذهب الى البيت", ".ذهب إلى البيت"),
]
UNTOUCHED = [
    "نعم , يا صديقي\n.كيف حالك",
    "نعم , يا صديقي -",
    "نعم يا صديقي\n.كيف حالك",
    "\u202b<i>?كيف حالك</i>\n،نعم -",
    "و\\Nالكتاب و\\hالكتاب",
    "نعم\\N ، لا",
    "قسم البحث",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_is_corrected_and_the_rest_stays(check_layout, layout):
    check_layout("a.srt", layout)


@pytest.mark.parametrize(("text", "expected"), FIXES)
def test_a_fix_goes_around_the_markup(fixed, text, expected):
    assert fixed(CUE.format(text), "subtitles") == CUE.format(expected)


@pytest.mark.parametrize("text", UNTOUCHED)
def test_a_fix_that_markup_rules_out_is_not_made(fixed, text):
    assert fixed(CUE.format(text), "subtitles") == CUE.format(text)
