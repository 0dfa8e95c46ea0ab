import json
import random

import numpy as np
import pytest

from model_training.cli import main
from model_training.grammar.export import export_tagger
from model_training.presets import GrammarPreset
from model_training.words.train import named_weights
from softspell_gui.engine import Category, Checker
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.folder import Manifest, open_session
from softspell_gui.engine.networks.grammar.tagger import FEATURES, TAGGER
from softspell_gui.engine.networks.model import Model
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots

PEOPLE = ["المعلم", "اللاعب", "المزارع", "الكاتب", "المهندس"]
PLACES = ["المدرسة", "المدينة", "الحديقة", "السوق", "البيت", "القرية"]
SIZES = {"embedding_size": 16, "lstm_size": 8, "batch_size": 16, "window": 24, "ranker_tokens": 60_000}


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


def test_the_word_network_gives_the_same_probabilities_as_in_its_base(grammar_model, model):
    slotted = find_slots(segment("\nراى اخي سماء القريه فى المسا\n").tokens)

    def rivals(folder):
        loaded = Model.load(folder)
        prediction = loaded.network.start(slotted, loaded.language.graph, in_place, wants_grammar=True)()
        return list(prediction.rivals(slotted.tokens.is_word, 0.01))

    assert rivals(grammar_model) == rivals(model) != []


def test_a_run_resumes_from_its_checkpoint(text, model, tmp_path):
    for steps in (25, 50):
        assert train(text, tmp_path / "model", model, steps) == 0
    first, second = json.loads((tmp_path / "model" / "history.json").read_text(encoding="utf-8"))
    assert (first["step"], second["step"]) == (25, 50)
    assert second["grammar_loss"] < first["grammar_loss"]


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
    tagger = Tagger(GrammarPreset(embedding_size=8, lstm_size=4), 20)
    expected_edits, _ = tagger.read({name: array[None] for name, array in inputs.items()})
    export_tagger(
        {name: each.numpy() for name, each in named_weights(tagger).items()}, tmp_path, quantised=False
    )
    layout = {
        "padded": np.arange(count)[:, None],
        "lengths": np.array([count], dtype=np.int32),
        "unpadded": np.arange(2 * count).reshape(count, 2),
    }
    (edits,) = open_session(tmp_path / TAGGER).run(None, inputs | layout | {"rows": inputs["rows"].T})
    np.testing.assert_allclose(edits, np.exp(expected_edits[0]), atol=1e-4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--float"], "does not go with"), (["--set", "conjugated=0.9"], "add up to 1")],
)
def test_options_that_do_not_fit_get_one_line(text, model, tmp_path, capsys, options, cause):
    assert train(text, tmp_path / "model", model, 1, *options) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_text_without_inflections_gets_one_line(model, tmp_path, capsys):
    (tmp_path / "particles.txt").write_text("في من على\nعلى من في\n", encoding="utf-8")
    assert train(tmp_path / "particles.txt", tmp_path / "model", model, 1) == 2
    assert "too few inflected words" in capsys.readouterr().err.splitlines()[-1]
