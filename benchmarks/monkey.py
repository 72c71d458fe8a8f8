"""Whole games by the monkey of tests/browser/monkey.py, on three devices in a real browser.

    python -m benchmarks.monkey [--seeds 1 8] [--steps 400]

Odd seeds play the street game and even ones the share game with strict claims and a bot. Cash is
short, so that debts and bankruptcies come. The exit status is 1 if a game goes wrong.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.browser.device import Device, chromium
from tests.browser.monkey import Monkey
from tests.browser.server import Server
from tests.stores import sqlite_in

NAMES = ["Ada", "Bo", "Cy", "Dag"]


def lay(server, seed):
    luck = Random(seed)
    dice = [luck.randint(1, 6) for _ in range(1000)]
    if seed % 2:
        options = {"quick": True, "starting_cash": 7_500_000, "parking_stake": 200_000}
        return server.lay("oslo", NAMES, options=options, dice=dice)
    options = {"strict_claims": True, "ending": "first_bankruptcy", "starting_cash": 8000}
    return server.lay("ofoten", [*NAMES, "Frigg"], options=options, dice=dice, bots=[4], pace=0.3)


def play(browser, server, seed, steps):
    """Gives whether all went well."""
    devices = []

    def make(*arguments, **settings):
        devices.append(Device(browser, server.url, *arguments, **settings))
        return devices[-1]

    monkey = Monkey(make, server, lay(server, seed), seed)
    try:
        monkey.play(steps)
        faults = [fault for one in devices for fault in one.faults]
    except AssertionError as fault:
        faults = [str(fault)]
        for number, one in enumerate(devices):
            picture = Path(tempfile.gettempdir(), f"monkey-{seed}-{number}.png")
            one.page.screenshot(path=picture)
            faults.append(str(picture))
    print(f"seed {seed}: {dict(monkey.done)}", *faults, sep="\n", flush=True)
    for one in devices:
        one.context.close()
    return not faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs=2, default=[1, 8], metavar=("FIRST", "LAST"))
    parser.add_argument("--steps", type=int, default=400, help="after these, the host ends it")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(sqlite_in(Path(folder))) as server,
        chromium() as browser,
    ):
        seeds = range(given.seeds[0], given.seeds[1] + 1)
        results = [play(browser, server, seed, given.steps) for seed in seeds]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
