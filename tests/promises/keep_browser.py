"""Adds what the offline app keeps in a browser to a set in tests/promises/saved/.

python -m tests.promises.keep_browser VERSION
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import situations as at
from tests.browser.device import chromium
from tests.browser.pocket import Pocket
from tests.browser.server import saved_game
from tests.browser.test_my_box import copy_share, my_box
from tests.browser.web_host import WebHost
from tests.offline.sites import club_file, write_site
from tests.promises.keep import SAVED

NAME = "browser.json.gz"
READ = """async () => {
    const done = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const database = await done(indexedDB.open("kvartal"));
    const stores = {};
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
        stores[name] = { indexes, keys, values };
    }
    return { version: database.version, stores, local: { ...localStorage } };
}"""
WRITE = """({ version, stores, local }) => new Promise((resolve) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("kvartal", version);
    opening.onupgradeneeded = () => {
        for (const [name, { indexes, keys, values }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [index, path] of indexes) store.createIndex(index, path);
            keys.forEach((key, place) => store.put(values[place], key));
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def record_of(one):
    return json.loads(one.saved_by("Menu", "Save as a file"))


def evening(one, club):
    """Leaves a game or a bank on the screen at each step."""
    one.visit().choose_file("Open an edition", club.name, club.read_bytes())
    one.shows("is now among the games.")
    one.open_game(saved_game(**at.AUCTION | {"edition": str(club)})).play("bid")
    yield
    timed = at.shares(options={"minutes": 90}, moves=at.ROLL)
    one.visit().open_game(saved_game(**timed, bots=[2], bot="expert")).play("buy")
    yield
    one.set_up("Oslo", "Keep track of deeds")
    one.click("start")
    one.land("Parkveien", "buy")
    one.has("14.4M")
    yield
    my_box(one, "The share game")
    one.click("next", "use-box")
    one.click("start")
    copy_share(one, "Mølla", "Red", ["2"], "4000", "500")
    one.click("buy")
    one.has("41,000 kr")
    yield


def keep(folder, scratch):
    with WebHost(write_site(scratch / "www")) as host, chromium() as browser:
        one = Pocket(browser, host.url)
        records = {}
        for _ in evening(one, club_file(scratch, "Røst")):
            records[one.game_id] = record_of(one)
        kept = {"storage": one.page.evaluate(READ), "records": records, "editions": ["Røst"]}
    (folder / NAME).write_bytes(gzip.compress(json.dumps(kept).encode(), mtime=0))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        keep(SAVED / sys.argv[1], Path(scratch))
