"""A command whose answer was lost is sent again, perhaps to a host that has restarted."""

from kvartal.table.roles import REQUESTS_KEPT
from tests.server.scenes import STREET
from tests.table.host import create, refused, sit


def twice(game, who, name, /, **fields):
    game.tell(who, name, request_id=name, **fields)
    row = game.memory.row
    game.restart()
    game.tell(who, name, request_id=name, **fields)
    assert game.memory.row == row


def test_in_the_lobby():
    game = create("Ada", "Bo", "Cy", {})
    twice(game, "host", "remove_seat", seat=0, name="Ada")
    twice(game, "host", "order_seats", order=[1, 0, 2], seen=["Bo", "Cy", None])
    twice(game, "host", "start_game")
    assert game.names == ["Cy", "Bo"]


def test_in_a_game():
    game = sit(STREET, names=["Ada", "Bo"])
    game.do(0, "build", square=1)
    twice(game, 0, "take_back", version=game.version)
    game.do(0, "roll")
    twice(game, 0, "propose", kind="undo")
    twice(game, 1, "vote", vote=game.shown["vote"]["id"], agrees=True)
    assert game.asked == (0, "roll")
    twice(game, 0, "say", text="Hello")
    twice(game, "host", "end_game")


def test_one_that_was_refused_can_be_tried_again():
    game = sit(STREET)
    with refused("nothing_to_undo"):
        game.tell(0, "propose", kind="undo", request_id="undo")
    game.do(0, "roll")
    game.tell(0, "propose", kind="undo", request_id="undo")
    assert game.shown["vote"]["by"] == 0


def test_a_long_chat_does_not_swell_the_table():
    game = sit(STREET)
    for number in range(2 * REQUESTS_KEPT):
        game.tell(0, "say", text="Hello", request_id=str(number))
    assert len(game.table.state.recent_requests) == REQUESTS_KEPT
