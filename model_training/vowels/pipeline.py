"""A training run of the vowel network, from vowelled and plain text to its folder."""

import itertools
import shutil
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from model_training.fitting import Plan, Progress, fit, warm_then_cool
from model_training.onnx_builder import read_weights
from model_training.run import Run
from model_training.vowels.batches import Sampler
from model_training.vowels.calibration import doubt_weights
from model_training.vowels.export import export_network, save_manifest
from model_training.vowels.labelling import draw_lines, label, second_opinions
from model_training.vowels.material import Material, prepare, split_lines, text_files
from model_training.vowels.presets import LABELLED, VowelPreset, source_of
from model_training.words.train import named_weights, weights_of
from softspell_gui.documents import write_atomically
from softspell_gui.engine.networks.grammar.word_classes import WordClasses
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.networks.vowels.features import table_size
from softspell_gui.engine.networks.vowels.folder import NETWORK
from softspell_gui.engine.networks.vowels.lexicon import LEXICON
from softspell_gui.engine.networks.vowels.network import VowelNetwork

_STATES_AVERAGED = 50_000


def _fit_network(run: Run, sampler: Sampler, checkpoints: Path) -> Progress:
    import keras

    from model_training.vowels.network import STATE_SCALE, TrainedNetwork

    preset, states = sampler.preset, sampler.material.states
    keras.utils.set_random_seed(run.seed)
    if run.bfloat16:
        keras.config.set_dtype_policy("mixed_bfloat16")
    centre = states[:: 1 + len(states) // _STATES_AVERAGED].mean(axis=0, dtype=np.float32) * STATE_SCALE
    network = TrainedNetwork(preset, table_size(WordClasses.load(SHIPPED)), centre)
    network(sampler(0))
    # Training centres the states. The exported network takes them as they are, so its bias makes up for that.
    centre = np.asarray(network.state_offsets, np.float32)
    if run.base:
        initial = read_weights(run.base / NETWORK)
        initial["from_states.bias"] = initial["from_states.bias"] + centre @ initial["from_states.kernel"]
        for name, variable in named_weights(network).items():
            variable.assign(initial[name])
    optimizer = keras.optimizers.Muon(
        weight_decay=preset.weight_decay,
        adam_weight_decay=preset.weight_decay,
        adam_beta_2=0.99,
        exclude_layers=["_scores"],
    )
    # The network returns its own loss, so the target is only a placeholder.
    network.compile(optimizer, {"vowels": lambda _, loss: loss}, jit_compile=False)
    optimizer.build(network.trainable_variables)
    target = {"vowels": np.zeros(1, dtype=np.float32)}
    batches = ((sampler(step), target) for step in itertools.count(Progress.load(checkpoints).step))
    plan = Plan(preset.steps, run.minutes, warm_then_cool(preset.learning_rate))
    progress = fit(network, batches, [(batch, target) for batch in sampler.held_out()], plan, checkpoints)
    weights = weights_of(network)
    weights["from_states.bias"] -= centre @ weights["from_states.kernel"]
    export_network(weights, preset, run.output)
    return progress


def _kept(path: Path, make: Callable[[], Iterable[str]]) -> list[str]:
    """Return lines that take minutes to make, and keep them for a run that is resumed."""
    if not path.exists():
        write_atomically(path, "\n".join(make()).encode())
    return path.read_text(encoding="utf-8").split("\n")


def _label_modern_text(run: Run, teacher: Path, preset: VowelPreset, path: Path) -> None:
    print("Vowelling modern text", flush=True)
    network = VowelNetwork(teacher)
    lines = _kept(
        path.with_name("drawn.txt"),
        lambda: draw_lines(text_files(run.corpus), preset.labelled_words, run.seed),
    )
    opinions = _kept(path.with_name("opinions.txt"), lambda: second_opinions(lines))
    _kept(path, lambda: [label(lines, opinions, network)])


def train_vowels(run: Run, preset: VowelPreset, vowelled: Path) -> None:
    gold = text_files(vowelled)
    checkpoints = run.checkpoints(preset)
    paths = [*gold, checkpoints / LABELLED] if run.base else gold
    if not (checkpoints / LEXICON).exists():
        if run.base:
            _label_modern_text(run, run.base, preset, paths[-1])
        prepare(paths, run.corpus, preset, checkpoints)
    weights = np.array([source_of(path.name).weight for path in paths], dtype=np.float32)
    material = Material.load(checkpoints)
    progress = _fit_network(run, Sampler(material, weights, preset, run.seed), checkpoints)
    run.save_history(progress.history)
    if run.base:
        weights[-1] = preset.settling_labelled_weight
        slow = replace(preset, steps=preset.settling_steps, learning_rate=preset.settling_rate)
        settling = checkpoints / f"settling-after-{progress.step}"
        settling.mkdir(exist_ok=True)
        sampler = Sampler(material, weights, slow, run.seed + 1)
        _fit_network(replace(run, base=run.output, minutes=None), sampler, settling)
    shutil.copyfile(checkpoints / LEXICON, run.output / LEXICON)
    save_manifest(run.output, preset, doubt_weights=[])
    print("Learning to doubt", flush=True)
    held_out = [line for path in gold for line in split_lines(path, preset)[1]]
    save_manifest(run.output, preset, doubt_weights(held_out, VowelNetwork(run.output), run.seed))
