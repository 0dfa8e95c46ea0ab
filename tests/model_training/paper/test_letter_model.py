import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from model_training import cli
from model_training.paper import comparison
from model_training.paper.export import export_letters
from model_training.paper.train import train_paper
from model_training.run import Run
from softspell_gui.engine.checker import Checker
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.letter_coding import padded, to_symbols, transform, wrap
from softspell_gui.engine.networks.letter_network import LetterNetwork
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots


def symbols(*paragraphs):
    return to_symbols(segment("".join(f"\n{text}\n" for text in paragraphs)).tokens).codes


def loaded(folder):
    return LetterNetwork(folder, Manifest.load(folder))


def history(folder):
    return json.loads((folder / "history.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        ("ذهب الولد الى المدرسه.", "ذهب الولد إلى المدرسة."),
        ("كتبو رسالت إلى امه.", "كتبوا رسالة إلى أمه."),
        ("السمأ صافِيه في الليل.", "السماء صافِية في الليل."),
        ("يدعوا أحمد صديقه.", "يدعو أحمد صديقه."),
        ("قرأت قصة قصيرة.", "قرأت قصة قصيرة."),
    ],
)
def test_a_trained_model_corrects_through_the_checker(paper_model, written, corrected):
    assert Checker(paper_model).correct(written) == corrected


@pytest.mark.parametrize("text", ["", "...", "و", "اء" * 5000, "ه " * 3000, "\ud800 ا😀ة"])
def test_odd_text_keeps_every_letter_that_is_not_soft(paper_model, text):
    hard = str.maketrans("", "", "اأإآءؤئىةهت")
    assert Checker(paper_model).correct(text).translate(hard) == text.translate(hard)


def test_closed_tokens_have_no_rivals(paper_model):
    tokens = segment("\nذهب الولد الى المدرسه.\n").tokens
    rivals = (
        loaded(paper_model)
        .start(find_slots(tokens), None, in_place)()
        .rivals(np.arange(len(tokens)) != 3, 0.5)
    )
    assert [(token, word, others[0][0]) for token, word, _, others in rivals] == [(4, "المدرسه", "المدرسة")]


@pytest.mark.parametrize("own", ["سالت", "سالت عن بيتة امس"])
def test_padding_and_neighbours_never_change_a_result(paper_model, own):
    network, alone = loaded(paper_model), symbols(own)
    together = network.read(symbols(own, "ب", "ذهب الولد الى المدرسه " * 30, own))
    assert np.array_equal(network.read(alone), together[: len(alone)])
    assert np.array_equal(network.read(alone), together[-len(alone) :])


@pytest.mark.parametrize(("layers", "transformed"), [(2, True), (4, False)])
def test_the_export_computes_what_keras_does_on_padded_rows(tiny_paper_preset, tmp_path, layers, transformed):
    from model_training.paper.network import build_network, weights_of

    preset = replace(
        tiny_paper_preset, layers=layers, transformed=transformed, rate=0 if transformed else 0.4
    )
    network, rng = build_network(preset), np.random.default_rng(0)
    network.set_weights([rng.normal(0, 0.3, weights.shape) for weights in network.get_weights()])
    codes = symbols("سألت عن بيته", "دعا")
    rows = padded(transform(codes) if transformed else codes, wrap(codes, preset.window), 16)
    expected = np.asarray(network(rows))[rows > 0]
    for quantised, tolerance in ((False, 1e-5), (True, 1e-2)):
        export_letters(weights_of(network), preset, tmp_path, quantised=quantised)
        chances = loaded(tmp_path).read(codes)
        assert np.allclose(chances[chances.any(axis=1)], expected, atol=tolerance)


def test_a_run_resumes_and_stops_when_validation_no_longer_improves(
    paper_model, paper_corpus, tiny_paper_preset, tmp_path
):
    folder = shutil.copytree(paper_model, tmp_path / "model")
    path = folder / "checkpoints" / "progress.json"
    progress = json.loads(path.read_text(encoding="utf-8"))
    progress["history"] = [{"step": step, "val_loss": step / 1e9} for step in range(5)]
    path.write_text(json.dumps(progress), encoding="utf-8")
    train_paper(Run(corpus=paper_corpus, output=folder), replace(tiny_paper_preset, steps=1000))
    assert [entry["step"] for entry in history(folder)[5:]] == [300]
    assert history(folder)[-1]["loss"] < history(paper_model)[0]["loss"] / 4


def test_the_comparison_scores_a_model_on_injected_and_real_mistakes(
    paper_model, paper_corpus, tmp_path, capsys
):
    real = tmp_path / "real.tsv"
    real.write_text("ذهب الولد الى المدرسه.\tذهب الولد إلى المدرسة.\n", encoding="utf-8")
    paths = map(str, (paper_corpus, paper_corpus, paper_model.parent, "--real", real))
    assert comparison.main([*paths, "--presets", "paper-40", "--only", "score"]) == 0
    lines = capsys.readouterr().out.splitlines()
    injected = dict(zip(lines[0].split(" | "), lines[2].split(" | "), strict=True))
    assert injected["Steps"] == "200"
    assert float(injected["Errors left"].rstrip("%")) < 15
    assert lines[-1] == "| `paper-40` | 0.00% | 0.00% | 0.00% |"
    assert {path.stem for path in (paper_model / "plots").iterdir()} == {
        "confusion",
        "learning",
        "calibration",
    }


def errors_left(capsys, *arguments):
    capsys.readouterr()
    assert cli.main(["evaluate", *map(str, arguments), "--rate", "0.4", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["letters"]["errors_left"]


def test_the_likeliest_spellings_do_not_depend_on_the_judge(paper_model, paper_corpus, tmp_path, capsys):
    folder = shutil.copytree(paper_model, tmp_path / "model")
    judge = json.loads((SHIPPED / "judge.json").read_text(encoding="utf-8"))
    judge["thresholds"] |= {"mistake_if_trusted": 2, "mistake_if_suspect": 2}
    (folder / "judge.json").write_text(json.dumps(judge), encoding="utf-8")
    assert errors_left(capsys, paper_corpus, "--model", folder) == 100
    assert errors_left(capsys, paper_corpus, "--model", folder, "--likeliest") < 15


def test_a_quick_run_learns_in_fewer_steps(paper_corpus, tiny_paper_preset, tmp_path, capsys):
    preset = replace(tiny_paper_preset, quick=1, steps=75, learning_rate=0.03, dropout=0, recurrent_dropout=0)
    train_paper(Run(corpus=paper_corpus, output=tmp_path), preset)
    assert errors_left(capsys, paper_corpus, "--model", tmp_path, "--likeliest") < 5


def test_the_comparison_names_a_missing_corpus(paper_corpus, tmp_path, capsys):
    assert comparison.main([str(tmp_path / "absent.txt"), str(paper_corpus), str(tmp_path / "models")]) == 2
    assert "absent.txt" in capsys.readouterr().err
