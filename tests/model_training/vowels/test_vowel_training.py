import json

import pytest

from softspell_gui.engine import Voweller
from softspell_gui.engine.arabic.marking import WITHOUT_MARKS

pytest.importorskip("keras")

from model_training.cli import main

LINES = ["ذَهَبَ الْوَلَدُ إِلَى الْمَدْرَسَةِ.", "قَرَأَتِ الْبِنْتُ كِتَابًا.", "جَلَسَ فِي بَيْتِهِ."]
SMALL = ["letter_size=32", "word_size=32", "lstm_size=8", "batch_size=8", "window=12", "learning_rate=0.02"]


@pytest.fixture
def train(tmp_path):
    text = "\n".join(LINES * 40)
    (tmp_path / "vowelled.txt").write_text(text, encoding="utf-8")
    (tmp_path / "news.txt").write_text(text.translate(WITHOUT_MARKS), encoding="utf-8")

    def run(output, steps, *options, vowelled="vowelled.txt"):
        settings = [f"--set={each}" for each in (*SMALL, f"steps={steps}")]
        return main(
            [
                "vowels",
                *(str(tmp_path / name) for name in (vowelled, "news.txt", output)),
                *settings,
                *options,
            ]
        )

    return run


def test_a_run_resumes_and_its_export_has_learned_the_text(train, tmp_path):
    assert train("first", 25) == train("first", 75) == 0
    history = json.loads((tmp_path / "first" / "history.json").read_text(encoding="utf-8"))
    assert [entry["step"] for entry in history] == [25, 75]
    voweller = Voweller(network=tmp_path / "first")
    assert [voweller.vowel(line.translate(WITHOUT_MARKS)) for line in LINES] == LINES


def test_a_second_round_starts_from_its_teacher_and_vowels_plain_text(train, tmp_path):
    pytest.importorskip("text2tashkeel")
    assert train("first", 75) == 0
    assert train("second", 1, "--set=settling_steps=1", "--teacher", str(tmp_path / "first")) == 0
    assert LINES[0] in (tmp_path / "second" / "checkpoints" / "labelled.txt").read_text(encoding="utf-8")
    assert Voweller(network=tmp_path / "second").vowel(LINES[0].translate(WITHOUT_MARKS)) == LINES[0]


def test_text_without_vowels_is_refused(train, capsys):
    assert train("first", 25, vowelled="news.txt") == 2
    assert "holds no vowelled Arabic text" in capsys.readouterr().err
