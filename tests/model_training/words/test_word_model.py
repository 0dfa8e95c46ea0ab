import bz2
import json
import os
import subprocess
import sys
from dataclasses import asdict, replace

import numpy as np
import pytest

from model_training.cli import main
from model_training.noise.typist import Typed
from model_training.noise.typos import respace
from model_training.presets import PRESETS
from model_training.words.batches import Sampler, Windows
from model_training.words.export import export_network
from model_training.words.train import named_weights, prepare
from softspell_gui.engine.checker import Checker
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.word_network import VOCABULARY, WordNetwork
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots

WRONG, RIGHT = "ذهب احمد الى المدرسه امس.", "ذهب أحمد إلى المدرسة أمس."


def history(folder):
    return json.loads((folder / "history.json").read_text(encoding="utf-8"))


def test_a_tiny_model_trains_exports_loads_and_corrects(model):
    checker = Checker(model)
    assert checker.correct(WRONG) == RIGHT
    assert checker.correct(RIGHT) == RIGHT
    assert checker.check("عاد الطبيب إلى الجمعة اليوم.")[0].suggestions[0].text == "الجامعة"
    assert history(model)[-1]["step"] == PRESETS["tiny"].steps


def test_a_run_resumes_from_its_checkpoint(corpus, tmp_path):
    command = [str(corpus), str(tmp_path / "model"), "--preset", "tiny", "--set"]
    assert main([*command, "steps=25"]) == 0
    (first,) = history(tmp_path / "model")
    assert main([*command, "steps=50"]) == 0
    kept, second = history(tmp_path / "model")
    assert (kept, second["step"]) == (first, 50)
    assert second["loss"] < first["loss"]
    assert main([*command, "lstm_size=8"]) == 2


def test_batches_depend_on_the_seed_and_the_step_alone(corpus):
    material = prepare(corpus, PRESETS["tiny"])
    one, same, other = (
        Sampler(material.corpus, material.fold_graphs, material.vocabulary, PRESETS["tiny"], seed)
        for seed in (1, 1, 2)
    )
    same(0)
    assert all(np.array_equal(array, same(3)[name]) for name, array in one(3).items())
    assert not np.array_equal(one(3)["lexical_rows"], other(3)["lexical_rows"])


def test_the_export_computes_what_keras_does(corpus, tmp_path):
    from model_training.words.network import WordNetwork as KerasNetwork

    slotted = find_slots(segment("\nعاد اخي الى الحديقه في المساء\n").tokens)
    count, nothing = len(slotted.tokens), np.zeros(0, dtype=np.intp)
    preset = replace(PRESETS["tiny"], window=count)
    material = prepare(corpus, preset)
    typed = Typed(
        slotted, np.ones(count, np.float32), np.arange(count), respace(slotted.tokens, nothing, nothing)
    )
    batch = Windows(typed, material.graph, material.vocabulary, 1, count).batch()
    network = KerasNetwork(preset, len(material.vocabulary))
    network(batch)
    rng = np.random.default_rng(0)
    for variable in named_weights(network).values():
        variable.assign(rng.normal(0, 0.2, variable.shape))
    expected = network.read(batch)

    export_network(
        {name: each.numpy() for name, each in named_weights(network).items()}, tmp_path, quantised=False
    )
    np.save(tmp_path / VOCABULARY, material.vocabulary.owners.cells)
    manifest = Manifest(network="words", settings=asdict(preset))
    exported = WordNetwork(tmp_path, manifest)
    analysis = exported.read(slotted, material.graph)
    words = np.arange(1, count - 1)
    np.testing.assert_allclose(
        analysis.typo_signals.faults[words], np.exp(expected["faults"])[0, words], atol=1e-3
    )
    choices = np.exp(expected["choices"])[0]
    kept = (choices[:, :-1] * batch["is_right"][0]).sum(axis=1) + choices[:, -1] * np.exp(
        expected["right_from_scratch"]
    )[0]
    np.testing.assert_allclose(analysis.chances[words, 0], kept[words], atol=1e-3)
    fits = analysis.typo_signals.cloze(
        words - 1, words + 1, find_slots(slotted.tokens.take(words)), words - 1
    )
    np.testing.assert_allclose(fits, np.sum(expected["gaps"] * expected["fillers"], axis=-1)[0], atol=1e-3)


def test_training_spreads_over_two_devices(corpus, tmp_path):
    script = f"""
import tensorflow as tf
(cpu,) = tf.config.list_physical_devices("CPU")
tf.config.set_visible_devices([cpu])
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
from model_training.cli import main
raise SystemExit(main([{str(corpus)!r}, {str(tmp_path / "model")!r}, "--preset", "tiny"]))
"""
    environment = os.environ | {"KERAS_BACKEND": "tensorflow"}
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert result.returncode == 0, result.stderr[-2000:]
    assert b"on 2 devices" in result.stdout
    assert Checker(tmp_path / "model").correct(WRONG) == RIGHT


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.doc", b"", "holds no .txt"),
        ("english.txt", b"plain English", "no Arabic text"),
        ("cut.txt.bz2", bz2.compress(RIGHT.encode())[:20], "cut.txt.bz2"),
    ],
)
def test_a_bad_corpus_gets_one_line(tmp_path, capsys, name, content, cause):
    (tmp_path / "text").mkdir()
    (tmp_path / "text" / name).write_bytes(content)
    assert main([str(tmp_path / "text"), str(tmp_path / "model"), "--preset", "tiny"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("setting", ["window=300", "shared_rows=100000", "steps=0", "dropout=nan"])
def test_a_setting_out_of_range_gets_one_line(corpus, tmp_path, capsys, setting):
    assert main([str(corpus), str(tmp_path / "model"), "--preset", "tiny", "--set", setting]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"{setting.partition('=')[0]} must be from" in line


def test_a_folder_with_other_files_is_not_overwritten(corpus, tmp_path):
    (tmp_path / "model.json").write_text("mine", encoding="utf-8")
    assert main([str(corpus), str(tmp_path), "--preset", "tiny"]) == 2
    assert (tmp_path / "model.json").read_text(encoding="utf-8") == "mine"
