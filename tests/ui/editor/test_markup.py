import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from softspell_gui.documents import Format, markup_spans, prose_of
from softspell_gui.ui.editor import markup
from softspell_gui.ui.editor.markup import isolated_stretches

CUE = "1\n00:00:01,000 --> 00:00:02,000\n"


@pytest.mark.parametrize(
    ("format", "head", "line", "shown"),
    [
        (Format.SUBTITLES, CUE, r"{\an8}ذهب <i>الولد</i>، ثم عاد", [r"⟦{\an8}⟧", "⟦<i>⟧", "⟦</i>⟧،"]),
        (Format.PO, 'msgid "a"\n', 'msgstr "احذف %s الآن"', ['⟦msgstr⟧ "', "⟦%s⟧"]),
        (Format.MARKDOWN, "", "افتح **هذا** [الموقع](http://a.org/) الآن", ["](⟦http://a.org/⟧)"]),
    ],
)
def test_markup_in_latin_letters_is_isolated_and_what_encloses_prose_is_not(format, head, line, shown):
    spans = markup_spans(line, prose_of(head + line, format)[len(head) :])
    stretches = isolated_stretches(line, spans, 0, len(line))
    texts = ["".join(text for text, _ in stretch.pieces) for stretch in stretches]
    assert [text.replace("\u2066", "⟦").replace("\u2069", "⟧") for text in texts] == shown


def test_a_tag_is_painted_anew_unless_the_caret_is_inside_it(edit, monkeypatch):
    writer = edit(CUE + "ذهب <i>الولد</i> مسرعا\n", "a.srt")
    writer.findings()
    box = writer.editor.box(writer.span("</i>")).adjusted(-1, 0, 1, 0)

    def pictures():
        painted = writer.editor.viewport().grab(box).toImage()
        with monkeypatch.context() as patch:
            patch.setattr(markup, "isolated_stretches", lambda *_: [])
            return painted, writer.editor.viewport().grab(box).toImage()

    painted, mirrored = pictures()
    assert painted != mirrored
    tag = writer.span("</i>")
    writer.editor.select(tag._replace(start=tag.start + 2, end=tag.start + 2))
    painted, mirrored = pictures()
    assert painted == mirrored


def test_text_that_an_office_file_leaves_alone_keeps_its_direction(launch, tmp_path):
    document = docx.Document()
    run = document.add_paragraph().add_run("امروز هوا خوب است.")
    run._r.get_or_add_rPr().append(parse_xml(f'<w:lang {nsdecls("w")} w:bidi="fa-IR"/>'))
    document.save(tmp_path / "a.docx")
    writer = launch(tmp_path / "a.docx")
    writer.findings()
    (row,) = writer.editor.rows()
    assert row.line.markup
    assert row.right_to_left


def test_an_unchecked_sentence_keeps_its_direction_and_code_does_not(edit):
    page = '<p translate="no">هذا اسم Word كما هو.</p>\n<script>say("مرحبا بكم")</script>\n<p>الى بيته</p>'
    writer = edit(page, "a.html")
    writer.findings()
    assert [row.right_to_left for row in writer.editor.rows()] == [True, False, True]
