import subprocess
import sys
from pathlib import Path

import pytest

SPEED = Path(__file__).parents[2] / "benchmarks" / "speed.py"


@pytest.fixture
def speed(tmp_path):
    lines = (f"ذهب الولد إلى المدرسة رقم {number} في الصباح.\n" for number in range(50))
    (tmp_path / "text.txt").write_text("".join(lines) * 2, encoding="utf-8")
    command = [sys.executable, SPEED, tmp_path, "--runs", "1", "--rows", "files"]
    return lambda *options: subprocess.run([*command, *options], capture_output=True, text=True)


def test_a_chosen_row_is_printed_as_a_table(speed):
    heading, _, row = speed("--scale", "0.002").stdout.splitlines()[-3:]
    assert heading.startswith("| Work |")
    assert row.startswith("| `correct`, 4 files of 50 words |")


def test_paragraphs_are_not_repeated_to_make_up_the_size(speed):
    assert "has 400 words, and 100,000 are needed" in speed().stderr
