"""Limits on a request's body: its size, its nesting, its pace, and the room that files share."""

import asyncio
import re
import time
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Message, Receive, Scope

from kvartal.editions.limits import LARGEST_FILE, LARGEST_PICTURE, LARGEST_PROFILE, LARGEST_TEXT
from kvartal.errors import Refused
from kvartal.server import limits

WITH_AN_EDITION = ("/app/studio/drafts/", "/app/boxes/", "/app/banks")
ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)


class Body:
    """It refuses with `HTTPException`, the one error that FastAPI lets through from a read.

    A file takes room as its bytes come, so to announce one and send nothing takes none.
    """

    def __init__(
        self, scope: Scope, headers: Headers, receive: Receive, files: limits.Shared
    ) -> None:
        self._scope = scope
        self._receive = receive
        self._files = files
        length = headers.get("content-length", "")
        self._announced = int(length) if length.isdecimal() else 0
        self._largest_file = _largest_file(scope["path"])
        self._began: float | None = None
        self._is_whole = False
        self._size = self._held = 0
        self._json = b""

    async def receive(self) -> Message:
        if self._is_whole:
            # What comes now is only word that the client has left.
            return await self._receive()
        # What is announced as too large is refused before any of it is read.
        self._require_at_most(self._announced)
        message = await self._in_time()
        part = message.get("body", b"")
        self._size += len(part)
        self._is_whole = not message.get("more_body")
        self._require_at_most(self._size)
        if self._largest_file:
            self._hold(len(part))
        else:
            self._json += part
            if self._is_whole and _is_too_deep(self._json):
                raise HTTPException(
                    413, f"The limit is {limits.DEEPEST_NESTING} levels of nesting."
                )
        return message

    def release(self) -> None:
        if self._held:
            self._files.give_back(self._address(), self._held)

    async def _in_time(self) -> Message:
        now = time.monotonic()
        self._began = self._began or now
        behind = now - self._began - self._size / limits.SLOWEST_BYTES_A_SECOND
        try:
            async with asyncio.timeout(limits.SILENT_SECONDS - max(0, behind)):
                return await self._receive()
        except TimeoutError:
            raise HTTPException(408, "", {"Connection": "close"}) from None

    def _require_at_most(self, size: int) -> None:
        has_edition = self._scope["path"].startswith(WITH_AN_EDITION)
        most = self._largest_file or (LARGEST_TEXT if has_edition else limits.LARGEST_BODY)
        if size > most:
            raise HTTPException(413, f"The limit is {most} bytes.")

    def _hold(self, size: int) -> None:
        try:
            self._files.take(self._address(), size)
        except Refused as refusal:
            raise HTTPException(429, refusal.detail) from None
        self._held += size

    def _address(self) -> str:
        client = self._scope.get("client")
        return limits.network_of(client[0]) if client else ""


def _largest_file(path: str) -> int | None:
    """For the routes that take a file, whose readers have limits of their own."""
    if path == "/app/import":
        return limits.LARGEST_RECORD
    if re.fullmatch(r"/app/(boxes/import|studio/(import|preview|drafts/[^/]+/(list|logos)))", path):
        return LARGEST_FILE
    small = re.fullmatch(r"/app/studio/drafts/[^/]+/(pictures|press)", path)
    return small and {"pictures": LARGEST_PICTURE, "press": LARGEST_PROFILE}[small[1]]


def _is_too_deep(json: bytes) -> bool:
    steps = (1 if bracket in b"[{" else -1 for bracket in ALL_BUT_BRACKETS.sub(b"", json))
    return any(depth > limits.DEEPEST_NESTING for depth in accumulate(steps))
