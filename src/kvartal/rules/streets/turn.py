"""Rolling, moving and landing (S7 to S12)."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.mechanics.board import START, Card
from kvartal.mechanics.cards import draw
from kvartal.mechanics.debt import charge
from kvartal.mechanics.movement import walk
from kvartal.mechanics.turns import ROLL, Roll, roll_two
from kvartal.rules.streets import jail
from kvartal.rules.streets.board import CHANCE_DECK, CHEST_DECK
from kvartal.rules.streets.buying import BuyDeed
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import charge_rent
from kvartal.schema.actions import Action
from kvartal.schema.base import MOST_SEATS
from kvartal.schema.refusals import Refusal

DOUBLES_TO_JAIL: Final = 3

PAY_FINE: Final[Action] = {"type": "pay_fine"}
USE_JAIL_CARD: Final[Action] = {"type": "use_jail_card"}


@final
class StreetRoll(Roll[Streets]):
    def choices(self, game: Streets) -> list[Action]:
        return [ROLL, PAY_FINE, USE_JAIL_CARD] if game.jail[self.seat].in_jail else [ROLL]

    def takes(self, kind: str) -> bool:
        return kind in ("roll", "pay_fine", "use_jail_card")

    def check(self, game: Streets, seat: i64, action: Action) -> Refusal | None:
        if action is ROLL or action["type"] == "roll":
            return None
        if not game.jail[seat].in_jail:
            return "not_in_jail"
        if action["type"] == "use_jail_card":
            return None if game.jail[seat].cards else "no_jail_card"
        return None if game.players[seat].cash >= game.printed.jail_fine else "not_enough_cash"

    def answer(self, game: Streets, chance: Chance, seat: i64, action: Action) -> None:
        if not game.jail[seat].in_jail:
            game.stack.pop()
            self._roll(game, chance, seat)
        elif action["type"] == "pay_fine":
            jail.pay_fine(game, seat)
        elif action["type"] == "use_jail_card":
            jail.use_card(game, chance, seat)
        else:
            game.stack.pop()
            jail.try_for_double(game, chance, seat)

    def _roll(self, game: Streets, chance: Chance, seat: i64) -> None:
        first, second = roll_two(game, chance, seat, "move")
        if first == second:
            if self.doubles + 1 == DOUBLES_TO_JAIL:
                jail.imprison(game, seat, "doubles")
                return
            game.stack.append(StreetRoll(seat, self.doubles + 1))
        move(game, chance, seat, first + second, None)


FIRST_ROLLS: Final = [StreetRoll(seat) for seat in range(MOST_SEATS)]


def move(game: Streets, chance: Chance, seat: i64, steps: i64, card: Card | None) -> None:
    laps = walk(game, seat, steps)
    square = game.printed.squares[game.players[seat].square]
    if laps and (card is None or card.start_money):
        game.transfer(BANK, seat, start_money(game, laps, square.number == START), "start")
    if laps and not game.may_buy(seat):
        game.in_first_lap.remove(seat)
    deed = game.deed_at[square.number]
    if deed is not None:
        if deed.owner != BANK:
            charge_rent(game, chance, seat, deed, card)
        elif game.may_buy(seat):
            game.stack.append(BuyDeed(seat, square.number))
    elif square.kind == "chance":
        draw(game, chance, seat, CHANCE_DECK)
    elif square.kind == "chest":
        draw(game, chance, seat, CHEST_DECK)
    elif square.kind == "tax":
        charge(game, seat, BANK, square.price, "tax", square.number)
    elif square.kind == "go_to_jail":
        jail.imprison(game, seat, "square")
    elif square.kind == "parking":
        game.transfer(BANK, seat, game.pot, "pot", square.number)
        game.pot = game.stake


def start_money(game: Streets, laps: i64, has_landed: bool) -> int:
    return game.printed.start_pay * (laps + 1 if has_landed and game.double_start else laps)
