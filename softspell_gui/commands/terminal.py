"""Writing to the user: reports, errors and the progress bar."""

import errno
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache
from typing import TYPE_CHECKING, NoReturn, TextIO

from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Language, files

if TYPE_CHECKING:
    from tqdm import tqdm

ERROR_STATUS = 2

# Controls could command the terminal, direction overrides could disguise a line, and surrogates stand
# for the bytes of a file name that is not Unicode.
UNSAFE = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Return one line of text with whatever a terminal would obey spelt out, as in `\\x1b`."""
    return UNSAFE.sub(lambda unsafe: unsafe[0].encode("unicode_escape").decode(), text)


def complain(error: object, language: Language = "en") -> None:
    message = error.describe(language) if isinstance(error, SoftspellError) else str(error)
    if sys.stderr:
        with suppress(OSError), _under_progress_bar():
            _write(sys.stderr, f"softspell: {printable(message)}\n")


class Output:
    """Standard output. Text goes out in UTF-8, whatever the locale, unless a terminal needs otherwise."""

    def __init__(self, display: bool = False) -> None:
        if not sys.stdout:
            raise DocumentError(files.CLOSED, file="standard output")
        self.is_terminal = sys.stdout.isatty()
        self._shapes = display and self.is_terminal

    def shown(self, text: str) -> str:
        """Return a line of the user's text as it is safe and readable to print."""
        return _shaper()(printable(text)) if self._shapes else printable(text)

    def write(self, content: str | bytes) -> None:
        if content:
            with writing_output(), _under_progress_bar() if self.is_terminal else nullcontext():
                _write(sys.stdout, content)


@contextmanager
def writing_output() -> Iterator[None]:
    """Raise a closed pipe as BrokenPipeError, and any other failure as an error about standard output."""
    with naming("standard output"):
        try:
            yield
        except OSError as error:
            if sys.platform == "win32" and error.errno == errno.EINVAL:
                raise BrokenPipeError from error
            raise


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the number of files done, and shows it on a terminal."""
    bar: tqdm[NoReturn] | None = None

    def show(done: float) -> None:
        nonlocal bar
        if bar is None and done < total and sys.stderr and sys.stderr.isatty():
            from tqdm import tqdm

            # The size is given because tqdm draws nothing on a terminal that reports none.
            layout = "{percentage:3.0f}% |{bar}| {n:.0f}/{total} files, {remaining} left"
            bar = tqdm(total=total, bar_format=layout, leave=False, ncols=60, nrows=24)
        if bar is not None:
            bar.update(done - bar.n)

    # A single file gets a bar only if it is large enough to report a fraction.
    if total > 1:
        show(0)
    try:
        yield show
    finally:
        if bar is not None:
            bar.close()


def _write(stream: TextIO, content: str | bytes) -> None:
    if isinstance(content, str):
        content = content.encode(stream.encoding if stream.isatty() else "utf-8", "backslashreplace")
    unwritten = memoryview(content)
    # An unbuffered stream may take only a part.
    while unwritten:
        unwritten = unwritten[stream.buffer.write(unwritten) :]
    stream.buffer.flush()


def _under_progress_bar() -> AbstractContextManager[None]:
    """Clear the bar while something else is written."""
    if "tqdm" not in sys.modules:
        return nullcontext()
    from tqdm import tqdm

    return tqdm.external_write_mode()


@cache
def _shaper() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper
    from bidi import get_display

    reshaper = ArabicReshaper({"delete_harakat": False})
    # The reshaper fails on some zero-width joiners, which it would drop anyway.
    return lambda text: str(get_display(reshaper.reshape(text.replace("\u200d", ""))))
