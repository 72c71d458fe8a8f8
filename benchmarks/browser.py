"""The browser app: how much the first screen transfers, and how soon a tap shows elsewhere.

    python -m benchmarks.browser [--taps 60]

Run it from the checkout's root, on a quiet machine, after the app has been built. The exit status
is 1 if a target is missed.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import builds
from tests.browser.device import PHONE, TELEVISION, Device, chromium
from tests.browser.server import Server
from tests.stores import sqlite_in
from tools.common import ROOT

MOST_BYTES = 150_000
MOST_OF_RELEASE = 0.5
LOOK_SECONDS = 1.7
# No doubles, cards or jail, so that every tap changes the sentence on the other devices.
ROLLS = [(1, 2), (2, 1), (1, 4), (1, 2), (2, 3), (1, 3), (1, 2), (2, 3), (1, 2), (1, 2)]
DICE = [die for roll in ROLLS for die in roll * 3]
LAY = """
import dataclasses, json, sys
from tests.browser.server import Server
server, position = Server(sys.argv[1]), {"turn": 0, "cash": [90_000_000] * 3}
game = server.lay("oslo", ["Ada", "Bo", "Cy"], position=position, dice=json.loads(sys.argv[2]))
server.engine.dispose()
print(json.dumps(dataclasses.asdict(game)))
"""

# Both clocks are the machine's. A move is shown once the frame that holds it has been drawn.
NOTE_TAP = """addEventListener("click", (event) => {
    window.tappedAt = performance.timeOrigin + event.timeStamp;
}, true)"""
AWAIT_CHANGE = """() => {
    window.shownAt = new Promise((resolve) => {
        const drawn = () => setTimeout(() => resolve(performance.timeOrigin + performance.now()));
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(drawn);
        });
        observer.observe(document.querySelector(".question h2"), {
            subtree: true, childList: true, characterData: true,
        });
    });
}"""


def first_screen(browser, server, language):
    """Bytes on the wire with an empty cache: headers, page, code, styles, font and editions."""
    one = Device(browser, server.url, PHONE, language)
    requests = []
    one.page.on("requestfinished", lambda request: requests.append(request))
    one.visit().page.locator("[data-edition]").first.wait_for()
    one.page.wait_for_load_state("networkidle")
    assert any(request.resource_type == "font" for request in requests)
    sizes = [request.sizes() for request in requests]
    one.context.close()
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


class Evening:
    """Three phones and a television at one server."""

    def __init__(self, browser, port, game):
        url = f"http://127.0.0.1:{port}"
        self.phones = [Device(browser, url, PHONE, speed="normal") for _ in game["seats"]]
        self.screen = Device(browser, url, TELEVISION, speed="normal")
        for phone, token in zip(self.phones, game["seats"], strict=True):
            phone.visit(f"game/{game['id']}/{token}").page.locator(".question").wait_for()
            phone.page.evaluate(NOTE_TAP)
        self.screen.visit(f"screen/{game['id']}/{game['code']}")
        self.screen.page.locator(".question").wait_for()
        self.times = []

    def tap(self):
        """Notes the milliseconds until the last of the other devices has drawn it."""
        main = '.question[data-mine="true"] .main'
        (tapper,) = [phone for phone in self.phones if phone.page.locator(main).count()]
        others = [one for one in (*self.phones, self.screen) if one is not tapper]
        for one in others:
            one.page.evaluate(AWAIT_CHANGE)
        tapper.tap(tapper.aim(tapper.page.locator(main)))
        # The script keeps still meanwhile, since it shares the machine. A person looks at the move.
        time.sleep(LOOK_SECONDS)
        shown = max(one.page.evaluate("shownAt") for one in others)
        self.times.append(shown - tapper.page.evaluate("tappedAt"))

    def figures(self):
        return statistics.median(self.times), statistics.quantiles(self.times, n=20)[-1]


def lay_with_the_release(release, folder):
    """Today's server gets a copy of the same database, so that both play the same game."""
    environment = {**os.environ, "PYTHONPATH": str(release)}
    script = [sys.executable, "-c", LAY, sqlite_in(folder), json.dumps(DICE)]
    return json.loads(subprocess.check_output(script, cwd=release.parent, env=environment))


def compare(browser, folder, taps):
    release, cores = builds.release_with_its_app(), os.sched_getaffinity(0)
    (folder / "old").mkdir()
    game = lay_with_the_release(release, folder / "old")
    shutil.copytree(folder / "old", folder / "new")
    with (
        builds.served(release, sqlite_in(folder / "old"), cores) as old,
        builds.served(ROOT / "src", sqlite_in(folder / "new"), cores) as new,
    ):
        evenings = [Evening(browser, server.port, game) for server in (old, new)]
        for _ in range(taps):
            for evening in evenings:
                evening.tap()
    return [evening.figures() for evening in evenings]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    taps = parser.parse_args().taps
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        with Server(sqlite_in(Path(folder))) as server:
            size = max(first_screen(browser, server, language) for language in ("en", "nb"))
        print(f"first screen: {size / 1000:.1f} KB (target: under {MOST_BYTES // 1000})")
        release, today = compare(browser, Path(folder), taps)
    print(f"{taps} taps each, by turns, until drawn on the last of three other devices:")
    for name, then, now in zip(("median", "95 %"), release, today, strict=True):
        print(f"  {name}: {now:.0f} ms, {now / then:.2f} of the release's {then:.0f} ms")
    print(f"(target: a median of at most {MOST_OF_RELEASE} of the release's)")
    return int(size >= MOST_BYTES or today[0] > MOST_OF_RELEASE * release[0])


if __name__ == "__main__":
    sys.exit(main())
