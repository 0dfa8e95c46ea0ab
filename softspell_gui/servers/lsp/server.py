"""The language server: checks each open document again when it changes, or when the user's words do."""

import asyncio
import gc
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidRequest
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from softspell_gui.documents import Format
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import LANGUAGES, Language
from softspell_gui.profile import dictionary, rules
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.servers.checking import in_thread
from softspell_gui.servers.language import chosen_language, language_for
from softspell_gui.servers.lsp.actions import (
    ADD_WORD_COMMAND,
    FIX_ON_SAVE,
    QUICK_FIX,
    SWITCH_OFF_COMMAND,
    actions_for,
)
from softspell_gui.servers.lsp.buffer import Buffer, format_for
from softspell_gui.servers.lsp.diagnostics import Diagnoser, Diagnostics

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

# After a letter, the word may be half typed. Any other edit is checked at once.
PAUSE_SECONDS = 0.3
_WORD_END = re.compile(r"[\w\u064b-\u0652]\Z")
# A client sends the keys of a tenth of a second together.
_MOST_KEYS_IN_A_CHANGE = 3
_SECONDS_BETWEEN_LOOKS_AT_THE_PROFILE = 1.0


@dataclass(slots=True)
class _Document:
    uri: str
    version: int
    format: Format
    buffer: Buffer
    diagnoser: Diagnoser | None = None
    check: "asyncio.Task[Diagnostics]" = field(init=False)


def serve(model: Path | None, stdin: BinaryIO, stdout: BinaryIO) -> int:
    """Serve one client until it leaves, and return the exit status that the protocol asks for."""
    # pygls's log of a failure quotes the message, with the user's text. The client is told of it instead.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    session = _Session(model, stdout)
    # A full collection would otherwise walk the thousands of classes that describe the protocol.
    gc.freeze()
    session.server.start_io(stdin, stdout)
    return 0 if session.is_shut_down else 1


_SHUT_DOWN = JsonRpcInvalidRequest("the server has been shut down")


class _Protocol(LanguageServerProtocol):
    """Refuses the requests that pygls would drop, leaving the client waiting."""

    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:
                self._refuse(data["id"], _SHUT_DOWN if self._shutdown else error)
            raise

    def handle_message(self, message: Any) -> None:
        if self._shutdown and hasattr(message, "id") and hasattr(message, "method"):
            self._refuse(message.id, _SHUT_DOWN)
        else:
            super().handle_message(message)

    def _refuse(self, request: int | str, error: JsonRpcException) -> None:
        self._send_response(request, error=error.to_response_error())


class _Session:
    def __init__(self, model: Path | None, stdout: BinaryIO) -> None:
        self.server = server = LanguageServer("softspell", version("softspell"), protocol_cls=_Protocol)
        self.is_shut_down = False
        self._stdout = stdout
        self._checkers = LiveChecker(model, on_error=self._complain_from_any_thread)
        self._documents: dict[str, _Document] = {}
        self._asked_language: Language | None = None
        self._client_language: Language = "en"
        self._loop: asyncio.AbstractEventLoop
        self._watcher: asyncio.Task[None]
        handlers: dict[str, Callable[[Any], None]] = {
            types.TEXT_DOCUMENT_DID_OPEN: self._open,
            types.TEXT_DOCUMENT_DID_CHANGE: self._change,
            types.TEXT_DOCUMENT_DID_CLOSE: self._close,
        }
        for method in handlers:
            del server.protocol.fm.builtin_features[method]  # `Buffer` keeps the text instead.
        handlers[types.INITIALIZE], handlers[types.SHUTDOWN] = self._initialize, self._shut_down
        # pygls sets attributes on a handler, which a bound method cannot take.
        for method, handler in handlers.items():
            server.feature(method)(partial(handler))
        kinds = types.CodeActionOptions(code_action_kinds=[QUICK_FIX, FIX_ON_SAVE])
        server.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)(partial(self._list_actions))
        server.command(ADD_WORD_COMMAND)(partial(self._add_word))
        server.command(SWITCH_OFF_COMMAND)(partial(self._switch_off))

    def _initialize(self, params: types.InitializeParams) -> None:
        match params.initialization_options:
            case {"language": language} if language in LANGUAGES:
                self._asked_language = language
        self._client_language = language_for(params.locale or "en")
        self._loop = asyncio.get_running_loop()
        self._watcher = asyncio.create_task(self._watch_profile())

    def _shut_down(self, _: None) -> None:
        self.is_shut_down = True
        self._watcher.cancel()
        for document in self._documents.values():
            document.check.cancel()

    def _open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        self._forget(item.uri)
        if format := format_for(item.uri, item.language_id):
            document = _Document(item.uri, item.version, format, Buffer(item.text, self._encoding))
            self._documents[item.uri] = document
            document.check = asyncio.create_task(self._check(document))

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        if (document := self._documents.get(params.text_document.uri)) and params.content_changes:
            for change in params.content_changes:
                document.buffer.apply(change)
            document.version = params.text_document.version
            typed = params.content_changes[-1].text
            is_mid_word = len(typed) <= _MOST_KEYS_IN_A_CHANGE and bool(_WORD_END.search(typed))
            self._check_again(document, PAUSE_SECONDS if is_mid_word else 0)

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._forget(params.text_document.uri)

    def _forget(self, uri: str) -> None:
        if document := self._documents.pop(uri, None):
            document.check.cancel()
            self._publish(Diagnostics().notification(uri, None))

    def _check_again(self, document: _Document, pause: float = 0) -> None:
        document.check.cancel()
        document.check = asyncio.create_task(self._check(document, pause))

    async def _check(self, document: _Document, pause: float = 0) -> Diagnostics:
        """Publish the diagnostics once the pause is over. The work is done during it, not after it."""
        due = self._loop.time() + pause
        # Keys that come in a rush cancel one another here, before any has cost a check.
        await asyncio.sleep(pause / 2)
        try:
            checker, language = await self._profile()
            if not (document.diagnoser and document.diagnoser.serves(checker, language)):
                document.diagnoser = Diagnoser(checker, language, document.format, self._encoding)
            diagnostics = await in_thread(partial(document.diagnoser.diagnose, document.buffer.text))
        except SoftspellError as error:
            self._complain(error)
            diagnostics = Diagnostics()
        message = diagnostics.notification(document.uri, document.version)
        await asyncio.sleep(due - self._loop.time())
        self._publish(message)
        return diagnostics

    async def _list_actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        if (document := self._documents.get(params.text_document.uri)) is None:
            return []
        asked_about = document.version
        while not document.check.done():
            await asyncio.wait([document.check])
        # After an edit, the range that was asked about is somewhere else.
        if document.check.cancelled() or document.version != asked_about:
            return []
        return actions_for(params, document.check.result(), self._language, partial(self._edit_of, document))

    def _edit_of(self, document: _Document, edits: list[types.TextEdit]) -> types.WorkspaceEdit:
        """Name the version where the client can take one, so that it refuses a fix for older text."""
        takes = self.server.client_capabilities.workspace
        if not (takes and takes.workspace_edit and takes.workspace_edit.document_changes):
            return types.WorkspaceEdit(changes={document.uri: edits})
        target = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, edits)])

    async def _add_word(self, word: str) -> None:
        await self._store(partial(dictionary.add, [word]))

    async def _switch_off(self, rule: str) -> None:
        await self._store(partial(rules.switch, [rule], on=False))

    async def _store(self, change: Callable[[], object]) -> None:
        try:
            await asyncio.to_thread(change)
        except SoftspellError as error:
            self._complain(error)
        await self._follow_profile()

    async def _watch_profile(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS_AT_THE_PROFILE)
            await self._follow_profile()

    async def _follow_profile(self) -> None:
        checker, language = await self._profile()
        for document in self._documents.values():
            if document.diagnoser and not document.diagnoser.serves(checker, language):
                self._check_again(document)

    async def _profile(self) -> tuple["Checker", Language]:
        return await asyncio.to_thread(self._checkers.current), self._language

    @property
    def _language(self) -> Language:
        return self._asked_language or chosen_language(self._checkers) or self._client_language

    @property
    def _encoding(self) -> str:
        encoding = self.server.workspace.position_encoding
        return str(getattr(encoding, "value", encoding))

    def _publish(self, message: bytes) -> None:
        self._stdout.write(message)
        self._stdout.flush()

    def _complain(self, error: SoftspellError) -> None:
        cause = f"Softspell: {error.describe(self._language)}"
        self.server.window_show_message(types.ShowMessageParams(types.MessageType.Error, cause))

    def _complain_from_any_thread(self, error: SoftspellError) -> None:
        self._loop.call_soon_threadsafe(self._complain, error)
