"""The payments that need no amount."""

from kvartal.engine.position import BANK, NOWHERE
from kvartal.errors import IllegalAction
from kvartal.mechanics.game import BoardGame
from kvartal.rules.shares.position import Shares
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.turn import start_money
from kvartal.schema.bank import Everyday
from kvartal.schema.money import Reason

# The business, what the seat gains by it, and why.
Item = tuple[Everyday, int, Reason]


def items(game: BoardGame, seat: int) -> list[Item]:
    if isinstance(game, Streets):
        return _street_items(game, seat)
    assert isinstance(game, Shares)
    board = game.printed
    return [
        ({"kind": "start", "seat": seat}, board.start_pay, "start"),
        ({"kind": "start_landing", "seat": seat}, board.start_landing, "start_landing"),
        ({"kind": "collision", "seat": seat}, -board.collision, "collision"),
        ({"kind": "futurum", "seat": seat}, board.futurum, "futurum"),
        ({"kind": "tipping_prize", "seat": seat}, board.tipping_prize, "tipping"),
        ({"kind": "tipping_loss", "seat": seat}, -board.tipping_loss, "tipping"),
    ]


def _street_items(game: Streets, seat: int) -> list[Item]:
    passing, landing = start_money(game, 1, False), start_money(game, 1, True)
    found: list[Item] = [({"kind": "start", "seat": seat}, passing, "start")]
    if landing != passing:
        found.append(({"kind": "start_landing", "seat": seat}, landing, "start_landing"))
    for square in game.printed.squares:
        if square.kind == "tax":
            tax: Everyday = {"kind": "tax", "seat": seat, "square": square.number}
            found.append((tax, -square.price, "tax"))
    return [*found, ({"kind": "jail_fine", "seat": seat}, -game.printed.jail_fine, "jail_fine")]


def pay(game: BoardGame, business: Everyday) -> None:
    seat, square = business["seat"], business.get("square", NOWHERE)
    other = business.get("other", BANK)
    if (business["kind"] == "collision") != (other not in (BANK, seat)):
        raise IllegalAction("no_such_partner")
    for item, gain, reason in items(game, seat):
        if item["kind"] == business["kind"] and item.get("square", NOWHERE) == square:
            payer, payee = (other, seat) if gain > 0 else (seat, other)
            game.transfer(payer, payee, abs(gain), reason, square)
            return
    raise IllegalAction("not_a_choice")
