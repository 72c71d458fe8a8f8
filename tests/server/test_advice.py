from tests.server.hosted import ok
from tests.server.scenes import STREET, TRADE, K

GIFT = {"type": "offer", "to": 1, "give": {"squares": [21]}, "get": {}}


def test_help_is_off_between_people_until_the_host_turns_it_on(server):
    party = server.stage(STREET)
    for refused in party.app(0, "GET", "/hint"), party.app(0, "POST", "/verdict", {"offer": 1}):
        assert refused.json()["code"] == "help_is_off"
    assert party.app(0, "PUT", "/settings", {"help": True}).status_code == 403
    ok(party.app("host", "PUT", "/settings", {"help": True}))
    party.do(0, "roll")
    assert ok(party.app(0, "GET", "/hint"))["action"] == {"type": "buy"}
    assert party.app(1, "GET", "/hint").json()["code"] == "not_your_turn"
    assert party.app("guest", "GET", "/hint").json()["code"] == "seat_needed"


def test_alone_against_bots_a_trade_is_judged_without_being_offered(server):
    party = server.stage(TRADE, bots=[1, 2])
    assert ok(party.app(0, "POST", "/verdict", {"offer": GIFT}))["favours"] == 1
    assert party.state()["version"] == 0
    assert party.app(0, "POST", "/verdict", {"offer": 7}).json()["code"] == "no_such_offer"


def test_a_bot_says_why_it_refuses(server):
    party = server.stage(TRADE, bots=[1, 2])
    with party.live(0) as live:
        party.do(0, "offer", to=1, give={"cash": 10 * K}, get={"squares": [19]})
        (said,) = live.next(lambda update: update["messages"])["messages"]
    assert (said["seat"], said["reason"]) == (1, "gives_you_a_set")


def test_the_story_is_told_only_once_the_game_is_over(server):
    party = server.stage(STREET, names=["Ada", "Bo"])
    assert party.app("guest", "GET", "/story").json()["code"] == "not_over"
    party.do(0, "resign")
    assert party.app("stranger", "GET", "/story").status_code == 403
    assert ok(party.app("guest", "GET", "/story"))["points"][-1]["chances"] == [0, 1]
