"""What each release's offline app left in a browser opens whole. Never change those files."""

import gzip
import json

import pytest

from tests.promises.keep import SAVED
from tests.promises.keep_browser import NAME, WRITE, record_of
from tests.promises.test_saved import losses


@pytest.mark.parametrize("file", sorted(SAVED.glob(f"*/{NAME}")), ids=lambda file: file.parent.name)
def test_its_games_and_editions(pocket, web_host, file):
    kept, one = json.loads(gzip.decompress(file.read_bytes())), pocket()
    one.excuse("status of 404")
    one.page.goto(f"{web_host.url}/nothing")
    one.page.evaluate(WRITE, kept["storage"])
    for name in kept["editions"]:
        one.visit().shows(name)
    for box in json.loads(kept["storage"]["local"].get("kvartal.boxes", "{}")).values():
        one.set_up(box["edition"]["name"]["en"])
        one.click("start")
        one.press("I landed here")
        one.shows("Mølla")
    for id, record in kept["records"].items():
        one.visit().page.locator(f'.resume a[href$="{id}"]').click()
        assert list(losses(record, record_of(one))) == []
        if "bank" not in record:
            one.dismiss()
            with one.moving():
                one.page.locator(".question .main").click()
