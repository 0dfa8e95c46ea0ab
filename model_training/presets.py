"""Named experiments. A preset holds every setting of a training run except its corpus and seed."""

from dataclasses import dataclass, fields, replace
from math import inf
from typing import Any, Self

from softspell_gui.engine.networks.folder import Manifest
from softspell_gui.errors import SoftspellError

# Any other count is 1 or more, and any other rate at most 1.
# A batch numbers its places in one byte, and its shared rows in two.
_BOUNDS = {"window": (3, 255), "shared_rows": (1, 65_000), "owned_rows": (8, inf), "guess_weight": (0, inf)}
_SIZES = ("embedding_size", "lstm_size", "owned_rows", "shared_rows", "most_arcs")


@dataclass(frozen=True, slots=True, kw_only=True)
class WordPreset:
    """A run of the word network. The defaults are those of the shipped model's base."""

    embedding_size: int = 128
    lstm_size: int = 192
    owned_rows: int = 110_000
    shared_rows: int = 40_000
    most_arcs: int = 6_300_000
    steps: int = 20_750
    batch_size: int = 384
    window: int = 96
    learning_rate: float = 3e-3
    weight_decay: float = 0.05
    dropout: float = 0.1
    word_dropout: float = 0.05
    # The weight of the cloze task's loss.
    guess_weight: float = 0.03
    # The share of each batch that is drawn around words with a real rival.
    focus: float = 0.3
    ranker_tokens: int = 1_500_000
    # How often text is drawn, by its file's name. The product's users write today's Arabic.
    file_weights: tuple[tuple[str, float], ...] = (
        ("news*", 1.3),
        ("wikipedia*", 1.3),
        ("classical*", 0.9),
        ("law*", 0.5),
        ("manuals*", 0.7),
        ("study-notes*", 1.6),
        ("mixed*", 2.5),
        ("everyday*", 4.0),
    )

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            least, most = _BOUNDS.get(field.name, (1, inf) if isinstance(value, int) else (0, 1))
            if not isinstance(value, tuple | bool) and not least <= value <= most:
                raise SoftspellError(f"{field.name} must be from {least} to {most}")

    def shaped_like(self, base: Manifest) -> Self:
        """Return the preset with the sizes that a model to start from has fixed."""
        return replace(self, **{name: base.settings[name] for name in _SIZES})


@dataclass(frozen=True, slots=True, kw_only=True)
class GrammarPreset(WordPreset):
    """A further run of a word network together with its tagger. The defaults are the shipped model's."""

    tagger_size: int = 128
    tagger_lstm_size: int = 80
    most_words: int = 360_000
    steps: int = 12_000
    batch_size: int = 128
    window: int = 64
    # With batches that a CPU can afford, a higher rate spoils what the base knows of spelling.
    learning_rate: float = 3e-4
    weight_decay: float = 0.08
    dropout: float = 0.0
    grammar_weight: float = 0.4
    focus: float = 0.25
    # The shares of each batch that are drawn around words that inflect, and rewritten into today's Arabic.
    grammar_focus: float = 0.27
    rewritten: float = 0.2
    judge_tokens: int = 3_000_000
    # The share of each weight's change that is kept. The mean of two models errs less than either.
    kept_change: float = 0.7
    freezes_words: bool = False

    def __post_init__(self) -> None:
        WordPreset.__post_init__(self)
        if self.focus + self.grammar_focus + self.rewritten > 1:
            raise SoftspellError("focus, grammar_focus and rewritten must add up to 1 or less")


@dataclass(frozen=True, slots=True, kw_only=True)
class SentencePreset(WordPreset):
    """A run of the sentence network on a frozen word network. The defaults are the shipped model's."""

    sentence_size: int = 160
    sentence_lstm_size: int = 128
    most_words: int = 380_000
    steps: int = 9_000
    batch_size: int = 64
    window: int = 80
    learning_rate: float = 3e-3
    weight_decay: float = 0.03
    marks_weight: float = 0.7
    # The shares of each batch that are drawn around words that agree, rewritten into today's Arabic, and
    # drawn from questions.
    focus: float = 0.18
    rewritten: float = 0.15
    questions: float = 0.04
    ranker_tokens: int = 2_500_000
    file_weights: tuple[tuple[str, float], ...] = (
        ("classical*", 0.25),
        ("law*", 0.4),
        ("manuals*", 0.6),
        ("study-notes*", 2.0),
        ("mixed*", 4.0),
        ("everyday*", 6.0),
        ("fiction*", 7.0),
        ("guides*", 4.0),
        ("interfaces*", 4.0),
    )

    def __post_init__(self) -> None:
        WordPreset.__post_init__(self)
        if self.focus + self.rewritten + self.questions > 1:
            raise SoftspellError("focus, rewritten and questions must add up to 1 or less")


_SHIPPED = WordPreset()
PRESETS = {
    "shipped": _SHIPPED,
    "cpu": replace(
        _SHIPPED,
        embedding_size=64,
        lstm_size=128,
        owned_rows=50_000,
        shared_rows=20_000,
        steps=12_000,
        batch_size=96,
        window=64,
        learning_rate=4e-3,
        focus=0.55,
        dropout=0.0,
    ),
    "tiny": replace(
        _SHIPPED,
        embedding_size=16,
        lstm_size=16,
        owned_rows=800,
        shared_rows=800,
        steps=200,
        batch_size=16,
        window=24,
        learning_rate=2e-2,
        dropout=0.0,
        ranker_tokens=20_000,
    ),
    "fine-tune": replace(
        _SHIPPED, steps=200, batch_size=32, learning_rate=1e-4, weight_decay=0.0, file_weights=()
    ),
}
# A new tagger needs a high rate, so it first learns alone.
NEW_TAGGER = GrammarPreset(
    freezes_words=True, batch_size=64, learning_rate=3e-3, weight_decay=0.03, focus=0.1, grammar_focus=0.55
)


def numbers_of(preset: Any) -> list[str]:
    return [field.name for field in fields(preset) if type(getattr(preset, field.name)) in (int, float)]


def changed(preset: Any, settings: list[str]) -> Any:
    """Return the preset with each NAME=NUMBER in force."""
    numbers = numbers_of(preset)
    for name, _, value in (setting.partition("=") for setting in settings):
        if name not in numbers:
            raise SoftspellError(f"--set {name}: the settings are {', '.join(numbers)}")
        try:
            preset = replace(preset, **{name: type(getattr(preset, name))(value)})
        except ValueError as error:
            raise SoftspellError(f"--set {name}={value}: {error}") from error
    return preset
