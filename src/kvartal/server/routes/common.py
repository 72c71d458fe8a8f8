"""What the routes share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Path, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from kvartal.server.limits import RateLimit
from kvartal.server.refusals import Refused
from kvartal.server.room import Room
from kvartal.server.rooms import Rooms
from kvartal.server.studio.jobs import Jobs
from kvartal.server.table.table import Table
from kvartal.store.drafts import DraftStore

_bearer = HTTPBearer(auto_error=False)


@dataclass
class Server:
    """`addresses` are those that other devices can reach; there are none on loopback."""

    rooms: Rooms
    addresses: list[str]
    wrong_codes: RateLimit = field(default_factory=lambda: RateLimit(30, 60))
    chat: RateLimit = field(default_factory=lambda: RateLimit(20, 20))
    studio_jobs: RateLimit = field(default_factory=lambda: RateLimit(120, 60))
    jobs: Jobs = field(default_factory=Jobs)

    @property
    def drafts(self) -> DraftStore:
        return DraftStore(self.rooms.store.engine)


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise Refused("no_token")
    return given.credentials


async def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


ThisServer = Annotated[Server, Depends(_server)]
Token = Annotated[str, Depends(_token)]
Address = Annotated[str, Depends(_address)]


async def _room(server: ThisServer, id: Annotated[str, Path()]) -> Room:
    return server.rooms[id]


GameRoom = Annotated[Room, Depends(_room)]


def as_json(value: object, status: int = 200) -> Response:
    """The engine's output is typed already, so it is not validated a second time."""
    return Response(to_json(value), status, media_type="application/json")


async def answer(room: Room, work: Callable[[Table], Any]) -> Response:
    """The work's result is put into JSON before anyone else can change the table."""
    return await room.do(lambda table: as_json(work(table)))


async def as_host(room: Room, token: str, work: Callable[[Table], Any]) -> Response:
    def checked(table: Table) -> Any:
        table.require_host(token)
        room.see_host()
        return work(table)

    return await answer(room, checked)
