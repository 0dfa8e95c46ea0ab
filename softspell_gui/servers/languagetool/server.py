"""The HTTP server. One event loop reads and writes for every client, and threads check the long texts."""

import asyncio
import logging
from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from socket import socket
from threading import Event
from typing import TYPE_CHECKING

from aiohttp import web
from aiohttp.typedefs import Handler

from softspell_gui.documents import Prose, check_prose
from softspell_gui.documents.consistency import check_document
from softspell_gui.documents.prose import paragraphs_of
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.messages import Language
from softspell_gui.profile.personal import LiveChecker
from softspell_gui.servers.checking import batches, in_thread
from softspell_gui.servers.language import chosen_language, language_for
from softspell_gui.servers.languagetool.access import refusal
from softspell_gui.servers.languagetool.request import (
    CheckRequest,
    MalformedRequest,
    read_request,
)
from softspell_gui.servers.languagetool.response import LANGUAGES, answer, configuration

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

_LARGEST_REQUEST_MB = 4
_LARGEST_REQUEST = _LARGEST_REQUEST_MB << 20
# In characters, each of which may take nine bytes in a form.
_LONGEST_TEXT = _LARGEST_REQUEST // 10
# A paragraph or two are checked on the event loop: waking a thread would take a third as long again.
_LARGEST_SHORT_REQUEST = 8 << 10
_LONGEST_ADDRESS = 64 << 10
_SECONDS_TO_SEND = 30
_SECONDS_TO_FINISH = 0.1
_CHECKERS = web.AppKey("checkers", LiveChecker)

# aiohttp's log of a broken request quotes it.
_SILENT_LOG = logging.getLogger(__name__)
_SILENT_LOG.disabled = True


def serve(listener: socket, checkers: LiveChecker, until: Future[None] | None = None) -> None:
    """Answer requests until the future is done, which another thread may decide, or until Ctrl+C."""
    asyncio.run(_serve(listener, checkers, until or Future()))


async def _serve(listener: socket, checkers: LiveChecker, until: Future[None]) -> None:
    app = web.Application(middlewares=[_guard], client_max_size=_LARGEST_REQUEST)
    app[_CHECKERS] = checkers
    # LibreOffice doubles the slash when its address ends with one.
    for method in ("GET", "POST"):
        for name, handler in _ENDPOINTS.items():
            app.router.add_route(method, "/v2{slashes:/+}" + name, handler)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_SILENT_LOG,
        auto_decompress=False,
        handler_cancellation=True,
        max_line_size=_LONGEST_ADDRESS,
        shutdown_timeout=_SECONDS_TO_FINISH,
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        await asyncio.wrap_future(until)
    finally:
        await runner.cleanup()


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse strangers, let add-ons read the answers, and give every failure LanguageTool's form."""
    if cause := refusal(request.headers):
        return _failure(403, cause)
    try:
        response = _preflight(request) if request.method == "OPTIONS" else await handler(request)
    except MalformedRequest as error:
        response = _failure(400, str(error))
    except web.HTTPRequestEntityTooLarge:
        response = _failure(413, f"the request is too large: the limit is {_LARGEST_REQUEST_MB} MB")
    except TimeoutError:
        response = _failure(408, f"the request did not arrive within {_SECONDS_TO_SEND} seconds")
    except web.HTTPClientError as error:
        response = _failure(error.status, f"this server has GET and POST on /v2/{', /v2/'.join(_ENDPOINTS)}")
    except Exception as error:  # Its message might quote the text.
        response = _failure(500, f"Softspell failed unexpectedly with {type(error).__name__}")
    response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
    if origin := request.headers.get("Origin"):
        response.headers["Access-Control-Allow-Origin"] = origin
    return response


def _failure(status: int, cause: str) -> web.Response:
    return web.Response(status=status, text=f"Error: {cause}\n")


def _preflight(request: web.Request) -> web.Response:
    allowed = {
        "Access-Control-Allow-Methods": "GET, POST",
        "Access-Control-Allow-Headers": request.headers.get("Access-Control-Request-Headers", "*"),
        "Access-Control-Allow-Private-Network": "true",
        "Access-Control-Max-Age": "7200",
    }
    return web.Response(status=204, headers=allowed)


async def _list_languages(_: web.Request) -> web.Response:
    return web.json_response(LANGUAGES)


async def _tell_longest_text(_: web.Request) -> web.Response:
    return web.Response(text=str(_LONGEST_TEXT))


async def _describe(request: web.Request) -> web.Response:
    language = _language(request.app[_CHECKERS], request.headers)
    return web.json_response(configuration(_LONGEST_TEXT, language))


async def _check(request: web.Request) -> web.Response:
    if (size := request.content_length or 0) > _LARGEST_REQUEST:
        raise web.HTTPRequestEntityTooLarge(_LARGEST_REQUEST, size)
    async with asyncio.timeout(_SECONDS_TO_SEND):
        body = await request.read()
    work = partial(
        _answer_form,
        request.app[_CHECKERS],
        request.rel_url.raw_query_string,
        body,
        request.headers,
    )
    is_short = len(body) + len(request.raw_path) <= _LARGEST_SHORT_REQUEST
    found = work(Event()) if is_short else await in_thread(work)
    return web.Response(body=found, content_type="application/json", charset="utf-8")


def _answer_form(
    checkers: LiveChecker, query: str, body: bytes, headers: Mapping[str, str], abandoned: Event
) -> bytes:
    asked, checker = read_request(query, body, headers.get("Origin", "")), checkers.current()
    findings = _findings(checker, asked, abandoned) if asked.may_be_arabic else []
    return answer(asked, findings, _language(checkers, headers, asked.mother_tongue))


def _findings(checker: "Checker", asked: CheckRequest, abandoned: Event) -> list[Finding]:
    placed = [] if asked.is_for_whole_text_rules else paragraphs_of(asked.text)
    found: dict[Prose, list[Finding]] = {}
    for batch in batches((paragraph for _, paragraph in placed), abandoned):
        found.update(zip(batch, check_prose(checker, batch), strict=True))
    own = [shifted(finding, start) for start, paragraph in placed for finding in found[paragraph]]
    return check_document(checker, asked.text, own)


def _language(checkers: LiveChecker, headers: Mapping[str, str], mother_tongue: str = "") -> Language:
    accepted = headers.get("Accept-Language", "").strip("*")
    # With nothing else to go by, explain in the language of the text, as LanguageTool does.
    return language_for(mother_tongue or chosen_language(checkers) or accepted or "ar")


_ENDPOINTS = {
    "check": _check,
    "languages": _list_languages,
    "maxtextlength": _tell_longest_text,
    "configinfo": _describe,
}
