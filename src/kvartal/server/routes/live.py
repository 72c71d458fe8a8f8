"""The socket that pushes a table's changes."""

import asyncio
import contextlib
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from kvartal.server.problems import Problem, problem_of
from kvartal.server.refusals import Refused
from kvartal.server.room import Listener
from kvartal.server.routes.common import ThisServer
from kvartal.server.routes.games import Version
from kvartal.server.table.lobby import Request

router = APIRouter(prefix="/api/v1")

HELLO_SECONDS = 10
# A page cannot see the protocol's own pings, so it needs these to notice a dead connection.
BEAT_SECONDS = 5
REFUSED = 4400
TRY_AGAIN = 1013


class Hello(Request):
    """A client's first and only message. `version` is the last that it has seen."""

    tokens: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=12)]
    version: Version | None = None


class Beat(TypedDict):
    type: Literal["beat"]


class SocketProblem(TypedDict):
    type: Literal["problem"]
    problem: Problem


@router.websocket("/games/{id}/live")
async def live(socket: WebSocket, id: str, server: ThisServer) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            listener = Listener(hello.tokens, hello.version)
            room = server.rooms[id]
            await room.listen(listener)
        except Refused as refusal:
            message: SocketProblem = {"type": "problem", "problem": problem_of(refusal)}
            await socket.send_text(to_json(message).decode())
            await socket.close(REFUSED)
            return
        tasks = [asyncio.create_task(_push(socket, listener)), asyncio.create_task(_drain(socket))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await room.leave(listener)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await socket.receive_text())
    except (TimeoutError, ValidationError, KeyError):
        raise Refused("malformed_request", 'Send {"tokens": [...]} first.') from None


async def _push(socket: WebSocket, listener: Listener) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            try:
                async with asyncio.timeout(BEAT_SECONDS):
                    update = await listener.outbox.get()
            except TimeoutError:
                update = to_json(Beat(type="beat")).decode()
            if update is None:
                await socket.close(TRY_AGAIN)
                return
            await socket.send_text(update)


async def _drain(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
