"""The files, folders or standard input that `correct` and `check` are given."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from softspell_gui.commands.terminal import complain, progress_bar
from softspell_gui.documents import SUFFIXES, DocumentError, Format, Review, find_files, format_of
from softspell_gui.documents.batch import check_reviews, unchecked
from softspell_gui.documents.stream import STANDARD_INPUT, review_stream
from softspell_gui.errors import SoftspellError
from softspell_gui.profile.personal import personal_checker


class Inputs:
    """Reviews each input, reports those that fail and goes on with the rest."""

    def __init__(self, options: Namespace) -> None:
        self.has_failed = False
        self._options = options
        self._format = Format(options.type) if options.type else None
        paths = options.paths or [STANDARD_INPUT]
        self.is_stream = paths == [STANDARD_INPUT]
        if STANDARD_INPUT in paths and not self.is_stream:
            raise SoftspellError("standard input cannot be mixed with files")
        # Each file, with its path from the folder that it was found in.
        self.files: dict[Path, Path] = {}
        if not self.is_stream:
            for path in paths:
                for file in documents_in(path):
                    self.files.setdefault(file, Path(file.name) if file == path else file.relative_to(path))
        self.are_many = len(paths) > 1 or (not self.is_stream and os.path.isdir(paths[0]))  # noqa: PTH112

    @property
    def formats(self) -> set[Format]:
        return {self._format} if self._format else set(map(format_of, self.files))

    def fail(self, error: SoftspellError) -> None:
        self.has_failed = True
        complain(error)

    def reviews(self) -> Iterator[Review]:
        """Yield a review of each file that can be read, or of each part of standard input."""
        checker = personal_checker(self._options.model, self._options.only)
        if self.is_stream:
            if not sys.stdin:
                raise DocumentError("standard input is closed")
            stream = cast(BufferedIOBase, sys.stdin.buffer)
            yield from review_stream(checker, stream, self._options.encoding, self._format or Format.TEXT)
            return
        opened = (unchecked(path, self._options.encoding, self._format) for path in self.files)
        with progress_bar(len(self.files)) as progress:
            for result in check_reviews(checker, opened, progress):
                if isinstance(result, DocumentError):
                    self.fail(result)
                else:
                    yield result


def documents_in(path: Path) -> list[Path]:
    files = find_files([path])
    if not files:
        complain(f"{path}: has no {', '.join(SUFFIXES)} files")
    return files
