"""From an empty lobby to the end by the rules, and on to a rematch."""

import pytest

from kvartal.table.reports import GetStory
from tests.server.scenes import K, M
from tests.table.host import create
from tests.table.memory import Memory


def gather(**request):
    """Ada lays the table, and Bo joins by its code. Each has a phone, and there is a screen."""
    table = create("Ada", {}, {}, **request)
    table.tokens[1] = table.tell("guest", "take_seat", name="Bo")["token"]
    return table, [table.connect("host", 0), table.connect(1), table.connect("guest")]


def play_until(game, phones, is_done):
    """Each answers from what the phone shows. Bo is slow, and leaves some to the move clock."""
    for step in range(5000):
        if is_done():
            return
        (seat,) = phones[0].known["waiting_for"]
        if seat == 2 or game.shown["awaited_offer"] or (seat == 1 and step % 10 == 0):
            game.tick()
        else:
            legal = phones[seat].known["own"][0]["legal"]
            eager = [action for action in legal if action["type"] in ("buy", "build")]
            game.send(seat, "move", (eager or legal)[0], version=phones[seat].known["version"])
    pytest.fail("the game does not get there")


@pytest.mark.parametrize(
    ("edition", "options", "ending"),
    [
        ("oslo", {"quick": True, "starting_cash": 8 * M}, "last_survivor"),
        ("oslo", {"minutes": 3}, "time"),
        ("ofoten", {"ending": "first_bankruptcy", "starting_cash": 20 * K}, "bankruptcy"),
        ("ofoten", {"minutes": 10, "strict_claims": True}, "time"),
    ],
)
def test_a_game(edition, options, ending):
    game, phones = gather(edition=edition, settings={"pace": 1, "move_seconds": 30})
    game.tell("host", "take_seat", bot="normal")
    game.tell("host", "choose_options", options=options)
    game.tell("host", "start_game")
    play_until(game, phones, lambda: phones[0].known["view"]["round"] == 2)
    earlier, view = game.version, game.state()["view"]
    play_until(game, phones, lambda: game.version > earlier + 5)
    game.tell(0, "propose", kind="undo", about=earlier)
    game.vote(1)
    # An undo gives no time back.
    assert {**phones[2].known["view"], "seconds_left": view["seconds_left"]} == view

    play_until(game, phones, lambda: phones[0].known["over"])
    result = game.state()["view"]["result"]
    assert result["ending"] == ending
    assert game.due_at is None
    for phone in phones:
        assert phone.known["view"]["result"] == result
        assert [move["version"] for move in phone.moves] == list(range(game.version + 1))
    assert game.verifies()
    chances = game.report("guest", GetStory())["points"][-1]["chances"]
    assert [seat for seat, chance in enumerate(chances) if chance] == result["winners"]

    game.tell(1, "play_again")
    again = game.on(Memory(game.memory.rematch))
    assert phones[0].known["table"]["rematch"]["code"] == again.shown["code"]
    phones = [again.connect(0), again.connect(1)]
    play_until(again, phones, lambda: phones[0].known["view"]["round"] == 2)
    assert again.names == game.names


def test_a_bank():
    bank, phones = gather(bank={"banker": False, "holdings": True, "face": "table"})
    bank.tell("host", "start_game")

    def enter(who, kind, **fields):
        bank.send(who, "use_bank", {"type": "enter", "business": {"kind": kind, **fields}})

    def cash():
        return [player["cash"] for player in phones[2].known["bank"]["players"]]

    # The first street costs 600K and its rent is 20K. Passing Start pays 2M.
    enter(0, "buy", seat=0, square=1)
    enter(1, "land", seat=1, square=1)
    enter(1, "start", seat=1)
    assert cash() == [14 * M + 420 * K, 16 * M + 980 * K]
    enter(0, "pay", payer=1, payee=0, amount=M)
    (request,) = phones[1].known["bank"]["requests"]
    assert cash() == [14 * M + 420 * K, 16 * M + 980 * K]
    bank.send(1, "use_bank", {"type": "confirm", "request": request["id"]})
    assert cash() == [15 * M + 420 * K, 15 * M + 980 * K]

    bank.send("host", "use_bank", {"type": "count"})
    # Ada's street puts her 40K ahead.
    assert phones[1].known["bank"]["result"]["winners"] == [0]
    assert bank.verifies()
    bank.tell(0, "play_again")
    assert bank.on(Memory(bank.memory.rematch)).cash == [15 * M] * 2
