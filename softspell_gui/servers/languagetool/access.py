"""Who may ask. The answers reveal the user's own words, so a web page may not."""

import re
from collections.abc import Mapping

# A page can reach this server under its own site's name, by pointing that name at 127.0.0.1.
_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
# Only something that the user has installed can have such an origin. A sandboxed page has "null".
_INSTALLED_ORIGIN = re.compile(
    r"((chrome|moz|safari-web|ms-browser)-extension|app|tauri|vscode-file)://[\w.-]+", re.ASCII
)


def refusal(headers: Mapping[str, str]) -> str | None:
    """Return why a request with these headers is refused, or None if it is welcome."""
    if not _LOOPBACK_HOST.fullmatch(headers.get("Host", "localhost")):
        return "the Host must be 127.0.0.1 or localhost"
    if "Origin" in headers:
        is_web_page = not _INSTALLED_ORIGIN.fullmatch(headers["Origin"])
    else:
        # A page that asks through an image or a script sends no origin, and could still time the answer.
        is_web_page = headers.get("Sec-Fetch-Site", "none") != "none"
    return "web pages may not use this server" if is_web_page else None
