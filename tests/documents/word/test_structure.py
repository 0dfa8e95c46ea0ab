"""Fixes leave structure and locks alone, and are tracked where the file asks for that."""

import io

import docx
import pytest

from softspell_gui.documents import Cause, DocumentError, Revising
from softspell_gui.documents.word.document import WordDocument
from softspell_gui.profile import settings


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(result, data=""):
    marks = [
        f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'
        for kind, inside in (("begin", data), ("separate", ""), ("end", ""))
    ]
    return f"{marks[0]}<w:r><w:instrText>MERGEFIELD a</w:instrText></w:r>{marks[1]}{result}{marks[2]}"


def control(properties, content):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def link(text):
    return f'<w:hyperlink w:anchor="a">{run(text)}</w:hyperlink>'


def protection(edit, enforcement=1):
    return f'<w:documentProtection w:edit="{edit}" w:enforcement="{enforcement}"/>'


def body(data):
    return docx.Document(io.BytesIO(data)).element.body


DELETED = '<w:del w:id="1" w:author="Other"><w:r><w:delText>سريعا</w:delText></w:r></w:del>'
THEIRS = f'<w:p><w:ins w:id="1" w:author="Other">{run("الى البيت")}</w:ins></w:p>'
WRONG = f"<w:p>{run('الى البيت')}</w:p>"
LOCK = '<w:lock w:val="sdtContentLocked"/>'


@pytest.fixture
def correct(corrected, every_kind):
    return lambda document, **options: corrected("a.docx", document.data, every_kind, **options)


@pytest.mark.parametrize(
    "content",
    [
        run("كان في ") + link("في") + run(" البيت"),
        link("في") + run(" في البيت"),
        run("كان في ", "<w:vanish/>") + run("في البيت"),
        run("كان في ") + run("في", "<w:vanish/>") + run(" البيت"),
        run("كان في ") + field("") + run(" في البيت"),
        run("كان في ") + '<w:fldSimple w:instr="MERGEFIELD a"/>' + run(" في البيت"),
        run("كان في ") + field(run("في")),
        run("كان في ") + control("", run("في")),
        run("ذهب الولد ") + DELETED + run("."),
        run("ذهب الولد ") + field("") + run("، ثم عاد"),
        run("قرأ و ") + DELETED + run("الكتاب"),
        control(LOCK, run("الى البيت")),
        control("<w:group/>", run("الى البيت")),
    ],
)
def test_no_fix_reaches_across_structure(word, correct, content):
    document = word(f"<w:p>{content}</w:p>")
    assert correct(document) == document.data


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (run("كان في في ") + link("البيت"), "كان في البيت"),
        (run("قرأ و ") + link("الكتاب") + run(" ."), "قرأ والكتاب."),
        (run("ذهب ") + DELETED + run("الى البيت ."), "ذهب إلى البيت."),
        (control('<w:lock w:val="sdtLocked"/>', run("الى البيت")), "إلى البيت"),
        (control("<w:group/>", control("", run("الى البيت"))), "إلى البيت"),
    ],
)
def test_fixes_beside_structure_are_made(word, correct, content, expected):
    assert WordDocument.from_bytes(correct(word(f"<w:p>{content}</w:p>"))).text == expected


def test_structure_is_followed_through_edits(word):
    document = word(f"<w:p>{run('ذهب الولد ')}{DELETED}{run('.')}</w:p>")
    edited = "ثم ذهب الطفل ."
    assert [index for index, each in enumerate(document.mask(edited)) if each != edited[index]] == [12]


def test_locked_text_cannot_be_saved_edited(word):
    document = word(control(LOCK, WRONG) + f"<w:p>{run('قال ')}{control(LOCK, run('نعم'))}</w:p>")
    assert WordDocument.from_bytes(document.saved("الى البيت\nقالت نعم.")).text == "الى البيت\nقالت نعم."
    with pytest.raises(DocumentError, match="paragraph 1 has locked text"):
        document.saved("إلى البيت\nقال نعم")


@pytest.mark.parametrize(
    ("content", "rules", "wish", "tracked"),
    [
        (WRONG, "", None, 0),
        (WRONG, "<w:trackRevisions/>", None, 1),
        (WRONG, '<w:trackRevisions w:val="false"/>', None, 0),
        (WRONG, "<w:trackRevisions/>", False, 0),
        (WRONG, protection("trackedChanges"), False, 1),
        (WRONG, protection("trackedChanges", enforcement=0), None, 0),
        (THEIRS + WRONG, "", None, 2),
        (THEIRS + WRONG, "", False, 1),
    ],
)
def test_changes_are_tracked_where_the_file_asks(word, correct, content, rules, wish, tracked):
    result = correct(word(content, settings=rules), track_changes=wish)
    assert body(result).xpath("//w:ins[@w:author='Softspell']//w:t/text()") == ["إلى"] * tracked
    assert "الى" not in WordDocument.from_bytes(result).text


@pytest.mark.parametrize("edit", ["readOnly", "comments", "forms"])
def test_a_protected_file_is_checked_but_not_changed(word, correct, edit):
    document = word(WRONG, settings=protection(edit))
    assert document.mask(document.text) == "الى البيت"
    with pytest.raises(DocumentError, match="protected against editing") as raised:
        correct(document)
    assert raised.value.cause is Cause.READ_ONLY


@pytest.mark.parametrize(
    ("edit", "opened"),
    [
        ("forms", control("", WRONG)),
        ("forms", f"<w:p>{field(run('الى البيت'), '<w:ffData/>')}</w:p>"),
        (
            "forms",
            f'<w:p><w:pPr><w:sectPr><w:formProt w:val="0"/></w:sectPr></w:pPr>{run("الى البيت")}</w:p>',
        ),
        ("readOnly", f'<w:permStart w:id="1" w:edGrp="everyone"/>{WRONG}<w:permEnd w:id="1"/>'),
    ],
)
def test_only_what_protection_leaves_open_is_corrected(word, correct, edit, opened):
    result = correct(word(opened + WRONG, settings=protection(edit)))
    assert WordDocument.from_bytes(result).text == "إلى البيت\nالى البيت"


@pytest.mark.parametrize(
    ("written", "edited", "deleted", "inserted"),
    [
        ("أريد أتعلم السباحة", "أريد أن أتعلم السباحة", [], [" أن"]),
        ("اريد اتعلم السباحة", "أريد أن أتعلم السباحة", ["اريد", "اتعلم"], ["أريد", "أن", "أتعلم"]),
        ("هل وصلت رسالتي", "هل وصلت رسالتي؟", [], ["؟"]),
        ("هل وصلت رسالتي.", "هل وصلت رسالتي؟", ["."], ["؟"]),
        ("وصل ثم عاد", "وصل، ثم عاد", [], ["،"]),
        ("ينبغي على أن نذهب", "ينبغي أن نذهب", [" على"], []),
        ("ذهب الى الى البيت", "ذهب إلى البيت", ["الى", "الى"], ["إلى"]),
    ],
)
def test_a_word_or_mark_that_comes_or_goes_is_a_revision_of_its_own(word, written, edited, deleted, inserted):
    result = body(word(f"<w:p>{run(written)}</w:p>").saved(edited, Revising(True)))
    for path, expected in (("//w:delText", deleted), ("//w:ins//w:t", inserted)):
        assert " ".join(result.xpath(f"{path}/text()")).split() == [each.strip() for each in expected]
    assert len(result.xpath("//w:ins | //w:del")) <= len(deleted + inserted)


def test_revisions_bear_the_stored_name_unless_another_is_given(word, correct):
    settings.update(author="قسم التحرير")
    for options, name in (({}, "قسم التحرير"), ({"author": "A & \x07B"}, "A & B")):
        assert set(body(correct(word(WRONG), track_changes=True, **options)).xpath("//@w:author")) == {name}
