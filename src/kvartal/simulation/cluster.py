"""A Dask cluster as the workers. Dask itself plays a lost worker's batches again."""

import asyncio
import logging
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from kvartal.errors import BadInput
from kvartal.simulation.batch import Batch
from kvartal.simulation.bot_process import play_in_bot_process
from kvartal.simulation.match import Match
from kvartal.simulation.shipped_code import ShippedCode
from kvartal.simulation.workers import BATCHES_AHEAD, Workers, WorkersLost, play_packed

SECONDS_TO_CONNECT = 10
SECONDS_BETWEEN_COUNTS = 2


@contextmanager
def cluster_workers(match: Match, address: str, say: Callable[[str], None]) -> Iterator[Workers]:
    with _connect(address) as client:
        yield Cluster(client, match, say)


class Cluster:
    def __init__(self, client: Any, match: Match, say: Callable[[str], None]) -> None:
        self.client = client
        self.apart = match.has_users_bots
        self.packed = pickle.dumps(ShippedCode(match.play) if self.apart else match.play)
        self.say = say
        self.release = version("kvartal")
        self.threads = 0
        self.count_at = 0.0

    def room(self) -> int:
        """Workers come and go."""
        if time.monotonic() >= self.count_at:
            self.count_at = time.monotonic() + SECONDS_BETWEEN_COUNTS
            with _asking():
                self.threads = sum(self.client.nthreads().values())
            if not self.threads:
                self.say("The cluster has no workers. Waiting for one; Ctrl-C stops.")
        return BATCHES_AHEAD * max(1, self.threads)

    def start(self, numbers: range, rows: bool) -> Callable[[], Batch]:
        with _asking():
            future = self.client.submit(
                play_batch, self.release, self.apart, self.packed, numbers, rows, pure=False
            )
        return partial(_result, future)


def play_batch(release: str, apart: bool, packed: bytes, numbers: range, rows: bool) -> Batch:
    # Another release may play other games from the same seed.
    if version("kvartal") != release:
        raise BadInput(f"a worker has Kvartal {version('kvartal')}, and this is {release}")
    return (play_in_bot_process if apart else play_packed)(packed, numbers, rows)


def _result(future: Any) -> Batch:
    with _asking():
        batch: Batch = future.result()
    return batch


@contextmanager
def _asking() -> Iterator[None]:
    """Whatever goes wrong on other machines is theirs to show in full, in their logs."""
    try:
        yield
    except (Exception, asyncio.CancelledError) as error:
        raise WorkersLost(
            f"scheduler: the cluster failed: {type(error).__name__}: {error}"
        ) from None


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise BadInput("scheduler: needs Dask; install kvartal[cluster]") from None
    # The client logs tracebacks of what we report in a line, and of what it recovers from.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    client: Any = distributed.Client
    # Without an address, Dask would start a cluster of its own or take one from its settings.
    if not address.strip():
        raise BadInput("scheduler: expected an address, such as tcp://127.0.0.1:8786")
    try:
        return client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        raise BadInput(f"scheduler: cannot reach a Dask scheduler at {address}: {error}") from None
