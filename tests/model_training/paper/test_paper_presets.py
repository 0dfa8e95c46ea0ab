import subprocess
import sys
from dataclasses import replace

import pytest

from model_training.paper.presets import PAPER_PRESETS
from softspell_gui.errors import SoftspellError


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("paper-40", {"rate": 40}),
        ("paper-40", {"rate": 0}),
        ("paper-40", {"window": 0}),
        ("paper-40", {"dropout": 1}),
        ("paper-40", {"quick": 2}),
        ("paper-transformed", {"rate": 0.1}),
    ],
)
def test_an_impossible_setting_is_named(name, change):
    with pytest.raises(SoftspellError, match=next(iter(change))):
        replace(PAPER_PRESETS[name], **change)


def test_training_loads_no_backend_early_and_needs_no_edit_distance():
    code = (
        "import sys, model_training.paper.comparison, model_training.evaluation.command;"
        "print(*sys.modules.keys() & {'keras', 'tensorflow', 'rapidfuzz', 'matplotlib'})"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
