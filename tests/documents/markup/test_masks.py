import pytest

from softspell_gui.documents import Format, markup_spans, prose_of


@pytest.mark.parametrize(
    ("format", "text", "markup"),
    [
        ("text", "نص **عادي**", []),
        ("markdown", "# عنوان\nنص **غامق** ثم `a b` هنا", ["#", "**", "**", "`a b`"]),
        ("html", "<p>نص &amp; <b>غامق</b></p>", ["<p>", "&amp; <b>", "</b></p>"]),
        ("subtitles", "1\n0:01,0 --> 0:02,0\nنص", ["1\n0:01,0 --> 0:02,0"]),
        ("po", 'msgid "a"\nmsgstr "نص %s هنا"', ['msgid "a"\nmsgstr "', "%s", '"']),
    ],
)
def test_markup_spans_cover_what_is_not_prose(format, text, markup):
    assert [text[start:end] for start, end in markup_spans(text, prose_of(text, Format(format)))] == markup
