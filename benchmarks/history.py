"""Whether a long game or a full store makes anything slower.

    python -m benchmarks.history [--store STORE] [--moves 20000] [--games 100000]

Each pair is measured by turns in one run. The exit status is 1 if a ratio is above `ALIKE`.
"""

import argparse
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

from sqlalchemy import insert, select

import kvartal
from kvartal.server.rooms.rounds import ROUND_SECONDS
from kvartal.store.tables import entries, games
from tests.records.games import play_defaults
from tests.server.hosted import InProcess, ok
from tests.stores import STORES, temporary_database

ALIKE = 1.2
FEW = 100
TIMED_MOVES = 400


def timed(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


class EndlessGame:
    """Two people who are too rich to be ruined, and who buy nothing."""

    def __init__(self, server, moves):
        options = {"starting_cash": 10**9, "auctions": False}
        game = kvartal.new_game("oslo", ["Ada", "Bo"], options=options)
        play_defaults(game, moves)
        self.party = server.adopt(game.to_json())
        self.state = self.party.state(0)
        assert self.state["version"] == moves

    def move(self):
        """The milliseconds until it is answered."""
        party, (seat,) = self.party, self.state["waiting_for"]
        if self.state["seat"] != seat:
            self.state = party.state(seat)
        action, version = dict(self.state["legal"][0]), self.state["version"]
        # Otherwise the wait for company in the next commit would hide any difference.
        time.sleep(2 * ROUND_SECONDS)
        began = time.perf_counter()
        answer = party.post(seat, action.pop("type"), version, **action)
        spent = 1000 * (time.perf_counter() - began)
        self.state = ok(answer)
        return spent

    def undo(self):
        """The milliseconds that the vote takes which undoes a few moves."""
        for _ in range(5):
            self.move()
        party, about = self.party, self.state["version"] - 3
        with party.line(0, 1, version=self.state["version"]) as line:
            line.ask(party.tokens[0], "propose", kind="undo", about=about)
            vote = {"vote": party.state()["table"]["vote"]["id"], "agrees": True}
            time.sleep(2 * ROUND_SECONDS)
            spent = timed(lambda: line.ask(party.tokens[1], "vote", **vote))
        self.state = party.state(0)
        assert self.state["version"] == about + 4
        return spent

    def story(self):
        """The milliseconds for each thousand moves."""
        self.party.tell("host", "end_game")
        while not (state := self.party.state(0))["over"]:
            self.state = state
            self.move()
        spent = timed(lambda: ok(self.party.app("guest", "GET", "/story")))
        return 1000 * spent / self.state["version"]


def late_and_early_moves(server, moves):
    long = EndlessGame(server, moves - TIMED_MOVES // 2)
    for _ in range(TIMED_MOVES // 20):
        short = EndlessGame(server, 10)
        for _ in range(20):
            yield long.move(), short.move()


def late_and_early_undos(server, moves):
    """Forty of them go through every distance from a checkpoint."""
    long, short = EndlessGame(server, moves), EndlessGame(server, 200)
    return [(long.undo(), short.undo()) for _ in range(40)]


def long_and_short_stories(server, moves):
    EndlessGame(server, 10).story()
    return [
        [EndlessGame(server, count).story() for count in (moves, moves // 10)] for _ in range(3)
    ]


def fill(server, count):
    """Copies of one game with 20 moves, each with an id and a code of its own."""
    id = EndlessGame(server, 20).party.id
    with server.engine.begin() as connection:
        game = connection.execute(select(games).where(games.c.id == id)).mappings().one()
        moves = connection.execute(select(entries).where(entries.c.game_id == id)).mappings().all()
    for first in range(1, count, 1000):
        ids = [f"{number:016x}" for number in range(first, min(count, first + 1000))]
        with server.engine.begin() as connection:
            copies = [{**game, "id": id, "code": id[-8:], "request_key": None} for id in ids]
            connection.execute(insert(games), copies)
            history = [{**move, "game_id": id} for id in ids for move in moves]
            connection.execute(insert(entries), history)


def start_up(server):
    server.kill()
    return timed(server.start)


def listing(server):
    command = [sys.executable, "-m", "kvartal", "games", "list", "--database", server.database]
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))


def compare(what, pairs):
    large, small = map(statistics.median, zip(*pairs, strict=True))
    print(f"{what}: {large:.1f} ms against {small:.1f}, ratio {large / small:.2f}", flush=True)
    return large / small


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=STORES, default="sqlite")
    parser.add_argument("--moves", type=int, default=20_000)
    parser.add_argument("--games", type=int, default=100_000)
    chosen = parser.parse_args()
    with ExitStack() as stack:
        databases = [stack.enter_context(temporary_database(chosen.store)) for _ in range(2)]
        full, bare = (stack.enter_context(InProcess(database)) for database in databases)
        fill(full, chosen.games)
        fill(bare, FEW)
        ratios = [
            compare(
                f"{what} with {chosen.games} games and with {FEW}",
                [(measure(full), measure(bare)) for _ in range(9)],
            )
            for what, measure in (("start-up", start_up), ("games list", listing))
        ]
        pairs = late_and_early_moves(full, chosen.moves)
        ratios.append(compare(f"move {chosen.moves} and move 20", pairs))
        pairs = late_and_early_undos(full, chosen.moves)
        ratios.append(compare(f"an undo at move {chosen.moves} and at move 200", pairs))
        pairs = long_and_short_stories(full, chosen.moves)
        ratios.append(compare(f"1000 moves of a story of {chosen.moves}, and of a tenth", pairs))
    return int(max(ratios) > ALIKE)


if __name__ == "__main__":
    sys.exit(main())
