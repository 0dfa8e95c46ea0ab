"""Learns the typo stage: the channel from pairs of words, and the ranker from text with injected typos."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rapidfuzz.distance import OSA, Levenshtein

from model_training.corpus.counts import FOLDS, reserved_documents, token_folds
from model_training.corpus.reading import Corpus, read_text
from model_training.noise.typist import STRETCH, Typed, Typist
from softspell_gui.engine.graph.channel import LETTER_KINDS, SURPRISE_SCALE, Channel, Slip, letter_windows
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.engine.networks.prediction import Fault
from softspell_gui.engine.networks.ranker import RANKER, Ranker
from softspell_gui.engine.networks.word_network import WordNetwork
from softspell_gui.engine.stages.typos.ranking import find_suspects
from softspell_gui.engine.stages.typos.readings import list_readings
from softspell_gui.engine.text.alphabet import (
    CODE_COUNT,
    SPELLINGS,
    WRITABLE_COUNT,
    Bytes,
    Flags,
    Floats,
    Indices,
    Sign,
)
from softspell_gui.engine.text.segment import segment
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.engine.text.tokens import Tokens
from softspell_gui.errors import SoftspellError

# The codes of a word as typed and as meant.
Pairs = Counter[tuple[bytes, bytes]]
# The features of candidates, the token of each, and which are right.
Examples = tuple[Floats, Indices, Flags]

_STRETCHES_AT_ONCE = 24
_LEXICON_BITS_PER_WORD = 20
# One real typo says as much about a user as this many generated ones.
_OWN_PAIR_WEIGHT = 30
_LETTER_PRIOR = 20
_HIDDEN = 48
# Even careful writers slip, and the ranker must not need a careless paragraph to believe it.
_LEAST_TYPO_RATE = 0.008


def unseen_stretches(
    corpus: Corpus, token_count: int, rng: np.random.Generator, *, whole: bool = False
) -> Iterator[Indices]:
    """Yield places in the whole corpus, or in what is new to the network and the first fold's graph."""
    unseen = reserved_documents(corpus)[corpus.documents] | whole
    starts = np.flatnonzero(unseen if unseen.any() else token_folds(corpus) == 0)
    for _ in range(1 + min(token_count, 20 * len(starts)) // (STRETCH * _STRETCHES_AT_ONCE)):
        yield rng.choice(starts, (_STRETCHES_AT_ONCE, 1)) + np.arange(STRETCH)


def typed_samples(
    corpus: Corpus, graph: WordGraph, token_count: int, seed: int, *, whole: bool = False
) -> Iterator[Typed]:
    rng, typist = np.random.default_rng([seed, len(corpus.text)]), Typist(corpus, _LEAST_TYPO_RATE)
    for places in unseen_stretches(corpus, token_count, rng, whole=whole):
        yield typist.type(*corpus.at(places), graph, rng)


def generated_pairs(samples: list[Typed]) -> Pairs:
    pairs: Pairs = Counter()
    for sample in samples:
        typed = sample.typed
        whole = np.flatnonzero(typed.tokens.is_word & ~typed.merged & ~typed.split & ~np.roll(typed.split, 1))
        meant = sample.meant.tokens.take(typed.origins[whole])
        pairs.update(zip(typed.tokens.take(whole).split(), meant.split(), strict=True))
    return pairs


def read_pairs(path: Path) -> Pairs:
    """Read lines of "as typed", a tab, "corrected": single words or whole sentences."""
    pairs: Pairs = Counter()
    for line in read_text(path).splitlines():
        typed, meant = (segment(side).tokens.split() for side in line.partition("\t")[::2])
        for edit in Levenshtein.editops(typed, meant):
            old, new = edit.src_pos, edit.dest_pos
            if edit.tag == "replace" and max(typed[old][0], meant[new][0]) < Sign.BOUNDARY:
                pairs[typed[old], meant[new]] += _OWN_PAIR_WEIGHT
    if not pairs:
        raise SoftspellError(f"{path}: has no line with a mistake, a tab, and its correction")
    return pairs


def _slip(typed: bytes, meant: bytes) -> tuple[Slip, int, int]:
    """Name the one edit between two words."""
    typed, meant = b"\0" + typed + b"\0", b"\0" + meant + b"\0"
    at = next(i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b)
    if len(typed) != len(meant):
        return (
            (Slip.ADDED, typed[at - 1], typed[at])
            if len(typed) > len(meant)
            else (Slip.OMITTED, meant[at - 1], meant[at])
        )
    is_swap = typed[at + 1] != meant[at + 1]
    return (Slip.SWAPPED, meant[at], meant[at + 1]) if is_swap else (Slip.REPLACED, meant[at], typed[at])


def _surprises(lexicon: Tokens) -> Bytes:
    """Model the lexicon's letters by the three before each, leaning on fewer where those are rare."""
    counts = np.bincount(letter_windows(lexicon), minlength=LETTER_KINDS**4).reshape([LETTER_KINDS] * 4)
    chances = np.full(LETTER_KINDS, 1 / LETTER_KINDS)
    for forgotten in ((0, 1, 2), (0, 1), (0,), ()):
        seen = counts.sum(axis=forgotten)
        chances = (seen + _LETTER_PRIOR * chances) / (seen.sum(axis=-1, keepdims=True) + _LETTER_PRIOR)
    return np.rint(-np.log(chances) * SURPRISE_SCALE).clip(max=255).astype(np.uint8).ravel()


def learn_channel(pairs: Pairs, lexicon: Tokens) -> Channel:
    """Estimate each slip's probability as its count over its chances."""
    typed, meant = (find_slots(Tokens.from_codes(side)) for side in zip(*pairs, strict=True))
    times = np.array(list(pairs.values()), dtype=float)
    same = typed.skeleton_keys == meant.skeleton_keys
    made = np.zeros((len(Slip), CODE_COUNT, CODE_COUNT))
    for (pair, count), is_soft in zip(pairs.items(), same.tolist(), strict=True):
        if not is_soft and OSA.distance(*pair) == 1:
            made[_slip(*pair)] += count
    letters = np.append(0, meant.tokens.with_blanks().codes)
    bigrams = np.zeros((CODE_COUNT, CODE_COUNT))
    np.add.at(bigrams, (letters[:-1], letters[1:]), np.repeat(times, meant.tokens.lengths + 1))
    singles = np.broadcast_to(bigrams.sum(axis=1, keepdims=True), bigrams.shape)
    chances = np.stack([singles, bigrams, singles, bigrams])
    # Half the average rate of its kind keeps every slip possible.
    usual = (made.sum(axis=(1, 2), keepdims=True) + 1) / (chances.sum(axis=(1, 2), keepdims=True) + 1)
    slips = np.log((made + 2) / (chances + 2 / usual) + usual / 2) - np.log(usual[Slip.OMITTED])

    right, written = (
        meant.slot_spellings[same[meant.slot_tokens]],
        typed.slot_spellings[same[typed.slot_tokens]],
    )
    respelt = np.full((len(SPELLINGS), len(SPELLINGS)), 0.001) + np.eye(len(SPELLINGS))
    np.add.at(respelt, (right, written), times[meant.slot_tokens[same[meant.slot_tokens]]])
    respellings = np.log(respelt / respelt.max(axis=1, keepdims=True)).clip(min=-9)[:WRITABLE_COUNT]
    bitmap = np.zeros(1024 + len(lexicon) * _LEXICON_BITS_PER_WORD // 8, dtype=np.uint8)
    return Channel(
        slips.astype(np.float32), respellings.astype(np.float32), bitmap, _surprises(lexicon)
    ).knowing(lexicon)


def paragraph_order(tokens: Tokens) -> Indices:
    """Return an order of the tokens in which each paragraph has two boundaries of its own."""
    is_boundary = tokens.is_boundary
    return np.repeat(np.arange(len(tokens)), 1 + is_boundary)[1:].take(
        np.arange(len(tokens) + is_boundary.sum()), mode="wrap"
    )


def _ranking_examples(
    sample: Typed, network: WordNetwork, model: LanguageModel, channel: Channel
) -> Examples:
    """Return the readings of suspect words. With no fix among them, keeping is right."""
    order = paragraph_order(sample.typed.tokens)
    slotted = find_slots(sample.typed.tokens.take(order))
    signals, is_word = network.read(slotted, model.graph).typo_signals, slotted.tokens.is_word
    suspects, joinable = find_suspects(slotted.tokens, signals, is_word, is_word)
    readings = list_readings(slotted, signals, suspects, joinable, model, channel)
    places = order[readings.tokens]
    typed = sample.typed
    origins, merged, split = typed.origins[places], typed.merged[places], typed.split[places]
    keys, meant = find_slots(readings.parts).skeleton_keys, sample.meant.skeleton_keys
    is_right = (keys[: len(places)] == meant[origins]) & (
        keys[readings.lasts] == meant.take(origins + merged, mode="clip")
    )
    is_right &= readings.faults == np.where(merged, Fault.MERGED, np.where(split, Fault.SPLIT, Fault.TYPO))
    has_fix = np.bincount(readings.tokens, is_right, len(order))[readings.tokens] > 0
    return readings.features, readings.tokens, np.where(has_fix, is_right, readings.faults == Fault.NONE)


def learn_ranker(examples: list[Examples], seed: int) -> Ranker:
    import keras

    features = np.concatenate([each[0] for each in examples])
    is_right = np.concatenate([each[2] for each in examples])
    opens = np.concatenate([np.diff(each[1], prepend=-1) != 0 for each in examples])
    groups = np.cumsum(opens) - 1
    ranks = np.arange(len(groups)) - np.flatnonzero(opens)[groups]
    shape = (max(1, int(opens.sum())), int(ranks.max(initial=1)) + 1)
    inputs, absent, labels = (
        np.zeros((*shape, features.shape[1]), np.float32),
        np.full(shape, -1e4, np.float32),
        np.zeros(shape, np.float32),
    )
    inputs[groups, ranks], absent[groups, ranks], labels[groups, ranks] = features, 0, is_right

    keras.utils.set_random_seed(seed)
    hidden = keras.layers.Dense(_HIDDEN, "relu", dtype="float32")
    votes = keras.layers.Dense(1, use_bias=False, dtype="float32")
    given = [keras.Input(array.shape[1:]) for array in (inputs, absent)]
    ranker = keras.Model(given, votes(hidden(given[0]))[..., 0] + given[1])
    epochs, batch_size = 20, 256
    schedule = keras.optimizers.schedules.CosineDecay(2e-2, epochs * -(-len(inputs) // batch_size))
    ranker.compile(keras.optimizers.Adam(schedule), keras.losses.CategoricalCrossentropy(from_logits=True))
    ranker.fit([inputs, absent], labels, batch_size=batch_size, epochs=epochs, verbose=0)
    return Ranker(hidden.kernel.numpy(), hidden.bias.numpy(), votes.kernel.numpy()[:, 0])


def learn_typo_ranker(
    folder: Path, manifest: Manifest, samples: list[Typed], graph: WordGraph, seed: int
) -> None:
    """Write the ranker for the folder's network and channel. `graph` has left out the samples' fold."""
    network, channel = WordNetwork(folder, manifest), Channel.load(folder)
    language = LanguageModel(graph, manifest.settings["token_count"] * (FOLDS - 1) // FOLDS)
    examples = [_ranking_examples(sample, network, language, channel) for sample in samples]
    learn_ranker(examples, seed).save(folder / RANKER)
