import re

import docx
import pptx
import pytest

from softspell_gui.documents import Format, TextDocument, open_document
from softspell_gui.documents.batch import check_parts
from softspell_gui.documents.review import Review
from softspell_gui.documents.workers import Workers
from softspell_gui.engine.finding import Category, Finding, Suggestion
from softspell_gui.messages.sentences import MISSING_STOP


class Stopper:
    """Wants a full stop after each نهاية or عنوان."""

    def __init__(self, certain=True):
        self.certain = certain

    def check_many(self, texts):
        return [[self.finding(word) for word in re.finditer("نهاية|عنوان", text)] for text in texts]

    def finding(self, word):
        suggestions = (Suggestion(f"{word[0]}.", 1.0),)
        return Finding(*word.span(), word[0], Category.PUNCTUATION, suggestions, self.certain, MISSING_STOP)


def flagged(document, certain=True):
    review = Review(None, document, [])
    with Workers(1) as workers:
        (review,) = check_parts(Stopper(certain), [review], workers)
    return [finding.text for finding in review.findings]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", "# هنا **عنوان**\n\nهنا نهاية"),
        ("markdown", "هنا عنوان\n===\nهنا نهاية"),
        ("markdown", "| هنا عنوان | ب |\n|-|-|\n\n- هنا عنوان\n\n- هنا عنوان\n\nهنا نهاية"),
        ("html", "<title>هنا عنوان</title><h2>\nهنا عنوان\n</h2><td>هنا عنوان</td><p>هنا نهاية</p>"),
        ("json", '["هنا نهاية ثم عنوان"]'),
        ("po", 'msgid "a"\nmsgstr "هنا نهاية ثم عنوان"\n'),
    ],
)
def test_a_label_gets_no_mark_at_its_end(format, text):
    assert flagged(TextDocument(text, format=Format(format))) == ["نهاية"]


def test_a_cue_gets_one_only_when_it_is_punctuated():
    cue = TextDocument("1\n00:00:01,000 --> 00:00:02,000\nهنا نهاية\n", format=Format.SUBTITLES)
    assert (flagged(cue, certain=True), flagged(cue, certain=False)) == (["نهاية"], [])


def test_labels_in_archives(tmp_path):
    document = docx.Document()
    document.add_heading("هنا عنوان")
    document.add_heading("عنوان")
    document.add_paragraph("هنا عنوان", "List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "هنا عنوان"
    document.sections[0].header.paragraphs[0].text = "هنا عنوان"
    document.add_paragraph("هنا نهاية")
    show = pptx.Presentation()
    slide = show.slides.add_slide(show.slide_layouts[1])
    slide.placeholders[1].text, slide.notes_slide.notes_text_frame.text = "هنا عنوان", "هنا نهاية"
    for file, name in ((document, "a.docx"), (show, "a.pptx")):
        file.save(tmp_path / name)
        assert flagged(open_document(tmp_path / name)) == ["نهاية"]
