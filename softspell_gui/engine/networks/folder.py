"""A model folder: a manifest, a network, and what travels with it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self

import onnxruntime

from softspell_gui.errors import ModelError
from softspell_gui.messages import models as messages

# Format 2 adds the grammar network to a folder of format 1, and format 3 the sentence network.
FIRST_FORMAT, GRAMMAR_FORMAT, SENTENCE_FORMAT = 1, 2, 3
MANIFEST = "model.json"
NETWORK = "network.onnx"
# A folder of any format may have a judge of its own. Without one, the shipped judge decides.
JUDGE = "judge.json"
# Older manifests have these thresholds, whose place the judge's have taken.
_JUDGES_FIELDS = ("soft", "typos")
_LONGEST_CAUSE = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Manifest:
    """`network` is "words" or "letters". `sizes` lists the folder's files, so that a cut one is noticed."""

    network: str
    settings: dict[str, Any]
    # Above 1 it makes the soft probabilities less sure, and below 1 more.
    temperature: float = 1.0
    sizes: dict[str, int] = field(default_factory=dict)
    format: int = FIRST_FORMAT

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            fields = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
            if fields["format"] > SENTENCE_FORMAT:
                raise ModelError(messages.TOO_NEW, folder)
            manifest = cls(**{name: each for name, each in fields.items() if name not in _JUDGES_FIELDS})
            for name, size in manifest.sizes.items():
                if (folder / name).stat().st_size != size:
                    raise ModelError(messages.WRONG_SIZE.format(name=name), folder)
        except OSError as error:
            message = messages.INCOMPLETE.format(name=Path(error.filename).name, cause=error.strerror)
            raise ModelError(message, folder) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ModelError(messages.UNREADABLE.format(name=MANIFEST), folder) from error
        return manifest

    def save(self, folder: Path) -> None:
        # Text files are left out, since git may change their line ends.
        binaries = (
            path for path in sorted(folder.iterdir()) if path.suffix in (".npy", ".npz", ".onnx", ".bin")
        )
        fields = asdict(self) | {"sizes": {path.name: path.stat().st_size for path in binaries}}
        (folder / MANIFEST).write_text(json.dumps(fields, indent=1) + "\n", encoding="utf-8")


@contextmanager
def reading_model(folder: Path) -> Iterator[None]:
    """Turn whatever goes wrong into an error that names the folder."""
    try:
        yield
    except Exception as error:  # onnxruntime's errors have no common base
        cause = " ".join(str(error).split())[:_LONGEST_CAUSE]
        raise ModelError(messages.DAMAGED.format(cause=cause), folder) from error


@cache
def _set_up_runtime() -> None:
    # This covers the builds for Windows that ignore ORT_DISABLE_TELEMETRY.
    onnxruntime.disable_telemetry_events()
    memory = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    # All networks draw on one pool. Left to itself, it would hand out up to twice the room asked for.
    pool = onnxruntime.OrtArenaCfg({"max_dead_bytes_per_chunk": 256})
    # A program that embeds the engine may have set up a pool of its own, which serves as well.
    with suppress(RuntimeError):
        onnxruntime.create_and_register_allocator(memory, pool)


def open_session(path: Path, **shared: Any) -> Any:
    """Load a network to run on the calling thread. Several threads may run it at once.

    `shared` holds weights by name, which the network uses in place of a copy of its own.
    """
    _set_up_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Memory patterns are planned for each shape, and no two batches have the same.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.use_env_allocators", "1")
    for name, weights in shared.items():
        options.add_initializer(name, weights)
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
