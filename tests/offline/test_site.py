"""`kvartal site`, as far as its files tell. tests/browser has the app at work."""

import io
import json
import re
import shutil
import socket

import pytest
from PIL import Image, ImageColor

from kvartal.site import fetching
from tests.cli.running import complaint
from tests.offline.sites import CLUB, COLOUR, club_file, run_site, write_site
from tools.common import ROOT


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_pyodide_gets_the_libraries_that_the_tests_run_on():
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").split()
    assert [pin for pin in (*fetching.WHEELS, fetching.NODE) if pin not in pins] == []


def test_a_clubs_site_has_its_look_and_replaces_the_one_before_it(tmp_path):
    out = write_site(tmp_path / "www", club_file(tmp_path), "ofoten")
    first = files_in(out)
    manifest = json.loads(first["manifest.json"])
    assert (manifest["name"], manifest["theme_color"]) == (CLUB, COLOUR)
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(first[icon["src"]])).convert("RGB")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert picture.getpixel((2, 2)) == ImageColor.getrgb(COLOUR)
    page = first["index.html"].decode()
    site = json.loads(re.search(r'id="site">(.*?)</script>', page)[1])
    assert [listed["id"] for listed in site["shelf"]] == [
        "klubb",
        "ofoten",
        "oslo",
        "london",
        "atlantic-city",
    ]
    links = re.findall(r'(?:src|href)="(?:\./)?([^"]+)"', page)
    assert links
    assert [link for link in links if link not in first] == []

    (out / "icons" / "ours.png").write_text("the club's own file")
    second = files_in(write_site(out))
    assert json.loads(second["manifest.json"])["name"] == "Kvartal"
    assert second["icons/ours.png"] == b"the club's own file"
    assert manifest["icons"][0]["src"] not in second
    # So a phone need not fetch the engine again.
    assert {name for name in first if name.startswith("engine/")} < second.keys()


def test_another_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("The club's home page")
    assert "choose another folder" in complaint("site", "--out", tmp_path)
    assert files_in(tmp_path) == {"index.html": b"The club's home page"}


def test_a_bad_edition_is_named_and_nothing_is_written(tmp_path):
    (tmp_path / "town.toml").write_text('rules = "chess"')
    assert "town.toml" in complaint("site", "--out", tmp_path / "www", tmp_path / "town.toml")
    assert not (tmp_path / "www").exists()


@pytest.fixture
def dead_registry(tmp_path, monkeypatch):
    """An empty cache, and a port of our own where nothing answers."""
    monkeypatch.setattr(fetching, "user_cache_path", lambda *_, **__: tmp_path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY", "PIP_INDEX_URL"):
            monkeypatch.setenv(name, address)
        for name in ("PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
            monkeypatch.setenv(name, address)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        yield


@pytest.mark.usefixtures("dead_registry")
def test_what_cannot_be_fetched_is_named(tmp_path, monkeypatch):
    fetched = "Pyodide 314.0.8 could not be fetched with npm" if shutil.which("node") else "Node"
    assert fetched in run_site(tmp_path / "www").err
    monkeypatch.setattr(fetching, "pyodide", lambda: tmp_path)
    assert "The WebAssembly wheels could not be fetched with pip" in run_site(tmp_path / "www").err
    assert not (tmp_path / "www").exists()
    assert list(tmp_path.glob("pyodide-*")) + list(tmp_path.glob("wheels-*")) == []
