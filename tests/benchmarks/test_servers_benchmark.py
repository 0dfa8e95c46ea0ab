import subprocess
import sys
from pathlib import Path

SERVERS = Path(__file__).parents[2] / "benchmarks" / "servers.py"


def test_both_servers_are_timed(tmp_path):
    lines = (f"ذهب الولد إلى المدرسة رقم {number} في الصباح.\n" for number in range(3))
    (tmp_path / "text.txt").write_text("".join(lines), encoding="utf-8")
    table = subprocess.check_output(
        [sys.executable, SERVERS, tmp_path, "--seconds", "0.2", "--scale", "0.0006"], text=True
    )
    assert " 0 errors" in table
    assert table.count("| A pasted word |") == 3
