import zipfile
from pathlib import Path

import numpy as np

from model_training.cli import main
from model_training.onnx_builder import read_weights
from softspell_gui.engine.checker import Checker
from softspell_gui.engine.networks.folder import Manifest

WRONG, RIGHT = "ذهب احمد الى المدرسه امس.", "ذهب أحمد إلى المدرسة أمس."


def test_fine_tuning_starts_from_the_model_and_learns_a_users_typos(model, corpus, tmp_path):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("ذهب إلى المدرقة\tذهب إلى المدرسة\n", encoding="utf-8")
    tuned = tmp_path / "tuned"
    options = ["--fine-tune", str(model), "--pairs", str(pairs), "--set", "steps=5", "--set", "window=24"]
    assert main([str(corpus / "plain.txt"), str(tuned), *options]) == 0
    assert Checker(tuned).correct(WRONG) == RIGHT
    before, after = (read_weights(folder / "network.onnx")["word.kernel"] for folder in (model, tuned))
    assert 0 < np.abs(after - before).max() < 0.1
    assert (tuned / "channel-slips.npy").read_bytes() != (model / "channel-slips.npy").read_bytes()


def test_a_float_model_can_be_fine_tuned_but_not_over_itself(model, corpus, tmp_path):
    def tune(base, output, *options):
        sizes = ["--set", "steps=1", "--set", "window=24"]
        return main([str(corpus / "plain.txt"), str(output), "--fine-tune", str(base), *sizes, *options])

    assert tune(model, tmp_path / "float", "--float") == 0
    assert tune(tmp_path / "float", tmp_path / "float") == 2
    assert tune(tmp_path / "float", tmp_path / "again") == 0
    assert Checker(tmp_path / "float").correct(WRONG) == Checker(tmp_path / "again").correct(WRONG) == RIGHT


def test_a_model_that_the_first_release_trained_can_be_fine_tuned(corpus, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "0.1.0.zip") as archive:
        archive.extractall(tmp_path)
    base, tuned = tmp_path / "words", tmp_path / "tuned"
    options = ["--fine-tune", str(base), "--set", "steps=5", "--set", "window=24"]
    assert main([str(corpus / "plain.txt"), str(tuned), *options]) == 0
    assert Manifest.load(tuned).format == 1
    assert (tuned / "network.onnx").read_bytes() != (base / "network.onnx").read_bytes()
    assert Checker(tuned).correct(WRONG) == RIGHT
