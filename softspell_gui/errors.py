"""The errors that a user can cause and mend."""

from pathlib import Path

from softspell_gui.messages import Language, Message


class SoftspellError(Exception):
    """A failure whose message is one line that names the cause, after the `file` that it is about.

    A plain string serves for an error that only a terminal shows, such as a wrong option.
    """

    def __init__(self, message: Message | str, file: Path | str | None = None) -> None:
        super().__init__(message, file)
        self.message = Message(message, message) if isinstance(message, str) else message
        self.file = file

    def describe(self, language: Language) -> str:
        cause = self.message.in_language(language)
        return cause if self.file is None else f"{self.file}: {cause}"

    def __str__(self) -> str:
        return self.describe("en")


class ModelError(SoftspellError):
    """A model folder is missing, damaged, or of a newer format."""
