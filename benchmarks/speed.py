"""Player-turns a second: `kvartal simulate oslo` against gamescomputersplay/monopoly.

    python benchmarks/speed.py PATH_TO_A_CHECKOUT_OF_THE_PEER

Run it with a Python that has a compiled Kvartal installed. The two take turns on one process, and
are timed by the CPU time they use, so that other work on the machine disturbs little and alike.
Start-up is counted for neither. The exit status is 1 if the median ratio is below `REQUIRED`.
"""

import argparse
import contextlib
import importlib
import io
import json
import os
import statistics
import sys
import time
from pathlib import Path

from kvartal.cli.simulate import simulate
from kvartal.simulation.match import is_compiled

# Times the peer's speed: what a release must reach, and what we aim for.
REQUIRED = 8
TARGET = 12


class Peer:
    """The peer with its own settings (four players, trades on), and its logs off."""

    def __init__(self, checkout):
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(checkout))
        logs = importlib.import_module("monopoly.log_settings").LogSettings
        logs.KEEP_GAME_LOG = False
        logs.BANKRUPTCIES_PATH = os.devnull
        self.game = importlib.import_module("monopoly.core.game")

    def play(self, seeds):
        for seed in seeds:
            self.game.monopoly_game((seed, seed))

    def count_turns(self, seeds):
        """An untimed pass over the same games. The peer calls itself for an extra roll."""
        make_a_move = self.game.Player.make_a_move
        turns = depth = 0

        def counted(*arguments):
            nonlocal turns, depth
            turns += depth == 0
            depth += 1
            result = make_a_move(*arguments)
            depth -= 1
            return result

        self.game.Player.make_a_move = counted
        self.play(seeds)
        self.game.Player.make_a_move = make_a_move
        return turns

    def speed(self, seeds):
        turns = self.count_turns(seeds)
        started = time.process_time()
        self.play(seeds)
        return turns / (time.process_time() - started)


def kvartal_speed(edition, games, seed):
    started = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()) as output:
        simulate(edition, games=games, seed=seed, jobs=1, as_json=True)
    return json.loads(output.getvalue())["turns"] / (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", type=Path, help="a checkout of gamescomputersplay/monopoly")
    parser.add_argument("--edition", default="oslo")
    parser.add_argument("--repeats", type=int, default=7)
    arguments = parser.parse_args()
    if not (arguments.peer / "monopoly" / "core" / "game.py").is_file():
        parser.error(f"{arguments.peer} is not a checkout of the peer")
    peer = Peer(arguments.peer)
    games = 5000 if is_compiled() else 200
    print(f"Kvartal is {'compiled' if is_compiled() else 'interpreted'}. Player-turns a second:")
    print(f"{'Kvartal':>10} {'peer':>10} {'ratio':>6}")
    kvartal_speed(arguments.edition, 1, 0)
    ratios = []
    for repeat in range(arguments.repeats):
        theirs = peer.speed(range(100 * repeat, 100 * repeat + 100))
        ours = kvartal_speed(arguments.edition, games, repeat)
        ratios.append(ours / theirs)
        print(f"{ours:10,.0f} {theirs:10,.0f} {ratios[-1]:6.1f}", flush=True)
    median = statistics.median(ratios)
    print(f"Median ratio {median:.1f} ({min(ratios):.1f} to {max(ratios):.1f})")
    for name, mark in (("Required", REQUIRED), ("Target", TARGET)):
        print(f"{name}: {mark}, {'met' if median >= mark else 'missed'}")
    return 0 if median >= REQUIRED else 1


if __name__ == "__main__":
    sys.exit(main())
