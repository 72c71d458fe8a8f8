"""Checks that every request passes, and headers that every answer gets."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kvartal.editions import limits
from kvartal.server.problems import problem_response
from kvartal.server.refusals import Refused

LARGEST_BODY = 64 * 1024
LARGEST_RECORD = 32 * 1024 * 1024

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guards:
    """With `any_host`, the server may be reached by any name; otherwise only as this machine."""

    def __init__(self, app: ASGIApp, any_host: bool) -> None:
        self.app = app
        self.any_host = any_host
        own = socket.gethostname().lower()
        self.names = {"localhost", own, own.split(".")[0] + ".local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif self._is_from_here(Headers(scope=scope)):
            await self.app(scope, _limited(scope, receive), _with_headers(scope, send))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await problem_response(Refused("wrong_origin"))(scope, receive, send)

    def _is_from_here(self, headers: Headers) -> bool:
        """A page elsewhere must not drive this server, even by pointing its own name at it."""
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            if origin is not None and urlsplit(origin).netloc != host:
                return False
            name = urlsplit(f"//{host}").hostname or ""
            return self.any_host or name in self.names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


def _largest_body(path: str) -> int:
    if path == "/app/import":
        return LARGEST_RECORD
    if path == "/app/studio/import":
        return limits.LARGEST_FILE
    if path.startswith("/app/studio/drafts/"):
        return limits.LARGEST_PICTURE if path.endswith("/pictures") else limits.LARGEST_TEXT
    return LARGEST_BODY


def _limited(scope: Scope, receive: Receive) -> Receive:
    left = _largest_body(scope["path"])

    async def limited() -> Message:
        nonlocal left
        message = await receive()
        left -= len(message.get("body", b""))
        if left < 0:
            raise HTTPException(413)
        return message

    return limited


def _with_headers(scope: Scope, send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
            # The names of built files change with their content.
            lasting = scope["path"].startswith("/assets/") and message["status"] == 200
            headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-store"
        await send(message)

    return with_headers
