"""The browser app's routes for the studio's drafts."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import Field
from typing_extensions import TypedDict

from kvartal.editions.fields import Text
from kvartal.editions.reading import bundled
from kvartal.schema import base
from kvartal.server.routes.common import A_STUDIO_JOB, Address, ThisServer, Token
from kvartal.server.studio import drafts, work
from kvartal.store.drafts import StoredDraft
from kvartal.studio.autofill import editing
from kvartal.studio.changes import changes
from kvartal.studio.files import samples

router = APIRouter(prefix="/app/studio")


def _own_draft(id: str, token: Token, server: ThisServer) -> StoredDraft:
    return drafts.own(server.drafts, id, token)


async def _spend(server: ThisServer, address: Address) -> drafts.Spend:
    return partial(server.limits.storage.spend, address)


OwnDraft = Annotated[StoredDraft, Depends(_own_draft)]
Spend = Annotated[drafts.Spend, Depends(_spend)]


class NewDraft(TypedDict):
    id: str
    token: str
    notes: list[Text]


class Saved(TypedDict):
    revision: int
    problems: list[drafts.ProblemView]


class OpenDraft(Saved):
    edition: dict[str, Any]
    pictures: dict[str, str]


class Reshaped(TypedDict):
    edition: dict[str, Any]
    changes: list[Text]


class Copy(base.Request):
    edition: Literal["oslo", "london", "atlantic-city", "ofoten"]


class Change(base.Request):
    revision: Annotated[int, Field(ge=0, le=2**31 - 2)]
    edition: dict[str, Any]


class AddSquare(base.Request):
    kind: Literal["add"]
    name: Annotated[str, Field(min_length=1, max_length=400)]


class RemoveSquare(base.Request):
    kind: Literal["remove"]
    square: int


class MoveSquare(base.Request):
    kind: Literal["move"]
    square: int
    to: int


class Reorder(base.Request):
    """Without an `order`, the studio lays the board out."""

    kind: Literal["reorder"]
    order: Annotated[list[int], Field(max_length=200)] | None


class Reshape(base.Request):
    change: Annotated[AddSquare | RemoveSquare | MoveSquare | Reorder, Field(discriminator="kind")]


@router.get("/samples/{rules}/{language}")
def sample_list(rules: Literal["streets", "shares"], language: work.Language) -> Response:
    return Response(samples.sample_list(rules, language), media_type="text/csv")


@router.post("/copy", dependencies=A_STUDIO_JOB)
def copy_bundled(copy: Copy, server: ThisServer, spend: Spend) -> NewDraft:
    id, token = drafts.create(server.drafts, drafts.data_of(bundled(copy.edition)), {}, spend)
    return {"id": id, "token": token, "notes": []}


@router.get("/drafts/{id}")
def open_draft(draft: OwnDraft, server: ThisServer) -> OpenDraft:
    return {
        "revision": draft.revision,
        "problems": drafts.problems(server.drafts, draft),
        "edition": draft.data,
        "pictures": server.drafts.links(draft.id, "for_screen"),
    }


@router.put("/drafts/{id}")
def save_draft(change: Change, draft: OwnDraft, server: ThisServer, spend: Spend) -> Saved:
    saved = drafts.save(server.drafts, draft, change.revision, change.edition, spend)
    return {"revision": saved.revision, "problems": drafts.problems(server.drafts, saved)}


@router.post("/drafts/{id}/reshape")
def reshape(wish: Reshape, draft: OwnDraft, server: ThisServer) -> Reshaped:
    """The draft with its board changed and its cards following. The editor saves it, or undoes."""
    edition, change = drafts.to_change(server.drafts, draft), wish.change
    if change.kind == "add":
        changed = editing.add_square(edition, change.name)
    elif change.kind == "remove":
        changed = editing.remove_square(edition, change.square)
    elif change.kind == "move":
        changed = editing.move_square(edition, change.square, change.to)
    elif change.order is None:
        changed = editing.lay_out_again(edition)
    else:
        changed = editing.reorder(edition, change.order)
    told = list(map(drafts.text_of, changes(edition, changed)))
    return {"edition": drafts.data_of(changed), "changes": told}


@router.delete("/drafts/{id}")
def delete_draft(draft: OwnDraft, server: ThisServer) -> None:
    server.drafts.delete(draft.id)
