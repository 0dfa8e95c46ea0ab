"""Text in, findings out. The engine knows no Qt, no TensorFlow and no file of the user."""

import os
from typing import TYPE_CHECKING

from softspell_gui.engine.finding import ALL, SOFT, SPELLING, Category, Finding, Suggestion
from softspell_gui.engine.personal.replacements import Replacement

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

# onnxruntime reports its use to Microsoft, unless it finds this set when it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = ["ALL", "SOFT", "SPELLING", "Category", "Checker", "Finding", "Replacement", "Suggestion"]


def __getattr__(name: str) -> object:
    # The checker brings numpy and onnxruntime, for which the editor's window should not wait.
    if name != "Checker":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from softspell_gui.engine.checker import Checker

    return Checker
