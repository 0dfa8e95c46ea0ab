import pytest

from softspell_gui.ui.programs.formatting import edited_html

WORD = (
    "<html><head><style>p {{ margin: 0 }}</style></head><body lang=EN-US><!--StartFragment-->\n"
    "<p class=MsoNormal dir=RTL><span lang=AR-SA>{}<o:p></o:p></span></p>\n<!--EndFragment--></body></html>"
)


@pytest.mark.parametrize(
    ("html", "text", "edited", "expected"),
    [
        ("<b>ا</b>لى البيت", "الى البيت", "إلى البيت", "<b>إ</b>لى البيت"),
        (
            WORD.format("ذهب\nالى&nbsp;البيت"),
            "ذهب الى البيت\n",
            "ذهب إلى البيت\n",
            WORD.format("ذهب\nإلى&nbsp;البيت"),
        ),
        (
            "<ol><li>الى<li><i>الى</i></ol>",
            "1. الى\n2. الى",
            "1. الى\n2. إلى",
            "<ol><li>الى<li><i>إلى</i></ol>",
        ),
        ("<i>نعم</i> , لا", "نعم , لا", "نعم، لا", "<i>نعم</i>، لا"),
        ("<p>ذهب الولد</p>", "ذهب الولد", "ثم ذهب الولد <وحده>", "<p>ثم ذهب الولد &lt;وحده&gt;</p>"),
    ],
)
def test_edits_go_around_the_markup(html, text, edited, expected):
    assert edited_html(html, text, edited) == expected


@pytest.mark.parametrize(
    ("html", "text", "edited"),
    [
        ("<p>ذهب الولد</p>", "ذهب الولد", "ذهب\nالولد"),
        ("<p>ذهب <code>الى</code></p>", "ذهب الى", "ذهب إلى"),
        ("<img src='a.png'>", "الى", "إلى"),
        ("<img src='a.png'>", "", "إلى"),
    ],
)
def test_no_html_is_given_that_lacks_an_edit(html, text, edited):
    assert edited_html(html, text, edited) is None
