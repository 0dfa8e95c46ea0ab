"""XLIFF, Android's strings and JSON. In a layout, W is a word to correct and K the same word to keep."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from translate.storage import aresource, jsonl10n, xliff, xliff2

from softspell_gui.documents import Format, find_files, prose_of


@pytest.fixture
def check(corrected, every_kind):
    def check_layout(name, layout, **options):
        written = layout.replace("W", "الى").replace("K", "الى")
        assert corrected(name, written, every_kind, **options) == layout.replace("W", "إلى").replace(
            "K", "الى"
        )

    return check_layout


def unit(content, attributes="", language="ar-SA"):
    body = f"<body><trans-unit{attributes}>{content}</trans-unit></body>"
    return f'<xliff><file target-language="{language}">{body}</file></xliff>'


@pytest.mark.parametrize(
    "layout",
    [
        unit("<source>K</source><target>W</target><note>K</note><alt-trans><target>K</target></alt-trans>"),
        unit(
            '<target><mrk mtype="seg">W <g id="K">W</g><x/> <ph>K</ph>'
            ' <mrk mtype="protected">K</mrk></mrk></target>'
        ),
        unit('<target><bpt>&lt;a title="K"&gt;</bpt>W<ept>&lt;/a&gt;</ept></target>'),
        unit('<target>&lt;a title="K"&gt;W&lt;/a&gt; <![CDATA[<b class="K">W</b>]]><!-- K --></target>'),
        unit("<target>K</target>", ' translate="no"'),
        unit("<target>K</target>", ' mq:locked="locked"'),
        unit("<target>K</target>", language="fa"),
        unit('<target xml:lang="ur">K</target>'),
        unit('<target state="final">W</target>', ' approved="yes"', language=""),
        '<x:xliff trgLang="ar"><x:group translate="no"><x:unit>'
        "<x:segment><x:target>K</x:target></x:segment></x:unit>"
        '<x:unit translate="yes"><x:originalData><x:data>K</x:data></x:originalData>'
        "<x:segment><x:source>K</x:source><x:target><x:pc>W</x:pc> <x:sc/>W<x:ec/>"
        ' <x:mrk translate="no">K</x:mrk>'
        ' <x:sm id="1" translate="no"/>K<x:em startRef="1"/> W</x:target>'
        "</x:segment><x:ignorable><x:target>K</x:target></x:ignorable></x:unit></x:group></x:xliff>",
    ],
)
def test_xliff(check, layout):
    check("a.xlf", layout)


@pytest.mark.parametrize(
    "layout",
    [
        '<string name="K">W\\nW \\\'W\\\' <b>W</b> %1$s <xliff:g id="a">K</xliff:g></string><!-- K -->',
        '<string name="a">"W  بيت"</string><string name="b" translatable="false">K</string>',
        '<plurals name="a"><item quantity="few">%d W</item></plurals><item type="string">W</item>',
        '<string-array name="a"><item>W\n   W</item><item>@string/K</item></string-array>',
        '<string-array translatable="false"><item>K</item></string-array><style><item>K</item></style>',
        '<string name="a"><![CDATA[<a href=\\"K\\">W</a>]]> &lt;b>W&lt;/b> &app; W</string><string/>',
    ],
)
def test_android(check, layout):
    check("strings.xml", f'<!DOCTYPE resources [<!ENTITY app "K">]>\r\n<resources>{layout}</resources>')


def test_android_folders_of_other_languages_in_the_script_are_passed_over(tmp_path):
    names = ["values/strings.xml", "values-ar-rEG/app_strings.xml", "values-b+ar/plurals.xml"]
    for name in (*names, "values-fa/strings.xml", "values-b+ur+PK/strings.xml", "layout/main.xml"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    assert set(find_files([tmp_path])) == {tmp_path / name for name in names}


@pytest.mark.parametrize(
    "layout",
    [
        '{ "K" : "W",\r\n\t"b": [1.5e3, null, "W\\nW \\"W\\"", {"K":"W"}], }',
        '// "K"\n{"K" /* "K" */ : "W"}\n{"a": "W"}',
        '["{K} W {{K}} %(K)s ${K} $t(K) W", "<0>W</0> <a href=\\"K\\">W</a> \\u003cb title=K\\u003eW"]',
        '["{K, plural, offset:1 =0 {W} one {W {K}} other {# W {g, select, K {W} other {W}}}} W"]',
        '["W {n, number, K} [W](K) [[K]]"]',
    ],
)
def test_json(check, layout):
    check("a.json", layout, format="json")


def test_letters_written_as_escapes_stay_so(corrected, every_kind):
    written, right = (json.dumps({"الى": text}) for text in ("😀 الى البيت, لايمكن", "😀 إلى البيت، لا يمكن"))
    assert corrected("a.json", written, every_kind, format="json") == right


def test_a_word_is_read_across_tags(corrected, every_kind):
    layout = unit("<target><g>{}</g>لى <bpt>b</bpt>لا<ept>b</ept>{}يمكن</target>")
    assert corrected("a.xlf", layout.format("ا", ""), every_kind) == layout.format("إ", " ")


@pytest.mark.parametrize(
    ("store", "name", "options"),
    [
        (xliff.xlifffile, "a.xlf", {}),
        (xliff2.Xliff2File, "a.xliff", {}),
        (aresource.AndroidResourceFile, "strings.xml", {}),
        (jsonl10n.JsonFile, "a.json", {"format": "json"}),
    ],
)
def test_what_translate_toolkit_wrote_opens_there_again(corrected, every_kind, store, name, options):
    def written(*targets):
        catalogue = store()
        for number, target in enumerate(targets):
            each = catalogue.addsourceunit(f"source{number}")
            each.setid(f"key{number}")
            each.target = target
        return bytes(catalogue)

    result = corrected(
        name, written("الى 'البيت' & %s\nلايمكن", "هنا قسم البحث اليوم"), every_kind, **options
    )
    assert [each.target for each in store.parsestring(result).units] == [
        "إلى 'البيت' & %s\nلا يمكن",
        'هنا R&D <b> "*ب*" | اليوم',
    ]


PARTS = [
    *'"\\<>{}#,:&;\n ب',
    "<target>",
    "</target>",
    "<trans-unit>",
    "<string>",
    "</string>",
    "<g>",
    "</g>",
    "<ph>",
    "<x/>",
]
PARTS += ["<![CDATA[", "]]>", "&lt;", "\\u0627", "\\uffff", "{n, plural,", "a {", "\uffff"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PARTS), max_size=14).map("".join))
def test_a_mask_is_as_long_as_any_text_that_is_being_typed(text):
    for format, around in (
        (Format.XLIFF, "<segment><target>{}</target>"),
        (Format.ANDROID, "<string>{}</string>"),
        (Format.JSON, '"{}"'),
    ):
        assert len(prose_of(around.format(text), format)) == len(around.format(text))
