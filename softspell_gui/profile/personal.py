"""A checker that knows the user's own words."""

from collections.abc import Callable, Set
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from softspell_gui.engine.finding import ALL, Category
from softspell_gui.profile import dictionary, house_style, learned, rules, settings
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.settings import Settings
from softspell_gui.profile.store import StoreBusyError, revision

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

_UNREAD = object()


def personal_checker(model: Path | None = None, categories: Set[Category] = ALL) -> "Checker":
    """Load a checker with the personal dictionary, learned words, house style and switches of rules."""
    from softspell_gui.engine.checker import Checker

    return Checker(
        model, categories=frozenset(categories), **rules.switches(settings.load()), **_stored_words()
    )


def author() -> str:
    """Return the name that the user has chosen for tracked changes and comments, if any."""
    return settings.load().author


def _stored_words() -> dict[str, Any]:
    return {
        "dictionary": dictionary.entries(),
        "learned": learned.packed_graph(),
        "replacements": house_style.replacements(),
    }


class LiveChecker:
    """Keeps a checker up to date with what the user has stored, for a program that runs for long.

    Without `categories`, it reports those that are switched on in the settings. It always follows their
    switches of single rules. What cannot be read is told to `on_error`, once, and checking goes on with what
    was read before. Several threads may use it.
    """

    def __init__(
        self,
        model: Path | None = None,
        categories: Set[Category] | None = None,
        on_error: Callable[[StoreError], object] | None = None,
    ) -> None:
        from softspell_gui.engine.checker import Checker

        # As of the last call of `current`.
        self.settings = Settings()
        self._categories = categories
        self._on_error = on_error
        self._errors: dict[Callable[[], None], str] = {}
        self._lock = Lock()
        self._revision = _UNREAD
        self._words: dict[str, Any] = {}
        self._checker = Checker(model)
        self._configuration: object = None

    def current(self, categories: Set[Category] | None = None) -> "Checker":
        """Return the checker. It is the same object until the words, the categories or the rules change."""
        with self._lock:
            self._attempt(self._read_settings)
            self._attempt(self._read_words)
            choices = (categories, self._categories, ALL - set(self.settings.switched_off))
            chosen = frozenset(next(choice for choice in choices if choice is not None))
            switches = rules.switches(self.settings)
            if self._configuration != (self._revision, chosen, switches):
                self._checker = self._checker.configured(categories=chosen, **switches, **self._words)
                self._configuration = self._revision, chosen, switches
            return self._checker

    def _read_settings(self) -> None:
        self.settings = settings.load()

    def _read_words(self) -> None:
        try:
            latest = revision()
        except StoreBusyError:
            if self._revision is not _UNREAD:
                return
            # There is nothing to go on with, so this once waits for the writer.
            latest = object()
        if latest != self._revision:
            self._words, self._revision = _stored_words(), latest

    def _attempt(self, read: Callable[[], None]) -> None:
        try:
            read()
            self._errors.pop(read, None)
        except StoreError as error:
            if self._errors.get(read) != str(error):
                self._errors[read] = str(error)
                if self._on_error:
                    self._on_error(error)
