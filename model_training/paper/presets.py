"""The paper's experiments as presets."""

from dataclasses import dataclass, replace

from softspell_gui.errors import SoftspellError


@dataclass(frozen=True, slots=True, kw_only=True)
class PaperPreset:
    """A run of the letter network. The defaults are the configuration that the paper recommends."""

    layers: int = 2
    lstm_size: int = 256
    dropout: float = 0.1
    recurrent_dropout: float = 0.3
    # The input is either transformed, or has this share of its soft letters replaced.
    transformed: bool = False
    rate: float = 0.4
    # The paper's epoch of 50,000 lines is about 1,000 batches, and it allows 50 of them.
    steps: int = 50_000
    epoch_steps: int = 1_000
    patience: int = 5
    batch_size: int = 64
    window: int = 400
    learning_rate: float = 1e-3
    # 1 leaves the paper's way of training for one that suits a run of an hour: Muon for RMSprop, a rate that
    # warms and cools, no early stopping, and a loss on the soft letters alone.
    quick: int = 0

    def __post_init__(self) -> None:
        sizes = ("layers", "lstm_size", "steps", "epoch_steps", "patience", "batch_size", "window")
        for name in (*sizes, "learning_rate"):
            if not getattr(self, name) > 0:
                raise SoftspellError(f"{name} must be above 0")
        for name in ("dropout", "recurrent_dropout"):
            if not 0 <= getattr(self, name) < 1:
                raise SoftspellError(f"{name} must be at least 0 and below 1")
        if self.quick not in (0, 1):
            raise SoftspellError("quick must be 0 or 1")
        if self.transformed and self.rate:
            raise SoftspellError("transformed input has no injected errors, so rate must be 0")
        if not self.transformed and not 0 < self.rate <= 1:
            raise SoftspellError("rate must be above 0 and at most 1, such as 0.4 for 40%")


_RECOMMENDED = PaperPreset()
PAPER_PRESETS = {
    "paper-transformed": replace(_RECOMMENDED, transformed=True, rate=0.0),
    "paper-2.5": replace(_RECOMMENDED, rate=0.025),
    "paper-10": replace(_RECOMMENDED, rate=0.1),
    "paper-40": _RECOMMENDED,
    "paper-40-no-dropout": replace(_RECOMMENDED, dropout=0.0, recurrent_dropout=0.0),
    "paper-40-four-layers": replace(_RECOMMENDED, layers=4),
}
