"""Sharing a match out in batches: to this process, to a pool, or to any other workers."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from multiprocessing import active_children, get_context, parent_process
from types import ModuleType
from typing import Protocol

import cloudpickle

from kvartal.errors import BadInput
from kvartal.simulation.batch import Batch, Play
from kvartal.simulation.interrupts import uninterrupted

# Long enough to dwarf the cost of sending a batch, and short enough for Ctrl-C to lose little.
BATCH_SECONDS = 0.25
LARGEST_BATCH = 2000
# Batches under way for each process, so that none idles while an earlier batch is awaited.
BATCHES_AHEAD = 4
# Windows allows a process pool no more.
MOST_JOBS = 61

# The threads of a Dask worker share the board, and gain nothing by playing at once.
_playing = threading.Lock()


class WorkersLost(BadInput):
    """The processes can play no more. The batches that came before still count."""


class Workers(Protocol):
    def room(self) -> int:
        """How many batches may be under way."""

    def start(self, numbers: range, rows: bool) -> Callable[[], Batch]:
        """Returns what waits for the batch."""


def batches(workers: Workers, numbers: range, rows: bool = False) -> Iterator[Batch]:
    """In the order of the games, so that what has come at any time is the first so many."""
    waiting: deque[Callable[[], Batch]] = deque()
    size = 1
    while numbers or waiting:
        room = workers.room()
        while numbers and len(waiting) < room:
            # The last batches shrink, so that the processes finish together.
            count = max(1, min(size, (numbers.stop - numbers.start) // room))
            waiting.append(workers.start(numbers[:count], rows))
            numbers = numbers[count:]
        batch = waiting.popleft()()
        yield batch
        fitting = int(BATCH_SECONDS * batch.tally.games / max(batch.seconds, 1e-6))
        size = min(fitting, 4 * batch.tally.games, LARGEST_BATCH)


def local_workers(play: Play, jobs: int) -> AbstractContextManager[Workers]:
    return nullcontext(Alone(play)) if jobs == 1 else _pool(play, min(jobs, MOST_JOBS))


class Alone:
    def __init__(self, play: Play) -> None:
        self.play = play

    def room(self) -> int:
        return 1

    def start(self, numbers: range, rows: bool) -> Callable[[], Batch]:
        return partial(self.play, numbers, rows)


class Pool:
    def __init__(self, play: Play, jobs: int) -> None:
        self.packed = _packed(play)
        self.jobs = jobs
        # Spawning works alike on every system.
        self.executor = ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent)

    def room(self) -> int:
        return BATCHES_AHEAD * self.jobs

    def start(self, numbers: range, rows: bool) -> Callable[[], Batch]:
        with uninterrupted(), _without_main():
            return self.executor.submit(play_packed, self.packed, numbers, rows).result


def _packed(play: Play) -> bytes:
    """A bot from a script or a notebook travels whole, since no process can import it."""
    try:
        packed: bytes = cloudpickle.dumps(play)
    except (pickle.PicklingError, TypeError) as error:
        raise BadInput(f"jobs: the bots cannot be sent to other processes: {error}") from None
    return packed


@contextmanager
def _without_main() -> Iterator[None]:
    """A spawned process runs the caller's script again, unless there seems to be none."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _pool(play: Play, jobs: int) -> Iterator[Workers]:
    others = set(active_children())
    pool = Pool(play, jobs)
    try:
        yield pool
    except BrokenExecutor:
        raise WorkersLost("jobs: a process was killed, or crashed, while it played") from None
    finally:
        # Nothing under way is wanted now, and a user's bot might never return.
        with uninterrupted():
            for process in set(active_children()) - others:
                process.kill()
            pool.executor.shutdown()


def _follow_parent() -> None:
    """Ctrl-C is for the parent to handle, and a worker ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        parent = parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def play_packed(packed: bytes, numbers: range, rows: bool) -> Batch:
    """`packed` is a pickled `Play`."""
    with _playing:
        return _unpacked(packed)(numbers, rows)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Play:
    play: Play = pickle.loads(packed)
    return play
