import random
import threading

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from softspell_gui.engine.checker import Checker
from softspell_gui.ui.editor.lines import Place

SENTENCE = "ذهب الولد الى المدرسه في الصباح."
PIECES = ["الى ", "المدرسه ", "اخذ الولد ", "\n", "\n\n", " ", "😀", "و", "َ", "link ", "```\n", SENTENCE]


@pytest.fixture
def checked_texts(monkeypatch):
    """Every text that reaches the checker, in order."""
    texts = []

    def check_many(self, batch, real=Checker.check_many):
        assert threading.current_thread() is not threading.main_thread()
        texts.extend(batch)
        return real(self, batch)

    monkeypatch.setattr(Checker, "check_many", check_many)
    return texts


def test_only_the_changed_paragraph_is_checked_again_and_once(checked_texts, edit):
    writer = edit(f"{SENTENCE}\n\nقرأت الكتاب.\n\nثم نمت.")
    writer.findings()
    checked_texts.clear()
    writer.press("Ctrl+End")
    writer.editor.insertPlainText(" طويلا")
    writer.editor.insertPlainText(".")
    writer.findings()
    assert checked_texts == ["ثم نمت. طويلا."]


def test_the_visible_page_is_checked_first(checked_texts, launch):
    writer = launch()
    writer.findings()
    checked_texts.clear()
    writer.editor.insertPlainText("\n".join(f"هذه الفقرة رقم {number}." for number in range(300)))
    writer.press("Ctrl+End")
    writer.findings()
    assert "هذه الفقرة رقم 299." in checked_texts[:40]
    assert len(checked_texts) == 300


def test_the_first_underlines_do_not_wait_for_doubts(launch, tmp_path, monkeypatch):
    answers = []

    def check_many(self, batch, real=Checker.check_many):
        answers.append(real(self, batch))
        return answers[-1]

    monkeypatch.setattr(Checker, "check_many", check_many)
    (tmp_path / "a.txt").write_text("قال إنه سوف لن يذهب الى البيت.", encoding="utf-8")
    assert launch(tmp_path / "a.txt").flagged() == ["سوف لن", "الى"]
    assert [[finding.text for finding in found] for (found,) in answers] == [["الى"], ["سوف لن", "الى"]]


def test_a_wrapped_sentence_is_checked_as_one(checked_texts, edit):
    text = "خرج الولد من بيته في الصباح الباكر وذهب الى\nالمدرسه القريبة مع أصدقائه."
    writer = edit(text)
    assert writer.flagged() == ["الى", "المدرسه"]
    assert set(checked_texts) == {text}
    writer.press("F7", "Return", "F7", "Return")
    assert writer.text == text.replace("الى", "إلى").replace("المدرسه", "المدرسة")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notes.MD", "```\nذهبت الى البيت\n```\n\nذهبت إلى المدرسه مع `اخي` [هنا](الى).\n"),
        ("page.html", '<!--\nذهبت الى البيت\n-->\n<p title="الى">ذهبت إلى\n<b>المدرسه</b></p>'),
    ],
)
def test_markup_is_left_alone(edit, name, text):
    assert edit(text, name).flagged() == ["المدرسه"]


def test_a_code_fence_typed_far_above_changes_what_is_prose(edit):
    writer = edit("\n\nعنوان\n\n" + SENTENCE, "notes.md")
    assert writer.flagged() == ["الى", "المدرسه"]
    writer.type("```")
    assert writer.flagged() == []
    writer.press("Backspace")
    assert writer.flagged() == ["الى", "المدرسه"]


def test_typing_goes_on_while_the_checker_is_stuck_and_its_stale_answer_is_dropped(edit, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def check_many(self, batch, real=Checker.check_many):
        started.set()
        release.wait(60)
        return real(self, batch)

    monkeypatch.setattr(Checker, "check_many", check_many)
    writer = edit(SENTENCE)
    writer.wait(started.is_set)
    writer.press("Ctrl+A")
    writer.type("قرأ الولد درسه في المساء.")
    with_stale_answer = []
    writer.tab.proofreader.changed.connect(lambda: with_stale_answer.extend(writer.editor.lines.marks()))
    release.set()
    assert writer.flagged() == []
    assert with_stale_answer == []


def test_a_failing_check_is_shown_and_the_next_one_works(edit, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Checker, "check_many", lambda *_: 1 / 0)
        writer = edit(SENTENCE)
        assert writer.flagged() == []
    assert "ZeroDivisionError" in writer.window.notices.texts()["checker"]
    writer.type("ثم ")
    assert writer.flagged() == ["الى", "المدرسه"]


@pytest.mark.parametrize(("seed", "name"), [(1, "a.txt"), (2, "b.txt"), (3, "c.md"), (4, "d.txt")])
def test_random_edits_racing_the_worker(edit, launch, seed, name):
    choose = random.Random(seed)
    writer = edit("\n".join([SENTENCE] * 12), name)
    writer.findings()
    editor, lines, proofreader = writer.editor, writer.editor.lines, writer.tab.proofreader
    seen = []
    for _ in range(250):
        seen += lines.marks()
        action = choose.random()
        if action < 0.6:
            cursor = editor.textCursor()
            for mode in (QTextCursor.MoveMode.MoveAnchor, QTextCursor.MoveMode.KeepAnchor)[
                : choose.randint(1, 2)
            ]:
                line = min(cursor.blockNumber() + choose.randint(0, 1), len(lines.all) - 1)
                line = choose.randrange(len(lines.all)) if mode == QTextCursor.MoveMode.MoveAnchor else line
                place = Place(line, choose.randint(0, len(lines.all[line].text)))
                cursor.setPosition(lines.position(place), mode)
            cursor.insertText(choose.choice(["", *PIECES]))
        elif action < 0.75:
            choose.choice([editor.undo, editor.redo])()
        else:
            mark = choose.choice(seen[-60:])
            before = writer.text.split("\n")
            if proofreader.accept([(mark, "صواب")]):
                line, start, end = mark.span
                assert before[line][start:end] == mark.finding.text
                before[line] = before[line][:start] + "صواب" + before[line][end:]
            assert writer.text.split("\n") == before
        proofreader.scheduler.hurry()
        QApplication.processEvents()
        assert lines.text() == writer.text
        for line, finding in lines.marks():
            assert lines.all[line].text[finding.start : finding.end] == finding.text
    writer.findings()
    writer.press("Ctrl+S")
    fresh = launch(writer.path)
    fresh.findings()
    found = [mark.span for mark in lines.marks() if mark.finding not in lines.all[mark.line].answer.lingering]
    assert found == [mark.span for mark in fresh.editor.lines.marks()]
