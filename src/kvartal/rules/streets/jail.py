"""Going to jail and getting out (S26 to S31)."""

from typing import Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.mechanics.debt import charge
from kvartal.mechanics.movement import Move
from kvartal.mechanics.turns import Roll, roll_two
from kvartal.rules.streets.position import Streets
from kvartal.schema.events import JailCause, Release

TRIES: Final = 3


def imprison(game: Streets, seat: i64, cause: JailCause) -> None:
    game.players[seat].square = game.printed.jail
    game.jail[seat].in_jail = True
    # An extra roll that was earned is lost (SR4).
    game.stack = [step for step in game.stack if not isinstance(step, Roll)]
    if game.watched:
        game.tell({"type": "jailed", "seat": seat, "square": game.printed.jail, "cause": cause})


def pay_fine(game: Streets, seat: i64) -> None:
    game.transfer(seat, BANK, game.printed.jail_fine, "jail_fine")
    _release(game, seat, "fine")


def use_card(game: Streets, chance: Chance, seat: i64) -> None:
    card = game.jail[seat].cards.pop(0)
    chance.put_under(card.deck, card.number)
    _release(game, seat, "card")


def try_for_double(game: Streets, chance: Chance, seat: i64) -> None:
    first, second = roll_two(game, chance, seat, "jail")
    if first == second:
        _release(game, seat, "double")
        game.stack.append(Move(seat, first + second))
        return
    game.jail[seat].misses += 1
    if game.jail[seat].misses == TRIES:
        _release(game, seat, "third_miss")
        game.stack.append(Move(seat, first + second))
        charge(game, seat, BANK, game.printed.jail_fine, "jail_fine")


def _release(game: Streets, seat: i64, cause: Release) -> None:
    game.jail[seat].in_jail = False
    game.jail[seat].misses = 0
    if game.watched:
        game.tell({"type": "released", "seat": seat, "cause": cause})
