"""A page on another site cannot drive the server, and its own pages load nothing from elsewhere."""

import pytest
from websockets.exceptions import InvalidStatus

from kvartal import BadInput
from kvartal.server.site import checked_public_url
from tests.server.hosted import InThread, ok, refusal
from tests.server.scenes import STREET

LOBBY = {"edition": "oslo", "seats": [{}, {}]}
PUBLIC = "https://spill.example.org"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Host": "other.invalid"},
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
    ],
    ids=str,
)
def test_another_site_starts_no_game(server, headers):
    before = server.sql("select count(*) from games")
    answer = server.http.post("/api/v1/games", json=LOBBY, headers=headers)
    assert refusal(answer) == (403, "wrong_origin")
    assert server.sql("select count(*) from games") == before


def test_only_its_own_pages_open_a_socket(server):
    party = server.stage(STREET)
    with party.live(0, origin=server.url) as live:
        assert live.first["version"] == 0
    with pytest.raises(InvalidStatus, match="403"), party.socket(origin="http://other.invalid"):
        pass


@pytest.mark.parametrize("path", ["/", "/healthz", "/missing", "/api/v1/openapi.json"])
def test_every_answer_has_a_strict_policy(server, path):
    headers = server.http.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("default-src") == "'self'"
    assert policy.pop("img-src") == "'self' data: blob:"
    assert set(policy.values()) == {"'none'"}
    assert {"frame-ancestors", "base-uri", "form-action"} <= policy.keys()
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Access-Control-Allow-Origin" not in headers


def test_a_public_url_lets_in_that_name_alone_and_is_used_for_links(database):
    with InThread(database, public_url=PUBLIC) as server:

        def status(**headers):
            return server.http.post("/api/v1/games", json=LOBBY, headers=headers).status_code

        assert ok(server.http.get("/app/shelf"))["public_url"] == PUBLIC
        assert status(Host="spill.example.org", Origin=PUBLIC) == 200
        assert status(Origin=PUBLIC) == 200
        assert status(Host="spill.example.org", Origin="https://example.org") == 403
        assert status(Host="example.org", Origin="https://example.org") == 403


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Spill.Example.org:443/", PUBLIC),
        ("http://[::1]:8765", "http://[::1]:8765"),
        ("https://blåbær.example", "https://xn--blbr-roah.example"),
    ],
)
def test_a_public_url_is_written_as_a_browser_does(typed, origin):
    assert checked_public_url(typed) == origin


@pytest.mark.parametrize(
    "typed", ["", "example.org", f"{PUBLIC}/kvartal", f"{PUBLIC}:99999", "https://a@b", "ftp://a"]
)
def test_what_is_no_public_url(typed):
    with pytest.raises(BadInput, match="--public-url"):
        checked_public_url(typed)
