"""Long jobs, each in a process of its own at low priority, so that games in play stay quick."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any

from kvartal.errors import BadInput
from kvartal.server.refusals import Refused
from kvartal.server.table.tokens import new_token

AT_ONCE = 2
MOST_WAITING = 30
MOST_KEPT = 30
LONGEST_SECONDS = 600
LOOK_SECONDS = 0.1
NICENESS = 15


@dataclass(eq=False)
class Job:
    """Its `id` cannot be guessed, and is all that is needed to fetch its result."""

    id: str = field(default_factory=new_token)
    progress: float = 0
    task: "asyncio.Task[Any]" = field(init=False)


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._turns = asyncio.Semaphore(AT_ONCE)

    def __getitem__(self, id: str) -> Job:
        if id not in self._jobs:
            raise Refused("no_such_job")
        return self._jobs[id]

    def start(self, work: Callable[..., Any], *arguments: Any) -> Job:
        """`work` gets the arguments and a progress function, and must be importable."""
        done = [job for job in self._jobs.values() if job.task.done()]
        if len(self._jobs) - len(done) >= MOST_WAITING:
            raise Refused("too_many_requests")
        for old in done[:-MOST_KEPT]:
            del self._jobs[old.id]
        job = Job()
        job.task = asyncio.create_task(self._run(job, work, arguments))
        # A failure that nobody comes back for is not worth a warning.
        job.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._jobs[job.id] = job
        return job

    async def finish(self, work: Callable[..., Any], *arguments: Any) -> Any:
        job = self.start(work, *arguments)
        try:
            return await job.task
        finally:
            self._jobs.pop(job.id, None)

    def cancel(self, id: str) -> None:
        self[id].task.cancel()
        del self._jobs[id]

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, job: Job, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        async with self._turns:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_in_child, args=(theirs,))
            process.start()
            theirs.close()
            try:
                await asyncio.to_thread(ours.send, (work, arguments))
                return await _follow(job, ours)
            except (EOFError, OSError):
                raise Refused("job_failed") from None
            finally:
                _kill(process)
                await asyncio.to_thread(process.join)


async def _follow(job: Job, pipe: Any) -> Any:
    deadline = time.monotonic() + LONGEST_SECONDS
    while time.monotonic() < deadline:
        if not pipe.poll():
            await asyncio.sleep(LOOK_SECONDS)
            continue
        kind, value = await asyncio.to_thread(pipe.recv)
        if kind == "progress":
            job.progress = value
        elif kind == "refused":
            raise value
        else:
            return value
    raise Refused("job_failed", f"It took more than {LONGEST_SECONDS} seconds.")


def _in_child(pipe: "Connection[Any, Any]") -> None:
    if sys.platform != "win32":
        # A group of its own, so that cancelling also stops the processes that it starts.
        os.setsid()
        os.nice(NICENESS)
    work, arguments = pipe.recv()
    try:
        pipe.send(("done", work(*arguments, lambda done: pipe.send(("progress", done)))))
    except BadInput as error:
        pipe.send(("refused", error))


def _kill(process: Any) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
