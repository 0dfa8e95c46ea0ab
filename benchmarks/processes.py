"""Times whole processes, and reads their peak memory."""

import os
import statistics
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

# A child's peak starts from its parent's, so a small process in between does the measuring. Of a command with
# workers, it gets the largest process. Status 1 of `check` says only that there were mistakes.
_STOPWATCH = """
import os, subprocess, sys, time
start = time.perf_counter()
source = open(os.environ.get("TIMED_INPUT", os.devnull), "rb")
status = subprocess.call(sys.argv[1:], stdin=source, stdout=subprocess.DEVNULL)
seconds, peak = time.perf_counter() - start, float("nan")
if sys.platform != "win32":
    import resource
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024 ** (1 + (sys.platform == "darwin"))
print(seconds, peak)
sys.exit(0 if status == 1 and "check" in sys.argv else status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


class Runner:
    """Runs commands as an installed program runs: from bytecode, for a user with nothing stored."""

    def __init__(self, folder: Path, runs: int, checkout: Path | None = None) -> None:
        self.folder, self.runs = folder, runs
        self.environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "LC_ALL": "C.UTF-8"}
        if checkout:
            self.environment["PYTHONPATH"] = str(checkout.resolve())
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def output(self, *command: object, **variables: object) -> str:
        """Run a command in an empty folder of its own, and return what it printed."""
        with TemporaryDirectory(dir=self.folder) as home:
            done = subprocess.run(
                [str(part) for part in command],
                cwd=home,
                env=self.environment | {"SOFTSPELL_HOME": home} | {k: str(v) for k, v in variables.items()},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
        if done.returncode:
            raise SystemExit(f"A timed command failed with status {done.returncode}:\n{done.stderr[-2000:]}")
        return done.stdout

    def cost(self, *command: object, quick: bool = False, **variables: object) -> Cost:
        """Return the median time and memory. A quick command is run more often, since it varies more."""
        runs = range(self.runs * (3 if quick else 1))
        printed = (self.output(sys.executable, "-c", _STOPWATCH, *command, **variables) for _ in runs)
        return median([Cost(*map(float, each.split())) for each in printed])
