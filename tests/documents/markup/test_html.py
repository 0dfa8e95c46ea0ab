import pytest

LAYOUTS = [
    '<!DOCTYPE html><title>{w}</title><p title="{k}" data-x=\'a > {k}\'>{w}</p><img alt="{k}">',
    '<SCRIPT>if (a<b) s = "<p>{k}</p>"</SCRIPT><style>/* {k} */</style>{w}',
    "<pre>{k}<code>{k}</code>{k}</pre><p>{w} <code>{k}<code></code>{k}</code> <kbd>{k}</kbd>",
    "<!-- <p>{k}</p> --><td>{w}</td><td>{w}<br>{w}</td><textarea>{k}</textarea>",
    '<a href="الى/المدرسه">{w}</a><a href=المدرسه>{w}</a>',
    "<?php echo '<b>{k}</b>'; ?>1 < 2 &amp; {w}&nbsp;",
    '{w}<p class="{k}',
    '<html lang="en"><body lang="en-US"><p>{w}<p lang="en" dir="rtl">{w}',
    '<html lang="fa-IR"><p>{k}<p lang="ar-EG">{w}<p>{k}',
    "<p lang=ur>{k} <b>{k}</b><p>{w}<ul><li LANG='ms'>{k}<li>{w}</ul>",
    '<div xml:lang="ps"><div>{k}</div>{k}</div>{w}',
    '<div spellcheck="false">{k}<p lang="ar">{k}</p><p spellcheck="true">{w}</p></div>',
    '{w}. <span translate="no">{k}</span>. <img translate="no"> {w}',
    '<p title="lang=fa" hreflang="fa" data-translate="no">{w}',
    "{w} {{{{ {k} }}}} {{% {k} %}} <%= {k} %>",
]
FIXES = [
    ("<a>لا</a>يمكن", "<a>لا</a> يمكن"),
    ("لا<a>يمكن</a>", "لا <a>يمكن</a>"),
    ("<b>نعم</b>&nbsp;ثم <b>لا</b> , ثم", "<b>نعم</b>&nbsp;ثم <b>لا</b>، ثم"),
    ("&#1606;&#1593;&#1605;, &#1604;&#1575;", "&#1606;&#1593;&#1605;&#1548; &#1604;&#1575;"),
    ("قسم البحث", 'R&amp;D &lt;b&gt; "*ب*" |'),
]
UNTOUCHED = [
    "نعم\n    , لا",
    "نعم<br> ، لا",
    "نعم <code>a</code> ، لا،<sup>1</sup> ثم <img src=a> .",
    'نعم <i class="icon"></i>، لا',
    "<span>نعم،</span><span>لا</span>",
    "<button>نعم</button> ، لا",
    "في <a href=a>في</a>",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_is_corrected_and_the_rest_stays(check_layout, layout):
    check_layout("a.html", layout)


@pytest.mark.parametrize(("text", "expected"), FIXES)
def test_a_fix_goes_around_the_markup(fixed, text, expected):
    assert fixed(text, "html") == expected


@pytest.mark.parametrize("text", UNTOUCHED)
def test_a_fix_that_markup_rules_out_is_not_made(fixed, text):
    assert fixed(text, "html") == text


WRONG, RIGHT = "ذهب الولد الى المدرسه صباحا", "ذهب الولد إلى المدرسة صباحا"


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ('<meta charset="iso-8859-6">', "iso-8859-6"),
        ('<META http-equiv="Content-Type" content="text/html; charset=cp720">', "cp720"),
        ('<?xml version="1.0" encoding="ISO-8859-6"?>', "iso-8859-6"),
        ('<meta charset="windows-1256">', "utf-8"),
        ('<meta charset="utf-8">', "cp1256"),
        ('<meta charset="iso-8859-1">', "cp1256"),
        ('<meta charset="klingon">', "cp1256"),
    ],
)
def test_the_declared_charset_counts_unless_it_cannot_be_true(corrected, head, encoding):
    assert corrected("a.html", (head + WRONG).encode(encoding)) == (head + RIGHT).encode(encoding)


def test_a_page_that_declares_another_script_is_read_in_it(corrected):
    def page(arabic):
        return f'<meta charset="euc-kr"><p>오늘은 날씨가 좋습니다<p>{arabic}'.encode(
            "euc-kr", "xmlcharrefreplace"
        )

    assert corrected("a.html", page(WRONG)) == page(RIGHT)


@pytest.mark.parametrize(
    "layout",
    [
        '<script src="a.js"/>say("{k}")</script><p>{w}</p>',
        '<p>{w}</p><script src="a.js"/>say("{k}")',
        "<code/>{k}</code><p>{w}</p><textarea/>{k}</textarea>",
        "<svg><style/><text>{w}</text></svg><svg/><p>{w}</p>",
        '<?xml version="1.0"?><script src="a.js"/><p>{w}</p><script>say("{k}")</script>',
        '<html xmlns="http://www.w3.org/1999/xhtml"><script src="a.js"/>say("{k}")</script><p>{w}</p>',
    ],
)
def test_a_slash_closes_a_tag_only_where_a_browser_says_so(check_layout, layout):
    check_layout("a.html", layout)
