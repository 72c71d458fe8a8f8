"""A Dask cluster as the crew. Dask itself plays a lost worker's batches again."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from types import ModuleType
from typing import Any

from kvartal.errors import BadInput
from kvartal.simulation.crews import BATCHES_AHEAD, Crew, CrewLost, play_packed
from kvartal.simulation.match import Batch, Match

SECONDS_TO_CONNECT = 10
SECONDS_BETWEEN_COUNTS = 2


@contextmanager
def cluster_crew(match: Match, address: str, say: Callable[[str], None]) -> Iterator[Crew]:
    with _connect(address) as client:
        yield Cluster(client, _packed(match), say)


class Cluster:
    def __init__(self, client: Any, packed: bytes, say: Callable[[str], None]) -> None:
        self.client = client
        self.packed = packed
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
                play_batch, self.release, self.packed, numbers, rows, pure=False
            )
        return partial(_result, future)


def play_batch(release: str, packed: bytes, numbers: range, rows: bool) -> Batch:
    # Another release may play other games from the same seed.
    if version("kvartal") != release:
        raise BadInput(f"a worker has Kvartal {version('kvartal')}, and this is {release}")
    return play_packed(packed, numbers, rows)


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
        raise CrewLost(f"scheduler: the cluster failed: {type(error).__name__}: {error}") from None


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise BadInput("scheduler: needs Dask; install kvartal[cluster]") from None
    client: Any = distributed.Client
    # Without an address, Dask would start a cluster of its own or take one from its settings.
    if not address.strip():
        raise BadInput("scheduler: expected an address, such as tcp://127.0.0.1:8786")
    try:
        return client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        raise BadInput(f"scheduler: cannot reach a Dask scheduler at {address}: {error}") from None


def _packed(match: Match) -> bytes:
    """Code from the current directory is sent along: a worker may lack it, or hold an old copy."""
    import cloudpickle

    modules = list(filter(_is_local, list(sys.modules.values()))) if match.classes else []
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        packed: bytes = cloudpickle.dumps((*match.arguments, match.classes))
    except Exception as error:
        raise BadInput(f"bots: cannot be sent to the cluster: {error}") from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
    return packed


def _is_local(module: ModuleType) -> bool:
    """Whether the module was imported through the current directory, and is not ours."""
    spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
    if spec is None or spec.origin is None or sys.modules.get(spec.name) is not module:
        return False
    place = Path.cwd().joinpath(*spec.name.split("."))
    is_ours = spec.name.partition(".")[0] == "kvartal"
    return not is_ours and Path(spec.origin) in (place.with_suffix(".py"), place / "__init__.py")
