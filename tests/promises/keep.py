"""Writes what this version stores into tests/promises/saved/, for later versions to open.

python -m tests.promises.keep VERSION
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import kvartal
from kvartal.editions.reading import BUNDLED, load_edition
from kvartal.studio.files.importing import import_edition
from tests.bank.evening import inputs, my_box
from tests.cli.running import kvartal as command
from tests.fuzz.records import moments
from tests.server.hosted import InThread, ok
from tests.server.maker import Maker, png
from tests.server.scenes import STREET
from tests.server.test_bank import BANK, PAY, Bank, open_bank
from tests.stores import sqlite_in

SAVED = Path(__file__).with_name("saved")
MY_BOX = {
    "edition": "mine",
    "box": my_box("shares").model_dump(exclude_none=True),
    "seats": [{"name": "Ada"}, {"name": "Bo"}],
    "bank": BANK,
}


def shown(party):
    """All that a game's players can see of it."""
    with party.live("host", *filter(None, party.tokens), version=-1) as live:
        first = live.first
    record = party.api("guest", "GET", "/record")
    return {
        "edition": ok(party.api("guest", "GET", "/edition")),
        "record": record.json() if record.is_success else None,
        "seats": [seat["name"] for seat in first["table"]["seats"]],
        **{part: first[part] for part in ("holders", "states", "bank", "moves", "messages")},
    }


def views(text):
    game = kvartal.load_game(text)
    return [game.view(seat) for seat in range(len(game.view()["players"]))]


def edition_in(path):
    is_list = path.suffix == ".xlsx"
    edition = import_edition(path.read_bytes(), path.name, None).edition if is_list else None
    return (edition or load_edition(str(path))).model_dump(mode="json", exclude_none=True)


def _parties(server, maker):
    yield from (server.adopt(text) for text in moments().values())
    yield server.create("Čáhppes", {}, {"bot": "easy"}, edition=maker.id)
    for edition in BUNDLED:
        bots = server.create(*[{"bot": "normal"}] * 3, edition=edition)
        bots.until(lambda state: state["over"])
        yield bots
    undone = server.stage(STREET, options={"minutes": 90}, settings={"move_seconds": 600})
    version = undone.do(0, "build", square=1)["version"]
    undone.tell(0, "take_back", version=version)
    undone.tell(1, "say", text="Vi tar resten på hytta 🎲")
    undone.tell("host", "pause", on=True)
    yield undone
    for edition in BUNDLED:
        bank = open_bank(server, edition=edition)
        pay = {**PAY, "business": {**PAY["business"], "amount": 1000}}
        bank.send(0, pay)
        bank.send(1, pay)
        yield bank
    learning = server.party(ok(server.http.post("/app/banks", json=MY_BOX)))
    share = {"name": "Mølla", "set": "red", "size": 2, "price": 4000, "fees": [500, None, 9000]}
    for business in ({"kind": "copy_share", **share}, {"kind": "buy", "seat": 0, "square": 6}):
        Bank.at(learning, server).send("host", {"type": "enter", "business": business})
    yield learning
    unit = open_bank(server, options={"quick": True})
    unit.send("host", {"type": "switch_face", "face": "unit"})
    unit.send("host", {"type": "unit", "inputs": inputs("[3] 1 M PLAYER 25")})
    yield unit


def keep(folder, scratch):
    def write(name, data):
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))

    (folder / "editions").mkdir(parents=True)
    for name in BUNDLED:
        command("edition", "export", name, "--out", folder / "editions" / f"{name}.toml")
    with InThread(sqlite_in(scratch)) as server:
        sample = server.http.get("/app/studio/samples/shares/nb").content
        made = server.http.post("/app/studio/import?name=by.csv&rules=shares", content=sample)
        maker = Maker(server, ok(made))
        maker.change(1, logo=ok(maker.ask("POST", "/pictures", content=png()))["id"])
        for kind in ("kvartal", "xlsx"):
            address = f"{maker.finish(kind='export', format=kind)}/edition.{kind}"
            (folder / "editions" / f"town.{kind}").write_bytes(server.http.get(address).content)
        parties = list(_parties(server, maker))
        public = [party.record() for party in parties[: len(moments())]]
        records = [*moments().values(), *map(json.dumps, public)]
        expected = {
            "games": [
                {"keys": [one.id, one.code, one.host, one.tokens], "shown": shown(one)}
                for one in parties
            ],
            "draft": {"keys": {"id": maker.id, "token": maker.token}, "shown": maker.open_whole()},
            "records": [views(text) for text in records],
            "editions": {path.name: edition_in(path) for path in (folder / "editions").iterdir()},
        }
    command("games", "export", "--out", scratch / "export.jsonl", "--data", scratch)
    for name in ("kvartal.sqlite", "export.jsonl"):
        write(name, (scratch / name).read_bytes())
    write("records.jsonl", "\n".join(records).encode())
    write("expected.json", json.dumps(expected).encode())


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        keep(SAVED / sys.argv[1], Path(scratch))
