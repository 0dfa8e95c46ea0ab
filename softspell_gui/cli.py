"""The `softspell` command. Each command imports what it needs when it runs, so that all start quickly."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from softspell_gui.commands.arguments import parse
from softspell_gui.commands.terminal import ERROR_STATUS, complain, writing_output
from softspell_gui.documents.errors import system_message
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Language, files

# A shell gives these for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED_STATUS = 130
_CLOSED_PIPE_STATUS = 141
# How onnxruntime, the loader of libraries and the starting of threads say that memory ran out.
_SIGNS_OF_FULL_MEMORY = ("bad_alloc", "allocate memory", "failed to map segment", "can't start new thread")


def main(arguments: Sequence[str] | None = None) -> int:
    # The engine has its own threads, and those of NumPy's matrix library would only spin at the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python's last search for garbage takes a tenth of a short run, and frees nothing that exit does not.
    atexit.register(gc.freeze)
    language: Language = "en"
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        language = getattr(options, "language", language)
        status: int = options.run(options)
        if sys.stdout:
            with writing_output():
                sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    except BrokenPipeError:
        _flush_or_discard_output()
        return _CLOSED_PIPE_STATUS
    except Exception as error:
        # Status 1 must never come from a crash, since it says that `check` found mistakes.
        failure = _explained(error)
    # Only here is the memory free that the failed work held.
    complain(failure, language)
    _flush_or_discard_output()
    return ERROR_STATUS


def _explained(error: Exception) -> SoftspellError:
    if isinstance(error, MemoryError) or any(sign in str(error) for sign in _SIGNS_OF_FULL_MEMORY):
        return SoftspellError(files.OUT_OF_MEMORY)
    if isinstance(error, SoftspellError):
        return error
    if isinstance(error, OSError):
        return SoftspellError(system_message(error), error.filename)
    if sys.flags.dev_mode:
        raise error
    return SoftspellError(files.UNEXPECTED.format(detail=f"{type(error).__name__}: {error}"))


def _flush_or_discard_output() -> None:
    """Keep Python from failing aloud at exit, on output that cannot be written."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
