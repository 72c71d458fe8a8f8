"""The browser app's routes for the studio's long jobs: start, follow, cancel, fetch."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field
from typing_extensions import TypedDict

from kvartal.server.refusals import Refused
from kvartal.server.routes.common import Address, ThisServer
from kvartal.server.routes.studio import OwnDraft
from kvartal.server.studio import drafts, work
from kvartal.server.table.lobby import Request

router = APIRouter(prefix="/app/studio")

# The report has styles and pictures of its own, and may run and load nothing.
REPORT_POLICY = (
    "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:"
)


class ExportWish(Request):
    kind: Literal["export"]
    format: Literal["toml", "xlsx", "kvartal"]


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


class JobWish(Request):
    job: Annotated[ExportWish | BalanceWish | PrintWish, Field(discriminator="kind")]


class JobState(TypedDict):
    id: str
    progress: float
    done: bool
    files: list[str]
    notes: list[str]
    edition: dict[str, Any] | None


@router.post("/drafts/{id}/jobs")
async def start_job(
    wish: JobWish, draft: OwnDraft, server: ThisServer, address: Address
) -> JobState:
    server.studio_jobs.spend(address)
    job, start = wish.job, server.jobs.start
    edition = await run_in_threadpool(drafts.edition_of, server.drafts, draft, "for_print")
    if job.kind == "export":
        started = start(work.export, edition, job.format)
    elif job.kind == "print":
        started = start(work.print_all, edition, job.paper, job.language)
    elif job.kind == "report":
        started = start(work.report, edition, job.seconds, job.players, job.language)
    else:
        started = start(work.tune, edition, job.minutes, job.seconds, job.players, job.language)
    return await follow_job(started.id, server)


@router.get("/jobs/{job_id}")
async def follow_job(job_id: str, server: ThisServer) -> JobState:
    """A job that has failed answers with its problem."""
    job = server.jobs[job_id]
    outcome: work.Outcome = job.task.result() if job.task.done() else work.Outcome()
    return {
        "id": job.id,
        "progress": job.progress,
        "done": job.task.done(),
        "files": list(outcome.files),
        "notes": outcome.notes,
        "edition": None if outcome.edition is None else drafts.data_of(outcome.edition),
    }


@router.delete("/jobs/{job_id}")
async def cancel_job(job_id: str, server: ThisServer) -> None:
    server.jobs.cancel(job_id)


@router.get("/jobs/{job_id}/{name}")
async def fetch_file(job_id: str, name: str, server: ThisServer) -> Response:
    if name not in (await follow_job(job_id, server))["files"]:
        raise Refused("not_found")
    data = server.jobs[job_id].task.result().files[name]
    if name.endswith(".html"):
        return Response(
            data, headers={"Content-Security-Policy": REPORT_POLICY}, media_type="text/html"
        )
    return Response(data, media_type="application/octet-stream")
