"""What the public routes and the app's both do with a table."""

import asyncio
import gzip
from contextlib import suppress

from fastapi import Request, Response
from pydantic_core import from_json

from kvartal.server.limits import STORED_BY_A_GAME
from kvartal.server.rooms.room import Room
from kvartal.server.routes.common import Server, server_of
from kvartal.server.studio.drafts import named_edition
from kvartal.store.failures import Conflict
from kvartal.store.past import read_table
from kvartal.table.looking import WhichEdition
from kvartal.table.new_tables import Created, NewGame, created_by, lay, own_box
from kvartal.table.table import Command
from kvartal.validation import dump

JSON = "application/json"


async def create(server: Server, address: str, request: NewGame) -> Created:
    box = getattr(request, "box", None)
    server.limits.storage.spend(address, STORED_BY_A_GAME + (len(dump(box)) if box else 0))
    created, is_due = await asyncio.to_thread(_lay_and_store, server, request)
    if is_due:
        server.rooms[created["id"]].wake()
    return created


def _lay_and_store(server: Server, request: NewGame) -> tuple[Created, bool]:
    store = server.games
    edition = own_box(request) or named_edition(server.drafts, request.edition)
    laid = lay(request, edition, server.clock.now(), server.clock.downtime)
    with suppress(Conflict):
        store.create(laid.edition, laid.write)
        return laid.created, laid.write.row.due_at is not None
    # The same request has been here before.
    first = store.find("request_key", laid.write.origin["request_key"]) or ""
    return created_by(request, read_table(store, first)), False


async def answer(room: Room, token: str, command: Command) -> Response:
    return Response(await room.ask(token, command), media_type=JSON)


async def edition_id(room: Room, token: str) -> str:
    return str(from_json(await room.ask(token, WhichEdition())))


async def report(request: Request, room: Room, token: str, command: Command) -> Response:
    made = await server_of(request).reports.gzipped(await room.ask(token, command))
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(made, 200, {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}, JSON)
    return Response(await asyncio.to_thread(gzip.decompress, made), media_type=JSON)
