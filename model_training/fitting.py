"""The training loop of every network: schedule, progress, checkpoints and resuming."""

import json
import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from tqdm import tqdm

# A checkpoint takes some seconds, and wastes the batches that Keras had fetched ahead.
_SECONDS_BETWEEN_CHECKPOINTS = 300
_ROUND = 25


@dataclass(slots=True)
class Progress:
    """How far a run has come. `history` holds the losses at each checkpoint."""

    step: int = 0
    seconds: float = 0.0
    history: list[dict[str, float]] = field(default_factory=list)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / "progress.json"
        return cls(**json.loads(path.read_text(encoding="utf-8"))) if path.exists() else cls()

    def weights_path(self, folder: Path) -> Path:
        return folder / f"step-{self.step}.weights.h5"

    def save(self, folder: Path, model: Any) -> None:
        """Write a checkpoint. The earlier one stays valid until the progress file names the new one."""
        model.save_weights(self.weights_path(folder))
        draft = folder / "progress.draft"
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(folder / "progress.json")
        for path in folder.glob("step-*.weights.h5"):
            if path != self.weights_path(folder):
                path.unlink()


def on_every_device() -> AbstractContextManager[Any]:
    """Return the scope in which a model is built so that it trains on all GPUs there are."""
    import keras

    if keras.backend.backend() == "tensorflow":
        import tensorflow as tf

        devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")
        if len(devices) > 1:
            print(f"Training on {len(devices)} devices", flush=True)
            return tf.distribute.MirroredStrategy(devices).scope()
    return nullcontext()


def warm_then_cool(peak: float) -> Callable[[float], float]:
    """Return a learning rate by the share of the run that is done."""
    return lambda done: peak * min(0.05 + done / 0.02, 1, 0.01 + (1 - done) / 0.7)


@dataclass(frozen=True, slots=True)
class Plan:
    """A run ends after its steps or its minutes, whichever come first, and its schedule follows."""

    steps: int
    minutes: float | None
    learning_rate: Callable[[float], float]
    # Stop once the validation loss has not fallen at this many checkpoints in a row.
    patience: int | None = None
    steps_between_checkpoints: int | None = None

    def done(self, progress: Progress) -> float:
        losses = [entry["val_loss"] for entry in progress.history if "val_loss" in entry]
        if self.patience and losses and len(losses) - 1 - losses.index(min(losses)) >= self.patience:
            return 1.0
        return min(1.0, max(progress.step / self.steps, progress.seconds / 60 / (self.minutes or math.inf)))


def fit(model: Any, batches: Iterator[Any], validation: list[Any], plan: Plan, folder: Path) -> Progress:
    """Train a built and compiled model, from the checkpoint in `folder` if there is one.

    `batches` must begin at that checkpoint's step.
    """
    import keras

    progress = Progress.load(folder)
    if progress.step:
        model.load_weights(progress.weights_path(folder))
    steps = math.gcd(_ROUND, plan.steps, plan.steps_between_checkpoints or 0)
    bar = tqdm(total=plan.steps, initial=progress.step, unit="step", mininterval=2)

    while plan.done(progress) < 1:
        rounds: list[dict[str, float]] = []
        clock = [time.monotonic()]

        def begin_round(*_: Any) -> None:
            model.optimizer.learning_rate = plan.learning_rate(plan.done(progress))

        def end_round(_: int, logs: dict[str, float], rounds: Any = rounds, clock: Any = clock) -> None:
            rounds.append(logs)
            clock.append(time.monotonic())
            progress.step += steps
            progress.seconds += clock[-1] - clock[-2]
            bar.update(steps)
            every = plan.steps_between_checkpoints
            is_due = (
                progress.step % every == 0 if every else clock[-1] - clock[0] > _SECONDS_BETWEEN_CHECKPOINTS
            )
            model.stop_training = is_due or plan.done(progress) >= 1

        callback = keras.callbacks.LambdaCallback(on_epoch_begin=begin_round, on_epoch_end=end_round)
        stream = (batch for batch in batches)
        model.fit(
            stream, steps_per_epoch=steps, epochs=plan.steps, callbacks=[callback], shuffle=False, verbose=0
        )
        entry = {name: sum(float(logs[name]) for logs in rounds) / len(rounds) for name in rounds[0]}
        if validation:
            losses = model.evaluate(
                (b for b in validation), steps=len(validation), return_dict=True, verbose=0
            )
            entry |= {f"val_{name}": float(value) for name, value in losses.items()}
        bar.write(
            f"step {progress.step}: " + ", ".join(f"{name} {value:.4g}" for name, value in entry.items())
        )
        progress.history.append({"step": progress.step} | entry)
        progress.save(folder, model)
    bar.close()
    return progress
