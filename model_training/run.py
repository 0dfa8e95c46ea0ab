"""What every training run has in common: its options and its checkpoint folder."""

import json
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from softspell_gui.engine.networks.folder import JUDGE, Manifest
from softspell_gui.errors import ModelError, SoftspellError

HISTORY = "history.json"


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    corpus: Path
    output: Path
    # Text from other documents, for validation and calibration, never for weights or counts.
    held_out: Path | None = None
    # A model folder to start from.
    base: Path | None = None
    # A user's own typos with their corrections, for the channel.
    pairs: Path | None = None
    seed: int = 0
    minutes: float | None = None
    bfloat16: bool = False
    quantised: bool = True

    def load_base(self, base: Path) -> Manifest:
        """Return the manifest of the model that the run builds on, if it can."""
        manifest = Manifest.load(base)
        if manifest.network != "words":
            raise ModelError("only a word network can be trained further", base)
        if base.resolve() == self.output.resolve():
            raise SoftspellError("is the model to start from; choose a new folder for the result", base)
        return manifest

    def copy_base(self, base: Path, manifest: Manifest) -> None:
        """Copy the files of the model that the run builds on, for it to replace some."""
        for name in {*manifest.sizes, *([JUDGE] * (base / JUDGE).exists())}:
            shutil.copyfile(base / name, self.output / name)

    def checkpoints(self, preset: Any) -> Path:
        """Return the folder for checkpoints, unless it belongs to another run."""
        folder = self.output / "checkpoints"
        settings = {name: value for name, value in asdict(preset).items() if name != "steps"}
        identity = json.dumps([self.corpus.resolve().name, self.base is None, self.seed, settings])
        path = folder / "run.json"
        if path.exists() and path.read_text(encoding="utf-8") != identity:
            raise SoftspellError(
                f"{folder}: is from a run with other settings; delete it or choose another folder"
            )
        if not path.exists() and self.output.exists() and any(self.output.iterdir()):
            raise SoftspellError(f"{self.output}: is not empty; choose a new folder for the model")
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(identity, encoding="utf-8")
        return folder

    def save_history(self, history: list[dict[str, float]]) -> None:
        (self.output / HISTORY).write_text(json.dumps(history) + "\n", encoding="utf-8")
