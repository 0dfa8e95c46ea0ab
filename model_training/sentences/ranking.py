"""Trains the ranker of rewordings, on text that the network has not seen, with mistakes at real rates."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from model_training.sentences.batches import SentenceSampler
from model_training.sentences.writer import IN_LIFE
from model_training.words.typo_model import Examples, learn_ranker
from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.networks.repairs import Repair
from softspell_gui.engine.networks.sentences.network import SENTENCE_RANKER, SentenceNetwork
from softspell_gui.engine.networks.sentences.options import list_options
from softspell_gui.engine.text.slots import skeleton_keys
from softspell_gui.errors import SoftspellError


def _examples(sampler: SentenceSampler, network: SentenceNetwork, channel: Channel) -> Iterator[Examples]:
    """Yield the options for suspect words. With no fix among them, keeping is right."""
    preset = sampler.preset
    for step in range(1 + preset.ranker_tokens // (preset.batch_size * preset.window)):
        lesson, evidence = sampler.lesson(step, IN_LIFE)
        repairs, _ = network.run(evidence)
        if options := list_options(evidence, repairs, sampler.forms, channel, lesson.output_weights > 0):
            tokens, outputs = options.tokens, options.outputs
            is_right = (outputs == lesson.outputs[tokens]) & (outputs != Repair.NONE)
            is_meant = skeleton_keys(options.words) == lesson.right_keys[tokens]
            is_right &= is_meant | (outputs != Repair.OTHER_WORD)
            has_fix = np.bincount(tokens, is_right)[tokens] > 0
            yield options.features, tokens, np.where(has_fix, is_right, outputs == Repair.NONE)


def learn_sentence_ranker(folder: Path, sampler: SentenceSampler) -> None:
    found = list(_examples(sampler, SentenceNetwork(folder), Channel.load(folder)))
    if not found:
        raise SoftspellError("the corpus has too few sentences to learn from")
    learn_ranker(found, sampler.seed).save(folder / SENTENCE_RANKER)
