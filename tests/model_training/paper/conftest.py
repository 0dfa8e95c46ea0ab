import random
from dataclasses import replace

import pytest

from model_training.paper.presets import PAPER_PRESETS
from model_training.paper.train import train_paper
from model_training.run import Run

SENTENCES = [
    "ذهب الولد إلى المدرسة.",
    "كتبوا رسالة إلى أمه.",
    "السماء صافية في الليل.",
    "سألت عن بيته أمس.",
    "يدعو أحمد صديقه.",
    "قرأت قصة قصيرة.",
]


@pytest.fixture(scope="session")
def paper_corpus(tmp_path_factory):
    draw = random.Random(0)
    path = tmp_path_factory.mktemp("corpus") / "sentences.txt"
    lines = (" ".join(draw.choices(SENTENCES, k=draw.randint(1, 4))) for _ in range(600))
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def tiny_paper_preset():
    sizes = {"lstm_size": 24, "window": 28, "batch_size": 16, "steps": 200, "epoch_steps": 100}
    return replace(PAPER_PRESETS["paper-40"], learning_rate=0.01, **sizes)


@pytest.fixture(scope="session")
def paper_model(paper_corpus, tiny_paper_preset, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "paper-40"
    train_paper(Run(corpus=paper_corpus, output=folder), tiny_paper_preset)
    return folder
