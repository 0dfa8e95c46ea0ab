"""The files, folders or standard input that a command is given."""

import gc
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import cast

from softspell_gui.commands.terminal import complain, progress_bar
from softspell_gui.documents import SUFFIXES, DocumentError, Finder, Format, Review, find_files, format_of
from softspell_gui.documents.batch import check_reviews, expected_length, unchecked_together
from softspell_gui.documents.errors import Cause
from softspell_gui.documents.folders import passed_over_message
from softspell_gui.documents.stream import STANDARD_INPUT, review_stream
from softspell_gui.documents.workers import Workers
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Language, Message, files
from softspell_gui.profile.personal import personal_checker

_OBJECTS_BETWEEN_COLLECTIONS = 300_000


def collect_seldom() -> None:
    """Importing and checking make many objects and hardly a cycle, so frequent collections are a waste."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


class Inputs:
    """Reviews each input, reports those that fail and goes on with the rest."""

    def __init__(self, options: Namespace, rewriter: Callable[[], Finder] | None = None) -> None:
        """`rewriter` loads what the text is to be rewritten by. Without one, the user's checker reads it."""
        self.has_failed = False
        self._options = options
        self._load = rewriter or (lambda: personal_checker(options.model, options.only))
        self._to_correct = rewriter is not None
        self._format = Format(options.type) if options.type else None
        paths = options.paths or [STANDARD_INPUT]
        self.is_stream = paths == [STANDARD_INPUT]
        if STANDARD_INPUT in paths and not self.is_stream:
            raise SoftspellError(files.STREAM_AMONG_FILES)
        # Each file, with its path from the folder that it was found in.
        self.files: dict[Path, Path] = {}
        if not self.is_stream:
            for path in paths:
                for file in documents_in(path, options.language, self._format):
                    self.files.setdefault(file, Path(file.name) if file == path else file.relative_to(path))
        self.are_many = len(paths) > 1 or (not self.is_stream and os.path.isdir(paths[0]))  # noqa: PTH112

    @property
    def formats(self) -> set[Format]:
        return {self._format} if self._format else set(map(format_of, self.files))

    def fail(self, error: SoftspellError) -> None:
        self.has_failed = True
        complain(error, self._options.language)

    def reviews(self) -> Iterator[Review]:
        """Yield a review of each file that can be read, or of each part of standard input."""
        collect_seldom()
        with Workers(self._options.jobs, cores=self._options.jobs) as workers:
            # Workers that start now are ready as soon as this process is.
            workers.expect(expected_length(self.files, self._format))
            yield from (self._of_stream if self.is_stream else self._of_files)(self._load(), workers)

    def _of_stream(self, checker: Finder, workers: Workers) -> Iterator[Review]:
        if not sys.stdin:
            raise DocumentError(files.CLOSED, file="standard input")
        stream = cast(BufferedReader, sys.stdin.buffer)
        for review in review_stream(checker, stream, self._options.encoding, self._format, workers):
            if self._to_correct and review.document.is_code:
                raise DocumentError(files.CODE, Cause.CODE, "standard input")
            yield review

    def _of_files(self, checker: Finder, workers: Workers) -> Iterator[Review]:
        opened = map(self._unless_code, unchecked_together(self.files, self._options.encoding, self._format))
        has_archives = self.are_many and any(format.is_container for format in self.formats)
        with progress_bar(len(self.files)) as show:

            def progress(done: float) -> None:
                show(done)
                # A Word or ODT file is in a cycle, which keeps all its pictures in memory.
                if has_archives:
                    gc.collect()

            for result in check_reviews(checker, opened, workers, progress):
                if isinstance(result, DocumentError):
                    self.fail(result)
                else:
                    yield result

    def _unless_code(self, result: Review | DocumentError) -> Review | DocumentError:
        if self._to_correct and isinstance(result, Review) and result.document.is_code:
            return DocumentError(files.CODE, Cause.CODE, result.path)
        return result


def documents_in(path: Path, language: Language = "en", format: Format | None = None) -> list[Path]:
    passed_over: Counter[Message] = Counter()
    found = find_files([path], format, passed_over)
    if passed_over:
        complain(SoftspellError(passed_over_message(passed_over), path), language)
    if not found:
        suffixes = ".json" if format is Format.JSON else ", ".join(SUFFIXES)
        complain(SoftspellError(files.NO_DOCUMENTS.format(suffixes=suffixes), path), language)
    return found
