"""The browser app's routes: all that does not go over a table's socket."""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from kvartal.advice.story import Story
from kvartal.bots.roster import BOT_NAMES
from kvartal.editions.reading import BUNDLED, Edition, bundled, sisters
from kvartal.records.format import Record
from kvartal.schema import base
from kvartal.server.limits import STORED_BY_A_GAME
from kvartal.server.routes.common import A_NEW_GAME, Address, GameRoom, ThisServer, Token
from kvartal.server.routes.tables import JSON, create, edition_id, report
from kvartal.table.files import from_upload
from kvartal.table.lobby import BOTS_CALLED
from kvartal.table.new_tables import Created, NewBank
from kvartal.table.reports import GetRecord, GetStory

router = APIRouter(prefix="/app")


class Shelf(TypedDict):
    """The `sisters` among the editions have no box of their own on the start screen."""

    editions: dict[str, Edition]
    sisters: list[str]
    bots: list[str]
    bots_called: list[str]
    addresses: list[str]
    public_url: str | None


class QrRequest(base.Request):
    text: Annotated[str, Field(min_length=1, max_length=500)]


@router.get("/shelf")
async def shelf(server: ThisServer) -> Shelf:
    # The app is given only those of rule sets that it has types for.
    editions = {name: one for name in BUNDLED if isinstance(one := bundled(name), Edition)}
    return {
        "editions": editions,
        "sisters": list(sisters()),
        "bots": list(BOT_NAMES),
        "bots_called": list(BOTS_CALLED),
        "addresses": list(server.site.addresses),
        "public_url": server.site.public_url,
    }


@router.post("/qr")
def qr_code(request: QrRequest) -> list[str]:
    """Rows of 0 and 1. The link comes in the body, since it may hold a token."""
    matrix = segno.make_qr(request.text, error="m").matrix
    return ["".join(map(str, row)) for row in matrix]


@router.post("/banks", dependencies=A_NEW_GAME)
async def create_bank(request: NewBank, server: ThisServer, address: Address) -> Created:
    return await create(server, address, request)


@router.post("/import")
async def import_game(request: Request, server: ThisServer, address: Address) -> Created:
    server.limits.imports.spend(address)
    body = await request.body()
    server.limits.storage.spend(address, STORED_BY_A_GAME + len(body))
    laid = await server.reports.in_worker(from_upload, body, server.clock.now())
    await asyncio.to_thread(server.games.create, laid.edition, laid.write)
    return laid.created


@router.get("/games/{id}/edition", response_model=Edition)
async def get_app_edition(room: GameRoom, token: Token, server: ThisServer) -> Response:
    id = await edition_id(room, token)
    return Response(await asyncio.to_thread(server.games.editions.for_app, id), media_type=JSON)


@router.get("/games/{id}/record", response_model=Record)
async def get_app_record(room: GameRoom, token: Token, request: Request) -> Response:
    return await report(request, room, token, GetRecord(as_file=False))


@router.get("/games/{id}/story", response_model=Story)
async def get_story(room: GameRoom, token: Token, request: Request) -> Response:
    return await report(request, room, token, GetStory())
