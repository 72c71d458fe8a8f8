"""The browser app's routes for “My box”. The device keeps the box, and the server nothing."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from kvartal.editions.boxes import box_from
from kvartal.schema import base
from kvartal.server.routes.common import A_NEW_GAME, Address, ThisServer
from kvartal.server.routes.tables import create
from kvartal.studio.boxes import BoxWish, KeptBox, box_for, box_in
from kvartal.studio.files.shareable import shareable_file
from kvartal.table.new_tables import Created, NewFromBox

router = APIRouter(prefix="/app/boxes")


class Box(base.Request):
    box: dict[str, Any]


@router.post("/make", dependencies=A_NEW_GAME)
def make_box(wish: BoxWish) -> KeptBox:
    return box_for(wish)


@router.post("/import")
async def import_box(
    request: Request,
    server: ThisServer,
    address: Address,
    name: Annotated[str, Query(max_length=255)],
) -> KeptBox:
    server.limits.imports.spend(address)
    return await server.reports.in_worker(box_in, await request.body(), name)


@router.post("/export", dependencies=A_NEW_GAME)
def export_box(given: Box) -> Response:
    return Response(shareable_file(box_from(given.box)), media_type="application/octet-stream")


@router.post("/games", dependencies=A_NEW_GAME)
async def create_game_from_box(
    request: NewFromBox, server: ThisServer, address: Address
) -> Created:
    return await create(server, address, request)
