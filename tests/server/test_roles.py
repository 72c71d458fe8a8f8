"""Every route and command against every role, as docs/roles.md lists them."""

import re
from functools import partial

import pytest

from kvartal.editions.data_urls import data_url_of
from kvartal.editions.links import hash_of
from kvartal.errors import Refused
from kvartal.server.app import bare_app
from kvartal.server.studio import drafts
from kvartal.table.commands import COMMANDS
from tests.server.maker import Maker, png
from tests.table.examples import FIELDS
from tools.common import ROOT

ROLES = ("stranger", "spectator", "seat", "other", "host", "maker")
PAGE = (ROOT / "docs/roles.md").read_text("utf-8")


def rows(first_cell):
    return {
        name: dict(zip(ROLES, map(str.strip, cells.split("|")), strict=True))
        for name, cells in re.findall(rf"^\| `({first_cell})` \|(.*)\|$", PAGE, re.MULTILINE)
    }


TABLE, COMMAND_TABLE = rows(r"\w+ /.*"), rows(r"\w+")
SHUT_OUT = {"no_token", "wrong_token", "seat_needed", "host_needed", "maker_needed"}

LOGO = data_url_of(png())
SEATS = [{"name": "Ada"}, {"name": "Bo"}]
BANK = {"banker": False, "holdings": False, "face": "table"}
# Each is well formed, so that it is the token that decides.
BODIES = {
    "games": {"edition": "oslo", "seats": SEATS},
    "banks": {"edition": "oslo", "seats": SEATS, "bank": BANK},
    "join": {"code": "AAAAAAAA"},
    "seats": {"name": "Cato"},
    "actions": {"request_id": "r", "version": 0, "action": {"type": "resign"}},
    "make": {"wish": {"kind": "shares", "name": "Ours", "symbol": "", "figures": {}}},
    "export": {"box": {}},
    "qr": {"text": "link"},
    "copy": {"edition": "oslo"},
    "{id}": {"revision": 0, "edition": {}},
    "reshape": {"change": {"kind": "remove", "square": 99}},
    "jobs": {"job": {"kind": "export", "format": "toml"}},
}


def test_the_table_has_every_route_and_command():
    paths = bare_app(list_private=True).openapi()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert TABLE.keys() == routes | {"WS /api/v1/games/{id}/live", "WS /app/games/{id}/line"}
    assert COMMAND_TABLE.keys() == COMMANDS.keys()


class Trial:
    def __init__(self, server):
        self.server = server
        self.maker = Maker(server)
        drafts.add_pictures(
            server.inside.drafts, self.maker.id, {"a": (LOGO, LOGO)}, lambda _: None
        )
        self.party = party = server.create("Ada", "Bo", edition=self.maker.id)
        self.tokens = {
            "stranger": [None, "made-up"],
            "spectator": [party.code],
            "seat": [party.tokens[0]],
            "other": [server.create("Ada", "Bo").tokens[0]],
            "host": [party.host],
            "maker": [self.maker.token],
        }

    def is_let_in(self, route, token):
        method, path = route.split()
        if method == "WS":
            with self.party.live(*filter(None, [token]), path=path) as live:
                return live.first["type"] != "problem"
        id = self.maker.id if "studio" in path else self.party.id
        names = {"job_id": "none", "name": "a", "rules": "shares", "language": "nb"}
        answer = self.server.http.request(
            method,
            path.format(id=id, hash=hash_of(LOGO), **names),
            json=BODIES.get(path.rpartition("/")[2], {}),
            params={"name": "list.csv"},
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        code = answer.json()["code"] if answer.is_error else None
        assert answer.status_code < 500
        assert code not in ("malformed_request", "not_found", "wrong_method")
        return code not in SHUT_OUT

    def stored(self):
        game = "select revision, table_state from games where id = ?", self.party.id
        draft = "select revision from drafts where id = ?", self.maker.id
        return self.server.sql(*game), self.server.sql(*draft)


@pytest.mark.parametrize("route", TABLE)
def test_a_route_against_every_role(server, route, monkeypatch):
    async def no_work(*_, **__):
        raise Refused("no_such_job")

    # A process for each role would only slow the test.
    monkeypatch.setattr(server.inside.jobs.processes, "run", no_work)
    trial, cells = Trial(server), TABLE[route]
    is_let_in = partial(trial.is_let_in, route)
    before = trial.stored()
    for role in (role for role in ROLES if not cells[role]):
        assert not any(map(is_let_in, trial.tokens[role])), role
    if "drafts" in route:
        assert not is_let_in(Maker(server).token)
    assert trial.stored() == before
    for role in (role for role in ROLES if cells[role]):
        assert all(map(is_let_in, trial.tokens[role])), role


@pytest.mark.parametrize("name", COMMAND_TABLE)
def test_a_command_against_every_role(server, name):
    """On a socket that holds every token, since only the command's own may count."""
    trial, cells = Trial(server), COMMAND_TABLE[name]
    with trial.party.line("guest", "host", 0, 1) as line:

        def is_let_in(token, **changes):
            answer = line.ask(token or "", name, **{**FIELDS[name], **changes})
            code = answer.get("problem", {}).get("code")
            assert code not in ("malformed_request", "job_failed")
            return code not in SHUT_OUT

        before = trial.stored()
        for role in (role for role in ROLES if not cells[role]):
            assert not any(map(is_let_in, trial.tokens[role])), role
        if cells["seat"] == "own":
            assert not is_let_in(trial.party.tokens[0], seat=1)
        assert trial.stored() == before
        for role in (role for role in ROLES if cells[role]):
            assert all(map(is_let_in, trial.tokens[role])), role
