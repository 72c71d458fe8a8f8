"""Two games that differ only in a secret must look the same to those who may not know it."""

import json

import pytest

from kvartal.store.tables import metadata
from tests.server.hosted import ok, refusal
from tests.server.scenes import CLAIM, STREET, K, M, held


def all_sent_to(party, who):
    """By every route that shows the game, less the join code and the countdowns."""
    with party.live(who) as live:
        sent = [live.first, party.state(who), party.record(who)]
    party.until(lambda state: not any(seat["present"] for seat in state["table"]["seats"]))
    for message in sent[:2]:
        del message["table"]["code"]
        left = message["table"]["seconds_left"]
        message["table"]["seconds_left"] = [name for name in left if left[name] is None]
    if isinstance(who, int):
        sent.append(ok(party.app(who, "POST", "/preview", {"actions": []})))
    return sent


def in_auction(server, kind, **fields):
    party = server.stage(STREET)
    party.do(0, "roll")
    party.do(0, "decline")
    party.do(fields.pop("seat"), kind, **fields)
    return party


@pytest.mark.parametrize("who", [1, "host", "guest"])
def test_nothing_tells_whose_top_bid_it_is_or_how_high(server, who):
    # The decks are shuffled apart and the tokens differ too, so they are shown not to be sent.
    first, *others = [
        in_auction(server, "bid_up_to", seat=2, amount=7 * M + 770 * K),
        in_auction(server, "bid_up_to", seat=0, amount=100 * K),
        in_auction(server, "sit_out", seat=2),
    ]
    assert first.state(2)["view"]["top_bid"] == 7 * M + 770 * K
    for other in others:
        assert all_sent_to(other, who) == all_sent_to(first, who)


@pytest.mark.parametrize("who", [0, 1, "host"])
def test_nothing_hints_at_an_unmade_claim_not_even_to_its_owner(server, who):
    party = server.stage(CLAIM)
    party.do(0, "roll")
    with_claim = all_sent_to(party, who)
    ((position, entry),) = server.sql(
        "select position, data from games join entries on id = game_id "
        "where id = ? and entries.version = 1",
        party.id,
    )
    position, entry = json.loads(position), json.loads(entry)
    assert entry["change"].pop("claims") == position["claims"] != []
    without = json.dumps({**position, "claims": []})
    server.sql(
        "update entries set data = ? where game_id = ? and version = 1", json.dumps(entry), party.id
    )
    server.sql("update games set position = ?, revision = 99 where id = ?", without, party.id)
    assert all_sent_to(party, who) == with_claim


def test_tokens_are_stored_hashed_and_never_sent_on(server):
    party = server.create("Ada", {}, request_id="made-by-ada")
    seat = ok(party.api("guest", "POST", "/seats", {"name": "Bo", "request_id": "made-by-bo"}))
    ok(party.api("host", "POST", "/start"))
    renewed = ok(party.app("host", "POST", "/seats/0/token"))["token"]
    tokens = [party.host, party.tokens[0], seat["token"], renewed]
    stored = str([server.sql(f"select * from {name}") for name in metadata.tables])
    assert party.id in stored
    assert [one for one in [*tokens, "made-by-"] if one in stored] == []
    ((state,),) = server.sql("select table_state from games where id = ?", party.id)
    state = json.loads(state)
    hashes = [state["host_key"], state["salt"], *(seat["key"] for seat in state["seats"])]
    sent = json.dumps([all_sent_to(party, who) for who in ("host", renewed)])
    assert [one for one in tokens + hashes if one in sent] == []
    assert refusal(party.api(state["host_key"], "GET")) == (403, "wrong_token")


def test_a_preview_changes_nothing_and_cannot_roll_or_draw(server):
    party = server.stage(STREET, position={"holdings": held(1, 1, 3)})
    before = party.do(0, "roll")
    builds = [{"type": "build", "square": square} for square in (1, 3)]
    view = ok(party.app(1, "POST", "/preview", {"actions": builds}))["view"]
    assert view["players"][1]["cash"] == 14 * M
    for kind in ("roll", "buy", "end_turn", "claim"):
        answer = party.app(0, "POST", "/preview", {"actions": [{"type": kind}]})
        assert refusal(answer) == (422, "not_a_choice")
    assert party.state(0) == before
