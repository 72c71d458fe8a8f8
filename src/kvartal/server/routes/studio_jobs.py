"""The browser app's routes for the studio's long jobs: start, follow, cancel, fetch."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from fastapi import Request as Upload
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from kvartal.schema.base import Request
from kvartal.server.problems import problem_response
from kvartal.server.routes.common import A_STUDIO_JOB, Address, ThisServer, as_json
from kvartal.server.routes.studio import OwnDraft, Spend
from kvartal.server.studio import drafts, work
from kvartal.server.studio.jobs import JobState

router = APIRouter(prefix="/app/studio")

# The report has styles and pictures of its own, and may run and load nothing.
REPORT_POLICY = (
    "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:"
)


class ExportWish(Request):
    kind: Literal["export"]
    format: Literal["toml", "xlsx", "kvartal"]
    language: work.Language = "en"


class BalanceWish(Request):
    """`minutes` is for tuning. `seconds` is what a roll, an auction and a trade take."""

    kind: Literal["report", "tune"]
    language: work.Language
    players: int
    minutes: int
    seconds: dict[Literal["roll", "auction", "trade"], int]


class PrintWish(Request):
    kind: Literal["print"]
    language: work.Language
    paper: Literal["a4", "letter", "shop"]
    boxes: int | None = None


class OrderingWish(Request):
    kind: Literal["proofs", "checklist"]
    language: work.Language


Wish = ExportWish | BalanceWish | PrintWish | OrderingWish


class JobWish(Request):
    job: Annotated[Wish, Field(discriminator="kind")]


@router.post("/drafts/{id}/jobs", response_model=JobState, dependencies=A_STUDIO_JOB)
async def start_job(
    wish: JobWish, draft: OwnDraft, server: ThisServer, address: Address, spend: Spend
) -> Response:
    return await _started(server, draft, address, spend, *_work_for(wish.job))


@router.post("/drafts/{id}/press", response_model=JobState, dependencies=A_STUDIO_JOB)
async def print_for_a_press(
    upload: Upload,
    draft: OwnDraft,
    server: ThisServer,
    address: Address,
    spend: Spend,
    language: work.Language = "en",
    boxes: int | None = None,
) -> Response:
    """Takes the printer's profile, which is not kept."""
    job = work.print_all, "press", language, boxes, await upload.body()
    return await _started(server, draft, address, spend, *job)


async def _started(
    server: ThisServer,
    draft: OwnDraft,
    address: str,
    spend: drafts.Spend,
    task: Any,
    *arguments: Any,
) -> Response:
    edition = await run_in_threadpool(drafts.edition_of, server.drafts, draft, "for_print")

    def load() -> tuple[Any, ...]:
        return drafts.with_pictures(server.drafts, edition), *arguments

    id = await server.jobs.start(address, spend, task, load)
    return await run_in_threadpool(follow_job, id, server)


def _work_for(job: Wish) -> tuple[Any, ...]:
    """The function, and its arguments after the edition."""
    if job.kind == "export":
        return work.export, job.format, job.language
    if job.kind == "print":
        return work.print_all, job.paper, job.language, job.boxes, None
    if isinstance(job, OrderingWish):
        return (work.proofs if job.kind == "proofs" else work.checklist), job.language
    if job.kind == "report":
        return work.report, job.seconds, job.players, job.language
    return work.tune, job.minutes, job.seconds, job.players, job.language


@router.get("/jobs/{job_id}", response_model=JobState)
def follow_job(job_id: str, server: ThisServer) -> Response:
    """A job that has failed answers with its problem."""
    state: Any = server.jobs.state(job_id)
    return problem_response(state) if "code" in state else as_json(state)


@router.delete("/jobs/{job_id}")
def cancel_job(job_id: str, server: ThisServer) -> None:
    server.jobs.cancel(job_id)


@router.get("/jobs/{job_id}/{name}")
def fetch_file(job_id: str, name: str, server: ThisServer) -> Response:
    data = server.jobs.file(job_id, name)
    if name.endswith(".html"):
        return Response(
            data, headers={"Content-Security-Policy": REPORT_POLICY}, media_type="text/html"
        )
    return Response(data, media_type="application/octet-stream")
