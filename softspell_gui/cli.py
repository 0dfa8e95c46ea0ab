"""The `softspell` command. Each command imports what it needs when it runs, so that all start quickly."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from softspell_gui.commands.arguments import parse
from softspell_gui.commands.terminal import ERROR_STATUS, complain
from softspell_gui.documents.errors import naming
from softspell_gui.errors import SoftspellError

# A shell gives these for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED_STATUS = 130
_CLOSED_PIPE_STATUS = 141


def main(arguments: Sequence[str] | None = None) -> int:
    # The engine has its own threads, and those of NumPy's matrix library would only spin at the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python's last search for garbage takes a tenth of a short run, and frees nothing that exit does not.
    atexit.register(gc.freeze)
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = options.run(options)
        if sys.stdout:
            with naming("standard output"):
                sys.stdout.flush()
        return status
    except SoftspellError as error:
        complain(error)
        _flush_or_discard_output()
        return ERROR_STATUS
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    except BrokenPipeError:
        _flush_or_discard_output()
        return _CLOSED_PIPE_STATUS


def _flush_or_discard_output() -> None:
    """Keep Python from failing aloud at exit, on output that cannot be written."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
