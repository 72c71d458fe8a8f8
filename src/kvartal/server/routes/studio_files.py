"""The browser app's routes for the files that a maker brings: lists, pictures and logos."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError
from typing_extensions import TypedDict

from kvartal.editions.links import link_to
from kvartal.errors import BadInput
from kvartal.server.routes.common import A_STUDIO_JOB, Address, ThisServer
from kvartal.server.routes.studio import NewDraft, OwnDraft, Spend
from kvartal.server.studio import drafts, lists, logos, work
from kvartal.server.studio.notes import notes_in
from kvartal.server.studio.uploads import read_upload
from kvartal.store.drafts import Pictures

router = APIRouter(prefix="/app/studio", dependencies=A_STUDIO_JOB)


async def _upload(
    request: Request, server: ThisServer, address: Address
) -> Callable[..., Awaitable[Any]]:
    return lambda *job: read_upload(server.jobs.processes, address, request.stream(), *job)


async def _choices(
    rules: Literal["streets", "shares"] | None = None, choices: str = "{}"
) -> lists.ListChoices:
    """In the address, since the body is the file."""
    try:
        chosen = lists.ListChoices.model_validate_json(choices)
    except ValidationError as error:
        raise BadInput(f"choices: {error.errors()[0]['msg']}") from None
    return chosen.model_copy(update={"rules": chosen.rules or rules})


# Given a function and more arguments, it has the request's file read by it.
Upload = Annotated[Callable[..., Awaitable[Any]], Depends(_upload)]
FileName = Annotated[str, Query(max_length=255)]
Chosen = Annotated[lists.ListChoices, Depends(_choices)]


class NewPicture(TypedDict):
    id: str
    address: str


@router.post("/preview")
async def preview_list(upload: Upload, choices: Chosen, name: FileName = "") -> lists.ReadList:
    preview: lists.ReadList = await upload(lists.preview_list, name, choices)
    return preview


@router.post("/import")
async def import_list(
    upload: Upload,
    server: ThisServer,
    spend: Spend,
    name: FileName,
    choices: Chosen,
) -> NewDraft:
    read = await upload(lists.read_list, name, choices)
    id, token = await run_in_threadpool(
        drafts.create, server.drafts, read.data, read.pictures, spend
    )
    return {"id": id, "token": token, "notes": read.notes}


@router.post("/drafts/{id}/list")
async def preview_update(
    draft: OwnDraft,
    upload: Upload,
    server: ThisServer,
    spend: Spend,
    choices: Chosen,
    name: FileName = "",
) -> lists.ReadList:
    """The draft as the list would leave it. The editor saves that, or does not."""
    edition = await run_in_threadpool(drafts.to_change, server.drafts, draft)
    notes = notes_in(draft.data)
    read: tuple[lists.ReadList, Pictures] = await upload(
        lists.preview_update, name, choices, edition, notes
    )
    preview, pictures = read
    await run_in_threadpool(drafts.add_pictures, server.drafts, draft.id, pictures, spend)
    return preview


@router.post("/drafts/{id}/pictures")
async def add_picture(
    draft: OwnDraft, upload: Upload, server: ThisServer, spend: Spend, centre: bool = False
) -> NewPicture:
    pictures = await upload(work.read_picture, centre)
    await run_in_threadpool(drafts.add_pictures, server.drafts, draft.id, pictures, spend)
    ((id, (_, small)),) = pictures.items()
    return {"id": id, "address": link_to(small)}


@router.post("/drafts/{id}/logos")
async def add_logos(
    draft: OwnDraft, upload: Upload, server: ThisServer, spend: Spend
) -> logos.DroppedLogos:
    """Takes a zip file. The editor puts the logos in place, once the maker has seen the matches."""
    edition = await run_in_threadpool(drafts.to_change, server.drafts, draft)
    hints = notes_in(draft.data).logo_files
    read: tuple[logos.DroppedLogos, Pictures] = await upload(logos.read_dropped, edition, hints)
    dropped, pictures = read
    await run_in_threadpool(drafts.add_pictures, server.drafts, draft.id, pictures, spend)
    return dropped
