import argparse
import json
from collections import Counter

import pytest

from model_training.evaluation import command, noise
from model_training.evaluation.outcomes import Outcomes
from model_training.evaluation.plots import draw
from softspell_gui.errors import SoftspellError

RIGHT = "ذهب الولد إلى المدرسة في الصباح."
PAIRS = f"ذهب الولد الى المدرسه في الصباح.\t{RIGHT}\n\n{RIGHT}\n"


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "pairs.tsv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        command.run(parser.parse_args([str(path), *map(str, options)]))
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in options else printed

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_pairs_are_scored_however_they_were_saved(evaluate, encoding):
    soft = evaluate(PAIRS.replace("\n", "\r\n").encode(encoding), "--json")["soft_words"]
    assert (soft["words"], soft["precision"], soft["recall"], soft["wrong_after"]) == (12, 100, 100, 0)


def test_the_report_and_plots(evaluate, tmp_path):
    printed = evaluate(PAIRS, "--plots", tmp_path / "plots")
    assert all(name in printed for name in ("FP/Changes", "CER", "WER", "F0.5", "per 1,000 words"))
    for name in ("confusion", "calibration"):
        assert (tmp_path / "plots" / f"{name}.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "options", [("--rate", 0.2), *(("--inject", kind) for kind in ("uniform", "habits"))]
)
def test_injected_errors_are_seeded_and_get_fixed(evaluate, options):
    figures = evaluate(f"{RIGHT}\n" * 30, *options, "--json")
    assert figures["soft_words"]["wrong_after"] < figures["soft_words"]["wrong_before"]
    assert figures == evaluate(f"{RIGHT}\n" * 30, *options, "--json")


def test_noise_changes_letters_and_nothing_else():
    lines = ["«كَتَبوا»  إلى Ali 3 رسائل.", "", "بيته"]
    spoiled = ["«كَتَبو»  ءلى Ali 3 رسءءل.", "", "بيتة"]
    assert noise.spoiled_pairs(lines, noise.transformed, 0) == list(zip(spoiled, lines, strict=True))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", (), "no Arabic"),
        ("plain\tEnglish", (), "no Arabic"),
        (f"{RIGHT}\n1\t{PAIRS}", (), "tsv:2: has 3 columns"),
        (PAIRS, ("--rate", 40), "from 0 to 1"),
        (PAIRS, ("--inject", "habits", "--rate", 0.1), "uniform"),
        (PAIRS, ("--inject", "habits", "--seed", -1), "seed"),
        (PAIRS, ("--model", "absent"), "absent"),
    ],
)
def test_bad_input_is_named(evaluate, content, options, message):
    with pytest.raises(SoftspellError, match=message):
        evaluate(content, *options)


@pytest.mark.parametrize("history", ["{", "[1]", '[{"loss": 1}]'])
def test_a_damaged_history_is_named(tmp_path, history):
    (tmp_path / "history.json").write_text(history, encoding="utf-8")
    with pytest.raises(SoftspellError, match="damaged"):
        draw(Outcomes(Counter(), []), tmp_path, tmp_path)
