"""Text in, findings out. The engine knows no Qt, no TensorFlow and no file of the user."""

import os
from typing import TYPE_CHECKING

from softspell_gui.engine.finding import ALL, SOFT, SPELLING, Category, Finding, Suggestion
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.vowelling import Vowels

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker
    from softspell_gui.engine.punctuator import Punctuator
    from softspell_gui.engine.vowelling.voweller import Voweller

# onnxruntime reports its use to Microsoft, unless it finds this set when it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = [
    "ALL",
    "SOFT",
    "SPELLING",
    "Category",
    "Checker",
    "Finding",
    "Punctuator",
    "Replacement",
    "Suggestion",
    "Voweller",
    "Vowels",
]


def __getattr__(name: str) -> object:
    # These bring numpy and onnxruntime, for which the editor's window should not wait.
    if name == "Checker":
        from softspell_gui.engine.checker import Checker

        return Checker
    if name == "Punctuator":
        from softspell_gui.engine.punctuator import Punctuator

        return Punctuator
    if name == "Voweller":
        from softspell_gui.engine.vowelling.voweller import Voweller

        return Voweller
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
