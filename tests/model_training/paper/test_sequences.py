from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from model_training.corpus.reading import read_corpus
from model_training.paper.sequences import batches_of, sequences_of
from softspell_gui.engine.networks.letter_coding import padded, spell, to_symbols, transform, wrap
from softspell_gui.engine.text.segment import segment


@pytest.fixture(scope="module")
def sequences(paper_corpus):
    return sequences_of(read_corpus(paper_corpus), 28)[:40]


def test_training_reads_a_paragraph_as_the_engine_does(tmp_path):
    paragraphs = ["قالَ: «جاءوا مساءً» ثم مضى إلى بيته في 3 أيام", "كتبوا"]
    (tmp_path / "text.txt").write_text("\n".join(paragraphs), encoding="utf-8")
    in_use = to_symbols(segment("".join(f"\n{text}\n" for text in paragraphs)).tokens).codes
    assert np.array_equal(sequences_of(read_corpus(tmp_path), 20), padded(in_use, wrap(in_use, 20), 20))


def test_a_resumed_run_gets_the_same_batches(sequences, tiny_paper_preset):
    whole = islice(batches_of(sequences, tiny_paper_preset, 1), 4, 9)
    for expected, resumed in zip(whole, batches_of(sequences, tiny_paper_preset, 1, 4), strict=False):
        assert np.array_equal(expected, resumed)


def test_transformed_batches_hide_the_spelling_and_weigh_no_padding(sequences, tiny_paper_preset):
    inputs, targets, weights = next(
        batches_of(sequences, replace(tiny_paper_preset, transformed=True, rate=0), 0)
    )
    assert np.array_equal(inputs, transform(targets))
    assert (inputs != targets).any()
    assert np.array_equal(weights == 0, targets == 0)


def test_a_quick_run_weighs_the_soft_letters_alone(tmp_path, tiny_paper_preset):
    (tmp_path / "text.txt").write_text("كتبوا إلى ولده", encoding="utf-8")
    preset = replace(tiny_paper_preset, quick=1)
    _, targets, weights = next(batches_of(sequences_of(read_corpus(tmp_path), 28), preset, 0))
    assert spell(targets[0][weights[0] > 0].tobytes()) == "واإىه"
