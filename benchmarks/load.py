"""A town's evening on one server process and one core, with durable commits, on loopback.

    python -m benchmarks.load [--store STORE] [--tables 1000] [--rate 300] [--seconds 60]

Linux only, with two cores: the server has one, and the players and PostgreSQL share the other.
Moves fall due at random moments whether or not the server keeps up, and each is timed from then
until the last of the table's four sockets has it. All is compressed, as for a browser.
The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import sys
import time
import timeit
import uuid
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import orjson
import uvloop
from websockets.asyncio.client import connect

from tests.server.hosted import InProcess
from tests.stores import STORES, temporary_database

MOST_MS = 100
MOST_MB = 500
PATIENCE = 20
KEPT_OPEN_SECONDS = 3
EAGER = ("buy", "build")


class Proxy:
    """Requests share connections that are kept open, as they do behind a TLS proxy."""

    def __init__(self, port):
        self.port = port
        self.idle = []

    async def post(self, address, path, body, token=""):
        while self.idle and time.monotonic() - self.idle[-1][0] > KEPT_OPEN_SECONDS:
            self.idle.pop()[2].close()
        if self.idle:
            _, reader, writer = self.idle.pop()
        else:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body).encode()
        head = (
            f"POST /api/v1/games{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"X-Forwarded-For: {address}\r\nAuthorization: Bearer {token}\r\n"
            f"Accept-Encoding: {'gzip' if token else 'identity'}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), (head, answer)
        self.idle.append((time.monotonic(), reader, writer))
        return answer


class Table:
    """Four people at one address. `shown` is done when all four have seen the latest move."""

    def __init__(self, proxy, number):
        self.port = proxy.port
        self.address = f"127.1.{number // 250}.{number % 250 + 1}"
        self.post = partial(proxy.post, self.address)
        self.edition = ("oslo", "ofoten")[number % 2]
        self.updates = [None] * 4

    async def sit_down(self):
        seats = [{"name": name} for name in ("Ada", "Bo", "Cato", "Dina")]
        made = json.loads(await self.post("", {"edition": self.edition, "seats": seats}))
        self.id, self.tokens = made["id"], [seat["token"] for seat in made["seats"]]
        self.expect(0)
        self.watchers = [asyncio.create_task(self.watch(seat)) for seat in range(4)]
        await self.shown

    async def watch(self, seat):
        url = f"ws://127.0.0.1:{self.port}/api/v1/games/{self.id}/live"
        source = {"X-Forwarded-For": self.address}
        async with connect(
            url, proxy=None, ping_interval=None, additional_headers=source
        ) as socket:
            await socket.send(json.dumps({"tokens": [self.tokens[seat]]}))
            while True:
                message = await socket.recv(decode=False)
                if message.startswith(b'{"type":"update"'):
                    self.updates[seat] = message
                    self.versions[seat] = int(message[27 : message.index(b",", 27)])
                    if min(self.versions) >= self.awaited and not self.shown.done():
                        self.shown.set_result(time.perf_counter())

    def expect(self, version):
        self.versions = [version - 1] * 4
        self.awaited, self.shown = version, asyncio.get_running_loop().create_future()

    def state(self, seat):
        return orjson.loads(self.updates[seat])["states"][0]

    async def move(self):
        """Returns when it was shown, and whether the game goes on."""
        seat = self.state(0)["waiting_for"][0]
        state = self.state(seat)
        wishes = [action for action in state["legal"] if action["type"] in EAGER]
        action = wishes[0] if wishes and random.random() < 0.8 else state["legal"][0]
        self.expect(state["version"] + 1)
        body = {"request_id": uuid.uuid4().hex, "version": state["version"], "action": action}
        await self.post(f"/{self.id}/actions", body, self.tokens[seat])
        return await self.shown, b'"over":true' not in self.updates[0]


async def play(tables, rate, seconds):
    """The milliseconds of each move, and what went wrong."""
    free, times, faults = list(tables), [], Counter()

    async def timed(table, due):
        try:
            shown, goes_on = await asyncio.wait_for(table.move(), PATIENCE)
        except Exception as error:
            faults[repr(error)[:200]] += 1
            return
        times.append(1000 * (shown - due))
        if goes_on:
            free.append(table)

    due = began = time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        while (due := due + random.expovariate(rate)) < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            if free:
                moves.create_task(timed(free.pop(random.randrange(len(free))), due))
            else:
                faults["no table was free"] += 1
    return sorted(times), faults


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def machines_pace():
    """A shared machine's speed varies. This is the milliseconds of a fixed sum."""
    return 10 * timeit.timeit("sum(range(100_000))", number=100)


def peak_mb(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


async def evening(server, chosen):
    pid, proxy = server.process.pid, Proxy(server.port)
    tables = [Table(proxy, number) for number in range(chosen.tables)]
    for first in range(0, len(tables), 10):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + 10]))
    # The players' own garbage collection would be counted as the server's delay.
    gc.collect()
    gc.disable()
    used, pace = cpu_seconds(pid), machines_pace()
    times, faults = await play(tables, chosen.rate, chosen.seconds)
    used, memory = cpu_seconds(pid) - used, peak_mb(pid)
    lost = sum(watcher.done() for table in tables for watcher in table.watchers)
    median, slow = times[len(times) // 2], times[int(0.99 * len(times))]
    print(
        f"{chosen.store}: {len(tables)} tables, {len(times) / chosen.seconds:.0f} moves a second\n"
        f"shown to all four: median {median:.1f} ms, 99 % within {slow:.1f} ms (target {MOST_MS}), "
        f"most {times[-1]:.0f} ms\n"
        f"server: {100 * used / chosen.seconds:.0f} % of a core, {1000 * used / len(times):.2f} ms "
        f"a move, at most {memory:.0f} MB (target {MOST_MB})\n"
        f"sockets lost: {lost}; moves that failed: {dict(faults) or 0}\n"
        f"the machine's pace: {pace:.1f} ms before, {machines_pace():.1f} after"
    )
    return int(slow > MOST_MS or memory > MOST_MB or bool(lost or faults))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=STORES, default="sqlite")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    chosen = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    servers_core, players_core = sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, {players_core})
    with ExitStack() as stack:
        database = stack.enter_context(temporary_database(chosen.store))
        alone = InProcess(database, preexec_fn=lambda: os.sched_setaffinity(0, {servers_core}))
        return uvloop.run(evening(stack.enter_context(alone), chosen))


if __name__ == "__main__":
    sys.exit(main())
