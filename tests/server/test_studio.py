import io
import json
import multiprocessing
import zipfile

import pytest
from PIL import Image

from kvartal.editions.data_urls import content_of
from tests.server.hosted import Party, eventually, ok, refusal
from tests.server.maker import Maker, png

BALANCE = {"language": "en", "players": 4, "minutes": 60, "seconds": {}}


@pytest.fixture
def maker(server):
    return Maker(server)


def test_a_sample_list_becomes_an_edition_that_can_be_played(server):
    sample = server.http.get("/app/studio/samples/shares/nb").content
    made = ok(server.http.post("/app/studio/import?name=by.csv&rules=shares", content=sample))
    assert Maker(server, made).open()["problems"] == []
    party = server.create("Ada", "Bo", edition=made["id"])
    assert party.state()["view"]["rules"] == "shares"


def test_a_bad_list_is_refused_in_both_languages(server):
    answer = server.http.post("/app/studio/import?name=by.csv&rules=shares", content=b"navn\nEn\n")
    assert answer.status_code == 422
    (message,) = answer.json()["messages"]
    assert "12" in message["nb"]
    assert message["nb"] != message["en"]


@pytest.mark.parametrize("damage", ["{", "[]", '{"rules": "streets"}'])
def test_a_damaged_edition_is_named_and_harms_no_other(server, maker, damage):
    server.sql("update drafts set data = ? where id = ?", damage, maker.id)
    assert refusal(maker.ask("GET")) == (409, "damaged_edition")
    body = {"edition": maker.id, "seats": [{}, {}]}
    assert refusal(server.http.post("/api/v1/games", json=body)) == (409, "damaged_edition")
    assert Maker(server).open()["problems"] == []


def test_the_makers_token_is_stored_hashed(server, maker):
    assert maker.token not in str(server.sql("SELECT * FROM drafts"))


def test_a_draft_with_problems_is_saved_but_not_played(server, maker):
    (problem,) = maker.change(1, price=600_001)["problems"]
    assert problem["path"] == ["squares", 1, "price"]
    assert maker.open()["edition"]["squares"][1]["price"] == 600_001
    body = {"edition": maker.id, "seats": [{"name": "Ada"}, {"name": "Bo"}]}
    assert "squares[1].price" in server.http.post("/api/v1/games", json=body).json()["detail"]


def test_a_change_never_touches_a_game_already_begun(server, maker):
    party = server.create("Ada", "Bo", edition=maker.id)
    maker.change(1, price=900_000)
    later = server.create("Ada", "Bo", edition=maker.id)
    ok(maker.ask("DELETE"))
    assert party.state()["view"]["deeds"][0]["price"] == 600_000
    assert later.state()["view"]["deeds"][0]["price"] == 900_000


def test_a_second_window_cannot_overwrite_unseen(maker):
    old = maker.open()
    maker.change(1, price=900_000)
    refused = maker.ask("PUT", json={"revision": old["revision"], "edition": old["edition"]})
    assert refused.json()["code"] == "changed_elsewhere"


def test_cards_follow_a_square_that_is_moved(maker):
    change = {"kind": "move", "square": 39, "to": 1}
    moved = ok(maker.ask("POST", "/reshape", json={"change": change}))["edition"]
    (card,) = [card for card in moved["cards"] if card["id"] == "mayors-reception"]
    assert moved["squares"][card["square"]]["name"]["nb"] == "Rådhusplassen"


def test_a_workbook_is_in_the_makers_language(server, maker):
    job = maker.finish(kind="export", format="xlsx", language="nb")
    book = zipfile.ZipFile(io.BytesIO(server.http.get(f"{job}/edition.xlsx").content))
    assert 'name="Innstillinger"' in book.read("xl/workbook.xml").decode()


def test_a_logo_is_small_in_a_game_and_whole_in_the_shared_file(server, maker):
    picture = maker.add_logo(1, png(2000))
    party = server.create("Ada", "Bo", edition=maker.id)
    small = content_of(ok(party.api(0, "GET", "/edition"))["pictures"][picture["id"]])
    assert Image.open(io.BytesIO(small)).width == 320
    shared = server.http.get(f"{maker.finish(kind='export', format='kvartal')}/edition.kvartal")
    with zipfile.ZipFile(io.BytesIO(shared.content)) as archive:
        (name,) = [name for name in archive.namelist() if name.endswith(".png")]
        assert Image.open(archive.open(name)).width == 2000


@pytest.mark.parametrize(
    ("content", "status"), [(b"no picture", 422), (bytes(10_000_001), 413)], ids=["text", "huge"]
)
def test_what_is_no_picture_or_too_large_is_refused(maker, content, status):
    assert maker.ask("POST", "/pictures", content=content).status_code == status
    assert maker.open()["pictures"] == {}


def test_a_long_job_shows_progress_and_can_be_cancelled_while_a_game_goes_on(server, maker):
    before = set(multiprocessing.active_children())
    address = maker.start(kind="report", **BALANCE)
    eventually(lambda: ok(server.http.get(address))["progress"] > 0)
    party = server.create("Ada", "Bo")
    assert party.do(party.state()["waiting_for"][0], "roll")["version"] == 1
    ok(server.http.delete(address))
    assert server.http.get(address).json()["code"] == "no_such_job"
    eventually(lambda: set(multiprocessing.active_children()) <= before)


def test_a_job_that_is_refused_says_why(server, maker):
    address = maker.start(kind="tune", **{**BALANCE, "minutes": 0})
    eventually(lambda: server.http.get(address).status_code == 422)
    assert "minutes" in server.http.get(address).json()["detail"]


def test_the_table_bank_uses_a_makers_own_figures(server, maker):
    maker.change(4, amount=3_000_000)
    body = {
        "edition": maker.id,
        "seats": [{"name": "Ada"}, {"name": "Bo"}],
        "bank": {"banker": False, "holdings": False, "face": "table"},
    }
    made = ok(server.http.post("/app/banks", json=body))
    party = Party(server, made["id"], made["code"], made["host_token"], [])
    tax = {"business": {"kind": "tax", "seat": 0, "square": 4}}
    (payment,) = party.tell("host", "quote", **tax)["payments"]
    assert payment["amount"] == 3_000_000


@pytest.mark.parametrize("value", ['"\\ud83d"', "NaN", "1" + "0" * 30])
def test_what_could_never_be_sent_back_is_not_saved(maker, value):
    draft = maker.open()
    draft["edition"]["squares"][1]["price"] = "?"
    body = json.dumps({key: draft[key] for key in ("revision", "edition")}).replace('"?"', value)
    assert refusal(maker.ask("PUT", content=body)) == (422, "bad_input")
    assert maker.open()["revision"] == 0
