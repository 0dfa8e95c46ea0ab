"""A training run of the letter network, from a corpus to a model folder."""

from itertools import islice

from model_training.corpus.reading import read_corpus
from model_training.fitting import Plan, Progress, fit, on_every_device, warm_then_cool
from model_training.paper.export import export_letters
from model_training.paper.presets import PaperPreset
from model_training.paper.sequences import batches_of, sequences_of
from model_training.run import Run
from softspell_gui.engine.text.alphabet import Bytes
from softspell_gui.errors import SoftspellError

# The paper keeps about one line in ten out of training.
_HELD_OUT_PARTS = 10
_WEIGHT_DECAY = 0.03


def _training_and_validation(run: Run, window: int) -> tuple[Bytes, Bytes]:
    sequences = sequences_of(read_corpus(run.corpus), window)
    if run.held_out:
        return sequences, sequences_of(read_corpus(run.held_out), window)
    if len(sequences) < 2:
        raise SoftspellError(f"{run.corpus}: too little text to keep some of it for validation")
    kept = len(sequences) * (_HELD_OUT_PARTS - 1) // _HELD_OUT_PARTS
    return sequences[:kept], sequences[kept:]


def train_paper(run: Run, preset: PaperPreset) -> None:
    """Train, or resume from the output folder's checkpoint, and write the model."""
    training, held_out = _training_and_validation(run, preset.window)
    checkpoints = run.checkpoints(preset)
    batches = batches_of(training, preset, run.seed, Progress.load(checkpoints).step)
    validation_steps = min(len(held_out) // preset.batch_size, preset.epoch_steps // _HELD_OUT_PARTS)
    validation = list(islice(batches_of(held_out, preset, run.seed), max(1, validation_steps)))

    # Keras starts its backend when it is imported, which has to wait for the workers that read the corpus.
    import keras

    from model_training.paper.network import build_network, weights_of

    keras.utils.set_random_seed(run.seed)
    with on_every_device():
        network = build_network(preset)
        loss = keras.losses.SparseCategoricalCrossentropy(reduction="mean_with_sample_weight")
        optimizer = (
            keras.optimizers.Muon(weight_decay=_WEIGHT_DECAY, adam_beta_2=0.99, exclude_layers=["output"])
            if preset.quick
            else keras.optimizers.RMSprop()
        )
        network.compile(optimizer, loss, weighted_metrics=["accuracy"])
        network.optimizer.build(network.trainable_variables)
    schedule = warm_then_cool(preset.learning_rate) if preset.quick else lambda _: preset.learning_rate
    patience = None if preset.quick else preset.patience
    plan = Plan(preset.steps, run.minutes, schedule, patience, preset.epoch_steps)
    progress = fit(network, batches, validation, plan, checkpoints)
    export_letters(weights_of(network), preset, run.output, quantised=run.quantised)
    run.save_history(progress.history)
