"""What holds whatever is done at a table."""

import json

import pytest

from kvartal.errors import Refused
from kvartal.records.changes import change_between
from kvartal.table.chat import chat_in
from kvartal.table.looking import Nothing
from tests.table.devices import as_sent
from tests.table.evenings import any_evening

pytestmark = pytest.mark.compiled_only


def without_countdowns(state, seconds_since):
    """A device counts them down by itself, so they are right only when it has just been told."""
    vote = state["table"]["vote"]
    vote = {**vote, "seconds": None} if vote and vote["seconds"] > seconds_since else None
    return {**state, "table": {**state["table"], "seconds_left": None, "vote": vote}}


def seats_held(evening, device):
    return sorted(seat for seat, token in evening.seated().items() if token in device.tokens)


def require_devices_up_to_date(evening):
    host, seated = evening.host, evening.seated()
    # Whoever looks is seen, which brings a host back, and the devices are told of that.
    for token in seated.values():
        host.state(token)
    for device in host.devices.values():
        tokens = [seated[seat] for seat in seats_held(evening, device)] or ["guest"]
        known, fresh = device.states(), [host.state(token) for token in tokens]
        if since := host.now - device.heard_at:
            known = [without_countdowns(state, since) for state in known]
            fresh = [without_countdowns(state, 0) for state in fresh]
        for one, other in zip(known, fresh, strict=True):
            assert change_between(other, one) == {}
        assert device.known["bank"] == host.bank


@any_evening
def test_the_changes_that_a_device_is_sent_add_up_to_a_fresh_view(evening):
    for wish in evening:
        require_devices_up_to_date(evening)
        evening.do(wish)
        require_devices_up_to_date(evening)


@any_evening
def test_a_device_is_sent_each_move_and_message_once_and_in_order(evening):
    for wish in evening:
        evening.do(wish)
        memory = evening.host.memory
        entries = [] if evening.is_bank else map(json.loads, memory.texts)
        moves = [
            {"version": n, "events": entry["events"]}
            | ({"timed_out": entry["seat"]} if "by_clock" in entry else {})
            for n, entry in enumerate(entries)
        ]
        said = [json.loads(text) for _, text in memory.said]
        for device in evening.host.devices.values():
            if device.first_version is None:
                assert device.moves == moves[-len(device.moves) :]
                assert len(device.moves) >= min(len(moves), 300)
            else:
                assert device.moves == moves[device.first_version + 1 :]
            assert device.messages == (said if "own" in device.known else chat_in(said))


def all_about(host, tokens):
    """Less who is present, which is not stored with a table."""
    states = [host.state(token) for token in ("guest", *tokens)]
    for table in (state["table"] for state in states):
        table["host_is_away"] = None
        table["seats"] = [{**seat, "present": None} for seat in table["seats"]]
    table = host.table
    hidden = table.started and (table.started.position, table.started.secrets())
    return states, host.bank, as_sent([table.state, hidden]), table.due_at()


@any_evening
def test_a_table_that_is_read_again_is_the_one_in_memory(evening):
    for wish in evening:
        evening.do(wish)
        host, tokens = evening.host, evening.seated().values()
        again = host.on(host.memory.copy())
        assert all_about(again, tokens) == all_about(host, tokens)
        assert host.memory.row.due_at == host.due_at
        if wish.name == "play_again" and host.version >= 0:
            assert host.verifies()


@any_evening
def test_a_command_that_is_sent_again_is_not_done_twice(evening):
    done, retried = [], set()
    for wish in evening:
        host = evening.host
        if not isinstance(evening.do(wish), Refused) and "request_id" in wish.fields:
            done.append(wish)
        # Moves and entries are known again for good, and the rest while they are recent.
        lasting = [one for one in done if one.name in ("move", "use_bank")]
        for old in [*done[-3:], *evening.luck.sample(lasting, min(1, len(lasting)))]:
            # One who has been taken out of the lobby may well join again.
            if old.name != "take_seat" or old is wish:
                revision, reply = host.memory.row.revision, evening.do(old)
                assert host.memory.row.revision == revision
                assert not isinstance(reply, Refused) or reply.code == "wrong_token"
                retried.add(old.name)
        if host.memory.rematch:
            done.clear()
    assert retried > {"take_seat", "start_game", "use_bank" if evening.is_bank else "move"}


@any_evening
def test_a_command_that_is_refused_or_cannot_be_stored_changes_nothing(evening):
    codes = set()
    for wish in evening:
        host, tokens, now = evening.host, evening.seated().values(), evening.host.now
        before = all_about(host, tokens), host.memory.row.revision
        heard = [len(device.moves + device.messages) for device in host.devices.values()]
        host.loses_writes = evening.luck.random() < 0.3
        refusal = evening.do(wish)
        host.loses_writes = False
        # What falls due while a throw is held is no part of the command.
        if isinstance(refusal, Refused) and host.now == now:
            codes.add(refusal.code)
            host.carry_out("", Nothing())
            assert (all_about(host, tokens), host.memory.row.revision) == before
            assert [len(one.moves + one.messages) for one in host.devices.values()] == heard
        if isinstance(refusal, Refused) and refusal.code == "store_unavailable":
            evening.do(wish)
    assert len(codes) > 4
    assert "store_unavailable" in codes


def with_other_secrets(host, seats, luck):
    """The same table, with other cards to come and other top bids for all but those seats."""
    memory = host.memory.copy()
    position, secrets = json.loads(memory.row.position), json.loads(memory.row.secrets)
    for deck in secrets["decks"]:
        luck.shuffle(deck)
    bids = position["top_bids"]
    position["top_bids"] = [bid if seat in seats else None for seat, bid in enumerate(bids)]
    memory.row.position, memory.row.secrets = json.dumps(position), json.dumps(secrets)
    return host.on(memory)


def not_the_game(known):
    return {part: known[part] for part in ("table", "moves", "messages") if part in known}


@any_evening
def test_no_secret_reaches_a_device_that_may_not_know_it(evening):
    heard = {}
    for wish in evening:
        evening.do(wish)
        host, state = evening.host, evening.host.table.state
        keys = [state.host_key, state.salt, *(seat.key for seat in state.seats if seat.key)]
        for device in host.devices.values():
            news, heard[device] = "".join(device.heard[heard.get(device, 0) :]), len(device.heard)
            assert not [one for one in (host.host_token, *evening.tokens, *keys) if one in news]
            seats = seats_held(evening, device)
            assert [state["seat"] for state in device.states()] == (seats or [None])
            if news and host.version >= 0 and not evening.is_bank:
                other = with_other_secrets(host, seats, evening.luck)
                told = other.connect(*device.tokens, wants_changes="own" in device.known).known
                assert change_between(device.known, {**told, **not_the_game(device.known)}) == {}
