"""The errors that a user can cause and mend."""


class SoftspellError(Exception):
    """A failure whose message is one line that names the cause, fit to show as it is."""


class ModelError(SoftspellError):
    """A model folder is missing, damaged, or of a newer format."""
