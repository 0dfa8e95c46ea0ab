"""Trains the judge, on running text that neither network has seen, with mistakes at their real rates."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from model_training.grammar.batches import GrammarSampler
from model_training.grammar.injection import REAL_RATES
from model_training.grammar.writer import Miswritten
from model_training.words.typo_model import Examples, learn_ranker, paragraph_order, unseen_stretches
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.grammar.judge import JUDGE, list_candidates
from softspell_gui.engine.networks.grammar.tagger import Tagger
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import SoftspellError


def _examples(
    written: Miswritten, network: WordNetwork, tagger: Tagger, graph: WordGraph
) -> Iterator[Examples]:
    """Yield the candidates for suspect words, if there are any. With no fix among them, keeping is right."""
    typed = written.typed.typed
    order = paragraph_order(typed.tokens)
    analysis, origins = network.read(find_slots(typed.tokens.take(order)), graph), typed.origins[order]
    among = analysis.slotted.tokens.is_word & (written.typed.trust[origins] > 0)
    if candidates := list_candidates(analysis, tagger.tag(analysis), tagger.word_classes, among):
        tokens, edits = candidates.tokens, candidates.edits
        is_right = (edits == written.edits[origins[tokens]]) & (edits != Edit.NONE)
        has_fix = np.bincount(tokens, is_right)[tokens] > 0
        yield candidates.features, tokens, np.where(has_fix, is_right, edits == Edit.NONE)


def learn_judge(folder: Path, manifest: Manifest, sampler: GrammarSampler, seed: int) -> None:
    """Write the judge of the folder's tagger."""
    network, tagger, rng = WordNetwork(folder, manifest), Tagger(folder), np.random.default_rng(seed)
    corpus, graph = sampler.corpus, sampler.graphs[0]
    found: list[Examples] = []
    for places in unseen_stretches(corpus, sampler.preset.judge_tokens, rng):
        written = sampler.writer.write(*corpus.at(places), REAL_RATES, graph, rng)
        found += _examples(written, network, tagger, graph)
    if not found:
        raise SoftspellError("the corpus has too few inflected words to learn grammar from")
    learn_ranker(found, seed).save(folder / JUDGE)
