import json
import random
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from model_training.cli import main
from model_training.grammar.batches import candidate_classes
from model_training.grammar.export import export_tagger, expose_states
from model_training.noise.typist import Typed
from model_training.noise.typos import respace
from model_training.presets import GrammarPreset
from model_training.words.batches import Windows
from model_training.words.export import export_network, read_network
from model_training.words.train import named_weights, weights_of
from softspell_gui.engine import Category, Checker
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.folder import Manifest, open_session
from softspell_gui.engine.networks.grammar.tagger import FEATURES, TAGGER, classify, tagger_inputs
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.networks.word_network import VOCABULARY, WordNetwork, load_vocabulary
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots

PEOPLE = ["المعلم", "اللاعب", "المزارع", "الكاتب", "المهندس"]
PLACES = ["المدرسة", "المدينة", "الحديقة", "السوق", "البيت", "القرية"]
SIZES = {"tagger_size": 16, "tagger_lstm_size": 8, "batch_size": 16, "window": 24}
SIZES |= {"ranker_tokens": 20_000, "judge_tokens": 60_000}


def train(text, output, base, steps, *options):
    settings = [f"--set={name}={value}" for name, value in (SIZES | {"steps": steps}).items()]
    return main(
        [str(text), str(output), "--grammar", str(base), *settings, "--set=learning_rate=0.02", *options]
    )


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path, draw = tmp_path_factory.mktemp("plurals") / "plurals.txt", random.Random(0)

    def sentence():
        subject, other = draw.sample(PEOPLE, 2)
        return f"{draw.choice(['ذهب', 'عاد', 'وصل'])} {subject}ون إلى {draw.choice(PLACES)} مع {other}ين."

    documents = ("\n".join(f"{sentence()} {sentence()}" for _ in range(10)) for _ in range(64))
    path.write_text("\n\n".join(documents), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def grammar_model(text, model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "grammar"
    assert train(text, folder, model, 300, "--held-out", str(text)) == 0
    return folder


def grammar_fixes(folder, text):
    findings = Checker(folder, categories={Category.GRAMMAR}).check(text)
    return [(finding.suggestions[0].text, finding.rule) for finding in findings]


def learned_the_cases(folder):
    assert grammar_fixes(folder, "عاد المعلمون إلى السوق مع المهندسين.") == []
    assert grammar_fixes(folder, "عاد المعلمين إلى السوق مع المهندسون.") == [
        ("المعلمون", "plural-nominative"),
        ("المهندسين", "plural-oblique"),
    ]


def test_a_tiny_grammar_network_trains_exports_and_finds_mistakes(grammar_model, model):
    assert (Manifest.load(model).format, Manifest.load(grammar_model).format) == (1, 2)
    assert grammar_fixes(model, "عاد المعلمين إلى السوق مع المهندسون.") == []
    learned_the_cases(grammar_model)


def spelling_rivals(folder):
    slotted, loaded = find_slots(segment("\nراى اخي سماء القريه فى المسا\n").tokens), Model.load(folder)
    prediction = loaded.network.start(slotted, loaded.language.graph, in_place, wants_grammar=True)()
    return list(prediction.rivals(slotted.tokens.is_word, 0.01))


def test_a_first_tagger_leaves_the_word_network_as_it_is(grammar_model, model):
    assert spelling_rivals(grammar_model) == spelling_rivals(model) != []


def test_a_first_tagger_leaves_a_float_network_in_floats(text, model, tmp_path):
    base, sizes = tmp_path / "float", ["--set", "steps=1", "--set", "window=24"]
    assert main([str(text), str(base), "--fine-tune", str(model), "--float", *sizes]) == 0
    assert train(text, tmp_path / "model", base, 25) == 0
    assert spelling_rivals(tmp_path / "model") == spelling_rivals(base) != []


def test_a_model_of_the_first_release_takes_a_tagger(text, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[2] / "released" / "0.1.0.zip") as archive:
        archive.extractall(tmp_path)
    assert train(text, tmp_path / "model", tmp_path / "words", 25) == 0
    assert Manifest.load(tmp_path / "model").format == 2
    fixed = Checker(tmp_path / "model").correct("ذهب احمد الى المدرسه امس.")
    assert fixed == "ذهب أحمد إلى المدرسة أمس."


def test_training_gives_the_tagger_what_the_engine_does(grammar_model, tmp_path):
    from model_training.grammar.network import GrammarNetwork

    manifest = replace(Manifest.load(grammar_model), temperature=1.0)
    graph, word_classes = WordGraph.load(grammar_model), WordClasses.load(grammar_model)
    slotted = find_slots(segment("\nعاد المعلمين الي الحديقه والمهندسون مع اخي الى القرية\n").tokens)
    count, nothing = len(slotted.tokens), np.zeros(0, dtype=np.intp)
    typed = Typed(
        slotted, np.ones(count, np.float32), np.arange(count), respace(slotted.tokens, nothing, nothing)
    )
    vocabulary = load_vocabulary(grammar_model, manifest)
    windows = Windows(typed, graph, vocabulary, 1, count)
    batch = windows.batch() | candidate_classes(windows, word_classes)
    network = GrammarNetwork(GrammarPreset(window=count).shaped_like(manifest), len(vocabulary), word_classes)
    network.read(batch)
    weights = read_network(grammar_model)
    for name, variable in named_weights(network).items():
        variable.assign(weights[name])
    in_training, _ = network.tagger_inputs(batch, network.read(batch))

    export_network(weights, tmp_path, quantised=False)
    expose_states(tmp_path)
    shutil.copy(grammar_model / VOCABULARY, tmp_path)
    analysis = WordNetwork(tmp_path, manifest).read(slotted, graph)
    in_use = tagger_inputs(analysis, classify(analysis, word_classes), word_classes)
    assert len(set(in_use["rows"][:, -1])) > 1
    for name, expected in in_use.items():
        np.testing.assert_allclose(in_training[name][0][1:-1], expected[1:-1], atol=1e-3, err_msg=name)


def test_a_run_resumes_from_its_checkpoint(text, model, tmp_path):
    for steps in (25, 50):
        assert train(text, tmp_path / "model", model, steps) == 0
    first, second = json.loads((tmp_path / "model" / "history.json").read_text(encoding="utf-8"))
    assert (first["step"], second["step"]) == (25, 50)
    assert second["loss"] < first["loss"]


def test_a_further_run_trains_the_word_network_and_keeps_the_tagger(text, grammar_model, tmp_path):
    assert train(text, tmp_path / "further", grammar_model, 2, "--set=learning_rate=0.002") == 0
    learned_the_cases(tmp_path / "further")
    before, after = (read_network(folder)["state.bias"] for folder in (grammar_model, tmp_path / "further"))
    assert not np.allclose(before, after)


@pytest.mark.parametrize("options", [(), ("--float",)])
def test_fine_tuning_keeps_the_grammar(text, grammar_model, tmp_path, options):
    sizes = ["--set", "steps=2", "--set", "window=24"]
    assert (
        main([str(text), str(tmp_path / "tuned"), "--fine-tune", str(grammar_model), *sizes, *options]) == 0
    )
    learned_the_cases(tmp_path / "tuned")


def test_the_export_computes_what_keras_does(tmp_path):
    from model_training.grammar.network import Tagger

    rng, count = np.random.default_rng(0), 6
    inputs = {
        "around": rng.uniform(-1, 1, (count, 10)).astype(np.float32),
        "states": rng.uniform(0, 6, (count, 12)).astype(np.float32),
        "rows": rng.integers(20, size=(count, FEATURES), dtype=np.int32),
        "is_possible": rng.random((count, len(Edit))) < 0.5,
    }
    tagger = Tagger(GrammarPreset(tagger_size=8, tagger_lstm_size=4), 20)
    expected_edits = tagger({name: array[None] for name, array in inputs.items()})
    export_tagger(weights_of(tagger), tmp_path, quantised=False)
    layout = {
        "padded": np.arange(count)[:, None],
        "lengths": np.array([count], dtype=np.int32),
        "unpadded": np.arange(2 * count).reshape(count, 2),
    }
    (edits,) = open_session(tmp_path / TAGGER).run(None, inputs | layout | {"rows": inputs["rows"].T})
    np.testing.assert_allclose(edits, np.exp(expected_edits[0]), atol=1e-4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--float"], "does not go with"), (["--set", "rewritten=0.9"], "add up to 1")],
)
def test_options_that_do_not_fit_get_one_line(text, model, tmp_path, capsys, options, cause):
    assert train(text, tmp_path / "model", model, 1, *options) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_text_without_inflections_gets_one_line(model, tmp_path, capsys):
    (tmp_path / "particles.txt").write_text("في من على\nعلى من في\n", encoding="utf-8")
    assert train(tmp_path / "particles.txt", tmp_path / "model", model, 1) == 2
    assert "too few inflected words" in capsys.readouterr().err.splitlines()[-1]
