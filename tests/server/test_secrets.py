"""What the store and the routes know of tokens."""

import json

from kvartal.store.tables import metadata
from tests.server.hosted import ok, refusal


def test_tokens_are_stored_hashed_and_never_sent_on(server):
    party = server.create("Ada", {}, request_id="made-by-ada")
    seat = ok(party.api("guest", "POST", "/seats", {"name": "Bo", "request_id": "made-by-bo"}))
    ok(party.api("host", "POST", "/start"))
    renewed = party.moved(0)
    tokens = [party.host, party.tokens[0], seat["token"], renewed]
    stored = str([server.sql(f"select * from {name}") for name in metadata.tables])
    assert party.id in stored
    assert [one for one in [*tokens, "made-by-"] if one in stored] == []
    ((state,),) = server.sql("select table_state from games where id = ?", party.id)
    state = json.loads(state)
    hashes = [state["host_key"], state["salt"], *(seat["key"] for seat in state["seats"])]
    with party.live("host", renewed) as live, party.line("host", renewed) as line:
        sent = json.dumps([live.first, line.first, party.state(renewed), party.record("host")])
    assert [one for one in tokens + hashes if one in sent] == []
    assert refusal(party.api(state["host_key"], "GET")) == (403, "wrong_token")
