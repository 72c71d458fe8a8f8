"""The table bank on a server."""

import json
import uuid

from tests.bank.evening import inputs
from tests.bank.sequences import M
from tests.cli.running import kvartal
from tests.server.hosted import InThread, Party
from tests.table.test_bank import BANK, PAY


class Bank(Party):
    def send(self, who, action, version=None, request_id=None):
        version = self.state()["version"] if version is None else version
        request_id = request_id or uuid.uuid4().hex
        return self.tell(who, "use_bank", request_id=request_id, version=version, action=action)

    def view(self):
        with self.live("guest") as live:
            return live.first["bank"]

    def cash(self):
        return [player["cash"] for player in self.view()["players"]]

    def history(self):
        return self.tell("guest", "bank_history")["happenings"]

    def at(self, server):
        return Bank(server, self.id, self.code, self.host, self.tokens)


def open_bank(server, edition="oslo", **request):
    return Bank.at(server.create("Ada", "Bo", "Cy", edition=edition, bank=BANK, **request), server)


def test_an_evening_survives_a_restart_an_export_and_a_saved_file(tmp_path, new_database):
    home, cabin = new_database(), new_database()
    with InThread(home) as server:
        bank = open_bank(server, options={"quick": True})
        bank.send(0, PAY, request_id="once")
        bank.send(1, PAY)
        bank.send("host", {"type": "switch_face", "face": "unit"})
        bank.send("host", {"type": "unit", "inputs": inputs("[3] 1 M PLAYER 25")})
        left, history, record = bank.view(), bank.history(), bank.record()
    assert (left["unit"]["display"], len(left["requests"]), len(history)) == ("25", 1, 3)

    with InThread(home) as server:
        again = bank.at(server)
        again.send(0, PAY, request_id="once")
        assert (again.view(), again.history()) == (left, history)

    export, saved = tmp_path / "all.jsonl", tmp_path / "saved.json"
    saved.write_text(json.dumps(record), encoding="utf-8")
    assert kvartal("games", "export", "--out", export, "--database", home).status == 0
    for file in (export, saved):
        assert "all 5 entries follow the rules" in kvartal("verify", file).out
        assert kvartal("games", "import", file, "--database", cabin).status == 0
    with InThread(cabin) as server:
        there = bank.at(server)
        assert (there.view(), there.history()) == (left, history)
        there.send("host", {"type": "unit", "inputs": inputs("C C")})
        assert there.cash()[2] == left["players"][2]["cash"] + M

    record["entries"][1]["lines"][0]["payments"][0]["amount"] = 2 * M
    saved.write_text(json.dumps(record), encoding="utf-8")
    ran = kvartal("verify", saved)
    assert (ran.status, "entry 1, lines" in ran.out) == (1, True)
