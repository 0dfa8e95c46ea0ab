import pytest

from softspell_gui.documents import OBJECT
from softspell_gui.documents.markup.masks import readable

STYLES = """
<w:style w:type="character" w:styleId="Code"><w:rPr><w:noProof/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Urdu"><w:rPr><w:lang w:bidi="ur-PK"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Verse"><w:basedOn w:val="Urdu"/></w:style>
<w:style w:type="paragraph" w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
"""


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    ("style", "properties", "is_checked"),
    [
        ("Normal", '<w:lang w:val="en-US" w:bidi="ar-EG"/>', True),
        ("Normal", '<w:lang w:val="en-US"/>', True),
        ("Normal", '<w:lang w:bidi="hi-IN"/>', True),
        ("Loop", '<w:noProof w:val="0"/>', True),
        ("Verse", '<w:lang w:bidi="ar-SA"/>', True),
        ("Normal", '<w:lang w:val="en-US" w:bidi="fa-IR"/>', False),
        ("Normal", '<w:lang w:val="fa-IR"/>', False),
        ("Normal", "<w:noProof/>", False),
        ("Normal", '<w:rStyle w:val="Code"/>', False),
        ("Verse", '<w:lang w:val="en-US"/>', False),
    ],
)
def test_language_and_proofing_come_from_runs_and_styles(word, style, properties, is_checked):
    document = word(f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run("نص", properties)}</w:p>', STYLES)
    assert readable(document.mask(document.text)) == ("نص" if is_checked else OBJECT)


def test_unchecked_text_takes_its_whole_word_and_moves_with_edits(word):
    document = word(f"<w:p>{run('قبل وال')}{run('مصطلح', '<w:noProof/>')}{run(' بعد')}</w:p>")
    assert readable(document.mask(document.text)) == f"قبل {OBJECT} بعد"
    assert readable(document.mask("جملة أولى قبل والمصطلح بعدها")) == f"جملة أولى قبل {OBJECT} بعدها"


def test_the_prompt_of_a_control_is_not_checked(word):
    content = f"<w:sdtContent><w:p>{run('اكتب هنا')}</w:p></w:sdtContent>"
    document = word(f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{content}</w:sdt>")
    assert readable(document.mask(document.text)) == OBJECT
