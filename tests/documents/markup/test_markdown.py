import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

LAYOUTS = [
    "# {w}\n\n> {w}\n\n- {w}\n  - {w}\n\n1. {w}",
    "{w} `{k}` و ``{k} ` {k}``",
    "```text\n{k}\n\n{k}\n```\n{w}",
    "````\n```\n{k}\n````\n{w}",
    "~~~\n{k}",
    "> ```\n> {k}\n\n{w}",
    "- {w}\n\n  ```\n  {k}\n  ```\n\n    {w}\n\n      {k}",
    "{w}\n\n    {k}\n\n\t{k}",
    "{w}.\n    {w}",
    "-\n\n    {k}",
    '[{w}](الى/المدرسه_(الى).md "{k}") ![{w}](<{k}.png>)',
    "[{w}]({k}.md)",
    "[![{w}](الى.png)](المدرسه.md)",
    "[{w}][{k}]\n\n[{k}]: الى.md\n  '{k}'",
    "[{k}] و[{k}][]\n\n[{k}]:\n  المدرسه.md",
    "[{w}] [[{k}]]",
    "{w}[^الى]\n\n[^الى]: {w}\n\n    {w}",
    "---\ntitle: {k}\n---\n{w}",
    "---\n{w}\n\n---\n",
    '<div title="{k}">{w}</div> <code>{k}</code>',
    "<!--\n{k}\n\n{k}\n-->\n{w} <!-- {k} -->",
    "<pre>\n{k}\n\n{k}\n</pre>\n\n{w}",
    "| {w} | `{k}` |\n| --- | --- |\n| **{w}** | _{w}_ |",
    "$$\n{k}\n$$\n\n{w} {{{{ {k} }}}}",
    "\\`{w}\\`",
    "![{k}][] {w}\n\n[{k}]: a.png",
    "{w}\n===\n\n- [x] {w}\n\n> [!NOTE]\n> {w}",
    "{w} $\\text{{{k}}}$ <mailto:الى@a.b> {{#الى}}",
    '<div lang="fa">\n\n{k}\n\n</div>\n\n{w} <span translate="no">{k}</span>',
    "{w} <code>{k}\n\n{w}",
    "{w}  \n{w}\\\n{w}",
    "[{w}][{k}]",
    "[{w}](#ذهب-الولد-الى-المدرسه-صباحا)\n\n## {k}\n{w}\n\n{k}\n---\n\n## {w} 2 مرة",
]
FIXES = [
    ("**لا**يمكن", "**لا** يمكن"),
    ("لا**يمكن**", "لا **يمكن**"),
    ("**لا**[يمكن](a)", "**لا** [يمكن](a)"),
    ("و **الكتاب**", "و**الكتاب**"),
    ("**نعم** , لا", "**نعم**، لا"),
    ("> - نعم , لا\n>   في في البيت", "> - نعم، لا\n>   في البيت"),
    ("| قسم البحث |\n|-|", '| R\\&D \\<b\\> "\\*ب\\*" \\| |\n|-|'),
]
UNTOUCHED = [
    "و _الكتاب_",
    "[في](a) [في](b)",
    "1 . بند",
    "انظر www.example.com ، ثم",
    "** .\nنص**",
    "- نص\n    1 . بند",
    "نعم\\, لا",
    "نعم \\ !",
    "نعم\n, لا",
    "انظر `a` ، ثم،[^1] ثم ![صورة](a) .\n\n[^1]: حاشية",
    "[الى] بيت\n\n[إلى]: a.md",
    "[نص](و الكتاب)",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_prose_is_corrected_and_the_rest_stays(check_layout, layout):
    check_layout("a.md", layout)


@pytest.mark.parametrize(("text", "expected"), FIXES)
def test_a_fix_goes_around_the_markup(fixed, text, expected):
    assert fixed(text, "markdown") == expected


@pytest.mark.parametrize("text", UNTOUCHED)
def test_a_fix_that_markup_rules_out_is_not_made(fixed, text):
    assert fixed(text, "markdown") == text


def test_signs_that_were_there_gain_no_escape(corrected, replacer):
    assert corrected("a.md", "قال [نعم ]", checker=replacer(r" \]", "]")) == "قال [نعم]"


ORACLE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKS = [*'*_`[]()<>!&;#|\\",.، \n\t', "**", "**", "__", "~~", "\n\n", "  \n", "\r\n", "```", "    "]
MARKS += [
    "<b>",
    "</b>",
    "<div>",
    "<br>",
    "<!--",
    "-->",
    "&amp;",
    "amp",
    "<http://a.b>",
    "\n|-|-|\n",
    "\n===\n",
]
MARKS += ["1", "1. ", "- ", "> ", "](x)", "![", "[]", "[الى]: x\n\n", "[إلى]: y\n\n"]
WORDS = ["الى", "لا", "يمكن", "لايمكن", "و ", "الكتاب", "في ", "في في", "قسم البحث", " "]


def structure(tokens):
    """Return all that a text renders as, but for its words."""
    return [
        structure(token.children)
        if token.type == "inline"
        else (token.type, token.attrs, None if token.type in ("image", "html_block") else token.content)
        for token in tokens
        if token.type not in ("text", "text_special")
    ]


@settings(max_examples=2000)
@given(st.lists(st.sampled_from(MARKS) | st.sampled_from(WORDS), min_size=3, max_size=20).map("".join))
def test_a_second_parser_renders_the_same_after_any_fix(fixed, text):
    assert structure(ORACLE.parse(fixed(text, "markdown"))) == structure(ORACLE.parse(text))
