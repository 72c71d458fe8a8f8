"""Two servers on one PostgreSQL, with each request going to either."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from kvartal.records.opening import check_record
from kvartal.records.verify import first_difference
from kvartal.server import upkeep
from tests.server.hosted import InThread, eventually, ok, refusal
from tests.server.maker import Maker
from tests.server.scenes import STREET, M, events_in


@pytest.fixture(scope="module")
def servers(postgres):
    # With no looking of their own, only NOTIFY can carry a change between them.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(upkeep, "CATCH_UP_SECONDS", 3600)
        database = postgres.new_database()
        with InThread(database) as first, InThread(database, first.clock()) as second:
            yield first, second


def staged(servers, **changes):
    party = servers[0].stage(STREET, **changes)
    return party, servers[1].join(party)


def present(update):
    return [seat["present"] for seat in update["table"]["seats"]]


def test_moves_and_chat_reach_a_socket_on_the_other_server_once_and_in_order(servers):
    here, there = staged(servers)
    with there.live(1) as bo:
        here.do(0, "roll")
        for party, text in ((here, "en"), (there, "to"), (here, "tre")):
            party.tell(0, "say", text=text)
        there.do(0, "buy")
        here.do(0, "end_turn")
        updates = [bo.next()]
        while updates[-1]["version"] < 3:
            updates.append(bo.next())
    assert [move["version"] for update in updates for move in update["moves"]] == [1, 2, 3]
    assert [said["text"] for update in updates for said in update["messages"]] == [
        "en",
        "to",
        "tre",
    ]


def test_one_request_sent_to_both_at_once_acts_once(servers):
    parties = staged(servers)
    for version, kind in enumerate(("roll", "buy", "end_turn")):
        with ThreadPoolExecutor() as pool:
            posts = [pool.submit(party.post, 0, kind, version, kind) for party in parties * 2]
        assert [ok(post.result())["version"] for post in posts] == [version + 1] * 4
    assert parties[1].cash()[0] == 14 * M


def test_of_two_answers_to_one_question_one_is_stale(servers):
    here, there = staged(servers)
    here.do(0, "roll")
    there.state()
    with ThreadPoolExecutor() as pool:
        posts = [pool.submit(here.post, 0, "buy", 1), pool.submit(there.post, 0, "decline", 1)]
    assert sorted(post.result().status_code for post in posts) == [200, 409]
    assert there.state()["version"] == 2


def test_a_link_that_is_ended_on_one_server_is_dead_on_the_other(servers):
    here, there = staged(servers)
    there.state(0)
    here.moved(0)
    assert refusal(there.post(0, "roll", 0)) == (403, "wrong_token")


def test_each_bot_move_and_deadline_fires_once(servers):
    options, settings = {"minutes": 1}, {"move_seconds": 5}
    here, there = staged(servers, bots=[1, 2], options=options, settings=settings, dice=[4, 6] * 9)
    with here.live(0), there.live("guest"):
        servers[0].clock().ahead += 5
        there.until(lambda state: state["version"] > 0)
        time.sleep(1.5)
        assert here.state()["version"] == 1
        here.do(0, "end_turn")
        there.until(lambda state: state["view"]["round"] == 2)
        servers[0].clock().ahead += 60
        here.until(lambda state: state["over"])
    record = there.record()
    assert first_difference(check_record(record)) is None
    assert [event["seat"] for event in events_in(record["entries"], "rolled")][:3] == [0, 1, 2]
    assert len(events_in(record["entries"], "time_ran_out")) == 1
    assert all(one != next for one, next in pairwise(record["entries"]))


def test_who_is_here_and_the_hosts_absence_are_known_to_both(servers):
    here, there = staged(servers)
    clock = servers[0].clock()

    def propose(party, about):
        return party.command(1, "propose", kind="stand_in", about=about)

    with there.live(1) as bo, here.live(2):
        with here.live("host", 0):
            bo.next(lambda update: present(update) == [True] * 3)
            clock.ahead += 400
            assert propose(there, 0)["problem"]["code"] == "host_present"
        bo.next(lambda update: present(update) == [False, True, True])
        clock.ahead += 50
        assert propose(there, 0)["problem"]["code"] == "host_present"
        clock.ahead += 10
        # After such a leap each takes the other for dead, until it has said that it lives.
        alive, since = "select id from servers where alive_at >= ?", clock.now()
        eventually(lambda: len(servers[0].sql(alive, since)) == 2)
        eventually(lambda: len(servers[0].sql("select seats from visits")) == 2)
        eventually(lambda: present(there.state(1)) == [False, True, True])
        eventually(lambda: propose(there, 2)["problem"]["code"] == "player_present")
        assert propose(there, 0)["type"] == "answer"
        assert here.state(2)["table"]["vote"]["waiting_for"] == [2]


def test_a_studio_job_is_followed_fetched_and_cancelled_through_the_other(servers):
    maker, there = Maker(servers[0]), servers[1].http
    address = maker.start(kind="export", format="toml")
    eventually(lambda: ok(there.get(address))["done"])
    assert "Rådhusplassen" in there.get(f"{address}/edition.toml").content.decode()
    address = maker.start(kind="report", language="en", players=4, minutes=60, seconds={})
    ok(there.delete(address))
    assert refusal(maker.http.get(address)) == (404, "no_such_job")


def test_a_game_that_a_frozen_process_holds_keeps_no_other_waiting(servers):
    server = servers[0]
    held, free = server.stage(STREET), server.stage(STREET)
    held.state(), free.state()
    with ThreadPoolExecutor() as pool, server.engine.connect() as frozen:
        frozen.exec_driver_sql("select 1 from games where id = %s for update", (held.id,))
        waiting = pool.submit(held.post, 0, "roll", 0)
        eventually(lambda: server.inside.rooms[held.id].runner)
        free.do(0, "roll", version=0)
        assert not waiting.done()
        frozen.rollback()
        assert ok(waiting.result())["version"] == 1
