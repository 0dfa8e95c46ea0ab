import json
import random
import shutil

import numpy as np
import pytest

from model_training.cli import main
from model_training.presets import SentencePreset
from model_training.sentences.export import export_sentence_network
from model_training.words.train import weights_of
from softspell_gui.engine import Checker
from softspell_gui.engine.networks.folder import JUDGE, Manifest, open_session
from softspell_gui.engine.networks.grammar.tagger import FEATURES
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.repairs import OUTPUTS
from softspell_gui.engine.networks.sentences.network import SENTENCE_NETWORK
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.punctuator import Punctuator
from softspell_gui.engine.text.segment import as_paragraphs, segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import ModelError

PEOPLE = ["المعلم", "اللاعب", "المزارع", "الكاتب", "المهندس"]
PLACES = ["المدرسة", "المدينة", "الحديقة", "السوق", "البيت", "القرية"]
SIZES = {"sentence_size": 16, "sentence_lstm_size": 16, "batch_size": 16, "window": 24}
SIZES |= {"ranker_tokens": 40_000, "learning_rate": 0.02}


def settings(**more):
    return [f"--set={name}={value}" for name, value in (SIZES | more).items()]


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path, draw = tmp_path_factory.mktemp("sentences") / "sentences.txt", random.Random(0)

    def sentence():
        verb, preposition = draw.choice([("ذهب", "إلى"), ("عاد", "إلى"), ("وصل", "إلى"), ("اعتمد", "على")])
        clause = f"{verb} {draw.choice(PEOPLE)}ون {preposition} {draw.choice(PLACES)}"
        return draw.choice([f"{clause}.", f"{clause} أم لا؟"])

    documents = ("\n".join(f"{sentence()} {sentence()}" for _ in range(10)) for _ in range(64))
    path.write_text("\n\n".join(documents), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def whole(text, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "whole"
    sizes = settings(steps=200, tagger_size=8, tagger_lstm_size=8, judge_tokens=20_000)
    assert main([str(text), str(folder), "--whole", "--preset", "tiny", *sizes]) == 0
    return folder


def rewordings(folder, text):
    model, slotted = Model.load(folder), find_slots(segment(as_paragraphs([text])).tokens)
    signals = model.network.start(slotted, model.language.graph, in_place)().sentence_signals
    return [each.words for each in signals.rewordings(slotted.tokens.is_word, 0.5, model.channel)]


def has_learned(folder):
    assert rewordings(folder, "عاد المعلمون إلى السوق.") == []
    assert rewordings(folder, "عاد المعلمون السوق.") == ["إلى السوق"]
    assert rewordings(folder, "اعتمد المعلمون السوق.") == ["على السوق"]
    bare = "عاد المعلمون إلى السوق وصل اللاعبون إلى البيت أم لا"
    assert Punctuator(folder).punctuate(bare) == "عاد المعلمون إلى السوق. وصل اللاعبون إلى البيت أم لا؟"


def test_one_command_builds_every_network_from_scratch(whole):
    folders = [whole.with_name(f"whole-{step}") for step in ("words", "tagger", "grammar")]
    assert [Manifest.load(folder).format for folder in (*folders, whole)] == [1, 2, 2, 3]
    has_learned(whole)


def test_an_older_model_cannot_punctuate_and_says_why(whole):
    with pytest.raises(ModelError, match="--sentences"):
        Punctuator(whole.with_name("whole-grammar"))


@pytest.mark.parametrize("options", [(), ("--float",)])
def test_fine_tuning_keeps_the_sentence_network(text, whole, tmp_path, options):
    sizes = ["--set", "steps=2", "--set", "window=24"]
    assert main([str(text), str(tmp_path / "tuned"), "--fine-tune", str(whole), *sizes, *options]) == 0
    has_learned(tmp_path / "tuned")


def test_a_model_of_format_2_is_fine_tuned_and_checks_without_a_sentence_network(text, whole, tmp_path):
    base, sizes = whole.with_name("whole-grammar"), ["--set", "steps=2", "--set", "window=24"]
    assert main([str(text), str(tmp_path / "tuned"), "--fine-tune", str(base), *sizes]) == 0
    assert Manifest.load(tmp_path / "tuned").format == 2
    assert Checker(tmp_path / "tuned").check("عاد المعلمون السوق.") == []


def test_a_run_resumes_and_keeps_the_bases_networks_and_judge(text, whole, tmp_path):
    base, output = tmp_path / "base", tmp_path / "model"
    shutil.copytree(whole.with_name("whole-grammar"), base)
    (base / JUDGE).write_text("the base's own", encoding="utf-8")
    for steps in (25, 50):
        assert main([str(text), str(output), "--sentences", str(base), *settings(steps=steps)]) == 0
    history = json.loads((output / "history.json").read_text(encoding="utf-8"))
    assert [entry["step"] for entry in history] == [25, 50]
    for name in ("network.onnx", "grammar.onnx", JUDGE):
        assert (output / name).read_bytes() == (base / name).read_bytes()


def test_a_small_corpus_leaves_the_bases_graph(text, tmp_path):
    sizes = settings(steps=1, ranker_tokens=1000)
    assert main([str(text), str(tmp_path / "model"), "--sentences", *sizes]) == 0
    assert (tmp_path / "model" / "graph-nodes.npy").read_bytes() == (SHIPPED / "graph-nodes.npy").read_bytes()


def test_a_base_without_a_tagger_gets_one_line(text, model, tmp_path, capsys):
    assert main([str(text), str(tmp_path / "model"), "--sentences", str(model)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--grammar" in line


def test_a_damaged_sentence_network_is_named_when_it_is_needed(whole, tmp_path):
    shutil.copytree(whole, tmp_path / "model")
    path = tmp_path / "model" / SENTENCE_NETWORK
    path.write_bytes(bytes(path.stat().st_size))
    assert Checker(tmp_path / "model").correct("عاد المعلمون إلى السوق.") == "عاد المعلمون إلى السوق."
    with pytest.raises(ModelError, match="damaged"):
        Punctuator(tmp_path / "model").punctuate("عاد المعلمون")


def test_the_export_computes_what_keras_does(tmp_path):
    from model_training.sentences.network import SentenceNetwork

    rng, count = np.random.default_rng(0), 6
    inputs = {
        "first": rng.uniform(-1, 1, (count, 10)).astype(np.float32),
        "states": rng.uniform(0, 6, (count, 12)).astype(np.float32),
        "numbers": rng.uniform(-1, 1, (count, 5)).astype(np.float32),
        "rows": rng.integers(20, size=(count, FEATURES + 1), dtype=np.int32),
        "is_possible": rng.random((count, OUTPUTS)) < 0.5,
    }
    network = SentenceNetwork(SentencePreset(sentence_size=8, sentence_lstm_size=4), 20)
    expected = network.read({name: array[None] for name, array in inputs.items()})
    export_sentence_network(weights_of(network), tmp_path, quantised=False)
    layout = {
        "padded": np.arange(count)[:, None],
        "lengths": np.array([count], dtype=np.int32),
        "unpadded": np.arange(2 * count).reshape(count, 2),
    }
    given = open_session(tmp_path / SENTENCE_NETWORK).run(None, inputs | layout | {"rows": inputs["rows"].T})
    for chances, logs in zip(given, expected, strict=True):
        np.testing.assert_allclose(chances, np.exp(logs[0]), atol=1e-4)
