from pathlib import Path

import docx

TEXT = "ذهب الولد إلى المدرسة."
VOWELLED = "ذَهَبَ الْوَلَدُ إِلَى الْمَدْرَسَةِ."


def test_it_vowels_a_stream_and_takes_the_marks_out_again(softspell):
    assert softspell("vowel", stdin=TEXT + "\r\n").text == VOWELLED + "\r\n"
    assert softspell("vowel", "--remove", stdin=VOWELLED).text == TEXT
    assert softspell("vowel", "--no-endings", stdin=TEXT).text == "ذَهَبَ الْوَلَد إِلَى الْمَدْرَسَة."


def test_markup_and_code_stay(softspell):
    source = "ذهب **الولد** إلى [المدرسة](ملف.md).\n\n```\nذهب الولد\n```\n"
    Path("a.md").write_text(source, encoding="utf-8")
    assert softspell("vowel", "-i", "a.md").status == 0
    expected = "ذَهَبَ **الْوَلَدُ** إِلَى [الْمَدْرَسَةِ](ملف.md).\n\n```\nذهب الولد\n```\n"
    assert Path("a.md").read_text(encoding="utf-8") == expected
    assert softspell("vowel", "--remove", "a.md").text == source


def test_a_word_that_is_partly_bold_keeps_its_runs(softspell):
    document = docx.Document()
    paragraph = document.add_paragraph("ذهب ال")
    paragraph.add_run("ولد").bold = True
    paragraph.add_run(" إلى المدرسة.")
    document.save("a.docx")
    assert softspell("vowel", "a.docx", "-o", "b.docx").status == 0
    runs = docx.Document("b.docx").paragraphs[0].runs
    assert [run.text for run in runs] == ["ذَهَبَ الْ", "وَلَدُ", " إِلَى الْمَدْرَسَةِ."]


def test_two_ways_of_vowelling_do_not_go_together(softspell):
    outcome = softspell("vowel", "--needed", "--remove", stdin=TEXT)
    assert outcome.status == 2
    assert "not allowed with" in outcome.errors
